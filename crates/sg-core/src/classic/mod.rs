//! Games with a closed form, one to a module.
//!
//! ```
//! use sg_core::classic::{nim, wythoff};
//!
//! assert!(nim::value(&[3, 4, 5]).is_win());
//! assert_eq!(wythoff::partner(3), Some(5));
//! ```

pub mod fibonacci;
pub mod hackenbush;
pub mod misere_nim;
pub mod moore;
pub mod nim;
pub mod product;
pub mod staircase;
pub mod wythoff;
