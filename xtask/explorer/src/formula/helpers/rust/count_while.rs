/// The first i >= 0 for which `holds` is false. It must be false from there on.
pub fn count_while(mut holds: impl FnMut(i128) -> bool) -> i128 {
    let (mut low, mut high) = (0, 0);
    while holds(high) {
        low = high + 1;
        high = 2 * high + 1;
    }
    while low < high {
        let middle = (low + high) / 2;
        if holds(middle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}
