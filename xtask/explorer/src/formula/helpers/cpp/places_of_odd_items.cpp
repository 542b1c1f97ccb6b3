// Where the odd items are, counted from 1.
std::vector<long long> places_of_odd_items(const std::vector<long long>& list) {
    std::vector<long long> places;
    for (std::size_t i = 0; i < list.size(); i++) {
        if (list[i] % 2 == 1) places.push_back(i + 1);
    }
    return places;
}
