//! The types that can stand for the size of a heap.

use crate::Nimber;

/// The size of a heap: an unsigned integer, `i32`, `i64`, a [`Nimber`], or a reference to one.
///
/// A function that takes `impl IntoIterator<Item = impl HeapSize>` accepts an array, a slice, a
/// vector or an iterator of these. Signed types are included because an integer literal is an
/// `i32` by default.
///
/// ```
/// use sg_core::{classic::nim, Nimber};
///
/// let heaps: Vec<usize> = vec![3, 4, 5];
/// assert_eq!(nim::value(&heaps), Nimber(2));
/// assert_eq!(nim::value(heaps.iter().map(|heap| heap % 4)), Nimber(2));
/// assert_eq!(nim::value([3, 4, 5]), Nimber(2));
/// ```
pub trait HeapSize {
    /// The number of counters.
    ///
    /// # Panics
    /// If it is negative, or 2^64 or more.
    #[track_caller]
    fn heap_size(&self) -> u64;
}

impl<T: HeapSize> HeapSize for &T {
    #[inline]
    fn heap_size(&self) -> u64 {
        (**self).heap_size()
    }
}

impl HeapSize for Nimber {
    #[inline]
    fn heap_size(&self) -> u64 {
        self.0
    }
}

impl HeapSize for u8 {
    #[inline]
    fn heap_size(&self) -> u64 {
        u64::from(*self)
    }
}

impl HeapSize for u16 {
    #[inline]
    fn heap_size(&self) -> u64 {
        u64::from(*self)
    }
}

impl HeapSize for u32 {
    #[inline]
    fn heap_size(&self) -> u64 {
        u64::from(*self)
    }
}

impl HeapSize for u64 {
    #[inline]
    fn heap_size(&self) -> u64 {
        *self
    }
}

impl HeapSize for usize {
    #[inline]
    fn heap_size(&self) -> u64 {
        *self as u64
    }
}

impl HeapSize for u128 {
    #[inline]
    fn heap_size(&self) -> u64 {
        assert!(*self >> 64 == 0, "a heap has the size {}, which is 2^64 or more", self);
        *self as u64
    }
}

impl HeapSize for i32 {
    #[inline]
    fn heap_size(&self) -> u64 {
        assert!(*self >= 0, "a heap has the negative size {}", self);
        *self as u64
    }
}

impl HeapSize for i64 {
    #[inline]
    fn heap_size(&self) -> u64 {
        assert!(*self >= 0, "a heap has the negative size {}", self);
        *self as u64
    }
}
