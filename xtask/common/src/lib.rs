//! What xtask, the bundler and the explorer share.

pub mod diagnostic;
pub mod interrupt;
pub mod output;
#[cfg(unix)]
pub mod testing;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// Sixteen hexadecimal digits for a name, which are the same on every run.
pub fn hash(value: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(value))
}
