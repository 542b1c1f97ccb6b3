//! The inner loops, once in portable code and once with AVX2. Both give the same results.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod parts;
mod portable;
mod strip;
#[cfg(test)]
mod tests;

pub(super) use parts::Parts;
pub(super) use strip::{Strip, STRIP};

use super::Value;

/// How many heaps [`Kernel::mark_codes`] serves at once.
pub(super) const BLOCK: usize = 32;
/// How many codes it looks for at once.
pub(super) const TIER_CODES: usize = 32;
/// How many codes a byte can stand for, beside [`ABSENT`].
pub(super) const PAGE_CODES: usize = 128;
/// The byte of a heap that has no code.
pub(super) const ABSENT: u8 = 0x80;

/// So many probes of [`Kernel::strike`] cost about as much as one scan.
const VOLLEY: usize = 32;

/// For each heap of a block, a bit for each code of a tier.
pub(super) type Tier = [u32; BLOCK];

/// A set of inner loops that this processor can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Kernel {
    pub(super) fn best() -> Kernel {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Kernel::Avx2(avx2);
        }
        Kernel::Portable
    }

    /// Every kernel that this processor can run.
    #[cfg(test)]
    pub(super) fn all() -> Vec<Kernel> {
        let mut kernels = vec![Kernel::Portable, Kernel::best()];
        kernels.dedup();
        kernels
    }

    /// The least i at which item i of `parts` and item i from the end of `partners` XOR to
    /// `wanted`. The two must be equally long.
    pub(super) fn find_pair(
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

    /// For each part and each i, XORs the part's code with `page[index + i - heap]`. If the
    /// result is in the tier that starts at code `least`, its bit is set in `reached[i]`.
    /// It panics if that would read outside the page.
    pub(super) fn mark_codes(
        self,
        page: &[u8],
        index: usize,
        parts: &Parts,
        least: usize,
        reached: &mut Tier,
    ) {
        match self {
            _ if parts.len() == 0 => {}
            Kernel::Portable => portable::mark_codes(page, index, parts, least as u8, reached),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.mark_codes(page, index, parts, least as u8, reached),
        }
    }

    /// For each probe in turn, removes from `lacking` the strip at that index of `bytes`.
    /// It gives up after a [`VOLLEY`] that removes nothing, since scans are then cheaper.
    pub(super) fn strike(self, lacking: &mut Strip, bytes: &[u8], probes: &[u32]) {
        match self {
            Kernel::Portable => portable::strike(lacking, bytes, probes),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.strike(lacking, bytes, probes),
        }
    }

    /// Overwrites each word of `bits` with the top bits of 64 of `bytes`.
    pub(super) fn pack(self, bytes: &[u8], bits: &mut [u64]) {
        match self {
            Kernel::Portable => portable::pack(bytes, bits),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.pack(bytes, bits),
        }
    }
}
