// How often each different item occurs, from the least item up.
std::vector<long long> multiplicities(const std::vector<long long>& list) {
    std::map<long long, long long> counts;
    for (long long item : list) counts[item]++;
    std::vector<long long> items;
    for (const auto& entry : counts) items.push_back(entry.second);
    return items;
}
