//! The solvers of `search` against arrays. Each side returns a sum over many positions.

use crate::race;
use sg_core::search::{Dense, Game, LosingSieve, WinLose};
use std::collections::HashMap;

pub fn run() {
    cutting_game();
    pins();
    wythoff_values();
    unused_numbers();
    three_heaps();
    sparse_keys();
}

/// Cut a sheet in two, leaving no strip of width 1. Both sides solve one of each mirrored pair.
fn cutting_game() {
    const SIDE: usize = 200;
    let sheets = || (2..=SIDE).rev().flat_map(|w| (2..=w).map(move |h| [w, h]));
    let by_hand = || {
        let (mut g, mut seen, mut stamp) = (vec![[0u16; SIDE + 1]; SIDE + 1], [0u32; 512], 0);
        for w in 2..SIDE + 1 {
            for h in 2..w + 1 {
                stamp += 1;
                (2..w / 2 + 1).for_each(|x| seen[usize::from(g[h][x] ^ g[h][w - x])] = stamp);
                (2..h / 2 + 1).for_each(|y| seen[usize::from(g[w][y] ^ g[w][h - y])] = stamp);
                let mex = seen.iter().take_while(|&&at| at == stamp).count() as u16;
                (g[w][h], g[h][w]) = (mex, mex);
            }
        }
        sheets().map(|[w, h]| u64::from(g[w][h])).sum()
    };
    let bulk = || {
        let mut game = Dense::new([SIDE + 1; 2], |sheet, moves| {
            (0..2).for_each(|side| moves.split_anywhere(sheet, side, 2));
        })
        .symmetric();
        sheets().map(|sheet| game.value(sheet).unwrap().0).sum()
    };
    let looped = || {
        let mut game = Dense::new([SIDE + 1; 2], |[w, h], moves| {
            for x in 2..=w / 2 {
                moves.split([[x, h], [w - x, h]]);
            }
            for y in 2..=h / 2 {
                moves.split([[w, y], [w, h - y]]);
            }
        })
        .symmetric();
        sheets().map(|sheet| game.value(sheet).unwrap().0).sum()
    };
    let hashed = || {
        let sheet = |a: usize, b: usize| (a.max(b) as u32, a.min(b) as u32);
        let mut game = Game::new(|&(w, h): &(u32, u32), moves| {
            let (w, h) = (w as usize, h as usize);
            for x in 2..=w / 2 {
                moves.split([sheet(x, h), sheet(w - x, h)]);
            }
            for y in 2..=h / 2 {
                moves.split([sheet(w, y), sheet(w, h - y)]);
            }
        });
        sheets().map(|[w, h]| game.value(&sheet(w, h)).unwrap().0).sum()
    };
    race("Dense, Cutting Game 200 x 200 by split_anywhere / a loop", bulk, by_hand);
    race("Dense, Cutting Game 200 x 200 by split / a loop", looped, by_hand);
    race("Game, Cutting Game 200 x 200 / a loop", hashed, by_hand);
}

const PINS: usize = 20;

/// Calls `visit` with the pins that stand after one, or two neighbours, are knocked down.
#[inline(always)]
fn each_hit(pins: usize, mut visit: impl FnMut(usize)) {
    for (mut starts, hit) in [(pins, 1), (pins & pins >> 1, 3)] {
        while starts != 0 {
            visit(pins ^ hit << starts.trailing_zeros());
            starts &= starts - 1;
        }
    }
}

fn pins_value(pins: usize, known: &mut [u8]) -> u8 {
    let mut seen = 0u64;
    each_hit(pins, |next| {
        seen |= 1 << if known[next] == u8::MAX { pins_value(next, known) } else { known[next] };
    });
    known[pins] = seen.trailing_ones() as u8;
    known[pins]
}

/// Kayles on a bit mask, without splitting it into rows.
fn pins() {
    let rows = || (1..=PINS).rev().map(|count| (1 << count) - 1);
    race(
        "Dense, Kayles on a mask of 20 bits / recursion on an array",
        || {
            let mut game = Dense::new(1 << PINS, |pins, moves| each_hit(pins, |to| moves.to(to)));
            rows().map(|row| game.value(row).unwrap().0).sum()
        },
        || {
            let mut known = vec![u8::MAX; 1 << PINS];
            rows().map(|row| u64::from(pins_value(row, &mut known))).sum()
        },
    );
}

