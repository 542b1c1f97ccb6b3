std::vector<long long> without_first(std::vector<long long> list) {
    if (!list.empty()) list.erase(list.begin());
    return list;
}
