//! The nim product on plain numbers. It gives the values of two-dimensional coin-turning games.
//!
//! [`Nimber`](crate::Nimber) has the same product as `*`, with the rest of the field.
//! Verified by `lc-nim-product`.
//!
//! ```
//! use sg_core::{classic::product, Nimber};
//!
//! assert_eq!(product::multiply(3141, 5926), 14994);
//! assert_eq!(Nimber(5) * Nimber(5), Nimber(7));
//! ```

pub use crate::nimber::product::multiply;
