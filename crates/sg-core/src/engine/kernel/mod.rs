//! The inner loops, once portable and once with AVX2. Both give the same results.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod parts;
mod portable;
mod strip;
#[cfg(test)]
mod tests;

pub(crate) use parts::Parts;
pub(crate) use strip::{Strip, STRIP};

use super::Value;

/// How many heaps [`Kernel::mark_ranks`] serves at once.
pub(crate) const BLOCK: usize = 32;
/// How many ranks it looks for at once.
pub(crate) const TIER_RANKS: usize = 32;
/// How many ranks a byte can stand for, beside [`ABSENT`].
pub(crate) const PAGE_RANKS: usize = 128;
/// The byte of a heap that has no rank.
pub(crate) const ABSENT: u8 = 0x80;

/// The probes between two tests for progress. They cost about as much as one scan.
const PROBES_PER_ROUND: usize = 32;

/// For each heap of a block, a bit for each rank of a tier.
pub(crate) type Tier = [u32; BLOCK];

/// A set of inner loops that this processor can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Kernel {
    pub(crate) fn best() -> Kernel {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Kernel::Avx2(avx2);
        }
        Kernel::Portable
    }

    /// Every kernel that this processor can run.
    #[cfg(test)]
    pub(crate) fn all() -> Vec<Kernel> {
        let mut kernels = vec![Kernel::Portable, Kernel::best()];
        kernels.dedup();
        kernels
    }

    /// The least i at which item i of `parts` and item i from the end of `partners` XOR to
    /// `wanted`. The two must be equally long.
    pub(crate) fn find_pair(
        self,
        parts: &[Value],
        partners: &[Value],
        wanted: Value,
    ) -> Option<usize> {
        match self {
            Kernel::Portable => portable::find_pair(parts, partners, wanted),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.find_pair(parts, partners, wanted),
        }
    }

    /// For each part and each i, XORs the part's rank with `page[index + i - heap]`. If the
    /// result is in the tier that starts at rank `least`, its bit is set in `reached[i]`.
    /// It panics if that would read outside the page.
    pub(crate) fn mark_ranks(
        self,
        page: &[u8],
        index: usize,
        parts: &Parts,
        least: usize,
        reached: &mut Tier,
    ) {
        match self {
            _ if parts.len() == 0 => {}
            Kernel::Portable => portable::mark_ranks(page, index, parts, least as u8, reached),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.mark_ranks(page, index, parts, least as u8, reached),
        }
    }

    /// For each probe in turn, removes from `unwitnessed` the strip at that index of `bytes`.
    /// It stops after a round of probes that removes nothing, since scans are then cheaper.
    pub(crate) fn apply_probes(self, unwitnessed: &mut Strip, bytes: &[u8], probes: &[u32]) {
        match self {
            Kernel::Portable => portable::apply_probes(unwitnessed, bytes, probes),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.apply_probes(unwitnessed, bytes, probes),
        }
    }

    /// Overwrites each word of `bits` with the top bits of 64 of `bytes`.
    pub(crate) fn pack(self, bytes: &[u8], bits: &mut [u64]) {
        match self {
            Kernel::Portable => portable::pack(bytes, bits),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.pack(bytes, bits),
        }
    }
}
