//! Moore's Nim: a move takes any positive numbers from at least one and at most k heaps.
//!
//! A position loses exactly if, for each binary digit, the number of heaps that have it is a
//! multiple of k + 1.
//!
//! ```
//! use sg_core::classic::moore;
//!
//! assert!(!moore::is_win(&[5, 5, 5], 2));
//! assert!(moore::is_win(&[5, 5], 2));
//! ```

/// Whether the player to move wins. It takes 64 steps a heap.
///
/// # Panics
/// If `k` is 0.
pub fn is_win(heaps: &[u64], k: usize) -> bool {
    assert!(k > 0, "a move must be allowed at least one heap");
    let count = |bit: u32| heaps.iter().filter(|&&heap| heap >> bit & 1 == 1).count();
    (0..64).any(|bit| count(bit) % k.saturating_add(1) != 0)
}
