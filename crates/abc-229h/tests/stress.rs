//! ABC 229 H against a search over the whole board and the player to move.

use harness::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Board {
    side: usize,
    /// Row by row, from the top.
    cells: Vec<char>,
}

impl Board {
    /// The boards that a move of the colour `own` leads to, each with the colour that moves next.
    fn moves(&self, own: char) -> Vec<(Board, char)> {
        let other = if own == 'W' { 'B' } else { 'W' };
        let move_at = |at: usize| {
            let mut next = self.clone();
            if self.cells[at] == other {
                next.cells[at] = '.';
            } else if self.cells[at] == own && at >= self.side && self.cells[at - self.side] == '.'
            {
                next.cells.swap(at, at - self.side);
            }
            (next != *self).then_some((next, other))
        };
        (0..self.cells.len()).filter_map(move_at).collect()
    }
}

impl Case for Board {
    const FRAMING: Framing = Framing::Single;

    fn small() -> impl Strategy<Value = Self> {
        let piece = (0..25usize, prop_oneof![Just('W'), Just('B')]);
        (1..=5usize, vec(piece, 0..=6)).prop_map(|(side, pieces)| {
            let mut cells = vec!['.'; side * side];
            pieces.into_iter().for_each(|(at, colour)| cells[at % (side * side)] = colour);
            Board { side, cells }
        })
    }

    /// Full columns of mixed colours reach the most positions.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let cells = (0..64).map(|_| if rng.random() { 'W' } else { 'B' }).collect();
        vec![Board { side: 8, cells }]
    }

    fn input(&self) -> String {
        let rows: String =
            self.cells.chunks(self.side).flat_map(|row| row.iter().chain(&['\n'])).collect();
        format!("{}\n{rows}", self.side)
    }

    fn brute_force(&self, _: usize) -> Answer {
        let mut game = brute::search(|(board, own): &(Board, char)| board.moves(*own));
        Answer::winner(game.wins(&(self.clone(), 'W')), "Takahashi", "Snuke")
    }
}

harness::stress_tests!(Board);
