/// The first item, the third, and so on.
pub fn odd_places(list: &[u64]) -> Vec<u64> {
    list.iter().copied().step_by(2).collect()
}
