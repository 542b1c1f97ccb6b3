//! HDU 3980 against a search over the painted beads of the ring.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Ring {
    beads: usize,
    stroke: usize,
}

fn answer(first_wins: bool, number: usize) -> Answer {
    let line = |name| format!("Case #{number}: {name}");
    Answer::winner(first_wins, line("aekdycoin"), line("abcdxyzk"))
}

impl Case for Ring {
    const FRAMING: Framing = Framing::Counted;

    fn small() -> impl Strategy<Value = Self> {
        let ring =
            |(beads, stroke): (usize, usize)| Ring { beads: beads.min(7 * stroke + 3), stroke };
        (1..=30usize, 1..=6usize).prop_map(ring)
    }

    /// The statement does not bound the number of cases. Every table is built to its end, and then
    /// long rings with short strokes defeat a program that builds a table for each case.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let every_stroke = (1..=1000).map(|stroke| Ring { beads: 1000, stroke });
        let long =
            |_| Ring { beads: rng.random_range(900..=1000), stroke: rng.random_range(1..=20) };
        every_stroke.chain((0..29_000).map(long)).collect()
    }

    fn input(&self) -> String {
        format!("{} {}\n", self.beads, self.stroke)
    }

    fn brute_force(&self, number: usize) -> Answer {
        let Ring { beads, stroke } = *self;
        let from = |first: usize| {
            (first..first + stroke).fold(0u32, |set, bead| set | 1 << (bead % beads))
        };
        let strokes: Vec<u32> = (0..beads).filter(|_| stroke <= beads).map(from).collect();
        let paint = |&painted: &u32| {
            strokes.iter().filter(|&new| new & painted == 0).map(|new| new | painted).collect()
        };
        answer(brute::search(paint).wins(&0), number)
    }
}

harness::stress_tests!(Ring);

/// No search reaches 1000 beads, so this uses the plain recurrence over every cut.
#[test]
fn every_ring_in_the_statement() {
    check_all((1..=1000).flat_map(|stroke| {
        let mut chain = vec![0; stroke];
        for rest in 0..1001usize.saturating_sub(2 * stroke) {
            chain.push(brute::mex((0..=rest / 2).map(|left| chain[left] ^ chain[rest - left])));
        }
        (1..=1000).map(move |beads| {
            let first_wins = beads >= stroke && chain[beads - stroke] == 0;
            (Ring { beads, stroke }, answer(first_wins, (stroke - 1) * 1000 + beads))
        })
    }));
}
