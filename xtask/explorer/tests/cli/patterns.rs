//! The finder, on games with a known answer. Its Rust is compiled and run beyond the table.

use crate::run::{expect, explore, explore_given};
use serde_json::json;
use sg_core::heap::Table;
use std::fmt::Write;
use std::ops::RangeInclusive;
use std::process::Command;

/// So long that a busy machine does not cut a search short. One that succeeds ends far sooner.
const PATIENT: &str = "--search 60";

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
        heap(0..=200, E18, "g(4m + 3) = 4m + 4", |n, _| {
            [n.max(1) - 1, n, n, n + 1][n as usize % 4]
        }),
        heap(0..=80, E18, "(i * i + i) / 2", |n, _| ((8 * n + 1).isqrt() - 1) / 2),
        heap(1..=6000, E18, "18 * t(i - 2)", |n, _| dividing_wins(n, 9)),
        heap(0..=200, E18, "isqrt(2n * n)", |n, _| (2 * u128::from(n).pow(2)).isqrt() as u64),
        heap(1..=300, 1000 * E9, "prime_factor_count(n)", |n, _| prime_factor_count(n, 2)),
        pair([0..=150, 2..=7], 600, "g(n - n / k - 1, k)", at_most_a_kth),
        pair([0..=40, 1..=9], E9, "n % (k + 1)", |n, k| n % (k + 1)),
        pair([0..=70, 3..=15], 200, "otherwise:", |n, k| subtraction(n, &[1, 2, k]).min(1)),
        pair([0..=70, 1..=8], E9, "periodic part", |n, k| n / (2 * k) * k + n % k),
        pair([1..=1000, 2..=6], E9, "2 * t(i - 2) * k", dividing_wins),
        pair([1..=50, 1..=50], E9, "k * k < n * n + n * k", euclid_wins),
        pair([0..=40, 0..=40], 300, "isqrt(5i * i)", |a, b| {
            (a.min(b) != (a.abs_diff(b) as f64 * 1.618_033_988_75) as u64).into()
        }),
        pair([0..=30, 0..=30], E9, "tile", |a, b| {
            [0, 1, 0, 2][a as usize % 4] ^ [1, 3, 3, 0, 2][b as usize % 5]
        }),
    ]
}

impl Game {
    fn rows(&self) -> String {
        let ks = || self.ranges.get(1).cloned().unwrap_or(0..=0);
        let points = self.ranges[0].clone().flat_map(|n| ks().map(move |k| [n, k]));
        points.map(|[n, k]| format!("{} {}\n", self.arguments(n, k), (self.value)(n, k))).collect()
    }

    fn arguments(&self, n: u64, k: u64) -> String {
        [n.to_string(), k.to_string()][..self.ranges.len()].join(", ")
    }

    /// Assertions about `value`, in the table's corner and far outside it.
    fn checks(&self) -> String {
        let least = |at: usize| self.ranges.get(at).map_or(0, |range| *range.start());
        let spread =
            |step: u64, at: usize| least(at) + step.pow(7).wrapping_mul(0x9e37_79b9) % self.reach;
        let far =
            (1..40).map(|step| [spread(step, 0), spread(step + 50, 1) / step.pow(2) + least(1)]);
        let near = (0..9).map(|step| [least(0) + step / 3, least(1) + step % 3]);
        let check = |[n, k]: [u64; 2]| {
            format!("assert_eq!(value({}), {});\n", self.arguments(n, k), (self.value)(n, k))
        };
        far.chain(near).map(check).collect()
    }
}

#[test]
fn every_family_prints_code_that_holds_beyond_the_table() {
    let (mut program, mut main) = (String::new(), String::new());
    for (at, game) in games().iter().enumerate() {
        let columns = ["n", "n,k"][game.ranges.len() - 1];
        let found =
            explore_given(0, &game.rows(), &format!("--columns {columns} --format rust {PATIENT}"));
        let code = &found.shows(game.shows).shows("not proved").stdout;
        assert!(!code.contains("overflow"), "{code}");
        writeln!(program, "mod game{at} {{\n{code}\npub fn check() {{\n{}}}\n}}", game.checks())
            .unwrap();
        writeln!(main, "game{at}::check();").unwrap();
    }
    let kayles = explore(0, "kayles --format rust");
    let kayles = &kayles.shows("// Proved:").stdout;
    let values = explore(0, "kayles --to 99 --format values").stdout.replace('\n', ",");
    writeln!(
        program,
        "{kayles}fn main() {{\n{main}assert!((0..100).map(value).eq([{values}]));\n}}"
    )
    .unwrap();

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("main.rs"), program).unwrap();
    expect(
        0,
        Command::new("rustc")
            .args(["--edition=2021", "-Dwarnings", "main.rs"])
            .current_dir(&folder),
        "",
    );
    expect(0, &mut Command::new(folder.path().join("main")), "");
}

#[test]
fn losing_positions_are_tried_if_the_values_show_nothing() {
    let values: String =
        (0..300u64).map(|n| format!("{} ", (n % 7).min(1) * (1 + n.pow(3) % 1009 % 5))).collect();
    let object = explore_given(0, &values, "--format json --search 2").json();
    let pattern = &object["pattern"];
    assert_eq!((&pattern["of"], &pattern["proved"]), (&json!("losing_positions"), &json!(false)));
    assert_eq!(pattern["lines"], json!(["loses(n) iff n % 7 == 0"]));
    assert!(pattern["rust"]
        .as_str()
        .unwrap()
        .ends_with("\nfn loses(n: u64) -> bool {\n    n % 7 == 0\n}\n"));
}

#[test]
fn classes_with_one_result_share_an_arm() {
    let value = |n: u64| n + u64::from(n % 8 == 7) - u64::from(n > 0 && n.is_multiple_of(8));
    let values: String = (0..300).map(|n| format!("{} ", value(n))).collect();
    explore_given(0, &values, &format!("--format rust {PATIENT}"))
        .shows("0 => 0,\n        _ if n % 8 == 0 => n - 1,\n        _ if n % 8 == 7 => n + 1,\n        _ => n,");
}

#[test]
fn code_that_must_overflow_says_so() {
    let squares: String = (0..100).map(|n| format!("{} ", n * n)).collect();
    explore_given(0, &squares, &format!("--format rust {PATIENT}"))
        .shows("may overflow or be slow past 10^9.");
}