/// Most values here are above 63, which is the slower path of `Dense`.
fn wythoff_values() {
    const LAST: usize = 300;
    race(
        "Dense, Wythoff's values to 300 x 300 / a loop",
        || {
            let mut game = Dense::new([LAST + 1; 2], |[a, b], moves| {
                moves.to_range((0..a).map(|x| [x, b]));
                moves.to_range((0..b).map(|y| [a, y]));
                moves.to_range((1..a.min(b) + 1).map(|take| [a - take, b - take]));
            });
            (0..=LAST).map(|b| game.value([LAST, b]).unwrap().0).sum()
        },
        || {
            let (mut g, mut seen) = (vec![[0u16; LAST + 1]; LAST + 1], [0u32; 4 * LAST]);
            let cells = (0..=LAST).flat_map(|a| (0..=LAST).map(move |b| (a, b)));
            for (stamp, (a, b)) in (1..).zip(cells) {
                let mut mark = |value: u16| seen[usize::from(value)] = stamp;
                (0..a).for_each(|x| mark(g[x][b]));
                (0..b).for_each(|y| mark(g[a][y]));
                (1..a.min(b) + 1).for_each(|take| mark(g[a - take][b - take]));
                g[a][b] = seen.iter().take_while(|&&at| at == stamp).count() as u16;
            }
            g[LAST].iter().map(|&value| u64::from(value)).sum()
        },
    );
}

const NUMBERS: usize = 21;
const GOAL: usize = 160;

/// The sets of used numbers that one move reaches. There is none once their total is `GOAL`.
fn picks(used: usize) -> impl Iterator<Item = usize> {
    let total: usize = (0..NUMBERS).map(|bit| (used >> bit & 1) * (bit + 1)).sum();
    let end = if total < GOAL { NUMBERS } else { 0 };
    (0..end).map(move |bit| used | 1 << bit).filter(move |&next| next != used)
}

fn pick_wins(used: usize, known: &mut [Option<bool>]) -> bool {
    known[used].unwrap_or_else(|| {
        let wins = picks(used).any(|next| !pick_wins(next, known));
        *known[used].insert(wins)
    })
}

/// Pick unused numbers from 1 to 21; whoever brings the total to 160 wins.
fn unused_numbers() {
    let openings = || (0..NUMBERS).map(|bit| 1 << bit);
    race(
        "WinLose, picking numbers, a mask of 21 bits / recursion on an array",
        || {
            let mut game = WinLose::new(1 << NUMBERS, |used, moves| moves.to_range(picks(used)));
            openings().filter(|&used| game.is_win(used).unwrap()).sum::<usize>() as u64
        },
        || {
            let mut known = vec![None; 1 << NUMBERS];
            openings().filter(|&used| pick_wins(used, &mut known)).sum::<usize>() as u64
        },
    );
}

const SIZE: usize = 301;

/// Calls `visit` with the positions that reach this one by taking from one heap or equally from two.
#[inline(always)]
fn each_predecessor([a, b, c]: [usize; 3], mut visit: impl FnMut([usize; 3])) {
    (1..SIZE - a).for_each(|take| visit([a + take, b, c]));
    (1..SIZE - b).for_each(|take| visit([a, b + take, c]));
    (1..SIZE - c).for_each(|take| visit([a, b, c + take]));
    (1..SIZE - a.max(b)).for_each(|take| visit([a + take, b + take, c]));
    (1..SIZE - a.max(c)).for_each(|take| visit([a + take, b, c + take]));
    (1..SIZE - b.max(c)).for_each(|take| visit([a, b + take, c + take]));
}

fn three_heaps() {
    race(
        "LosingSieve, three heaps up to 300 / an array of bool",
        || {
            let sieve = LosingSieve::new([SIZE; 3], |lost, moves| {
                each_predecessor(lost, |position| moves.from(position));
            });
            sieve.losing().map(|[a, b, c]| (a * b + c) as u64).sum()
        },
        || {
            let (mut wins, mut sum) = (vec![[[false; SIZE]; SIZE]; SIZE], 0);
            for (a, b) in (0..SIZE).flat_map(|a| (0..SIZE).map(move |b| (a, b))) {
                for c in 0..SIZE {
                    if !wins[a][b][c] {
                        sum += (a * b + c) as u64;
                        each_predecessor([a, b, c], |[a, b, c]| wins[a][b][c] = true);
                    }
                }
            }
            sum
        },
    );
}

type Key = (u64, u64);

fn steps((a, b): Key) -> impl Iterator<Item = Key> {
    let first = (1..=(a >> 54).min(3)).map(move |take| (a - (take << 54), b));
    first.chain((1..=(b >> 18).min(3)).map(move |take| (a, b - (take << 18))))
}

fn step_value(key: Key, known: &mut HashMap<Key, u32>) -> u32 {
    known.get(&key).copied().unwrap_or_else(|| {
        let seen = steps(key).fold(0u64, |seen, next| seen | 1 << step_value(next, known));
        known.insert(key, seen.trailing_ones());
        seen.trailing_ones()
    })
}

/// Keys that fit no array, and whose few changing bits defeat a weak hash.
fn sparse_keys() {
    let keys = || (0..500).map(|n| (499 << 54, n << 18));
    race(
        "Game, 250,000 sparse keys / recursion on std's HashMap",
        || {
            let mut game = Game::new(|&key, moves| moves.to_range(steps(key)));
            keys().map(|key| game.value(&key).unwrap().0).sum()
        },
        || {
            let mut known = HashMap::new();
            keys().map(|key| u64::from(step_value(key, &mut known))).sum()
        },
    );
}
