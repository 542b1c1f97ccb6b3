//! Fast streaming input and output for a solver, with errors that name their line.
//! [The crate's page](crate#input-and-output) lists every read and print.
//!
//! ```
//! use sg_core::prelude::*;
//!
//! fn solve(io: &mut Io) -> io::Result<()> {
//!     while io.has_more()? {
//!         let heap: u8 = io.next()?;
//!         io.answer(heap % 4 != 0, "first", "second");
//!     }
//!     Ok(())
//! }
//!
//! // A solver's `main` is `io::run(solve)`.
//! assert_eq!(io::run_on("3 +04", solve).unwrap(), "first\nsecond\n");
//! assert_eq!(
//!     io::run_on("3\nx", solve).unwrap_err().to_string(),
//!     "line 2: expected an integer in 0..=255, found \"x\"",
//! );
//! ```

mod batch;
mod decimal;
mod error;
mod from_input;
mod number;
mod print;
mod scanner;
mod system;
#[cfg(test)]
mod tests;
mod text;
mod window;
mod writer;

pub(crate) use error::UNSOLVABLE;
pub use error::{Error, Result};
pub use from_input::FromInput;
pub use number::Integer;
pub use print::{Fixed, Print};

use decimal::Decimal;

/// Positions in the input are `u16`, which lets the compiler drop bounds checks.
const SIZE: usize = u16::MAX as usize;

/// The padding lets the batch look two blocks past any position.
type Input = [u8; SIZE + 145];

/// A solver's input and output. [`run`], [`run_with_stack`] and [`run_on`] make one.
///
/// [The crate's page](crate#input-and-output) has a table of the reads and one of the prints, and
/// says why a solver must not also use `println!` or `stdin()`.
///
/// ```
/// use sg_core::prelude::*;
///
/// fn solve(io: &mut Io) -> io::Result<()> {
///     let (n, shift): (usize, i64) = io.next()?;
///     let heaps: Vec<i64> = io.vec(n)?;
///     let board = io.grid(n)?;
///     let name = io.line()?;
///
///     io.print("Case #").print(1).print(": ").println(&name);
///     io.println_all(heaps.iter().map(|heap| heap + shift));
///     io.println((board[1][0] as char, Fixed(2.0 / 3.0, 3)));
///     Ok(())
/// }
///
/// let printed = io::run_on("2 -4\n3 5\n..#\n#..\nAda Lovelace\n", solve).unwrap();
/// assert_eq!(printed, "Case #1: Ada Lovelace\n-1 1\n# 0.667\n");
/// ```
///
/// # Reading
/// Each read returns a [`Result`]. Pass it on with `?`, and [`run`] reports bad or missing input
/// with its line.
///
/// Tokens are separated by spaces, tabs, CR, LF, no-break spaces (U+00A0) and ideographic spaces
/// (U+3000). A leading UTF-8 byte order mark and a final Ctrl-Z are ignored.
///
/// # Interactive problems
/// They need nothing more. Output is flushed before every read that may block, a read waits only
/// for the end of its own token or line, and the program ends when the solver returns.
///
/// # Memory
/// Two buffers of 64 KiB and the longest word or line, whatever the size of the input. Vectors grow
/// with the data, so a false count reserves nothing.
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
/// and the process exits with status 2. An [`Error`] about the game names no line. If `solve`
/// succeeds, no more input is waited for, but data left in the buffer gets a warning. A closed output
/// pipe ends the process quietly; any other failed write is an error with status 2.
pub fn run(solve: impl FnOnce(&mut Io) -> Result<()>) {
    match drive(&mut system::Standard, solve) {
        Ok(None) => {}
        Ok(Some(unread)) => system::report(b"warning: ", &unread),
        Err(error) => system::fail(&error),
    }
}

/// Like [`run`], with a stack of `bytes` for deep recursion: `io::run_with_stack(256 << 20, solve)`.
///
/// Natively this starts one thread and waits for it. Only the part of the stack that is used counts
/// as memory.
pub fn run_with_stack(bytes: usize, solve: impl FnOnce(&mut Io) -> Result<()> + Send) {
    system::with_stack(bytes, || run(solve));
}

/// Runs `solve` on `input` and returns what it printed, for tests. Unread input is ignored.
///
/// # Errors
/// The error of `solve`, with its line in front if it is about the input.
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
    let unread = solve(&mut io).and_then(|()| {
        io.past.all = true; // Another read could block.
        io.start_token()
    });
    io.flush();
    let locate = |text: &[u8]| {
        Error::join(&[b"line ", Decimal::unsigned(io.line_number()).as_bytes(), b": ", text])
    };
    match unread {
        Ok(unread) => Ok(unread.then(|| locate(b"ignored data after the last case"))),
        Err(error) if error.has_line => Err(locate(&error.message)),
        Err(error) => Err(error),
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
