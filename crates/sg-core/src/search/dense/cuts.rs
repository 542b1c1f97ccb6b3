//! The values of all cuts of a position along one axis, in a narrow game.

use std::cell::Cell;

/// A bit for the value of each cut, where every `step`th entry of `line` is a part, and `solve`
/// takes the place of an unsolved one among those. `None` if a value is above 31, or if the search
/// is suspended.
#[inline(always)]
pub(super) fn sums_of_line<W: Copy + Into<u16>>(
    line: &[Cell<W>],
    step: usize,
    solve: impl Fn(usize),
) -> Option<u32> {
    let is_solved = |entry: &Cell<W>| entry.get().into() > 1;
    // If any part is unsolved, the largest usually is.
    let first_try = if is_solved(&line[line.len() - 1]) { sums_of_ends(line, step) } else { None };
    first_try.or_else(|| {
        let mut place = 0;
        while let Some(entry) = line.get(place * step) {
            if !is_solved(entry) {
                solve(place);
            }
            place += 1;
        }
        sums_of_ends(line, step)
    })
}

/// Pairs every `step`th entry of `line` with its mirror image, and sets a bit for the XOR of each
/// pair's values. `None` if an entry is unsolved or has a value above 31.
#[inline(never)]
fn sums_of_ends<W: Copy + Into<u16>>(line: &[Cell<W>], step: usize) -> Option<u32> {
    let (mut sums, mut common_bits) = (0u32, u16::MAX);
    let mut mark = |left: &Cell<W>, right: &Cell<W>| {
        let (left, right) = (left.get().into(), right.get().into());
        common_bits &= left & right;
        sums |= 1 << ((left ^ right) % 32);
    };
    if step == 1 {
        // Whole vectors go a little past the middle, which only repeats some pairs.
        let count = ((line.len() / 2 + 8) / 8 * 8).min(line.len());
        let right = line[line.len() - count..].iter().rev();
        line[..count].iter().zip(right).for_each(|(left, right)| mark(left, right));
    } else {
        for at in (0..=line.len() / 2).step_by(step) {
            mark(&line[at], &line[line.len() - 1 - at]);
        }
    }
    (!(common_bits as u8) < 32).then_some(sums)
}
