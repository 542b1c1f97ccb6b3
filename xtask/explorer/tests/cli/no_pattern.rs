//! Tables for which no pattern may be claimed.

use crate::compile::{check_rust, rows, Program};
use crate::random::Random;
use crate::run::{explore, explore_given};
use sg_core::heap::Table;
use std::iter::successors;

/// Noise, rare losses, long runs or a staircase, in one to three parameters.
fn check_random_table(seed: u64) {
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
    let printed = explore_given(1, &rows, &format!("--columns {columns} --format rust"));
    assert_eq!(printed.has_no_pattern().stdout, "");
}

#[test]
fn a_few_random_tables() {
    (0..4).for_each(check_random_table);
}

#[test]
#[ignore = "takes about a minute"]
fn many_random_tables() {
    (4..28).for_each(check_random_table);
}

/// Their values have no known pattern, but some of them have only a few losing heaps.
#[test]
#[ignore = "takes a whole search for each game"]
fn unsolved_octal_games() {
    for code in ["0.04", "0.06", "0.14", "0.164", "0.64"] {
        let printed = explore(0, &format!("{code} --to 1999 --format json --search 5"));
        let pattern = printed.json()["pattern"].take();
        let Some(function) = pattern["rust"].as_str() else {
            printed.has_no_pattern();
            continue;
        };
        assert_eq!(pattern["of"], "losing_positions");
        let values = explore(0, &format!("{code} --to 200000 --format values")).stdout;
        let wins = Vec::from_iter(values.lines().map(|value| value != "0"));
        let heaps = (0..=200_000).filter(|&n| n < 100 || !wins[n as usize]).map(|n| vec![n]);
        let value = |position: &[u64]| wins[position[0] as usize].into();
        check_rust(&[Program::new(function, &Vec::from_iter(heaps), value)]);
    }
}

#[test]
fn exceptions_that_thin_out_have_not_ended() {
    let is_exception = |n| [3, 14, 61, 290].contains(&n);
    let values: String =
        (0..900).map(|n| format!("{} ", n % 3 + 1 + u64::from(is_exception(n)))).collect();
    explore_given(1, &values, "--format rust").has_no_pattern();
}

/// Each table has a true formula that the finder may miss. What it prints must hold further on.
#[test]
#[ignore = "takes a whole search for each game"]
fn chance_fits_to_a_small_part_of_a_large_table() {
    // The place of the least term in a sum of Fibonacci numbers. Only 13 places occur.
    let terms = Vec::from_iter(successors(Some([1, 2]), |&[a, b]| Some([b, a + b])).take(20));
    let place = |position: &[u64]| {
        let mut n = position[0];
        let is_last = |&[term, _]: &[u64; 2]| {
            n -= if term <= n { term } else { 0 };
            n == 0
        };
        terms.iter().rposition(is_last).unwrap() as u64 + 1
    };
    let heaps = |last: u64| Vec::from_iter((1..=last).map(|n| vec![n]));
    check_any_pattern("n", &heaps(600), &heaps(9000), place);

    // Take at most half and at most k. Only ten offsets of the period k + 1 occur.
    let wins = |position: &[u64]| {
        let [n, k] = [position[0] as usize, position[1] as usize];
        Table::new(n, |n, moves| moves.to_range(n - (n / 2).min(k)..n)).value(n).is_win().into()
    };
    let pairs = |n, k| Vec::from_iter((0..=n).flat_map(|n| (1..=k).map(move |k| vec![n, k])));
    check_any_pattern("n,k", &pairs(99, 10), &pairs(150, 40), wins);
}

fn check_any_pattern(
    columns: &str,
    table: &[Vec<u64>],
    far: &[Vec<u64>],
    value: impl Fn(&[u64]) -> u64,
) {
    let printed =
        explore_given(0, &rows(table, &value), &format!("--columns {columns} --format json"));
    match printed.json()["pattern"]["rust"].as_str() {
        Some(code) => check_rust(&[Program::new(code, far, value)]),
        None => _ = printed.has_no_pattern(),
    }
}

#[test]
fn a_failed_search_says_what_could_help() {
    let rows = |size: u64| {
        let mut random = Random(1);
        String::from_iter(
            (0..size * size).map(|at| format!("{} {} {}\n", at / size, at % size, random.below(2))),
        )
    };
    explore_given(0, &rows(5), "--columns a,b")
        .shows("more rows could help, but more time would not");
    let large = explore_given(0, &rows(30), "--columns a,b --search 0.01 --format json").json();
    assert_eq!(large["no_pattern"], "no pattern found: more rows or a longer --search could help");
}
