//! Fibonacci Nim: one heap; a move takes at most twice what the move before it took, and the first
//! move may not take everything.
//!
//! Write the heap greedily as a sum of Fibonacci numbers. The player to move wins exactly if the
//! smallest term may be taken, and taking it is a winning move.
//! [`k_dynamic`](super::k_dynamic) allows any other factor.
//!
//! ```
//! use sg_core::classic::fibonacci;
//!
//! assert_eq!(fibonacci::winning_take(20, 19), Some(2)); // 20 = 13 + 5 + 2
//! assert_eq!(fibonacci::winning_take(21, 20), None);
//! ```

/// The least winning number to take from `heap` when at most `limit` may be taken; `None` if the
/// position loses. At the start of a game `limit` is `heap - 1`. It takes O(log heap) steps.
pub fn winning_take(heap: u64, limit: u64) -> Option<u64> {
    let (mut term, mut next) = (1u128, 2u128);
    while term < heap.into() {
        (term, next) = (next, term + next);
    }
    let mut rest = u128::from(heap);
    while rest > 0 && rest != term {
        rest = rest.checked_sub(term).unwrap_or(rest);
        (term, next) = (next - term, term);
    }
    (1..=limit).contains(&(rest as u64)).then_some(rest as u64)
}
