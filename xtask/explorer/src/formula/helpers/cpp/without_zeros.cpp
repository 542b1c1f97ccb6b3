std::vector<long long> without_zeros(std::vector<long long> list) {
    list.erase(std::remove(list.begin(), list.end(), 0), list.end());
    return list;
}
