//! Everything that a problem's `tests/checker.rs` or `tests/interactor.rs` needs. This package's
//! `README.md` has an example, and the lines that declare such a file in `Cargo.toml`.

mod reader;

pub use crate::require;
pub use proptest::prelude::RngExt;
pub use proptest::test_runner::TestRng;
pub use reader::Reader;

use sg_runner::grading::{KATTIS_AC, KATTIS_MESSAGE, KATTIS_WA};
use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;

/// Why a checker or an interactor does not accept.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The program is wrong. [`require!`] returns this.
    Wrong(String),
    /// The input, the reference answer or the checker is wrong, so the case has no verdict. A panic
    /// means the same.
    Failed(String),
}

/// The result of a checker or an interactor, and of each of its reads.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Rejects the program with a message, written as for `format!`, unless the condition holds.
#[macro_export]
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::judge::Error::Wrong(format!($($message)+)));
        }
    };
}

/// The `main` of a checker. `check` gets the input, the program's output and the reference answer.
/// Output that it leaves unread is wrong. Where no answer is known, as in `bench`, the output
/// stands in for it.
pub fn checker(check: impl FnOnce(&mut Reader, &mut Reader, &mut Reader) -> Result<()>) -> ! {
    run_as_validator(|input, answer| {
        let mut output = Reader::of_program();
        check(input, &mut output, answer)?;
        output.expect_end()
    })
}

/// The `main` of an interactor. `interact` gets the case's input, the program, and the reference
/// answer, which is empty if there is none. The program sees only what it is sent. After
/// `interact` it must exit without more output.
pub fn interactor(interact: impl FnOnce(&mut Reader, &mut Solver, &mut Reader) -> Result<()>) -> ! {
    run_as_validator(|input, answer| {
        let mut solver = Solver(Reader::of_program());
        interact(input, &mut solver, answer)?;
        sg_runner::close_stdout();
        solver.0.expect_end()
    })
}

/// The program that an interactor talks to.
pub struct Solver(Reader);

impl Solver {
    /// Sends one line at once. A program that has quit shows at the next read.
    pub fn send(&mut self, line: impl Display) {
        let _ = std::io::stdout().write_all(format!("{line}\n").as_bytes());
    }

    /// Its next token, as [`Reader::read`] gives it.
    pub fn read<T: std::str::FromStr>(&mut self) -> Result<T> {
        self.0.read()
    }

    /// Its next `count` tokens.
    pub fn vec<T: std::str::FromStr>(&mut self, count: usize) -> Result<Vec<T>> {
        self.0.vec(count)
    }
}

/// Random numbers that are the same for the same `seed`, so that a failure can be repeated.
pub fn rng(seed: u64) -> TestRng {
    crate::stress::seeded_rng(seed)
}

fn run_as_validator(body: impl FnOnce(&mut Reader, &mut Reader) -> Result<()>) -> ! {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [input, answer, feedback, ..] = &arguments[..] else {
        eprintln!("usage: PROGRAM INPUT ANSWER FEEDBACK_DIR/ < OUTPUT");
        std::process::exit(2)
    };
    let run = || body(&mut Reader::open("input", input)?, &mut Reader::open("answer", answer)?);
    let (status, message) = match run() {
        Ok(()) => std::process::exit(KATTIS_AC),
        Err(Error::Wrong(message)) => (KATTIS_WA, message),
        Err(Error::Failed(message)) => (1, message),
    };
    if std::fs::write(feedback.join(KATTIS_MESSAGE), &message).is_err() {
        eprintln!("{message}");
    }
    std::process::exit(status)
}
