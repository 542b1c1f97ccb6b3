//! Wythoff's game: a move takes from one of two heaps, or equally from both.
//!
//! The losing positions are (⌊kφ⌋, ⌊kφ⌋ + k) and their mirror images. Everything here is exact for
//! all of `u64` and takes constant time; `f64` first goes wrong at k = 102,334,155.
//! Verified by `joj-2520`. [`t_wythoff`](super::t_wythoff) lets the two amounts differ.
//!
//! ```
//! use sg_core::classic::wythoff::{self, Heaps};
//!
//! assert_eq!(wythoff::pair(4), Some(Heaps(6, 10)));
//! assert!(!wythoff::is_win(Heaps(10, 6)));
//! assert_eq!(wythoff::winning_move(Heaps(7, 9)), Some(Heaps(7, 4)));
//! ```

/// A position: the sizes of the two heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heaps(pub u64, pub u64);

/// The losing position whose second heap is larger by `k`; `None` if that heap is past `u64`.
pub fn pair(k: u64) -> Option<Heaps> {
    let smaller = over_phi(k.into()).checked_add(k)?;
    Some(Heaps(smaller, smaller.checked_add(k)?))
}

/// The one heap that loses together with `heap`; `None` if it is past `u64`.
#[inline]
pub fn partner(heap: u64) -> Option<u64> {
    // The smaller heaps of the pairs are those n after which ⌊n/φ⌋ steps up.
    if heap < 1 << 30 {
        // The top limb is exact enough here, and the step is a carry out of the fraction.
        let product = u128::from(heap) * u128::from(LIMBS[2]);
        let step = u64::from((product as u64).overflowing_add(LIMBS[2]).1);
        return Some((product >> 64) as u64 + step * (heap + 1));
    }
    let next = over_phi(u128::from(heap) + 1);
    next.checked_add(heap * (next - over_phi(heap.into())))
}

/// Whether the player to move wins.
pub fn is_win(heaps: Heaps) -> bool {
    partner(heaps.0) != Some(heaps.1)
}

/// The position after a winning move; `None` if `heaps` loses.
pub fn winning_move(heaps: Heaps) -> Option<Heaps> {
    let Heaps(a, b) = heaps;
    let second = partner(a).filter(|&less| less < b).map(|less| Heaps(a, less));
    let first = partner(b).filter(|&less| less < a).map(|less| Heaps(less, b));
    let taken = pair(a.abs_diff(b)).map_or(0, |lost| a.min(b).saturating_sub(lost.0));
    second.or(first).or_else(|| (taken > 0).then(|| Heaps(a - taken, b - taken)))
}

/// ⌊2^192/φ⌋, the lowest 64 bits first.
const LIMBS: [u64; 3] = [0x1082_276B_F3A2_7251, 0xF39C_C060_5CED_C834, 0x9E37_79B9_7F4A_7C15];

/// ⌊n/φ⌋ for n ≤ 2^64. The product is off by less than 2^-128, while n/φ is more than 1/(3n) from
/// any integer.
fn over_phi(n: u128) -> u64 {
    LIMBS.iter().fold(0, |carry, &limb| (n * u128::from(limb) + carry) >> 64) as u64
}
