//! Games on a list of heaps. Each table comes from the rules, and each formula from an editorial.

use crate::compile::{check_cpp, check_rust, rows, Program};
use crate::random::Random;
use crate::run::{explore, explore_given, rule};
use sg_core::search::Game;
use std::cell::RefCell;
use std::ops::RangeInclusive;

struct ListGame {
    lengths: RangeInclusive<u32>,
    each: RangeInclusive<u64>,
    /// Whether the table has only sorted lists.
    is_sorted: bool,
    options: fn(&[u64]) -> Vec<Vec<u64>>,
    wins: fn(&[u64]) -> bool,
    shows: &'static str,
}

/// The lists that lower one heap, to any of `sizes(index)`.
fn lowered<I: Iterator<Item = u64>>(heaps: &[u64], sizes: impl Fn(usize) -> I) -> Vec<Vec<u64>> {
    let with = |at: usize, size| [&heaps[..at], &[size], &heaps[at + 1..]].concat();
    (0..heaps.len()).flat_map(|at| sizes(at).map(move |size| with(at, size))).collect()
}

fn xor(values: impl Iterator<Item = u64>) -> u64 {
    values.fold(0, |sum, value| sum ^ value)
}

fn games() -> Vec<ListGame> {
    vec![
        // Take 1 to 4 from a heap.
        ListGame {
            lengths: 1..=3,
            each: 1..=14,
            is_sorted: true,
            options: |h| lowered(h, |at| h[at].saturating_sub(4)..h[at]),
            wins: |h| xor(h.iter().map(|x| x % 5)) != 0,
            shows: "xor(x % 5 for x in heaps) == 0",
        },
        // Take any number from the first heap that has some.
        ListGame {
            lengths: 1..=6,
            each: 1..=4,
            is_sorted: false,
            options: |h| {
                lowered(h, |at| 0..if h[..at].iter().all(|&x| x == 0) { h[at] } else { 0 })
            },
            wins: |h| h.iter().position(|&x| x > 1).map_or(h.len() % 2 == 1, |ones| ones % 2 == 0),
            shows: "count_until(x > 1 for x in heaps) % 2 == 1",
        },
        // Take any number, and keep the heaps in order.
        ListGame {
            lengths: 1..=5,
            each: 0..=7,
            is_sorted: true,
            options: |h| lowered(h, |at| at.checked_sub(1).map_or(0, |before| h[before])..h[at]),
            wins: |h| {
                let mut sorted = [&[0], h].concat();
                sorted.sort();
                xor(sorted.rchunks_exact(2).map(|pair| pair[1] - pair[0])) != 0
            },
            shows: "odd_places(reversed(gaps_from_zero(sorted(heaps))))",
        },
        // Move one counter to an earlier heap.
        ListGame {
            lengths: 1..=6,
            each: 0..=2,
            is_sorted: false,
            options: |h| {
                let pairs = (0..h.len())
                    .filter(|&from| h[from] > 0)
                    .flat_map(|from| (0..from).map(move |to| (from, to)));
                let moved = |(from, to): (usize, usize)| {
                    (0..h.len())
                        .map(|at| h[at] + u64::from(at == to) - u64::from(at == from))
                        .collect()
                };
                pairs.map(moved).collect()
            },
            wins: |h| xor(h.iter().zip(0..).map(|(x, at)| x % 2 * at)) != 0,
            shows: "places_of_odd_items(heaps)",
        },
        // Take any number from a largest heap.
        ListGame {
            lengths: 1..=6,
            each: 1..=6,
            is_sorted: true,
            options: |h| lowered(h, |at| 0..if h.iter().all(|&x| x <= h[at]) { h[at] } else { 0 }),
            wins: |h| h.iter().filter(|&x| Some(x) == h.iter().max()).count() % 2 == 1,
            shows: "count(x == max(heaps) for x in heaps) % 2 == 0",
        },
        // Take one from a heap. The sum of a long list needs wide integers.
        ListGame {
            lengths: 1..=5,
            each: 1..=6,
            is_sorted: true,
            options: |h| lowered(h, |at| h[at].max(1) - 1..h[at]),
            wins: |h| xor(h.iter().copied()) % 2 == 1,
            shows: "sum(heaps) % 2 == 0",
        },
    ]
}

impl ListGame {
    fn program(&self, language: &str) -> Program {
        let (least, count) = (*self.each.start(), self.each.clone().count() as u64);
        let list = |length, number: u64| {
            Vec::from_iter((0..length).map(|at| least + number / count.pow(at) % count))
        };
        let lists = self
            .lengths
            .clone()
            .flat_map(|length| (0..count.pow(length)).map(move |it| list(length, it)));
        let table = Vec::from_iter(lists.filter(|list| !self.is_sorted || list.is_sorted()));
        let game = RefCell::new(Game::new(|heaps: &Vec<u64>, moves| {
            moves.to_range((self.options)(heaps))
        }));
        let solve =
            |heaps: &[u64]| game.borrow_mut().value(&heaps.to_vec()).unwrap().is_win().into();
        let found = explore_given(0, &rows(&table, solve), &format!("--heaps --format {language}"));

        // They are in no order. Repeating a list makes losses likely.
        let mut random = Random(1);
        let far = (0..300).map(|_| {
            let (length, most) =
                (1 + random.below(15), random.pick(&[1, 3, 20, 10u64.pow(18) - 1]));
            Vec::from_iter((0..length).map(|_| least + random.below(most)))
                .repeat(random.pick(&[1, 2]))
        });
        Program::new(&found.shows(self.shows).stdout, &Vec::from_iter(far), |heaps| {
            (self.wins)(heaps).into()
        })
    }
}

