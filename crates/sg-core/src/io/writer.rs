//! Collects output and sends it in large blocks.

use super::{Io, Print, SIZE};
use std::fmt;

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

    /// Prints `items` with spaces between them, and ends the line. It takes `&list`, an array, a
    /// range or any other iterator. No items make an empty line.
    pub fn println_all(&mut self, items: impl IntoIterator<Item = impl Print>) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(b" ");
            }
            item.print_to(self);
        }
        self.put(b"\n");
    }

    /// Prints `bytes` as text, such as a row of a [`grid`](Io::grid), and ends the line.
    pub fn println_bytes(&mut self, bytes: &[u8]) {
        self.put(bytes);
        self.put(b"\n");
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

    /// Sends what has been printed. This also happens before a read that may block and when the
    /// solver returns, so even an interactive solver need not call it.
    #[cold]
    pub fn flush(&mut self) {
        self.channel.send(&self.output[..self.used]);
        self.used = 0;
    }

    #[inline(always)]
    pub(super) fn put(&mut self, bytes: &[u8]) {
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
