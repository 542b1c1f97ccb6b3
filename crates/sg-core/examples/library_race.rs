//! Times the library beside the code that a contestant would write instead.
//!
//! `cargo run --release -p sg-core --example library_race`

use sg_core::classic::product;
use sg_core::heap::Table;
use sg_core::search::Game;
use std::collections::BTreeMap;
use std::time::Instant;

const ROUNDS: usize = 7;

/// Runs the two in turn, checks that they agree, and prints the median times and ratio.
fn race(title: &str, library: impl Fn() -> u64, rival: impl Fn() -> u64) {
    let time = |work: &dyn Fn() -> u64| {
        let start = Instant::now();
        (work(), start.elapsed().as_secs_f64() * 1e3)
    };
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let ((ours, our_time), (theirs, their_time)) = (time(&library), time(&rival));
        assert_eq!(ours, theirs, "{}", title);
        rounds.push([their_time / our_time, our_time, their_time]);
    }
    rounds.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let [ratio, ours, theirs] = rounds[ROUNDS / 2];
    println!("{:<50} {:>8.1} ms {:>8.1} ms {:>8.2}", title, ours, theirs, ratio);
}

/// The usual loop: one array of stamps serves every mex.
fn by_hand(last: usize, mark_options: impl Fn(usize, &[usize], &mut [usize])) -> u64 {
    let (mut values, mut seen) = (vec![0; last + 1], vec![usize::MAX; 1 << 12]);
    for heap in 0..=last {
        mark_options(heap, &values, &mut seen);
        values[heap] = (0..).find(|&value| seen[value] != heap).unwrap();
    }
    values.iter().sum::<usize>() as u64
}

fn race_tables() {
    let last = 20_000;
    race(
        "Table, 0.007 to 20,000 / a hand-written loop",
        || {
            let table = Table::new(last, |n, moves| {
                (0..n.saturating_sub(1) / 2).for_each(|left| moves.split(left, n - 3 - left));
            });
            table.values().iter().map(u64::from).sum()
        },
        || {
            by_hand(last, |n, g, seen| {
                (0..n.saturating_sub(1) / 2).for_each(|left| seen[g[left] ^ g[n - 3 - left]] = n);
            })
        },
    );
    let last = 200_000;
    let squares = |n: usize| (1..).map(|root| root * root).take_while(move |&square| square <= n);
    race(
        "Table, squares to 200,000 / a hand-written loop",
        || {
            let table = Table::new(last, |n, moves| squares(n).for_each(|take| moves.to(n - take)));
            table.values().iter().map(u64::from).sum()
        },
        || by_hand(last, |n, g, seen| squares(n).for_each(|take| seen[g[n - take]] = n)),
    );
}

type Sheet = (u32, u32);

fn cuts((w, h): Sheet) -> impl Iterator<Item = [Sheet; 2]> {
    let across = (2..w - 1).map(move |x| [(x, h), (w - x, h)]);
    across.chain((2..h - 1).map(move |y| [(w, y), (w, h - y)]))
}

fn recursive(sheet: Sheet, known: &mut BTreeMap<Sheet, usize>) -> usize {
    if let Some(&value) = known.get(&sheet) {
        return value;
    }
    let mut seen = [false; 1024];
    cuts(sheet).for_each(|[a, b]| seen[recursive(a, known) ^ recursive(b, known)] = true);
    let value = seen.iter().take_while(|&&seen| seen).count();
    known.insert(sheet, value);
    value
}

fn race_solvers() {
    race(
        "Game, Cutting Game 200 x 200 / recursive BTreeMap",
        || {
            let mut game = Game::new(|&sheet, moves| cuts(sheet).for_each(|cut| moves.split(cut)));
            game.value(&(200, 200)).unwrap().0
        },
        || recursive((200, 200), &mut BTreeMap::new()) as u64,
    );
}

/// The 8 × 8 method: multiply each pair of bytes by one table, and move it into place by another.
fn race_products() {
    let mut bytes = vec![[0u8; 256]; 256];
    let mut places = vec![[[0; 256]; 8]; 8];
    for (a, b) in (0..256).flat_map(|a| (0..256).map(move |b| (a, b))) {
        bytes[a][b] = product::multiply(a as u64, b as u64) as u8;
        let (i, j) = (a / 8 % 8, a % 8);
        places[i][j][b] =
            product::multiply(product::multiply(1 << (8 * i), 1 << (8 * j)), b as u64);
    }
    let (bytes, places) = (&bytes[..256], &places[..8]);
    let by_bytes = |a: u64, b: u64| {
        let mut sum = 0;
        for (a, places) in a.to_le_bytes().into_iter().zip(places) {
            for (b, place) in b.to_le_bytes().into_iter().zip(places) {
                sum ^= place[bytes[a as usize][b as usize] as usize];
            }
        }
        sum
    };
    let scramble = |n: u64| (n ^ n >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9).rotate_left(23);
    let pairs = || (1..=2_000_000).map(|n| scramble(scramble(n))).map(|a| (a, scramble(a)));
    race(
        "nim product, 2,000,000 pairs / 8 x 8 byte tables",
        || pairs().fold(0, |sum, (a, b)| sum ^ product::multiply(a, b)),
        || pairs().fold(0, |sum, (a, b)| sum ^ by_bytes(a, b)),
    );
}

fn main() {
    println!("{:<50} {:>11} {:>11} {:>8}", "", "library", "rival", "speed-up");
    race_tables();
    race_solvers();
    race_products();
}
