pub fn floor_sqrt(n: i128) -> i128 {
    let mut root = ((n as f64).sqrt() * 1.000_000_001) as i128;
    while root * root > n {
        root = (root + n / root) / 2;
    }
    root
}
