//! Functions that patterns use. Each file is both compiled here and printed with the patterns that
//! call it, so it may use only `std` as of Rust 1.63.

// Printed code cannot use the newer methods that these lints ask for.
#![allow(clippy::manual_is_multiple_of)]

macro_rules! helpers {
    ($($name:ident),*) => {
        $(include!(concat!(stringify!($name), ".rs"));)*

        /// Each is listed before those that it calls.
        pub const ALL: &[Helper] = &[$(Helper {
            name: stringify!($name),
            source: include_str!(concat!(stringify!($name), ".rs")),
        }),*];
    };
}

pub struct Helper {
    pub name: &'static str,
    pub source: &'static str,
}

helpers!(
    bit_length,
    count_while,
    digit_sum,
    distinct_primes,
    divisor_count,
    floor_log,
    floor_sqrt,
    least_fibonacci_term,
    lowest_bit,
    multiplicity,
    prime_count,
    prime_factors,
    gcd,
    isqrt
);
