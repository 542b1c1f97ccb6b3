//! A view of a sequence of values, whatever their width in memory.

use crate::Nimber;

/// The values of heaps 0, 1, 2, ..., borrowed from a slice of [`Nimber`], `u8`, `u16` or `u32`.
///
/// ```
/// use sg_core::{heap::Values, Nimber};
///
/// let values = Values::from(&[0u8, 1, 2][..]);
/// assert_eq!((values.len(), values.get(2), values.get(3)), (3, Some(Nimber(2)), None));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Values<'a>(Width<'a>);

#[derive(Clone, Copy, Debug)]
enum Width<'a> {
    Byte(&'a [u8]),
    Short(&'a [u16]),
    Long(&'a [u32]),
    Full(&'a [Nimber]),
}

impl<'a> Values<'a> {
    /// The number of heaps.
    pub fn len(self) -> usize {
        match self.0 {
            Width::Byte(values) => values.len(),
            Width::Short(values) => values.len(),
            Width::Long(values) => values.len(),
            Width::Full(values) => values.len(),
        }
    }

    /// Whether not even heap 0 is there.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The value of `heap`, if the sequence reaches it.
    pub fn get(self, heap: usize) -> Option<Nimber> {
        (heap < self.len()).then(|| self.at(heap))
    }

    /// The values in order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Nimber> + ExactSizeIterator + 'a {
        (0..self.len()).map(move |heap| self.at(heap))
    }

    #[inline(always)]
    pub(crate) fn at(self, heap: usize) -> Nimber {
        match self.0 {
            Width::Byte(values) => Nimber(values[heap].into()),
            Width::Short(values) => Nimber(values[heap].into()),
            Width::Long(values) => Nimber(values[heap].into()),
            Width::Full(values) => values[heap],
        }
    }
}

impl<'a> From<&'a [u8]> for Values<'a> {
    fn from(values: &'a [u8]) -> Values<'a> {
        Values(Width::Byte(values))
    }
}

impl<'a> From<&'a [u16]> for Values<'a> {
    fn from(values: &'a [u16]) -> Values<'a> {
        Values(Width::Short(values))
    }
}

impl<'a> From<&'a [u32]> for Values<'a> {
    fn from(values: &'a [u32]) -> Values<'a> {
        Values(Width::Long(values))
    }
}

impl<'a> From<&'a [Nimber]> for Values<'a> {
    fn from(values: &'a [Nimber]) -> Values<'a> {
        Values(Width::Full(values))
    }
}
