/// How often each different item occurs, from the least item up.
pub fn multiplicities(list: &[u64]) -> Vec<u64> {
    let mut counts = std::collections::BTreeMap::new();
    for &item in list {
        *counts.entry(item).or_insert(0) += 1;
    }
    counts.into_values().collect()
}
