/* What needs <math.h>. `mod.rs` adds a wrapper for each function that Rust calls by name. */

/* square_root: in double, which holds every float. It avoids the x87 unit, as `arithmetic` does. */
#if defined __i386__ && defined __GNUC__ && !defined __SSE2_MATH__ && !defined _MSC_VER
__attribute__((target("sse2"))) double square_root(double a) {
    __asm__("sqrtsd %0,%0" : "+x"(a));
    return a;
}
#else
static double square_root(double a) {
    return sqrt(a);
}
#endif

/* round_down: in double too. */
static double round_down(double a) {
    return floor(a);
}

/* round_up: likewise. */
static double round_up(double a) {
    return ceil(a);
}

/* round_to_zero: likewise. */
static double round_to_zero(double a) {
    return a < 0 ? ceil(a) : floor(a);
}

/* nearest: the nearest integer, or the even one of two. Every step is exact, so the x87 unit
   cannot round twice. */
static double nearest(double a) {
    double m = fabs(a), r = floor(m);
    return copysign_f64(r + (m - r > 0.5 || m - r == 0.5 && fmod(r, 2.)), a);
}

/* old_exp2: this and the next four stand in for functions of C99 that VC++ 2008 lacks. */
static double old_exp2(double a) {
    return pow(2., a);
}

/* old_log2: exact on powers of two. */
static double old_log2(double a) {
    int e = 0;
    double m = frexp(a, &e);
    if (m < 0.75) m *= 2, e--;
    return e + log(m) / log(2.);
}

/* old_log1p: the quotient cancels the rounding of 1 + a. */
static double old_log1p(double a) {
    double u = round_f64(1 + a);
    return u == 1 ? a : u > 2 ? log(u) : log(u) * a / (u - 1);
}

/* old_expm1: the quotient cancels the rounding of exp(a). */
static double old_expm1(double a) {
    double u = round_f64(exp(a));
    return u == 1 ? a : fabs(a) > 1 ? u - 1 : (u - 1) * a / log(u);
}

/* old_hypot: VC++ has it under another name. */
#ifdef _MSC_VER
static double old_hypot(double a, double b) {
    return _hypot(a, b);
}
#endif
