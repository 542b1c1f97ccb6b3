//! Writes an integer in decimal without `std::fmt`, which would be a large part of a C bundle.

/// The text is `bytes[first..]`.
pub struct Decimal {
    bytes: [u8; 21],
    first: usize,
}

impl Decimal {
    pub fn unsigned(number: u64) -> Decimal {
        Decimal::new(false, number)
    }

    #[inline(never)]
    pub fn new(negative: bool, mut magnitude: u64) -> Decimal {
        let (mut bytes, mut first) = ([b'-'; 21], 21);
        loop {
            first -= 1;
            bytes[first] = b'0' + (magnitude % 10) as u8;
            magnitude /= 10;
            if magnitude == 0 {
                return Decimal { bytes, first: first - negative as usize };
            }
        }
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[self.first..]
    }
}
