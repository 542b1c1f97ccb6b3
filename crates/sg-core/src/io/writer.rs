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
    #[inline]
    fn print_to(mut self, io: &mut Io) {
        if io.output.used > CAPACITY - 20 {
            io.flush();
        }
        let room = &mut io.output.bytes[io.output.used..][..20];
        let mut length = 0;
        while length == 0 || self > 0 {
            room[length] = b'0' + (self % 10) as u8;
            self /= 10;
            length += 1;
        }
        room[..length].reverse();
        io.output.used += length;
    }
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
