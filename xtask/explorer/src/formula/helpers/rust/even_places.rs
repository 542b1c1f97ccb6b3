/// The second item, the fourth, and so on.
pub fn even_places(list: &[u64]) -> Vec<u64> {
    list.iter().copied().skip(1).step_by(2).collect()
}
