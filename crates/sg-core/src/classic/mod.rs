//! Games with a theory of their own, one to a module.
//!
//! A list of heaps may be a slice, an array, a vector or an iterator of any
//! [`HeapSize`](crate::HeapSize).
//!
//! ```
//! use sg_core::classic::{nim, wythoff};
//!
//! assert!(nim::value(&[3, 4, 5]).is_win());
//! assert!(!nim::value(1..=3u32).is_win());
//! assert_eq!(wythoff::partner(3), Some(5));
//! ```

mod beatty;
pub mod coins;
pub mod euclid;
pub mod fibonacci;
pub mod geography;
pub mod hackenbush;
pub mod k_dynamic;
pub mod misere_nim;
pub mod moore;
pub mod nim;
pub mod product;
pub mod staircase;
pub mod t_wythoff;
pub mod wythoff;
