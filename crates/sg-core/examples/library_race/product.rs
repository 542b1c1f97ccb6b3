//! The nim product against tables of bytes.

use crate::{race, scramble};
use sg_core::classic::product;

/// The 8 × 8 method: multiply each pair of bytes by one table, and move it into place by another.
pub fn run() {
    let mut bytes = vec![[0u8; 256]; 256];
    let mut places = vec![[[0; 256]; 8]; 8];
    for (a, b) in (0..256).flat_map(|a| (0..256).map(move |b| (a, b))) {
        bytes[a][b] = product::multiply(a as u64, b as u64) as u8;
        let (i, j) = (a / 8 % 8, a % 8);
        places[i][j][b] =
            product::multiply(product::multiply(1 << (8 * i), 1 << (8 * j)), b as u64);
    }
    let (bytes, places) = (&bytes[..256], &places[..8]);
    let by_bytes = |a: u64, b: u64| {
        let mut sum = 0;
        for (a, places) in a.to_le_bytes().into_iter().zip(places) {
            for (b, place) in b.to_le_bytes().into_iter().zip(places) {
                sum ^= place[bytes[a as usize][b as usize] as usize];
            }
        }
        sum
    };
    let pairs = || (1..=2_000_000).map(|n| scramble(scramble(n))).map(|a| (a, scramble(a)));
    race(
        "nim product, 2,000,000 pairs / 8 x 8 byte tables",
        || pairs().fold(0, |sum, (a, b)| sum ^ product::multiply(a, b)),
        || pairs().fold(0, |sum, (a, b)| sum ^ by_bytes(a, b)),
    );
}
