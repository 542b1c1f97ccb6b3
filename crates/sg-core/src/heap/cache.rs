//! An index that is built on first use.

/// Holds something that can be rebuilt from a table's values, so a clone starts empty.
pub(super) struct Cache<T: ?Sized>(pub(super) Option<Box<T>>);

impl<T: ?Sized> Clone for Cache<T> {
    fn clone(&self) -> Cache<T> {
        Cache(None)
    }
}
