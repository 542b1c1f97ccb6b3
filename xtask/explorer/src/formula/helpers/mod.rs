//! Functions that patterns use, in Rust and in C++11. Each Rust file is both compiled here and
//! printed with the patterns that call it, so it may use only `std` as of Rust 1.63.

// Printed code cannot use the newer methods that these lints ask for.
#![allow(clippy::manual_is_multiple_of)]

macro_rules! helpers {
    ($($name:ident)*) => {
        $(include!(concat!("rust/", stringify!($name), ".rs"));)*

        /// Each is listed before those that it calls.
        pub const ALL: &[Helper] = &[
            $(Helper {
                name: stringify!($name),
                rust: include_str!(concat!("rust/", stringify!($name), ".rs")),
                cpp: include_str!(concat!("cpp/", stringify!($name), ".cpp")),
            },)*
            // In Rust it is a method.
            Helper { name: "abs_diff", rust: "", cpp: include_str!("cpp/abs_diff.cpp") },
        ];
    };
}

pub struct Helper {
    pub name: &'static str,
    pub rust: &'static str,
    pub cpp: &'static str,
}

helpers! {
    bit_sums distinct even_places gaps_from_zero gaps multiplicities odd_places places_of_odd_items
    reversed sorted without_zeros bit_length count_while digit_sum distinct_primes divisor_count
    floor_log floor_sqrt fractal largest_prime_factor least_fibonacci_term least_prime_factor
    lowest_bit multiplicity prime_count prime_factor_count prime_factors gcd isqrt
}
