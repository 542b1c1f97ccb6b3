//! Misère Nim: as Nim, but whoever takes the last counter loses.
//!
//! It has Nim's outcomes, except that they are reversed once no heap is larger than 1.
//!
//! ```
//! use sg_core::classic::misere_nim;
//!
//! assert!(misere_nim::is_win(&[1, 1]));
//! assert!(!misere_nim::is_win(&[2, 2]));
//! ```

use super::nim;

/// Whether the player to move wins. With no counters left, that player has won. Linear time.
pub fn is_win(heaps: &[u64]) -> bool {
    nim::value(heaps).is_win() == heaps.iter().any(|&heap| heap > 1)
}
