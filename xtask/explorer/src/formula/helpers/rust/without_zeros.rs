pub fn without_zeros(list: &[u64]) -> Vec<u64> {
    list.iter().copied().filter(|&x| x != 0).collect()
}
