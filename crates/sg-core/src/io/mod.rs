//! Fast streaming input and output for a solver, with errors that name their line.
//!
//! ```
//! use sg_core::io::{self, Io};
//!
//! fn solve(io: &mut Io) -> io::Result<()> {
//!     while io.has_more()? {
//!         let heap: u32 = io.read("a heap", 0..=100)?;
//!         io.answer(heap % 4 != 0, "first", "second");
//!     }
//!     Ok(())
//! }
//!
//! // A solver's `main` is `io::run(solve)`.
//! assert_eq!(io::run_on("3 +04", solve).unwrap(), "first\nsecond\n");
//! assert_eq!(
//!     io::run_on("3\nx", solve).unwrap_err().to_string(),
//!     "line 2: expected a heap in 0..=100, found \"x\"",
//! );
//! ```
//!
//! Tokens are separated by spaces, tabs, CR, LF, no-break spaces (U+00A0) and ideographic spaces
//! (U+3000). A leading UTF-8 byte order mark and a final Ctrl-Z are ignored. Output is flushed
//! before every read that may block, so a solver can be used at a terminal. The two buffers take
//! 64 KiB each, whatever the size of the input.

mod batch;
mod error;
mod number;
mod scanner;
mod system;
#[cfg(test)]
mod tests;
mod window;
mod writer;

pub use error::{Error, Result};
pub use number::Integer;
pub use writer::Print;

/// Positions in the input are `u16`, which lets the compiler drop bounds checks.
const SIZE: usize = u16::MAX as usize;

/// The padding lets the batch look two blocks past any position.
type Input = [u8; SIZE + 145];

/// A solver's input and output. [`run`] and [`run_on`] make one.
pub struct Io<'a> {
    channel: &'a mut dyn Channel,
    /// `input[at..end]` is unread. `input[end]` is 0, which stops every scan.
    input: Box<Input>,
    at: u16,
    end: u16,
    past: window::Past,
    batch: batch::Batch,
    /// The latest token that was read byte by byte.
    token: Vec<u8>,
    /// `output[..used]` is waiting to be sent.
    output: Box<[u8; SIZE]>,
    used: usize,
}

/// Where the bytes come from and go to.
trait Channel {
    /// Returns 0 only at the end of the input.
    fn receive(&mut self, buffer: &mut [u8]) -> Result<usize>;
    fn send(&mut self, bytes: &[u8]);
}

/// Runs `solve` on standard input and output.
///
/// If `solve` fails, its earlier answers are printed, `error: line N: ...` goes to standard error
/// and the process exits with status 2. Input that `solve` leaves unread gets a warning. A closed
/// output pipe ends the process quietly; any other failed write is an error with status 2.
pub fn run(solve: impl FnOnce(&mut Io) -> Result<()>) {
    match drive(&mut system::Standard, solve) {
        Ok(None) => {}
        Ok(Some(unread)) => system::complain("warning", &unread),
        Err(error) => system::fail(&error),
    }
}

/// Runs `solve` on `input` and returns what it printed, for tests. Unread input is ignored.
///
/// # Errors
/// The error of `solve`, with its line in front.
pub fn run_on(
    input: impl AsRef<[u8]>,
    solve: impl FnOnce(&mut Io) -> Result<()>,
) -> Result<String> {
    let mut memory = Memory { unread: input.as_ref(), printed: Vec::new() };
    drive(&mut memory, solve)?;
    Ok(String::from_utf8(memory.printed)?)
}

/// On success, returns a warning if input was left over.
fn drive(
    channel: &mut dyn Channel,
    solve: impl FnOnce(&mut Io) -> Result<()>,
) -> Result<Option<Error>> {
    let mut io = Io {
        channel,
        input: Box::new([0; SIZE + 145]),
        at: 0,
        end: 0,
        past: Default::default(),
        batch: batch::EMPTY,
        token: Vec::new(),
        output: Box::new([0; SIZE]),
        used: 0,
    };
    let unread = solve(&mut io).and_then(|()| io.start_token());
    io.flush();
    let locate = |text: &str| Error::new(format!("line {}: {}", io.line(), text));
    match unread {
        Ok(unread) => Ok(unread.then(|| locate("ignored data after the last case"))),
        Err(error) => Err(locate(&error.message)),
    }
}

struct Memory<'a> {
    unread: &'a [u8],
    printed: Vec<u8>,
}

impl Channel for Memory<'_> {
    fn receive(&mut self, buffer: &mut [u8]) -> Result<usize> {
        Ok(std::io::Read::read(&mut self.unread, buffer)?)
    }

    fn send(&mut self, bytes: &[u8]) {
        self.printed.extend_from_slice(bytes);
    }
}
