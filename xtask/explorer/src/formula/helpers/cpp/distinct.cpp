// The different items, from the least up.
std::vector<long long> distinct(const std::vector<long long>& list) {
    std::vector<long long> items = sorted(list);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}
