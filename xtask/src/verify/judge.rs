//! Gives one case its verdict, and keeps its snapshot files in step.

use super::cases::{Case, Kind};
use super::report::CaseResult;
use super::transcript::{Complaint, Transcript};
use super::{diff, snapshot, Subject};
use crate::files;
use anyhow::{Context, Result};
use harness::{judged_lines, Comparison, Ending, Limits, Run, Verdict};
use std::path::Path;

/// The exit status with which a solver refuses its input.
const REFUSAL: i32 = 2;

/// What becomes of output that differs from its snapshot, or has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recording {
    /// No file is touched.
    Off,
    /// It is left in a `.snap.new` for review.
    Propose,
    /// It becomes the snapshot.
    Accept,
}

struct Ruling {
    verdict: Verdict,
    /// What to show the user. Empty if there is nothing to say.
    detail: String,
}

const ACCEPTED: Ruling = Ruling { verdict: Verdict::Ac, detail: String::new() };

pub fn judge(subject: &Subject, case: &Case, recording: Recording) -> Result<CaseResult> {
    let limits = if case.kind == Kind::Extra { Limits::GENEROUS } else { subject.problem.limits };
    let run = subject.program.run_file(&case.input, limits)?;
    let pending = case.input.with_extension("snap.new");
    if recording != Recording::Off {
        remove(&pending)?;
    }
    let refused = case.kind == Kind::Invalid && run.ending == Ending::Status(REFUSAL);
    let mut ruling = match run.ending.failure().filter(|_| !refused) {
        Some(verdict) => {
            Ruling { verdict, detail: format!("{}\n{}", run.ending, diff::excerpt(&run.stderr)) }
        }
        None => against_judge(&case.judge_answers, &run)?,
    };
    if ruling.verdict == Verdict::Ac && (case.snapshot.is_some() || case.judge_answers.is_empty()) {
        let status = if refused { REFUSAL } else { 0 };
        let complaint =
            (case.kind == Kind::Invalid).then_some(Complaint { stderr: run.stderr, status });
        let actual = Transcript { stdout: run.stdout, complaint };
        ruling = against_snapshot(case.snapshot.as_deref(), &actual);
        match recording {
            _ if ruling.verdict == Verdict::Ac => {}
            Recording::Off => {}
            Recording::Propose => snapshot::write(&pending, &actual)?,
            Recording::Accept => {
                let path = case.snapshot.clone().unwrap_or(case.input.with_extension("snap"));
                snapshot::write(&path, &actual)?;
                let detail = format!("{}stored {}\n", ruling.detail, files::shown(&path));
                ruling = Ruling { detail, ..ACCEPTED };
            }
        }
    }
    Ok(CaseResult {
        problem: subject.problem.id.clone(),
        case: case.name.clone(),
        verdict: ruling.verdict,
        time: run.time,
        memory: run.memory,
        detail: ruling.detail,
        proposed: recording == Recording::Propose && pending.exists(),
    })
}

fn against_judge(answers: &[impl AsRef<Path>], run: &Run) -> Result<Ruling> {
    for path in answers.iter().map(AsRef::as_ref) {
        let name = files::shown(path);
        let saved = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
        // What Windows editors add is no part of the answer.
        let expected = saved.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&saved).trim_ascii_end();
        let expected = expected.strip_suffix(b"\x1A").unwrap_or(expected);
        let verdict = Comparison::AsJudges.verdict(expected, &run.stdout);
        if verdict != Verdict::Ac {
            let detail = match expected {
                [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => "is UTF-16 text; save it as UTF-8\n".into(),
                _ => diff::between(&judged_lines(expected), &judged_lines(&run.stdout)),
            };
            return Ok(Ruling { verdict, detail: format!("{name} {detail}") });
        }
    }
    Ok(ACCEPTED)
}

fn against_snapshot(path: Option<&Path>, actual: &Transcript) -> Ruling {
    let stored = path.context("no answer is stored").and_then(snapshot::read);
    let expected = match stored {
        Ok(expected) => expected,
        Err(why) => {
            let detail =
                format!("{why:#}; the program printed:\n{}", diff::excerpt(&shown(actual)));
            return Ruling { verdict: Verdict::New, detail };
        }
    };
    let verdict = match Comparison::Exact.verdict(&shown(&expected), &shown(actual)) {
        _ if expected == *actual => return ACCEPTED,
        Verdict::Pe => Verdict::Pe,
        _ => Verdict::Wa,
    };
    Ruling { verdict, detail: diff::between(&shown(&expected), &shown(actual)) }
}

/// Both streams and the status as one text.
fn shown(run: &Transcript) -> Vec<u8> {
    let Some(Complaint { stderr, status }) = &run.complaint else { return run.stdout.clone() };
    let status = format!("[exit status {status}]\n");
    [&run.stdout, &b"[stderr]\n"[..], stderr, status.as_bytes()].concat()
}

fn remove(path: &Path) -> Result<()> {
    match std::fs::remove_file(path) {
        Err(_) if !path.exists() => Ok(()),
        other => other.with_context(|| format!("cannot remove {}", path.display())),
    }
}
