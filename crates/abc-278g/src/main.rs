//! AtCoder ABC 278 G, Generalized Subtraction Game. The time and memory limits are assumed.
//!
//! **Rules.** Cards 1 to N lie in a row. A move `x y` takes y cards from x on, with L ≤ y ≤ R, which
//! must all be there. Whoever cannot move loses. The program picks its side and must beat the judge,
//! who sends `0 0` or `-1 -1` in place of a move when the game is over.
//!
//! **Method.** If some y has the parity of N, take that many from the middle, and then mirror every
//! move. Otherwise L = R, a move splits a row of cards in two, and a table of the rows' Grundy values
//! gives a winning move.
//!
//! **Cost.** O(N²) for the table, and O(N) for each move.

use sg_core::prelude::*;

/// The cards from `start` on, counted from 0.
#[derive(Clone, Copy)]
struct Cards {
    start: usize,
    count: usize,
}

fn send(io: &mut Io, taken: Cards) {
    io.println((taken.start + 1, taken.count));
}

/// The judge's move, or `None` when the game is over.
fn receive(io: &mut Io, n: usize) -> io::Result<Option<Cards>> {
    let first = io.read("a card", -1..=n as i32)?;
    let count = io.read("a number of cards", -1..=n as i32 + 1 - first)?;
    Ok((first > 0 && count > 0).then(|| Cards { start: first as usize - 1, count: count as usize }))
}

fn mirror(io: &mut Io, n: usize, middle: usize) -> io::Result<()> {
    io.println("First");
    send(io, Cards { start: (n - middle) / 2, count: middle });
    while let Some(Cards { start, count }) = receive(io, n)? {
        send(io, Cards { start: n - start - count, count });
    }
    Ok(())
}

/// Splits the row that holds `taken`.
fn remove(rows: &mut Vec<Cards>, taken: Cards) -> io::Result<()> {
    let end = taken.start + taken.count;
    let index =
        rows.iter().position(|row| row.start <= taken.start && end <= row.start + row.count);
    let row =
        rows.swap_remove(index.ok_or_else(|| io::Error::new("some of those cards are gone"))?);
    rows.push(Cards { start: row.start, count: taken.start - row.start });
    rows.push(Cards { start: end, count: row.start + row.count - end });
    Ok(())
}

fn play_by_table(io: &mut Io, n: usize, count: usize) -> io::Result<()> {
    let mut table = Table::new(n, |row, moves| {
        for left in 0..(row + 1).saturating_sub(count) {
            moves.split([left, row - count - left]);
        }
    });
    io.answer(table.value(n).is_win(), "First", "Second");
    let mut rows = vec![Cards { start: 0, count: n }];
    loop {
        let sizes: Vec<usize> = rows.iter().map(|row| row.count).collect();
        // We always leave a losing position, so there is a winning move exactly on our turn.
        if let Some(best) = table.winning_move(&sizes) {
            let taken = Cards { start: rows[best.index].start + best.leaves[0], count };
            send(io, taken);
            remove(&mut rows, taken)?;
        }
        match receive(io, n)? {
            Some(taken) => remove(&mut rows, taken)?,
            None => return Ok(()),
        }
    }
}

fn solve(io: &mut Io) -> io::Result<()> {
    let n = io.read("a number of cards", 1..=2000)?;
    let least = io.read("the least number to take", 1..=n)?;
    let most = io.read("the largest number to take", least..=n)?;
    match (least..=most).find(|count| count % 2 == n % 2) {
        Some(middle) => mirror(io, n, middle),
        None => play_by_table(io, n, least),
    }
}

fn main() {
    io::run(solve);
}
