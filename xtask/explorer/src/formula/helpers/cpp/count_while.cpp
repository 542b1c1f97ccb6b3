// The first i >= 0 for which `holds` is false. It must be false from there on.
template <class Condition>
__int128 count_while(Condition holds) {
    __int128 low = 0, high = 0;
    while (holds(high)) {
        low = high + 1;
        high = 2 * high + 1;
    }
    while (low < high) {
        __int128 middle = (low + high) / 2;
        if (holds(middle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
