std::vector<long long> reversed(std::vector<long long> list) {
    std::reverse(list.begin(), list.end());
    return list;
}
