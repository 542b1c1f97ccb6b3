//! What xtask, the bundler and the explorer share.

pub mod diagnostic;
pub mod interrupt;
pub mod output;
#[cfg(unix)]
pub mod testing;
