// The first item, and then the gaps.
std::vector<long long> gaps_from_zero(std::vector<long long> list) {
    list.insert(list.begin(), 0);
    return gaps(list);
}
