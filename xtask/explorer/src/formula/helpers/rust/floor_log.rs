pub fn floor_log(n: u64, base: u64) -> u64 {
    if n < base {
        0
    } else {
        1 + floor_log(n / base, base)
    }
}
