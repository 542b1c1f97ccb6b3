/// The different items, from the least up.
pub fn distinct(list: &[u64]) -> Vec<u64> {
    let mut items = sorted(list);
    items.dedup();
    items
}
