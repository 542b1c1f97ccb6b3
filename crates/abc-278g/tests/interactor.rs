//! Plays against the solver: perfectly where it can win, and at random where it cannot. It shares
//! no code with the solver.

use harness::judge::*;
use std::ops::{Range, RangeInclusive};

/// Above every Grundy value of up to 2000 cards, and every XOR of two.
const VALUES: usize = 2048;

struct Game {
    takes: RangeInclusive<usize>,
    /// Whether each card, from 0, is still there.
    cards: Vec<bool>,
    /// The Grundy value of a row of each length.
    values: Vec<usize>,
}

impl Game {
    fn new(n: usize, takes: RangeInclusive<usize>) -> Game {
        // How many moves reach each value. From one length to the next, the splits of one total
        // become possible and those of another cease to be.
        let (mut values, mut reached) = (Vec::<usize>::new(), vec![0; VALUES]);
        for length in 0..=n {
            for (taken, change) in [(*takes.start(), 1), (takes.end() + 1, -1)] {
                for left in 0..(length + 1).saturating_sub(taken) {
                    reached[values[left] ^ values[length - taken - left]] += change;
                }
            }
            values.push(reached.iter().take_while(|&&moves| moves > 0).count());
        }
        Game { takes, cards: vec![true; n], values }
    }

    /// The rows that are long enough for a move.
    fn rows(&self) -> Vec<Range<usize>> {
        let mut start = 0;
        let rows = self.cards.split(|&is_there| !is_there).map(|row| {
            start += row.len() + 1;
            start - 1 - row.len()..start - 1
        });
        rows.filter(|row| row.len() >= *self.takes.start()).collect()
    }

    fn reply(&self, rng: &mut TestRng) -> Option<Range<usize>> {
        let rows = self.rows();
        let sum = rows.iter().fold(0, |sum, row| sum ^ self.values[row.len()]);
        let value = |row: &Range<usize>| self.values[row.len()];
        if let Some(row) = rows.iter().find(|row| value(row) ^ sum < value(row)) {
            let takes = self.takes.clone().filter(|&count| count <= row.len());
            let mut moves =
                takes.flat_map(|count| (row.start..=row.end - count).map(move |at| at..at + count));
            return moves.find(|it| {
                value(&(row.start..it.start)) ^ value(&(it.end..row.end)) == value(row) ^ sum
            });
        }
        let row = rows.get(rng.random_range(0..rows.len().max(1)))?;
        let count = rng.random_range(*self.takes.start()..=row.len().min(*self.takes.end()));
        let start = rng.random_range(row.start..=row.end - count);
        Some(start..start + count)
    }

    fn read_move(&mut self, solver: &mut Solver) -> Result<()> {
        require!(!self.rows().is_empty(), "the solver has no move left, and loses");
        let (first, count): (usize, usize) = (solver.read()?, solver.read()?);
        let taken = self.cards.get_mut(first.wrapping_sub(1)..).and_then(|it| it.get_mut(..count));
        match taken.filter(|cards| self.takes.contains(&count) && !cards.contains(&false)) {
            Some(cards) => cards.fill(false),
            None => return Err(Error::Wrong(format!("the move {first} {count} is illegal"))),
        }
        Ok(())
    }
}

fn play(input: &mut Reader, solver: &mut Solver, answer: &mut Reader) -> Result<()> {
    let (n, least, most): (usize, usize, usize) = (input.read()?, input.read()?, input.read()?);
    let (mut game, mut rng) = (Game::new(n, least..=most), rng((n * 4096 + least + most) as u64));
    let winner = if game.values[n] > 0 { "First" } else { "Second" };
    if answer.has_more()? && answer.read::<String>()? != winner {
        return Err(Error::Failed(format!("the reference answer is not {winner}")));
    }
    solver.send(format!("{n} {least} {most}"));
    let side: String = solver.read()?;
    require!(side == "First" || side == "Second", "expected First or Second, found {side}");
    if side == "First" {
        game.read_move(solver)?;
    }
    while let Some(taken) = game.reply(&mut rng) {
        game.cards[taken.clone()].fill(false);
        if !game.rows().is_empty() {
            solver.send(format!("{} {}", taken.start + 1, taken.len()));
        }
        game.read_move(solver)?;
    }
    Ok(())
}

fn main() {
    interactor(|input, solver, answer| {
        let result = play(input, solver, answer);
        solver.send(if result.is_ok() { "0 0" } else { "-1 -1" });
        result
    });
}
