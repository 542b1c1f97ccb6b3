//! Rare heaps, in the form that the candidate kernel reads.

use super::PAGE_CODES;
use crate::engine::error::{reserve, EngineError};

/// A list of parts that knows its largest, so that one check of bounds covers them all.
#[derive(Clone, Debug, Default)]
pub(in crate::engine) struct Parts {
    list: Vec<Part>,
    largest: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    /// The heap, negated: adding is what an address can do for free.
    pub(super) back: isize,
    /// The low bits of its code in each of four bytes, which broadcast faster than one.
    pub(super) code: u32,
}

impl Parts {
    pub(in crate::engine) fn push(&mut self, heap: usize, code: usize) -> Result<(), EngineError> {
        reserve(&mut self.list, 1)?;
        let code = u32::from_ne_bytes([(code % PAGE_CODES) as u8; 4]);
        self.list.push(Part { back: -(heap as isize), code });
        self.largest = self.largest.max(heap);
        Ok(())
    }

    pub(in crate::engine) fn len(&self) -> usize {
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
