//! Educational DP Contest L against every play, with both totals kept to the end.

use harness::prelude::*;
use std::cmp::Ordering;

const MAX_NUMBER: i64 = 1_000_000_000;

#[derive(Clone, Debug)]
struct Row(Vec<i64>);

/// The final totals of both players under best play, if `player` is to take from `row`.
fn play(row: &[i64], player: usize, totals: [i64; 2]) -> [i64; 2] {
    let take = |number: i64, rest: &[i64]| {
        let mut totals = totals;
        totals[player] += number;
        play(rest, 1 - player, totals)
    };
    let first = row.split_first().map(|(&number, rest)| take(number, rest));
    let last = row.split_last().map(|(&number, rest)| take(number, rest));
    first.into_iter().chain(last).max_by_key(|end| end[player] - end[1 - player]).unwrap_or(totals)
}

impl Case for Row {
    const FRAMING: Framing = Framing::Single;

    /// The second player can finish ahead only in a row of odd length, and does so most often when
    /// every other number is large. Such rows also have leads beyond 32 bits.
    fn small() -> impl Strategy<Value = Self> {
        let alternating = vec(0..=9i64, 1..=13).prop_map(|offsets| {
            let ends = [1, MAX_NUMBER - 9].into_iter().cycle();
            ends.zip(offsets).map(|(end, offset)| end + offset).collect()
        });
        prop_oneof![vec(1..=9i64, 1..=13), vec(1..=MAX_NUMBER, 1..=13), alternating].prop_map(Row)
    }

    /// Its 4.5 million intervals defeat a program that keeps them in a tree or has no memo.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        vec![Row((0..3000).map(|_| rng.random_range(1..=MAX_NUMBER)).collect())]
    }

    fn input(&self) -> String {
        format!("{}\n{}\n", self.0.len(), spaced(&self.0))
    }

    fn brute_force(&self, _: usize) -> Answer {
        let [first, second] = play(&self.0, 0, [0, 0]);
        let outcome = match first.cmp(&second) {
            Ordering::Greater => "the first player leads",
            Ordering::Equal => "a tie",
            Ordering::Less => "the second player leads",
        };
        Answer::line(outcome, (first - second).to_string())
    }
}

harness::stress_tests!(Row);
