// The first item, the third, and so on.
std::vector<long long> odd_places(const std::vector<long long>& list) {
    std::vector<long long> items;
    for (std::size_t i = 0; i < list.size(); i += 2) items.push_back(list[i]);
    return items;
}
