//! ABC 349 E against every play on the board, with the scores kept as it goes.

use harness::prelude::*;

const MAX_WEIGHT: i64 = 1_000_000_000;

/// Row by row, from the top.
#[derive(Clone, Debug)]
struct Weights(Vec<i64>);

#[derive(Clone, Copy, Default)]
struct Board {
    owners: [[Option<usize>; 3]; 3],
    scores: [i64; 2],
}

impl Board {
    fn has_line(&self, player: usize) -> bool {
        let owns = |row: usize, column: usize| self.owners[row][column] == Some(player);
        (0..3).any(|row| (0..3).all(|column| owns(row, column)))
            || (0..3).any(|column| (0..3).all(|row| owns(row, column)))
            || (0..3).all(|at| owns(at, at))
            || (0..3).all(|at| owns(at, 2 - at))
    }
}

impl Weights {
    /// Changes the first weight by one if that is needed for an odd sum.
    fn with_odd_sum(mut weights: Vec<i64>) -> Self {
        if weights.iter().sum::<i64>() % 2 == 0 {
            weights[0] += if weights[0] > 0 { -1 } else { 1 };
        }
        Weights(weights)
    }

    /// The player who wins after `turn` moves have led to `board`. Takahashi is 0.
    fn winner(&self, board: Board, turn: usize) -> usize {
        if turn == 9 {
            return usize::from(board.scores[1] > board.scores[0]);
        }
        let player = turn % 2;
        for (row, column) in (0..9).map(|at| (at / 3, at % 3)) {
            let mut next = board;
            if next.owners[row][column].replace(player).is_none() {
                next.scores[player] += self.0[3 * row + column];
                if next.has_line(player) || self.winner(next, turn + 1) == player {
                    return player;
                }
            }
        }
        1 - player
    }
}

impl Case for Weights {
    const FRAMING: Framing = Framing::Single;

    /// Takahashi takes one cell more, so Aoki needs weights that are mostly negative.
    fn small() -> impl Strategy<Value = Self> {
        let low = vec(-MAX_WEIGHT..=-MAX_WEIGHT / 2, 9);
        prop_oneof![vec(-5..=5i64, 9), vec(-9..=-3i64, 9), low].prop_map(Weights::with_odd_sum)
    }

    /// Aoki wins, so a search must refute every opening. Both totals are beyond 32 bits.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let weights = (0..9).map(|_| rng.random_range(0..1000) - MAX_WEIGHT).collect();
        vec![Weights::with_odd_sum(weights)]
    }

    fn input(&self) -> String {
        self.0.chunks(3).map(|row| spaced(row) + "\n").collect()
    }

    fn brute_force(&self, _: usize) -> Answer {
        Answer::winner(self.winner(Board::default(), 0) == 0, "Takahashi", "Aoki")
    }
}

harness::stress_tests!(Weights);
