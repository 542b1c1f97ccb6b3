//! Collects output and sends it in large blocks.

use super::Io;
use std::fmt;

const CAPACITY: usize = 1 << 16;

pub(super) struct Buffer {
    bytes: Box<[u8; CAPACITY]>,
    used: usize,
}

impl Buffer {
    pub(super) fn empty() -> Buffer {
        Buffer { bytes: Box::new([0; CAPACITY]), used: 0 }
    }
}

/// Text and integers, which [`Io::print`] writes without the cost of `std::fmt`.
/// For anything else use `write!(io, ...)` or `writeln!(io, ...)`.
pub trait Print {
    /// Appends `self` to the output.
    fn print_to(self, io: &mut Io);
}

impl Io<'_> {
    /// Prints `item`. Calls chain: `io.print("Case #").print(7).println(": yes")`.
    #[inline(always)]
    pub fn print(&mut self, item: impl Print) -> &mut Self {
        item.print_to(self);
        self
    }

    /// Prints `item` and ends the line.
    #[inline(always)]
    pub fn println(&mut self, item: impl Print) {
        self.print(item).put(b"\n");
    }

    /// Prints `yes` if `condition` holds, else `no`, and ends the line.
    ///
    /// With literal texts this has no branch to mispredict.
    #[inline(always)]
    pub fn answer(&mut self, condition: bool, yes: &str, no: &str) {
        let (used, most) = (self.output.used, yes.len().max(no.len()));
        match self.output.bytes.get_mut(used..used + 2 * most) {
            Some(room) => {
                // Both are written, the unwanted one past the end of the output.
                room[most * usize::from(!condition)..][..yes.len()].copy_from_slice(yes.as_bytes());
                room[most * usize::from(condition)..][..no.len()].copy_from_slice(no.as_bytes());
                self.output.used += if condition { yes.len() } else { no.len() };
            }
            None => self.overflow(if condition { yes } else { no }.as_bytes()),
        }
        self.put(b"\n");
    }

    /// Makes `write!(io, ...)` and `writeln!(io, ...)` work. There is no result to check.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.put(text.to_string().as_bytes());
    }

    pub(super) fn flush(&mut self) {
        self.channel.send(&self.output.bytes[..self.output.used]);
        self.output.used = 0;
    }

    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) {
        let output = &mut self.output;
        let end = output.used + bytes.len();
        match output.bytes.get_mut(output.used..end) {
            Some(room) => {
                room.copy_from_slice(bytes);
                output.used = end;
            }
            None => self.overflow(bytes),
        }
    }

    #[cold]
    fn overflow(&mut self, bytes: &[u8]) {
        self.flush();
        self.channel.send(bytes);
    }
}

impl Print for &str {
    #[inline(always)]
    fn print_to(self, io: &mut Io) {
        io.put(self.as_bytes());
    }
}

impl Print for u64 {
    #[inline(always)]
    fn print_to(self, io: &mut Io) {
        if io.output.used > CAPACITY - 4 {
            io.flush();
        }
        if self >= 10_000 {
            return print_long(self, io);
        }
        let digits = four_digits(self);
        let zeros = (digits | 1 << 24).trailing_zeros() / 8;
        io.put(&((digits | 0x3030_3030) >> (8 * zeros)).to_le_bytes());
        io.output.used -= zeros as usize;
    }
}

fn print_long(number: u64, io: &mut Io) {
    io.print(number / 10_000).put(&(four_digits(number % 10_000) | 0x3030_3030).to_le_bytes());
}

/// The digits of a number below 10,000, one to a byte, the thousands lowest.
#[inline(always)]
fn four_digits(number: u64) -> u32 {
    let pairs = (number as u32 / 100) | (number as u32 % 100) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000F_000F;
    tens | (pairs - 10 * tens) << 8
}

impl Print for usize {
    #[inline]
    fn print_to(self, io: &mut Io) {
        io.print(self as u64);
    }
}

impl Print for u32 {
    #[inline]
    fn print_to(self, io: &mut Io) {
        io.print(u64::from(self));
    }
}
