pub fn isqrt(n: u64) -> u64 {
    let root = ((n as f64).sqrt() as u64).min(u32::MAX.into());
    root - u64::from(root * root > n)
}
