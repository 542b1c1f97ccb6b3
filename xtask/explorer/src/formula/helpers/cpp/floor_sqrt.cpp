__int128 floor_sqrt(__int128 n) {
    __int128 root = std::sqrt(double(n)) * 1.000000001;
    while (root * root > n) root = (root + n / root) / 2;
    return root;
}