#[test]
fn rust_holds_for_longer_lists_of_larger_heaps() {
    check_rust(&Vec::from_iter(games().iter().map(|game| game.program("rust"))));
}

#[test]
#[ignore = "needs g++"]
fn cpp_holds_for_longer_lists_of_larger_heaps() {
    check_cpp(&Vec::from_iter(games().iter().map(|game| game.program("cpp"))));
}

const NIM: &str = "for at in 0..heaps.len() {
    (0..heaps[at]).for_each(|left| moves.to([&heaps[..at], &[left], &heaps[at + 1..]].concat()));
}";

/// Take any number from a heap, or split it.
const LASKER: &str = "for (at, &heap) in heaps.iter().enumerate() {
    let with = |parts: &[usize]| [&heaps[..at], parts, &heaps[at + 1..]].concat();
    (0..heap).for_each(|left| moves.to(with(&[left])));
    (1..=heap / 2).for_each(|left| moves.to(&with(&[left, heap - left])[..]));
}";

#[test]
fn a_sum_gets_the_pattern_of_one_heap_from_far_beyond_its_table() {
    let found = rule(0, LASKER, "--heaps 1..3 --each 0..5 --format rust");
    found
        .shows("xor(f(x) for x in heaps)")
        .shows("fn value(heaps: &[u64]) -> u64")
        .shows(" 4 heaps of 0 to ");
    let lists = [vec![7], vec![8, 1000, 3], vec![10u64.pow(18), 6, 6, 6, 1, 0, 12]];
    let value =
        |heaps: &[u64]| xor(heaps.iter().map(|&x| [x.max(1) - 1, x, x, x + 1][x as usize % 4]));
    check_rust(&[Program::new(&found.stdout, &lists, value)]);
}

#[test]
fn a_sum_whose_values_are_all_zero_or_one_is_found() {
    let value = |heaps: &[u64]| xor(heaps.iter().map(|x| u64::from(x.count_ones() % 2)));
    let pairs = (0..64).map(|at| vec![at / 8, at % 8]);
    let table = Vec::from_iter((0..300).map(|heap| vec![heap]).chain(pairs));
    let found = explore_given(0, &rows(&table, value), "--heaps --format rust");
    let lists = [vec![1000], vec![7, 4096, 3], vec![10u64.pow(18), 1, 77]];
    check_rust(&[Program::new(&found.stdout, &lists, value)]);
}

#[test]
fn lists_that_are_all_illegal_are_no_evidence() {
    rule(0, NIM, "--heaps 1..3 --where heaps.len()<5").shows("4 heaps of").lacks("5 heaps of");
}

#[test]
fn misere_nim_is_no_sum() {
    let found = rule(0, NIM, "--heaps 1..4 --each 0..7 --misere --format rust");
    let lists = [vec![1; 9], vec![1; 10], vec![0, 0], vec![9, 9], vec![1, 100, 101], vec![2, 1]];
    let wins = |heaps: &[u64]| (xor(heaps.iter().copied()) == 0) == heaps.iter().all(|&x| x <= 1);
    check_rust(&[Program::new(&found.lacks("fn value").stdout, &lists, |heaps| {
        wins(heaps).into()
    })]);
}

#[test]
fn longer_lists_and_larger_heaps_refute_a_pattern() {
    for (limit, cause) in [("heaps.len() > 5", "fails at ["), ("heaps[at] > 9", "could help")] {
        let body = format!(
            "for at in (0..heaps.len()).filter(|&at| heaps[at] > 0) {{
                let mut next = heaps.to_vec();
                next[at] -= 1;
                moves.to(&next);
                if {limit} {{ next[at] /= 2; moves.to(next) }}
            }}"
        );
        rule(0, &body, "--heaps 1..4 --each 0..5 --search 0.5").has_no_pattern().shows(cause);
    }
}

#[test]
fn a_sum_with_too_few_heaps_says_so() {
    let table = explore(0, "kayles --heaps 1..3 --each 1..8 --format values").stdout;
    explore_given(0, &table, "--heaps --search 1")
        .shows("losing lists of length 2: [1, 1] [1, 4] [1, 8] [2, 2] ")
        .shows("the game is a sum of its heaps, so more rows of a single heap could help");
}

#[test]
fn random_winners_have_no_pattern() {
    let random = RefCell::new(Random(7));
    let table = Vec::from_iter(
        (0..1296).map(|at: u64| Vec::from_iter([1, 6, 36, 216].map(|unit| 1 + at / unit % 6))),
    );
    explore_given(1, &rows(&table, |_| random.borrow_mut().below(2)), "--heaps --format rust")
        .has_no_pattern();
}

#[test]
fn bad_requests_are_refused() {
    for (arguments, cause) in [
        ("kayles --heaps 1..30", "at most 5000000 values"),
        ("kayles --heaps 0..3", "from 1 to 100"),
        ("kayles --each 0..3", "--heaps"),
        ("kayles --heaps --to 3", "cannot be used with"),
        ("- --heaps 1..3", "give --heaps alone"),
    ] {
        explore(2, arguments).shows(cause);
    }
}
