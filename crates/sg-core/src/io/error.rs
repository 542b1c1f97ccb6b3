//! Why a solver stopped.

use std::fmt;

/// The result of reading input, and of a whole solver.
pub type Result<T> = std::result::Result<T, Error>;

/// What is wrong with the input. [`run`](super::run) adds the line that the reader had reached,
/// unless the error is about the game, such as a [`Cycle`](crate::Cycle) or a
/// [`NoPeriod`](crate::period::NoPeriod).
///
/// `?` converts any [`std::error::Error`] into this type, which therefore cannot be one itself.
pub struct Error {
    pub(super) message: Vec<u8>,
    pub(super) has_line: bool,
}

impl Error {
    /// An error of the solver's own, such as two pieces on one cell. Keep `message` to one line.
    pub fn new(message: impl Into<String>) -> Error {
        Error { message: message.into().into_bytes(), has_line: true }
    }

    /// Joins a message without `std::fmt`, which would be a large part of a C bundle.
    #[inline(never)]
    pub(super) fn join(parts: &[&[u8]]) -> Error {
        let mut error = Error { message: Vec::new(), has_line: true };
        parts.iter().for_each(|part| error.push(part));
        error
    }

    #[inline(never)]
    fn push(&mut self, part: &[u8]) {
        self.message.extend_from_slice(part);
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.message))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Error").field("message", &self.to_string()).finish()
    }
}

impl<E: std::error::Error> From<E> for Error {
    #[allow(deprecated)]
    fn from(cause: E) -> Error {
        Error { message: cause.to_string().into(), has_line: cause.description() != UNSOLVABLE }
    }
}

/// The `description` of an error that is about the game, and so belongs to no line of the input.
/// Such an error may borrow its position, which rules out a test of its type, and a marker type as
/// its `source` would add 200 bytes to every bundle.
pub const UNSOLVABLE: &str = "unsolvable game";

/// How many bytes of a bad token a message shows.
pub const SHOWN: usize = 40;

/// The error "expected `wanted`, found `token`". An empty `token` stands for the end of the input.
#[cold]
pub fn unexpected(wanted: &[&[u8]], token: &[u8]) -> Error {
    let mut error = Error::join(&[b"expected "]);
    wanted.iter().for_each(|part| error.push(part));
    error.push(b", found ");
    match token {
        [] => error.push(b"the end of the input"),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, 1..=127, ..] | [1..=127, 0, ..] => {
            error.push(b"UTF-16 text; save the input as UTF-8")
        }
        _ => {
            error.push(b"\"");
            for &byte in token.iter().take(SHOWN) {
                std::ascii::escape_default(byte).for_each(|escaped| error.push(&[escaped]));
            }
            error.push(if token.len() > SHOWN { b"...\"" } else { b"\"" });
        }
    }
    error
}
