//! HDU 3980, Paint Chain. The time and memory limits are assumed.
//!
//! **Rules.** A move paints m adjacent unpainted beads on a ring of n. Whoever cannot move loses;
//! aekdycoin starts.
//!
//! **Method.** All first moves leave the same chain of n - m, so the first player wins exactly if
//! that chain exists and has Grundy value 0. A move on a chain shortens it by m from an end or cuts
//! it into two independent chains.
//!
//! **Cost.** O(n²) time and O(n) memory for each m, shared by all cases.

use sg_core::heap::Moves;
use sg_core::prelude::*;

const MAX_BEADS: usize = 10_000;

struct Chain {
    stroke: usize,
}

impl Rule for Chain {
    fn list_moves(&mut self, beads: usize, moves: &mut Moves) {
        if let Some(rest) = beads.checked_sub(self.stroke) {
            moves.to(rest);
            moves.split_anywhere(rest);
        }
    }
}

fn solve(io: &mut Io) -> io::Result<()> {
    let mut tables = Vec::new();
    for case in 1..=io.next::<u64>()? {
        let beads = io.read("a number of beads", 1..=MAX_BEADS)?;
        let stroke = io.read("a number of beads to paint", 1..=MAX_BEADS)?;
        tables.extend((tables.len()..=stroke).map(|stroke| Table::of(Chain { stroke })));
        let wins = beads >= stroke && !tables[stroke].value(beads - stroke).is_win();
        io.print("Case #").print(case).answer(wins, ": aekdycoin", ": abcdxyzk");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
