//! The types that can be printed.

use super::{Decimal, Io, SIZE};
use crate::Nimber;

/// What [`Io::print`] takes: any integer type, `f32`, `f64`, [`Fixed`], `char`, `&str`, `String`,
/// [`Nimber`], a tuple of two to four of these, and references to them all.
///
/// A tuple has spaces between its items. `u8` is a number, not a letter. A plain float has the
/// fewest digits that read back as the same value. For any other type, implement this trait or use
/// `write!(io, ...)`.
pub trait Print {
    /// Appends `self` to the output.
    fn print_to(self, io: &mut Io);
}

/// A float and the number of digits to print after its point: `Fixed(2.0 / 3.0, 3)` is `0.667`.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

/// The library's own printable types. Covering references through this trait leaves a solver free
/// to implement [`Print`] for both its type and a reference to it.
pub trait Printable {
    fn append_to(&self, io: &mut Io);
}

impl<T: Printable> Print for T {
    #[inline(always)]
    fn print_to(self, io: &mut Io) {
        self.append_to(io);
    }
}

/// Keeps `io.print(text.as_ref())` from being ambiguous. The bound below holds for every `T`, but
/// where `T` is unknown, rustc prefers the trait object's own impl and so infers `str`.
pub trait Infer<T: ?Sized> {
    type Same: ?Sized;
}

impl<S: ?Sized, T: ?Sized> Infer<T> for S {
    type Same = T;
}

impl<T: Printable + ?Sized> Printable for &T
where
    dyn Infer<str, Same = str>: Infer<T, Same = T>,
{
    #[inline(always)]
    fn append_to(&self, io: &mut Io) {
        T::append_to(self, io);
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

impl Printable for str {
    #[inline(always)]
    fn append_to(&self, io: &mut Io) {
        io.put(self.as_bytes());
    }
}

impl Printable for String {
    fn append_to(&self, io: &mut Io) {
        io.put(self.as_bytes());
    }
}

impl Printable for char {
    fn append_to(&self, io: &mut Io) {
        io.put(self.encode_utf8(&mut [0; 4]).as_bytes());
    }
}

impl Printable for u8 {
    fn append_to(&self, io: &mut Io) {
        unsigned(*self as u64, io);
    }
}

impl Printable for u16 {
    fn append_to(&self, io: &mut Io) {
        unsigned(*self as u64, io);
    }
}

impl Printable for u32 {
    fn append_to(&self, io: &mut Io) {
        unsigned(*self as u64, io);
    }
}

impl Printable for usize {
    fn append_to(&self, io: &mut Io) {
        unsigned(*self as u64, io);
    }
}

impl Printable for u64 {
    #[inline(always)]
    fn append_to(&self, io: &mut Io) {
        unsigned(*self, io);
    }
}

impl Printable for Nimber {
    #[inline(always)]
    fn append_to(&self, io: &mut Io) {
        unsigned(self.0, io);
    }
}

impl Printable for i8 {
    fn append_to(&self, io: &mut Io) {
        signed(*self as i64, io);
    }
}

impl Printable for i16 {
    fn append_to(&self, io: &mut Io) {
        signed(*self as i64, io);
    }
}

impl Printable for i32 {
    fn append_to(&self, io: &mut Io) {
        signed(*self as i64, io);
    }
}

impl Printable for isize {
    fn append_to(&self, io: &mut Io) {
        signed(*self as i64, io);
    }
}

impl Printable for i64 {
    fn append_to(&self, io: &mut Io) {
        signed(*self, io);
    }
}

impl Printable for u128 {
    fn append_to(&self, io: &mut Io) {
        write!(io, "{}", self);
    }
}

impl Printable for i128 {
    fn append_to(&self, io: &mut Io) {
        write!(io, "{}", self);
    }
}

impl Printable for f32 {
    fn append_to(&self, io: &mut Io) {
        write!(io, "{}", self);
    }
}

impl Printable for f64 {
    fn append_to(&self, io: &mut Io) {
        write!(io, "{}", self);
    }
}

impl Printable for Fixed {
    fn append_to(&self, io: &mut Io) {
        write!(io, "{:.*}", self.1, self.0);
    }
}

impl<A: Printable, B: Printable> Printable for (A, B) {
    fn append_to(&self, io: &mut Io) {
        self.0.append_to(io);
        self.1.append_to(io.print(" "));
    }
}

impl<A: Printable, B: Printable, C: Printable> Printable for (A, B, C) {
    fn append_to(&self, io: &mut Io) {
        self.0.append_to(io);
        self.1.append_to(io.print(" "));
        self.2.append_to(io.print(" "));
    }
}

impl<A: Printable, B: Printable, C: Printable, D: Printable> Printable for (A, B, C, D) {
    fn append_to(&self, io: &mut Io) {
        self.0.append_to(io);
        self.1.append_to(io.print(" "));
        self.2.append_to(io.print(" "));
        self.3.append_to(io.print(" "));
    }
}
