//! Euclid's game: a move takes a positive multiple of the smaller of two heaps from the larger.
//!
//! Two unequal positive heaps win exactly if the larger is more than φ times the smaller. The two
//! conventions, [`Ending`], differ in outcome only where the heaps are equal. A position with an
//! empty heap has no move in either. Everything here is exact for all of `u64`.
//!
//! Verified by `gcj-number-game`.
//!
//! ```
//! use sg_core::classic::euclid::{self, Ending};
//! use sg_core::classic::wythoff::Heaps;
//!
//! assert!(euclid::is_win(Heaps(5, 5), Ending::AtZero));
//! assert!(!euclid::is_win(Heaps(5, 5), Ending::AtEqual));
//! assert_eq!(euclid::winning_move(Heaps(34, 12), Ending::AtZero), Some(Heaps(10, 12)));
//! assert_eq!(euclid::count_wins(1..=6, 1..=6, Ending::AtEqual), 20);
//! ```

use super::beatty::{at_most_multiple, floor_multiple};
use super::wythoff::Heaps;
use crate::Nimber;
use std::ops::RangeInclusive;

/// Where play stops. The player who made the last move has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// A move may empty a heap, and then wins. This is the original game, as in POJ 2348.
    AtZero,
    /// A move must leave both heaps positive, so equal heaps have no move. This is Grossman's game.
    AtEqual,
}

/// Whether the player to move wins. Constant time.
pub fn is_win(heaps: Heaps, ending: Ending) -> bool {
    let (smaller, larger) = sorted(heaps);
    smaller > 0
        && (at_most_multiple(smaller, larger, 1) || smaller == larger && ending == Ending::AtZero)
}

/// The Grundy value, for sums of games. It takes O(log heap) steps.
pub fn value(heaps: Heaps, ending: Ending) -> Nimber {
    let (smaller, larger) = sorted(heaps);
    if smaller == 0 {
        return Nimber::ZERO;
    }
    let (quotient, rest) = (larger / smaller, larger % smaller);
    // The moves are those of a Nim heap of `quotient - 1`, and one more, to `rest`. The values
    // therefore count up from 0 and skip the value of that position.
    let skips = match rest {
        0 => ending == Ending::AtZero,
        _ => value(Heaps(rest, smaller), ending).0 < quotient,
    };
    Nimber(quotient - 1 + u64::from(skips))
}

/// The position after the winning move, of which there is only one; `None` if `heaps` loses.
/// Constant time.
pub fn winning_move(heaps: Heaps, ending: Ending) -> Option<Heaps> {
    if !is_win(heaps, ending) {
        return None;
    }
    let (smaller, larger) = sorted(heaps);
    let rest = larger % smaller;
    let rest_wins = (rest > 0 || ending == Ending::AtZero) && !is_win(Heaps(rest, smaller), ending);
    let left = if rest_wins { rest } else { rest + smaller };
    Some(if heaps.0 > heaps.1 { Heaps(left, smaller) } else { Heaps(smaller, left) })
}

/// How many positions win, among those with one heap in `first` and the other in `second`.
/// It takes O(log² heap) steps.
///
/// # Panics
/// If a range starts 2^63 or more after its end, as when its start has wrapped round below 0.
/// Any other empty range gives 0.
#[track_caller]
pub fn count_wins(first: RangeInclusive<u64>, second: RangeInclusive<u64>, ending: Ending) -> u128 {
    for range in [&first, &second] {
        let (start, end) = (*range.start(), *range.end());
        assert!(
            start.saturating_sub(end) < 1 << 63,
            "the heaps {}..={} start below 0",
            start as i64,
            end
        );
    }
    if first.is_empty() || second.is_empty() {
        return 0;
    }
    let up_to = |a: u64, b: u64| {
        let equal = if ending == Ending::AtZero { a.min(b) } else { 0 };
        pairs_above_phi(a, b) + pairs_above_phi(b, a) + u128::from(equal)
    };
    let rows = |b: u64| up_to(*first.end(), b) - up_to(first.start().saturating_sub(1), b);
    rows(*second.end()) - rows(second.start().saturating_sub(1))
}

/// How many (a, b) in `1..=last_a` × `1..=last_b` have b > aφ.
fn pairs_above_phi(last_a: u64, last_b: u64) -> u128 {
    // Each a up to `rows` has `last_b` − a − ⌊a/φ⌋ such b, and the sum of ⌊a/φ⌋ is this function
    // on a smaller square.
    let rows = last_a.min(floor_multiple(last_b, 1));
    let n = u128::from(rows);
    if rows == 0 {
        return 0;
    }
    n * u128::from(last_b) - n * (n + 1) / 2 - pairs_above_phi(rows, rows)
}

fn sorted(Heaps(a, b): Heaps) -> (u64, u64) {
    (a.min(b), a.max(b))
}
