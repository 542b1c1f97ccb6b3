//! The types that can be printed.

use super::{Decimal, Io, SIZE};
use crate::Nimber;

/// What [`Io::print`] takes: any integer type, `f32`, `f64`, [`Fixed`], `char`, `&str`, `String`,
/// [`Nimber`], a tuple of two to four of these, and references to them all.
///
/// A tuple has spaces between its items. `u8` is a number, not a letter. A plain float has the
/// fewest digits that read back as the same value. A reference prints a clone of its value, so
/// pass `text.as_str()` to print a `String` without a copy. For any other type, implement this trait
/// or use `write!(io, ...)`.
pub trait Print {
    /// Appends `self` to the output.
    fn print_to(self, io: &mut Io);
}

/// A float and the number of digits to print after its point: `Fixed(2.0 / 3.0, 3)` is `0.667`.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl<T: Print + Clone> Print for &T {
    #[inline(always)]
    fn print_to(self, io: &mut Io) {
        T::clone(self).print_to(io);
    }
}

#[inline(always)]
fn unsigned(number: u64, io: &mut Io) {
    if number >= 10_000 || io.used > SIZE - 4 {
        return any_integer(false, number, io);
    }
    // Splits the number into pairs of digits, then into a digit a byte, the thousands lowest.
    let pairs = (number as u32 / 100) | (number as u32 % 100) << 16;
    let tens = ((pairs * 103) >> 10) & 0xF000F;
    let digits = tens | (pairs - 10 * tens) << 8;
    let zeros = (digits | 1 << 24).trailing_zeros() / 8;
    io.put(&((digits | 0x30303030) >> (8 * zeros)).to_le_bytes());
    io.used -= zeros as usize;
}

fn signed(number: i64, io: &mut Io) {
    if number < 0 {
        any_integer(true, number.unsigned_abs(), io);
    } else {
        unsigned(number as u64, io);
    }
}

fn any_integer(negative: bool, magnitude: u64, io: &mut Io) {
    io.put(Decimal::new(negative, magnitude).as_bytes());
}

impl Print for &str {
    #[inline(always)]
    fn print_to(self, io: &mut Io) {
        io.put(self.as_bytes());
    }
}

impl Print for String {
    fn print_to(self, io: &mut Io) {
        io.put(self.as_bytes());
    }
}

impl Print for char {
    fn print_to(self, io: &mut Io) {
        io.put(self.encode_utf8(&mut [0; 4]).as_bytes());
    }
}

impl Print for u8 {
    fn print_to(self, io: &mut Io) {
        unsigned(self as u64, io);
    }
}

impl Print for u16 {
    fn print_to(self, io: &mut Io) {
        unsigned(self as u64, io);
    }
}

impl Print for u32 {
    fn print_to(self, io: &mut Io) {
        unsigned(self as u64, io);
    }
}

impl Print for usize {
    fn print_to(self, io: &mut Io) {
        unsigned(self as u64, io);
    }
}

impl Print for u64 {
    #[inline(always)]
    fn print_to(self, io: &mut Io) {
        unsigned(self, io);
    }
}

impl Print for Nimber {
    #[inline(always)]
    fn print_to(self, io: &mut Io) {
        unsigned(self.0, io);
    }
}

impl Print for i8 {
    fn print_to(self, io: &mut Io) {
        signed(self as i64, io);
    }
}

impl Print for i16 {
    fn print_to(self, io: &mut Io) {
        signed(self as i64, io);
    }
}

impl Print for i32 {
    fn print_to(self, io: &mut Io) {
        signed(self as i64, io);
    }
}

impl Print for isize {
    fn print_to(self, io: &mut Io) {
        signed(self as i64, io);
    }
}

impl Print for i64 {
    fn print_to(self, io: &mut Io) {
        signed(self, io);
    }
}

impl Print for u128 {
    fn print_to(self, io: &mut Io) {
        write!(io, "{}", self);
    }
}

impl Print for i128 {
    fn print_to(self, io: &mut Io) {
        write!(io, "{}", self);
    }
}

impl Print for f32 {
    fn print_to(self, io: &mut Io) {
        write!(io, "{}", self);
    }
}

impl Print for f64 {
    fn print_to(self, io: &mut Io) {
        write!(io, "{}", self);
    }
}

impl Print for Fixed {
    fn print_to(self, io: &mut Io) {
        write!(io, "{:.*}", self.1, self.0);
    }
}

impl<A: Print, B: Print> Print for (A, B) {
    fn print_to(self, io: &mut Io) {
        io.print(self.0).print(" ").print(self.1);
    }
}

impl<A: Print, B: Print, C: Print> Print for (A, B, C) {
    fn print_to(self, io: &mut Io) {
        io.print(self.0).print(" ").print(self.1).print(" ").print(self.2);
    }
}

impl<A: Print, B: Print, C: Print, D: Print> Print for (A, B, C, D) {
    fn print_to(self, io: &mut Io) {
        io.print(self.0).print(" ").print(self.1).print(" ").print(self.2).print(" ").print(self.3);
    }
}
