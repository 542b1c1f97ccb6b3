/// Where the odd items are, counted from 1.
pub fn places_of_odd_items(list: &[u64]) -> Vec<u64> {
    (1..).zip(list).filter(|&(_, item)| item % 2 == 1).map(|(place, _)| place).collect()
}
