pub fn digit_sum(n: u64, base: u64) -> u64 {
    if n == 0 {
        0
    } else {
        n % base + digit_sum(n / base, base)
    }
}
