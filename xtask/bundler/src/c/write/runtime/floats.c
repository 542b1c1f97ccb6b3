/* The float instructions that C89 has no operator for, or defines differently. */

/* round_f32: rounds to float, which undoes excess precision and prevents fused operations. */
static float round_f32(float a) {
    volatile float v = a;
    return v;
}

/* round_f64: likewise. */
static double round_f64(double a) {
    volatile double v = a;
    return v;
}

/* arithmetic: a + b, a - b, a * b or a / b, for o from 0 to 3. On 32-bit x86, GCC would use the x87
   unit, whose wider result is then rounded a second time. The function is not static there, since
   GCC may pass the arguments of a static one in registers that its callers cannot use. */
#if defined __i386__ && defined __GNUC__ && !defined __SSE2_MATH__
__attribute__((target("sse2,fpmath=sse")))
#else
static
#endif
double arithmetic(int o, double a, double b) {
    volatile double v = o == 0 ? a + b : o == 1 ? a - b : o == 2 ? a * b : a / b;
    return v;
}

/* f32_from_bits: as Rust's `from_bits`. */
static float f32_from_bits(u32 a) {
    float v;
    memcpy(&v, &a, 4);
    return v;
}

/* f32_bits: as Rust's `to_bits`. */
static u32 f32_bits(float a) {
    u32 v;
    memcpy(&v, &a, 4);
    return v;
}

/* f64_from_bits: likewise. */
static double f64_from_bits(u64 a) {
    double v;
    memcpy(&v, &a, 8);
    return v;
}

/* f64_bits: likewise. */
static u64 f64_bits(double a) {
    u64 v;
    memcpy(&v, &a, 8);
    return v;
}

/* copysign_f32: a with the sign of b. */
static float copysign_f32(float a, float b) {
    return f32_from_bits(f32_bits(a) << 1 >> 1 | f32_bits(b) >> 31 << 31);
}

/* copysign_f64: likewise. */
static double copysign_f64(double a, double b) {
    return f64_from_bits(f64_bits(a) << 1 >> 1 | f64_bits(b) >> 63 << 63);
}

/* negate_f32: flips the sign, of a zero or a NaN too. */
static float negate_f32(float a) {
    return f32_from_bits(f32_bits(a) ^ 1u << 31);
}

/* negate_f64: likewise. */
static double negate_f64(double a) {
    return f64_from_bits(f64_bits(a) ^ 1ULL << 63);
}

/* minimum: NaN if either is, and -0 is below 0. */
static double minimum(double a, double b) {
    return a < b ? a : b < a ? b : a == b ? f64_from_bits(f64_bits(a) | f64_bits(b)) : a + b;
}

/* maximum: likewise. */
static double maximum(double a, double b) {
    return a > b ? a : b > a ? b : a == b ? f64_from_bits(f64_bits(a) & f64_bits(b)) : a + b;
}

/* to_i32: converts with saturation, and NaN to 0. */
static u32 to_i32(double a) {
    return a >= 2147483647. ? ~0u >> 1 : a > -2147483648. ? (u32)(i32)a : a < 0 ? 1u << 31 : 0;
}

/* to_u32: likewise. */
static u32 to_u32(double a) {
    return a >= 4294967295. ? ~0u : a > 0 ? (u32)a : 0;
}

/* to_i64: likewise. */
static u64 to_i64(double a) {
    double b = 9223372036854775808.;
    return a >= b ? ~0ULL >> 1 : a > -b ? (u64)(i64)a : a < 0 ? 1ULL << 63 : 0;
}

/* to_u64: likewise. VC++ 2008 converts only what fits a signed number. */
static u64 to_u64(double a) {
    double b = 9223372036854775808.;
    return a >= b * 2 ? ~0ULL : a >= b ? to_i64(a - b) | 1ULL << 63 : a > 0 ? to_i64(a) : 0;
}
