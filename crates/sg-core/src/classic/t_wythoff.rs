//! Generalised Wythoff: a move takes from one of two heaps, or from both in amounts that differ by
//! less than t. With t = 1 it is [Wythoff's game](super::wythoff). If your problem allows a
//! difference of at most k, then t is k + 1.
//!
//! The losing positions are (⌊nα⌋, ⌊nα⌋ + tn) and their mirror images, where
//! α = (2 − t + √(t² + 4)) / 2 (Fraenkel, 1982). Every function is exact for all of `u64`, takes
//! O(log heap) steps, and panics if t is 0.
//!
//! No problem of the workspace uses it; it is tested against the general solver.
//!
//! ```
//! use sg_core::classic::{t_wythoff, wythoff::Heaps};
//!
//! assert_eq!(t_wythoff::pair(3, 2), Some(Heaps(4, 10)));
//! assert!(!t_wythoff::is_win(Heaps(10, 4), 2));
//! assert_eq!(t_wythoff::winning_move(Heaps(7, 12), 2), Some(Heaps(2, 6)));
//! ```

use super::beatty::{at_most_multiple, floor_multiple, last_where};
use super::wythoff::Heaps;

/// The losing position whose second heap is larger by `n * t`; `None` if that heap is past `u64`.
#[track_caller]
pub fn pair(n: u64, t: u64) -> Option<Heaps> {
    assert!(t > 0, "t must be positive");
    let smaller = floor_multiple(n, t).checked_add(n)?;
    Some(Heaps(smaller, smaller.checked_add(n.checked_mul(t)?)?))
}

/// The one heap that loses together with `heap`; `None` if it is past `u64`.
#[track_caller]
pub fn partner(heap: u64, t: u64) -> Option<u64> {
    assert!(t > 0, "t must be positive");
    // Every positive number is in exactly one pair. Of those up to `heap`, `smaller` are the smaller
    // heap of their pair, and the rest are the larger.
    let smaller = last_where(heap, |n| !at_most_multiple(heap - n + 1, n, t));
    if at_most_multiple(heap - smaller, smaller, t) {
        heap.checked_add(smaller.checked_mul(t)?)
    } else {
        Some(heap - (heap - smaller) * t)
    }
}

/// Whether the player to move wins.
#[track_caller]
pub fn is_win(heaps: Heaps, t: u64) -> bool {
    partner(heaps.0, t) != Some(heaps.1)
}

/// The position after a winning move; `None` if `heaps` loses.
#[track_caller]
pub fn winning_move(heaps: Heaps, t: u64) -> Option<Heaps> {
    let (smaller, larger) = (heaps.0.min(heaps.1), heaps.0.max(heaps.1));
    let Heaps(a, b) = match partner(smaller, t) {
        Some(other) if other == larger => return None,
        Some(other) if other < larger => Heaps(smaller, other),
        // Taking from both heaps lowers their difference to the multiple of t below it.
        _ => pair((larger - smaller) / t, t)?,
    };
    Some(if heaps.0 <= heaps.1 { Heaps(a, b) } else { Heaps(b, a) })
}
