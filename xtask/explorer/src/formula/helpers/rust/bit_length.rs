pub fn bit_length(n: u64) -> u64 {
    u64::from(64 - n.leading_zeros())
}
