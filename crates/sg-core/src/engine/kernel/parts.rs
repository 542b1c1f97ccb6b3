//! Rare heaps, in the form that the kernel reads for guessing.

use super::PAGE_RANKS;
use crate::engine::memory::reserve;
use crate::engine::EngineError;

/// A list of parts that knows its largest, so that one check of bounds covers them all.
#[derive(Clone, Debug, Default)]
pub(crate) struct Parts {
    list: Vec<Part>,
    largest: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    /// The heap, negated, since an x86 address can add an offset but not subtract one.
    pub(super) offset: isize,
    /// The low bits of its rank in each of four bytes, which broadcast faster than one.
    pub(super) rank: u32,
}

impl Parts {
    pub(crate) fn push(&mut self, heap: usize, rank: usize) -> Result<(), EngineError> {
        reserve(&mut self.list, 1)?;
        let rank = u32::from_ne_bytes([(rank % PAGE_RANKS) as u8; 4]);
        self.list.push(Part { offset: -(heap as isize), rank });
        self.largest = self.largest.max(heap);
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    pub(super) fn list(&self) -> &[Part] {
        &self.list
    }

    /// No part's heap exceeds this.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn largest(&self) -> usize {
        self.largest
    }
}
