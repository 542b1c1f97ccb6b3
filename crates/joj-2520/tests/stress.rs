//! JOJ 2520 against a search over the queen's cell.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Board {
    length: u32,
    width: u32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Queen {
    x: u32,
    y: u32,
}

fn moves(&Queen { x, y }: &Queen) -> Vec<Queen> {
    let left = (0..x).map(|x| Queen { x, y });
    let down = (0..y).map(|y| Queen { x, y });
    let diagonal = (1..=x.min(y)).map(|step| Queen { x: x - step, y: y - step });
    left.chain(down).chain(diagonal).collect()
}

impl Board {
    fn answer(&self, mut wins: impl FnMut(&Queen) -> bool) -> Answer {
        let top = (0..self.length).map(|x| Queen { x, y: self.width - 1 });
        let right = (0..self.width - 1).map(|y| Queen { x: self.length - 1, y });
        let losing = top.chain(right).filter(|queen| !wins(queen));
        let cells = spaced(losing.map(|Queen { x, y }| format!("({x},{y})")));
        if cells.is_empty() || self.length == 1 || self.width == 1 {
            Answer::line("no losing cell", "G will win")
        } else {
            Answer::line(if cells.contains(' ') { "two cells" } else { "one cell" }, cells)
        }
    }
}

impl Case for Board {
    const FRAMING: Framing = Framing::UntilEnd;

    fn small() -> impl Strategy<Value = Self> {
        (1..=20u32, 1..=20u32).prop_map(|(length, width)| Board { length, width })
    }

    /// The statement does not bound the number of cases.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let mut side = || rng.random_range(1..=105);
        (0..100_000).map(|_| Board { length: side(), width: side() }).collect()
    }

    fn input(&self) -> String {
        format!("{}*{}\n", self.length, self.width)
    }

    fn brute_force(&self, _: usize) -> Answer {
        let mut game = brute::search(moves);
        self.answer(|queen| game.wins(queen))
    }
}

harness::stress_tests!(Board);

#[test]
fn every_board_in_the_statement() {
    let mut game = brute::search(moves);
    let boards = (1..=105).flat_map(|length| (1..=105).map(move |width| Board { length, width }));
    check_all(boards.map(|board| (board.clone(), board.answer(|queen| game.wins(queen)))));
}
