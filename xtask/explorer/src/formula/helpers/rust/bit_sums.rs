/// For each binary digit up to the highest that is set, how many items have it set.
pub fn bit_sums(list: &[u64]) -> Vec<u64> {
    let digits = bit_length(list.iter().copied().max().unwrap_or(0));
    (0..digits).map(|digit| list.iter().map(|item| (item >> digit) & 1).sum()).collect()
}
