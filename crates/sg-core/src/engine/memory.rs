//! Allocation that fails with an error, where `Vec` would abort.

use super::EngineError;

/// Makes room for `more` items. It grows by an eighth, since doubling could waste gigabytes.
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), EngineError> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    items.try_reserve_exact(more.max(items.len() / 8)).map_err(|_| EngineError::OutOfMemory)
}

/// [`Vec::resize`], growing as [`reserve`] does.
pub(crate) fn resize<T: Clone>(items: &mut Vec<T>, len: usize, fill: T) -> Result<(), EngineError> {
    reserve(items, len.saturating_sub(items.len()))?;
    items.resize(len, fill);
    Ok(())
}
