pub fn reversed(list: &[u64]) -> Vec<u64> {
    list.iter().copied().rev().collect()
}
