std::vector<long long> sorted(std::vector<long long> list) {
    std::sort(list.begin(), list.end());
    return list;
}
