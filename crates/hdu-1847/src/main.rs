//! HDU 1847, Good Luck in CET-4 Everybody!
//!
//! **Rules.** A move takes 1, 2, 4, 8, ... cards from a heap of n. Kiki starts, and whoever takes
//! the last card wins.
//!
//! **Method.** No power of two is a multiple of 3, so every move changes n mod 3. Taking 1 or 2
//! reaches each smaller remainder. Hence the Grundy value is n mod 3.
//!
//! **Cost.** Constant for each n.

use sg_core::prelude::*;

fn solve(io: &mut Io) -> io::Result<()> {
    while io.has_more()? {
        let cards: u64 = io.next()?;
        io.answer(cards % 3 != 0, "Kiki", "Cici");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
