//! What can stop the engine, and allocation that reports failure.

use std::fmt;

/// Why an [`Engine`](super::Engine) cannot go on. The values that it has stay readable and right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineError {
    /// The allocator refused more memory.
    OutOfMemory,
    /// A value exceeds 65,535.
    ValueTooLarge {
        /// The first heap with such a value.
        heap: usize,
    },
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            EngineError::OutOfMemory => f.write_str("there is no memory for more heaps"),
            EngineError::ValueTooLarge { heap } => {
                write!(f, "the value of heap {} does not fit in 16 bits", heap)
            }
        }
    }
}

impl std::error::Error for EngineError {}

/// Makes room for `more` items. It grows by an eighth, since doubling could waste gigabytes.
pub(super) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), EngineError> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    items.try_reserve_exact(more.max(items.len() / 8)).map_err(|_| EngineError::OutOfMemory)
}

/// [`Vec::resize`], growing as [`reserve`] does.
pub(super) fn resize<T: Clone>(items: &mut Vec<T>, len: usize, fill: T) -> Result<(), EngineError> {
    reserve(items, len.saturating_sub(items.len()))?;
    items.resize(len, fill);
    Ok(())
}
