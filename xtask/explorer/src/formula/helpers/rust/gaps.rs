/// The distance of each item from the next.
pub fn gaps(list: &[u64]) -> Vec<u64> {
    list.windows(2).map(|pair| pair[0].abs_diff(pair[1])).collect()
}
