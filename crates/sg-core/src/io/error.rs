//! Why a solver stopped.

use std::fmt;

/// The result of reading input, and of a whole solver.
pub type Result<T> = std::result::Result<T, Error>;

/// What is wrong with the input. [`run`](super::run) adds the line that the reader had reached.
///
/// `?` converts any [`std::error::Error`] into this type, which therefore cannot be one itself.
#[derive(Debug)]
pub struct Error {
    pub(super) message: String,
}

impl Error {
    /// An error of the solver's own, such as two pieces on one cell. Keep `message` to one line.
    pub fn new(message: impl Into<String>) -> Error {
        Error { message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl<E: std::error::Error> From<E> for Error {
    fn from(cause: E) -> Error {
        Error::new(cause.to_string())
    }
}

/// How many bytes of a bad token a message shows.
pub const SHOWN: usize = 40;

/// An empty `token` stands for the end of the input.
#[cold]
pub fn unexpected(wanted: fmt::Arguments<'_>, token: &[u8]) -> Error {
    let mut found = String::from("\"");
    for &byte in token.iter().take(SHOWN) {
        found.extend(std::ascii::escape_default(byte).map(char::from));
    }
    found += if token.len() > SHOWN { "...\"" } else { "\"" };
    let found = match token {
        [] => "the end of the input",
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, 1..=127, ..] | [1..=127, 0, ..] => {
            "UTF-16 text; save the input as UTF-8"
        }
        _ => &found,
    };
    Error::new(format!("expected {}, found {}", wanted, found))
}
