//! Collects output and sends it in large blocks.

use super::{Io, SIZE};
use std::fmt;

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
        let most = yes.len().max(no.len()) + 1;
        if self.used >= SIZE.saturating_sub(2 * most) {
            self.put(if condition { yes } else { no }.as_bytes());
            return self.put(b"\n");
        }
        // Both are written, the unwanted one past the end of the output.
        let room = &mut self.output[self.used..][..2 * most];
        for (text, at) in [(yes, most * !condition as usize), (no, most * condition as usize)] {
            room[at..][..text.len()].copy_from_slice(text.as_bytes());
            room[at + text.len()] = b'\n';
        }
        self.used += 1 + if condition { yes.len() } else { no.len() };
    }

    /// Makes `write!(io, ...)` and `writeln!(io, ...)` work. There is no result to check.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.put(text.to_string().as_bytes());
    }

    #[cold]
    pub(super) fn flush(&mut self) {
        self.channel.send(&self.output[..self.used]);
        self.used = 0;
    }

    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) {
        let end = self.used + bytes.len();
        if let Some(room) = self.output.get_mut(self.used..end) {
            room.copy_from_slice(bytes);
            self.used = end;
        } else {
            self.flush();
            self.channel.send(bytes);
        }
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
        if self >= 10_000 || io.used > SIZE - 4 {
            return print_digits(self, io);
        }
        // Splits the number into pairs of digits, then into a digit a byte, the thousands lowest.
        let pairs = (self as u32 / 100) | (self as u32 % 100) << 16;
        let tens = ((pairs * 103) >> 10) & 0xF000F;
        let digits = tens | (pairs - 10 * tens) << 8;
        let zeros = (digits | 1 << 24).trailing_zeros() / 8;
        io.put(&((digits | 0x30303030) >> (8 * zeros)).to_le_bytes());
        io.used -= zeros as usize;
    }
}

fn print_digits(mut number: u64, io: &mut Io) {
    let (mut digits, mut first) = ([b'0'; 20], 20);
    while number > 0 {
        first -= 1;
        digits[first] += (number % 10) as u8;
        number /= 10;
    }
    io.put(&digits[first.min(19)..]);
}

impl Print for usize {
    fn print_to(self, io: &mut Io) {
        io.print(self as u64);
    }
}

impl Print for u32 {
    fn print_to(self, io: &mut Io) {
        io.print(u64::from(self));
    }
}
