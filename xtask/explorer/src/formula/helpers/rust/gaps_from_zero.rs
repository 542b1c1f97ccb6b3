/// The first item, and then the gaps.
pub fn gaps_from_zero(list: &[u64]) -> Vec<u64> {
    gaps(&[&[0], list].concat())
}
