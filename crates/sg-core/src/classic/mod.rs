//! Games with a closed form, one to a module.
//!
//! ```
//! use sg_core::classic::{nim, wythoff};
//!
//! assert!(nim::value(&[3, 4, 5]).is_win());
//! assert_eq!(wythoff::partner(3), Some(5));
//! ```

pub mod nim;
pub mod staircase;
pub mod wythoff;
