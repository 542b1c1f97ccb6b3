// The second item, the fourth, and so on.
std::vector<long long> even_places(const std::vector<long long>& list) {
    std::vector<long long> items;
    for (std::size_t i = 1; i < list.size(); i += 2) items.push_back(list[i]);
    return items;
}
