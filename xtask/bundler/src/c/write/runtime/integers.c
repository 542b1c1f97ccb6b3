/* Loads, stores, and the integer instructions that C has no operator for. */

/* load16: `memcpy` allows any alignment and any mix of types. Adding the offset o to the pointer,
   where it cannot wrap, lets a compiler tell the fields of one value apart. */
static u32 load16(word a, word o) {
    unsigned short v;
    memcpy(&v, memory + a + o, 2);
    return v;
}

/* load32: likewise. */
static u32 load32(word a, word o) {
    u32 v;
    memcpy(&v, memory + a + o, 4);
    return v;
}

/* load64: likewise. */
static u64 load64(word a, word o) {
    u64 v;
    memcpy(&v, memory + a + o, 8);
    return v;
}

/* load_word: `load64` without an offset. */
static u64 load_word(word a) {
    return load64(a, 0);
}

/* store16: the reverse of `load16`. */
static void store16(word a, word o, unsigned short v) {
    memcpy(memory + a + o, &v, 2);
}

/* store32: likewise. */
static void store32(word a, word o, u32 v) {
    memcpy(memory + a + o, &v, 4);
}

/* store64: likewise. */
static void store64(word a, word o, u64 v) {
    memcpy(memory + a + o, &v, 8);
}

/* store_word: `store64` without an offset. */
static void store_word(word a, u64 v) {
    store64(a, 0, v);
}

/* copy_bytes: from b to a. */
static void copy_bytes(word a, word b, word n) {
    memmove(memory + a, memory + b, n);
}

/* fill_bytes: with the low byte of v. */
static void fill_bytes(word a, u32 v, word n) {
    memset(memory + a, v & 255, n);
}

/* c_memcmp: on the program's memory. */
static u32 c_memcmp(word a, word b, word n) {
    return memcmp(memory + a, memory + b, n);
}

/* init_text: static data, as a string. */
static void init_text(u32 a, const char *s, u32 n) {
    memcpy(memory + a, s, n);
}

/* init_packed: static data, as 13 bits in each two digits of base 91, the low ones first. The
   digits are the characters from '#' on, without the backslash. */
static void init_packed(u32 a, const char *s, u32 n) {
    u32 v = 0, k = 0;
    for (; n--; v >>= 8, k -= 8) {
        if (k < 8) v |= *s - (*s > 92) - 35 + (s[1] - (s[1] > 92) - 35) * 91 << k, k += 13, s += 2;
        memory[a++] = (u8)v;
    }
}

/* init_repeat: static data, as n bytes that each equal the one d before it. */
static void init_repeat(u32 a, u32 d, u32 n) {
    for (; n > d; a += d, n -= d, d *= 2) copy_bytes(a, a - d, d);
    copy_bytes(a, a - d, n);
}

/* select32: c ? a : b, without a branch. */
static u32 select32(u32 c, u32 a, u32 b) {
    return b ^ (a ^ b) & 0u - !!c;
}

/* select64: likewise. */
static u64 select64(u32 c, u64 a, u64 b) {
    return b ^ (a ^ b) & 0ULL - !!c;
}

/* count_ones: sums the bits in pairs, then in fours, then in bytes. */
static u32 count_ones(u64 a) {
    a -= a >> 1 & 0x5555555555555555ULL;
    a = (a & 0x3333333333333333ULL) + (a >> 2 & 0x3333333333333333ULL);
    return (u32)((a + (a >> 4) & 0xf0f0f0f0f0f0f0fULL) * 0x101010101010101ULL >> 56);
}

/* trailing_zeros32: by a de Bruijn sequence, a form that GCC turns into one instruction. */
static u32 trailing_zeros32(u32 a) {
    static const u8 t[32] = {0,  1,  28, 2,  29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4,  8,
                             31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6,  11, 5,  10, 9};
    return a ? t[(a & 0 - a) * 0x77cb531u >> 27] : 32;
}

/* trailing_zeros64: likewise. */
static u32 trailing_zeros64(u64 a) {
    static const u8 t[64] = {0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,
                             62, 55, 59, 36, 53, 51, 43, 22, 45, 39, 33, 30, 24, 18, 12, 5,
                             63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21, 44, 32, 23, 11,
                             46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};
    return a ? t[(a & 0 - a) * 0x3f79d71b4cb0a89ULL >> 58] : 64;
}

/* leading_zeros32: reads the exponent of a double, which holds every u32 exactly. */
static u32 leading_zeros32(u32 a) {
    double d = a + 0.5;
    u64 v;
    memcpy(&v, &d, 8);
    return 1054 - (u32)(v >> 52);
}

/* leading_zeros64: by halves. */
static u32 leading_zeros64(u64 a) {
    return a >> 32 ? leading_zeros32((u32)(a >> 32)) : 32 + leading_zeros32((u32)a);
}

/* rotate_left32: a form that compilers turn into one instruction. */
static u32 rotate_left32(u32 a, u32 n) {
    return a << (n & 31) | a >> (0 - n & 31);
}

/* rotate_right32: likewise. */
static u32 rotate_right32(u32 a, u32 n) {
    return rotate_left32(a, 0 - n);
}

/* rotate_left64: likewise. */
static u64 rotate_left64(u64 a, u64 n) {
    return a << (n & 63) | a >> (0 - n & 63);
}

/* rotate_right64: likewise. */
static u64 rotate_right64(u64 a, u64 n) {
    return rotate_left64(a, 0 - n);
}
