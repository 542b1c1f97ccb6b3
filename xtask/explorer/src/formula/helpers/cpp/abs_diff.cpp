template <class Number>
Number abs_diff(Number a, Number b) {
    return a < b ? b - a : a - b;
}
