//! The programs of a jury, which are checkers and interactors: how they are called, and what their
//! exit status means.

use super::Ruling;
use crate::excerpt::excerpt;
use crate::{temporary, Ending, Limits, Program, Run, Verdict};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::{Path, PathBuf, MAIN_SEPARATOR_STR};
use std::{fmt, fs};
use tempfile::TempDir;

/// The exit status with which a Kattis validator accepts.
pub const KATTIS_AC: i32 = 42;
/// The exit status with which it rejects.
pub const KATTIS_WA: i32 = 43;
/// The file in its feedback folder that holds its message.
pub const KATTIS_MESSAGE: &str = "judgemessage.txt";

/// A checker or an interactor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JuryProgram {
    pub program: Program,
    pub convention: Convention,
    /// What a validator gets after its feedback folder.
    pub flags: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Convention {
    /// `checker INPUT OUTPUT ANSWER`, and `interactor INPUT LOG [ANSWER]`.
    Testlib,
    /// `validator INPUT ANSWER FEEDBACK/ [FLAGS]`, with the output on standard input.
    Kattis,
    /// One in the problem's crate. It is called as Kattis's are, so that status 0 does not accept.
    Crate,
}

/// A checker or an interactor failed, so the case has no verdict.
#[derive(Debug)]
pub struct JuryFailure(pub(super) String);

impl fmt::Display for JuryFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.trim_end())
    }
}

impl std::error::Error for JuryFailure {}

/// The files of one call.
pub(super) struct Call<'a> {
    jury: &'a JuryProgram,
    /// `checker` or `interactor`.
    role: &'static str,
    folder: TempDir,
}

impl JuryProgram {
    pub fn new(program: Program, convention: Convention) -> JuryProgram {
        JuryProgram { program, convention, flags: Vec::new() }
    }

    pub(super) fn check(&self, input: &Path, output: &[u8], answer: &[u8]) -> Result<Ruling> {
        let call = Call::new(self, "checker")?;
        temporary::write(&call.output(), output)?;
        let program = call.program(input, Some(answer))?;
        Ok(call.ruling(&program.run_file(&call.output(), Limits::GENEROUS)?)?)
    }
}

impl<'a> Call<'a> {
    pub fn new(jury: &'a JuryProgram, role: &'static str) -> Result<Call<'a>> {
        Ok(Call { jury, role, folder: temporary::folder()? })
    }

    /// The output that a checker reads, or the log that testlib's interactor writes.
    pub fn output(&self) -> PathBuf {
        self.folder.path().join("output")
    }

    /// The checker or the interactor, with its arguments.
    pub fn program(&self, input: &Path, answer: Option<&[u8]>) -> Result<Program> {
        let answer_file = self.folder.path().join("answer");
        temporary::write(&answer_file, answer.unwrap_or_default())?;
        let program = self.jury.program.clone().arg(std::path::absolute(input)?);
        Ok(match self.jury.convention {
            Convention::Testlib if answer.is_none() => program.arg(self.output()),
            Convention::Testlib => program.arg(self.output()).arg(answer_file),
            Convention::Kattis | Convention::Crate => {
                let mut feedback = OsString::from(self.folder.path());
                feedback.push(MAIN_SEPARATOR_STR);
                self.jury.flags.iter().fold(program.arg(answer_file).arg(feedback), Program::arg)
            }
        })
    }

    pub fn ruling(&self, run: &Run) -> Result<Ruling, JuryFailure> {
        use Convention::{Crate, Kattis, Testlib};
        let (role, explanation) = (self.role, run.explanation());
        let feedback = self.feedback(KATTIS_MESSAGE).unwrap_or_default();
        let said = excerpt(&feedback) + &excerpt(&run.stderr);
        if run.ending == Ending::Status(KATTIS_AC) && self.feedback("nextpass.in").is_some() {
            let message = "wrote nextpass.in, but problems with several passes are not supported";
            return Err(JuryFailure(format!("the {role} {message}")));
        }
        if let Some(score) = self.partial_score(run) {
            let message =
                format!("{role}: a score that may be partial is not accepted\n{score}{said}");
            return Ok(Ruling { verdict: Verdict::Wa, message });
        }
        let verdict = match (self.jury.convention, run.ending) {
            (Testlib, Ending::Status(0)) | (Kattis | Crate, Ending::Status(KATTIS_AC)) => {
                return Ok(Verdict::Ac.into())
            }
            (Testlib, Ending::Status(1)) if !python_crashed(&run.stderr) => Verdict::Wa,
            (Kattis | Crate, Ending::Status(KATTIS_WA)) => Verdict::Wa,
            (Testlib, Ending::Status(2)) if !python_crashed(&run.stderr) => Verdict::Pe,
            (convention, ending) => {
                let advice = match (convention, ending) {
                    (Kattis, Ending::Status(0)) => "a validator exits with 42 or 43\n",
                    (Crate, Ending::Status(0)) => {
                        "its [[test]] in Cargo.toml needs harness = false\n"
                    }
                    _ => "",
                };
                let message = format!("the {role} failed ({explanation})\n{said}{advice}");
                return Err(JuryFailure(message));
            }
        };
        let said = if said.is_empty() { "rejected, with no message\n" } else { &said };
        Ok(Ruling { verdict, message: format!("{role}: {said}") })
    }

    /// A file that a Kattis validator has left.
    fn feedback(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.folder.path().join(name)).ok()
    }

    /// If `run` gave a score that is not known to be the full one: the lines that show the score,
    /// apart from standard error.
    fn partial_score(&self, run: &Run) -> Option<String> {
        match (self.jury.convention, run.ending) {
            // The exit status of testlib's `_pc(n)` is n, so only the message tells.
            (Convention::Testlib, Ending::Status(_)) => {
                String::from_utf8_lossy(&run.stderr).lines().any(gives_score).then(String::new)
            }
            (Convention::Kattis, Ending::Status(KATTIS_AC)) => {
                let shown = |name| Some(format!("{name}: {}", excerpt(&self.feedback(name)?)));
                let is_full =
                    |text: Vec<u8>| String::from_utf8_lossy(&text).trim().parse() == Ok(1.0);
                match self.feedback("score_multiplier.txt").is_some_and(is_full) {
                    true => None,
                    false => shown("score_multiplier.txt").or_else(|| shown("score.txt")),
                }
            }
            _ => None,
        }
    }
}

/// Whether `line` is what testlib prints for `_pc`, `quitp` or `quitpi`.
fn gives_score(line: &str) -> bool {
    let mut words = line.split_whitespace();
    match [words.next(), words.next()] {
        [Some("partially"), Some(word)] => word.starts_with("correct"),
        [Some("points"), Some(word)] => {
            word.parse::<f64>().is_ok() || word.starts_with("points_info")
        }
        _ => false,
    }
}

/// Python exits with 1 when a script crashes or does not parse, and with 2 when it is missing.
fn python_crashed(stderr: &[u8]) -> bool {
    let text = String::from_utf8_lossy(stderr);
    let signs = ["Traceback (most recent call last):", "SyntaxError: ", ": can't open file "];
    text.starts_with("  File \"") || signs.iter().any(|sign| text.contains(sign))
}
