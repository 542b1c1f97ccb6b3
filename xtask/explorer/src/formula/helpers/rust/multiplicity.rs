/// How many times `factor` divides `n`, which must not be 0.
pub fn multiplicity(n: u64, factor: u64) -> u64 {
    if n % factor == 0 {
        1 + multiplicity(n / factor, factor)
    } else {
        0
    }
}
