pub fn lowest_bit(n: u64) -> u64 {
    n & n.wrapping_neg()
}
