//! The finder, on games with a known answer. Its code is compiled and run beyond the table.

use crate::compile::{check_cpp, check_rust, rows, Program};
use crate::run::{explore, explore_given};
use serde_json::json;
use sg_core::heap::Table;
use std::ops::RangeInclusive;

struct Game {
    ranges: Vec<RangeInclusive<u64>>,
    /// How far `value` can be asked.
    reach: u64,
    value: fn(u64, u64) -> u64,
    /// Part of the pattern, which shows its family.
    shows: &'static str,
}

fn heap(
    table: RangeInclusive<u64>,
    reach: u64,
    shows: &'static str,
    value: fn(u64, u64) -> u64,
) -> Game {
    Game { ranges: vec![table], reach, value, shows }
}

fn pair(
    ranges: [RangeInclusive<u64>; 2],
    reach: u64,
    shows: &'static str,
    value: fn(u64, u64) -> u64,
) -> Game {
    Game { ranges: ranges.into(), reach, value, shows }
}

const E9: u64 = 10u64.pow(9);
const E18: u64 = 10u64.pow(18);

fn subtraction(n: u64, amounts: &[u64]) -> u64 {
    let mut table = Table::new(0, |n, moves| {
        amounts
            .iter()
            .filter_map(|&take| n.checked_sub(take as usize))
            .for_each(|rest| moves.to(rest))
    });
    table.value(n as usize).0
}

fn at_most_a_kth(n: u64, k: u64) -> u64 {
    Table::new(0, |n, moves| moves.to_range(n - n / k as usize..n)).value(n as usize).0
}

/// Divide by 2 to k, rounding up, until 1 is reached.
fn dividing_wins(n: u64, k: u64) -> u64 {
    (n > 1 && (n <= k || dividing_wins(n.div_ceil(2 * k), k) == 1)).into()
}

fn euclid_wins(a: u64, b: u64) -> u64 {
    let (a, b) = (a.min(b), a.max(b));
    (a == b || b >= 2 * a || euclid_wins(b - a, a) == 0).into()
}

fn prime_factor_count(n: u64, from: u64) -> u64 {
    match (from..).take_while(|p| p * p <= n).find(|&p| n.is_multiple_of(p)) {
        Some(p) => 1 + prime_factor_count(n / p, p),
        None => (n > 1).into(),
    }
}

fn games() -> Vec<Game> {
    vec![
        heap(0..=300, 900, "cycle[n % 22]", |n, _| subtraction(n, &[2, 5, 7])),
        heap(0..=600, 3000, "g(3m + 1) = g(2m)", |n, _| at_most_a_kth(n, 3)),
        heap(0..=200, E18, "if r == 3: g(n) = n + 1", |n, _| {
            [n.max(1) - 1, n, n, n + 1][n as usize % 4]
        }),
        heap(0..=80, E18, "(i * i + i) / 2", |n, _| ((8 * n + 1).isqrt() - 1) / 2),
        heap(1..=6000, E18, "18 * t(i - 2)", |n, _| dividing_wins(n, 9)),
        heap(0..=200, E18, "isqrt(2n * n)", |n, _| (2 * u128::from(n).pow(2)).isqrt() as u64),
        heap(1..=300, 1000 * E9, "prime_factor_count(n)", |n, _| prime_factor_count(n, 2)),
        pair([0..=150, 2..=7], 600, "fractal(n, k)", at_most_a_kth),
        pair([0..=40, 1..=9], E18, "n % (k + 1)", |n, k| n % (k + 1)),
        pair([0..=70, 3..=15], 200, "otherwise:", |n, k| subtraction(n, &[1, 2, k]).min(1)),
        pair([0..=70, 1..=8], E9, "+ ", |n, k| n / (2 * k) * k + n % k),
        pair([1..=1000, 2..=6], E9, "2 * t(i - 2) * k", dividing_wins),
        pair([1..=50, 1..=50], E9, "high * high < low * low + low * high", euclid_wins),
        pair([0..=40, 0..=40], 300, "isqrt(5d * d)", |a, b| {
            (a.min(b) != (a.abs_diff(b) as f64 * 1.618_033_988_75) as u64).into()
        }),
        pair([0..=30, 0..=30], E9, "tile", |a, b| {
            [0, 1, 0, 2][a as usize % 4] ^ [1, 3, 3, 0, 2][b as usize % 5]
        }),
    ]
}

