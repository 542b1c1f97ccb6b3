//! Luogu P3179 against a search over the colours of the whole array.

use harness::prelude::*;
use std::collections::BTreeSet;

#[derive(Clone, Debug)]
struct Array {
    cells: usize,
    /// The white cells of each query.
    queries: Vec<BTreeSet<usize>>,
}

impl Array {
    /// Bit x of a position is set if cell x is white.
    fn moves(&self, white: u32) -> Vec<u32> {
        let mut options = Vec::new();
        for cell in (1..=self.cells).filter(|cell| white >> cell & 1 == 1) {
            let mut next = white;
            for multiple in (cell..=self.cells).step_by(cell) {
                next ^= 1 << multiple;
                options.push(next);
            }
        }
        options
    }
}

impl Case for Array {
    const FRAMING: Framing = Framing::Single;

    fn small() -> impl Strategy<Value = Self> {
        (1..=13usize, vec(vec(0..60usize, 2..=6), 1..=6)).prop_map(|(cells, picks)| {
            let white = |picks: Vec<usize>| picks.iter().map(|pick| pick % cells + 1).collect();
            Array { cells, queries: picks.into_iter().map(white).collect() }
        })
    }

    /// Cells of every magnitude, and cell 1 in every query. That cell depends on all the others,
    /// which defeats a program that flips one cell at a time or starts again for each query.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let cells = 1_000_000_000;
        let query = |_| {
            let mut white = BTreeSet::from([1]);
            while white.len() < 100 {
                let bound = cells >> rng.random_range(0..30);
                white.insert(rng.random_range(1..=bound));
            }
            white
        };
        vec![Array { cells, queries: (0..100).map(query).collect() }]
    }

    fn input(&self) -> String {
        let query = |white: &BTreeSet<usize>| format!("{}\n{}\n", white.len(), spaced(white));
        let queries: String = self.queries.iter().map(query).collect();
        format!("{}\n{}\n{queries}", self.cells, self.queries.len())
    }

    fn brute_force(&self, _: usize) -> Answer {
        let mut game = brute::search(|&white: &u32| self.moves(white));
        let positions = self.queries.iter().map(|white| white.iter().map(|cell| 1 << cell).sum());
        positions.map(|white| Answer::winner(game.wins(&white), "Yes", "No")).collect()
    }
}

harness::stress_tests!(Array);

/// No search reaches long runs of equal quotients, so this uses the plain recurrence over every
/// cell. The sizes lie around r² and r(r + 1), where the number of quotients changes. Cells on both
/// sides of r are paired with the last cell of the same value, or else with the next cell.
#[test]
fn long_arrays() {
    for cells in [9_999, 10_000, 10_099, 10_100, 99_855, 99_856, 100_171, 100_172] {
        let mut values = vec![0; cells + 1];
        for cell in (1..=cells).rev() {
            let mut sums = vec![0];
            for multiple in (2 * cell..=cells).step_by(cell) {
                sums.push(sums[sums.len() - 1] ^ values[multiple]);
            }
            values[cell] = brute::mex(sums);
        }
        let (mut queries, mut answers) = (Vec::new(), Vec::new());
        for cell in (1..=400).step_by(4) {
            let twin = (cell + 1..=cells).rfind(|&other| values[other] == values[cell]);
            let other = twin.unwrap_or(cell + 1);
            queries.push(BTreeSet::from([cell, other]));
            answers.push(Answer::winner(values[cell] != values[other], "Yes", "No"));
        }
        check_all([(Array { cells, queries }, answers.into_iter().collect())]);
    }
}
