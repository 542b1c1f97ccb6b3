//! The inner loops, once in portable code and once with AVX2. Both give the same results.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use super::Value;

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

    /// Overwrites each word of `bits` with the top bits of 64 of `bytes`.
    pub(super) fn pack(self, bytes: &[u8], bits: &mut [u64]) {
        match self {
            Kernel::Portable => portable::pack(bytes, bits),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.pack(bytes, bits),
        }
    }
}
