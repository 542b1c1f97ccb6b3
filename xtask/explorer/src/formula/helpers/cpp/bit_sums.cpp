// For each binary digit up to the highest that is set, how many items have it set.
std::vector<long long> bit_sums(const std::vector<long long>& list) {
    std::vector<long long> sums;
    for (long long item : list) {
        for (std::size_t digit = 0; item >> digit != 0; digit++) {
            if (digit == sums.size()) sums.push_back(0);
            sums[digit] += (item >> digit) & 1;
        }
    }
    return sums;
}
