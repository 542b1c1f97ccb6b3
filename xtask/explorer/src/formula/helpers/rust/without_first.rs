pub fn without_first(list: &[u64]) -> Vec<u64> {
    list.iter().copied().skip(1).collect()
}
