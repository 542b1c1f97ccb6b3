// The distance of each item from the next.
std::vector<long long> gaps(const std::vector<long long>& list) {
    std::vector<long long> items;
    for (std::size_t i = 1; i < list.size(); i++) items.push_back(abs_diff(list[i - 1], list[i]));
    return items;
}
