//! Tables for which no pattern may be claimed.

use crate::run::{explore, explore_given};
use rayon::prelude::*;
use sg_core::heap::Table;
use std::iter::successors;

/// SplitMix64.
struct Random(u64);

impl Random {
    fn below(&mut self, end: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ (mixed >> 31)) % end
    }
}

/// Noise, rare losses, long runs or a staircase, in one to three parameters.
fn check_random_table(seed: u64, arguments: &str) {
    let mut random = Random(seed);
    let (columns, side) =
        [("n", 20 << random.below(7)), ("a,b", 6 << random.below(3)), ("a,b,c", 7)]
            [seed as usize % 3];
    let count = columns.split(',').count() as u32;
    let (size, mut value, mut rows): (u64, _, _) = (side, 0, String::new());
    let (values, rarity) = (2 + random.below(5), 3 + random.below(size.pow(count) / 8));
    for at in 0..size.pow(count) {
        value = match (seed % 4, random.below(rarity) == 0) {
            (0, _) => random.below(values),
            (1, is_rare) => (!is_rare).into(),
            (2, true) => random.below(values),
            (_, is_rare) => value + u64::from(is_rare),
        };
        rows.extend((0..count).rev().map(|place| format!("{} ", at / size.pow(place) % size)));
        rows += &format!("{value}\n");
    }
    let printed =
        explore_given(1, &rows, &format!("--columns {columns} --format rust {arguments}"));
    assert_eq!(printed.shows("no pattern found").stdout, "");
}

#[test]
fn a_few_random_tables() {
    (0..12).for_each(|seed| check_random_table(seed, "--search 0.1"));
}

#[test]
#[ignore = "takes about a minute"]
fn many_random_tables() {
    (0..200).into_par_iter().for_each(|seed| check_random_table(seed, "--search 1"));
}

#[test]
#[ignore = "takes a whole search for each game"]
fn unsolved_octal_games() {
    for code in ["0.04", "0.06", "0.14", "0.164", "0.64"] {
        explore(1, &format!("{code} --to 1999 --format rust")).shows("no pattern found");
    }
}

#[test]
fn exceptions_that_thin_out_have_not_ended() {
    let is_exception = |n| [3, 14, 61, 290].contains(&n);
    let values: String =
        (0..900).map(|n| format!("{} ", n % 3 + 1 + u64::from(is_exception(n)))).collect();
    explore_given(1, &values, "--format rust --search 0.3").shows("no pattern found");
}

#[test]
#[ignore = "takes a whole search for each game"]
fn chance_fits_to_a_small_part_of_a_large_table() {
    // The place of the least term in a sum of Fibonacci numbers. Only 13 places occur.
    let terms = Vec::from_iter(successors(Some([1, 2]), |&[a, b]| Some([b, a + b])).take(14));
    let place = |mut n: u64| {
        let is_last = |&[term, _]: &[u64; 2]| {
            n -= if term <= n { term } else { 0 };
            n == 0
        };
        terms.iter().rposition(is_last).unwrap() + 1
    };
    let rows: String = (1..=600).map(|n| format!("{n} {}\n", place(n))).collect();
    explore_given(1, &rows, "--format rust");

    // Take at most half and at most k. Only ten offsets of the period k + 1 occur.
    let mut rows = String::new();
    for k in 1..=10 {
        let table = Table::new(99, |n, moves| moves.to_range(n - (n / 2).min(k)..n));
        let outcomes = table.values().iter().enumerate();
        rows.extend(outcomes.map(|(n, value)| format!("{n} {k} {}\n", u8::from(value.is_win()))));
    }
    explore_given(1, &rows, "--columns n,k --format rust");
}