impl Game {
    /// What it prints in `language`, to be run in the table's corner and far outside it.
    fn program(&self, language: &str) -> Program {
        let position = |both: [u64; 2]| both[..self.ranges.len()].to_vec();
        let value = |position: &[u64]| (self.value)(position[0], position[position.len() - 1]);
        let ks = || self.ranges.get(1).cloned().unwrap_or(0..=0);
        let table = Vec::from_iter(
            self.ranges[0].clone().flat_map(|n| ks().map(move |k| [n, k])).map(position),
        );
        let arguments =
            format!("--columns {} --format {language}", ["n", "n,k"][self.ranges.len() - 1]);
        let found = explore_given(0, &rows(&table, value), &arguments);
        found.shows(self.shows).shows("// Nothing beyond the table was tested\n");

        let least = |at: usize| self.ranges.get(at).map_or(0, |range| *range.start());
        let spread =
            |step: u64, at: usize| least(at) + step.pow(7).wrapping_mul(0x9e37_79b9) % self.reach;
        let far =
            (1..40).map(|step| [spread(step, 0), spread(step + 50, 1) / step.pow(2) + least(1)]);
        let near = (0..9).map(|step| [least(0) + step / 3, least(1) + step % 3]);
        Program::new(
            &found.lacks("overflow").stdout,
            &Vec::from_iter(far.chain(near).map(position)),
            value,
        )
    }
}

fn programs(language: &str) -> Vec<Program> {
    let mut programs = Vec::from_iter(games().iter().map(|game| game.program(language)));
    let kayles = explore(0, &format!("kayles --format {language}"));
    let values = explore(0, "kayles --to 99 --format values").stdout;
    let value =
        |position: &[u64]| values.lines().nth(position[0] as usize).unwrap().parse().unwrap();
    programs.push(Program::new(
        &kayles.shows("// Proved:").stdout,
        &Vec::from_iter((0..100).map(|n| vec![n])),
        value,
    ));
    programs
}

#[test]
fn every_family_prints_rust_that_holds_beyond_the_table() {
    check_rust(&programs("rust"));
}

#[test]
#[ignore = "needs g++"]
fn every_family_prints_cpp_that_holds_beyond_the_table() {
    check_cpp(&programs("cpp"));
}

#[test]
fn products_are_right_up_to_the_largest_argument() {
    let table = Vec::from_iter((0..2500).map(|at| vec![at / 50 + 1, at % 50 + 1]));
    let value = |position: &[u64]| euclid_wins(position[0], position[1]);
    let found = explore_given(0, &rows(&table, value), "--columns a,b --format rust");
    // The last two are on either side of the golden ratio.
    let far = [
        [1, 1 << 32],
        [E18, E18 - 1],
        [E18, 618_033_988_749_894_848],
        [E18, 618_033_988_749_894_849],
    ];
    check_rust(&[Program::new(&found.stdout, &far.map(Vec::from), value)]);
}

#[test]
fn losing_positions_are_tried_if_the_values_show_nothing() {
    let values: String =
        (0..300u64).map(|n| format!("{} ", (n % 7).min(1) * (1 + n.pow(3) % 1009 % 5))).collect();
    let object = explore_given(0, &values, "--format json --search 2").json();
    let pattern = &object["pattern"];
    assert_eq!((&pattern["of"], &pattern["proved"]), (&json!("losing_positions"), &json!(false)));
    assert_eq!(pattern["lines"], json!(["loses(n) iff n % 7 == 0"]));
    assert!(pattern["cpp"]
        .as_str()
        .unwrap()
        .contains("No pattern was found for the Grundy values"));
    assert!(pattern["rust"]
        .as_str()
        .unwrap()
        .ends_with("\nfn loses(n: u64) -> bool {\n    n % 7 == 0\n}\n"));
}

#[test]
fn patterns_are_printed_in_their_plainest_form() {
    let lines = |value: fn(u64) -> u64| {
        let values: String = (0..300).map(|n| format!("{} ", value(n))).collect();
        explore_given(0, &values, "--format json").json()["pattern"]["lines"].take()
    };
    assert_eq!(lines(|n| n % 2), json!(["loses(n) iff n % 2 == 0"]));
    assert_eq!(lines(|n| (n + 1) % 2), json!(["loses(n) iff n % 2 == 1"]));
    assert_eq!(
        lines(|n| n + u64::from(n % 8 == 7) - u64::from(n > 0 && n.is_multiple_of(8))),
        json!([
            "with r = n % 8:",
            "if r == 0: g(n) = n - 1",
            "else if r == 7: g(n) = n + 1",
            "otherwise: g(n) = n",
            "except g(0) = 0",
        ])
    );
}

#[test]
fn a_value_gets_wider_integers_or_a_warning() {
    let powers = |power| String::from_iter((0..100u64).map(|n| format!("{} ", n.pow(power))));
    explore_given(0, &powers(2), "--format rust")
        .shows("fn value(n: u64) -> u128")
        .lacks("overflow");
    explore_given(0, &powers(3), "--format rust").shows("may overflow or be slow past 10^12.");
}

#[test]
fn a_parameter_may_have_the_name_of_something_printed() {
    let table = Vec::from_iter((0..900).map(|at| vec![at / 30 + 1, at % 30 + 1]));
    let value = |position: &[u64]| sg_explore::formula::gcd(position[0], position[1]);
    let found = explore_given(0, &rows(&table, value), "--columns gcd,new --format json").json();
    check_rust(&[Program::new(found["pattern"]["rust"].as_str().unwrap(), &table[..99], value)]);
    assert!(found["pattern"]["cpp"].as_str().unwrap().contains("return gcd(gcd_, new_);"));
}
