//! Gives one stored case its verdict.

use super::report::CaseResult;
use super::{snapshot, Standard, Verification};
use crate::candidates::Candidate;
use crate::cases::transcript::{Complaint, Transcript};
use crate::cases::{self, Case, Kind};
use crate::{diff, files};
use anyhow::{Context, Result};
use sg_runner::grading::{Graded, Grading, Ruling};
use sg_runner::{excerpt, Comparison, Ending, Limits, Run, Verdict};
use std::path::Path;

/// The exit status with which a solver refuses its input.
const REFUSAL: i32 = 2;

pub fn grade(
    verification: &Verification,
    candidate: &Candidate,
    case: &Case,
) -> Result<CaseResult> {
    let limits = if case.kind == Kind::Extra { Limits::GENEROUS } else { candidate.problem.limits };
    verification.recording.clear(case)?;
    // A checker or an interactor cannot read invalid input, so that is graded by its snapshot alone.
    let grading = &match case.kind {
        Kind::Invalid => Grading::default(),
        _ => candidate.grading.clone().with_validator_flags(&case.validator_flags),
    };
    let Graded { run, mut ruling } = if grading.is_interactive() {
        grading.grade(&candidate.program, &case.input, first_answer(case)?.as_deref(), limits)?
    } else {
        let Graded { run, ruling } = Grading::run(&candidate.program, &case.input, limits)?;
        let refused = case.kind == Kind::Invalid && run.ending == Ending::Status(REFUSAL);
        let output = Output { verification, grading, case, run: &run };
        let ruling =
            if ruling.verdict == Verdict::Ac || refused { output.ruling()? } else { ruling };
        Graded { run, ruling }
    };
    let diff_has_stderr = case.kind == Kind::Invalid && ruling.verdict != Verdict::Re;
    if ruling.verdict != Verdict::Ac && !diff_has_stderr {
        ruling.message += &diff::standard_error(&run.stderr);
    }
    Ok(CaseResult {
        problem: candidate.problem.id.clone(),
        case: case.name.clone(),
        verdict: ruling.verdict,
        time: run.time,
        memory: run.memory,
        detail: ruling.message,
        proposed: verification.recording.has_proposed(case),
    })
}

/// The reference answer that an interactor gets.
pub fn first_answer(case: &Case) -> Result<Option<Vec<u8>>> {
    match (case.plain_answers.first(), &case.snapshot) {
        (Some(path), _) => cases::read_answer(path).map(Some),
        (None, Some(path)) => Ok(Some(snapshot::read(path)?.stdout)),
        (None, None) => Ok(None),
    }
}

/// The output of a run that ended well.
struct Output<'a> {
    verification: &'a Verification<'a>,
    grading: &'a Grading,
    case: &'a Case,
    run: &'a Run,
}

impl Output<'_> {
    /// It must match every answer that the case has.
    fn ruling(&self) -> Result<Ruling> {
        for path in &self.case.plain_answers {
            let ruling = self.against_file(path)?;
            if ruling.verdict != Verdict::Ac {
                return Ok(ruling);
            }
        }
        if self.case.snapshot.is_none() && !self.case.plain_answers.is_empty() {
            return Ok(Verdict::Ac.into());
        }
        let actual = self.transcript();
        let ruling = self.against_snapshot(&actual)?;
        if ruling.verdict == Verdict::Ac {
            return Ok(ruling);
        }
        // Output that the checker rejects even as its own reference must never become a snapshot.
        let alone = self.check(&self.run.stdout)?;
        match alone.verdict {
            Verdict::Ac => self.verification.recording.record(self.case, &actual, ruling),
            _ if ruling.verdict == Verdict::New => Ok(alone),
            _ => Ok(ruling),
        }
    }

    fn against_file(&self, path: &Path) -> Result<Ruling> {
        let (name, mut answer) = (files::shown(path), cases::read_answer(path)?);
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = answer[..] {
            let message = format!("{name} is UTF-16 text; save it as UTF-8\n");
            return Ok(Ruling { verdict: Verdict::Wa, message });
        }
        // Output in ASCII cannot be meant to match a space that was pasted from a web page.
        if let (Ok(text), true) = (str::from_utf8(&answer), self.run.stdout.is_ascii()) {
            answer = cases::with_plain_spaces(text).into();
        }
        let mut ruling = self.check(&answer)?;
        if ruling.verdict != Verdict::Ac && ruling.message.is_empty() {
            ruling.message = format!("{name} {}", diff::between_trimmed(&answer, &self.run.stdout));
        }
        Ok(ruling)
    }

    fn against_snapshot(&self, actual: &Transcript) -> Result<Ruling> {
        let path = self.case.snapshot.as_deref().context("no answer is stored");
        let expected = match path.and_then(snapshot::read) {
            Ok(expected) => expected,
            Err(why) => {
                let message = format!("{why:#}; the program printed:\n{}", excerpt(&shown(actual)));
                return Ok(Ruling { verdict: Verdict::New, message });
            }
        };
        if self.grading.checker.is_some() {
            return self.check(&expected.stdout);
        }
        let (wanted, printed) = (shown(&expected), shown(actual));
        if self.verification.standard != Standard::Exact {
            let mut ruling = self.grading.matching.ruling(&wanted, &printed);
            if ruling.verdict != Verdict::Ac && ruling.message.is_empty() {
                ruling.message = diff::between_trimmed(&wanted, &printed);
            }
            return Ok(ruling);
        }
        let verdict = match Comparison::Exact.verdict(&wanted, &printed) {
            _ if expected == *actual => return Ok(Verdict::Ac.into()),
            Verdict::Pe => Verdict::Pe,
            _ => Verdict::Wa,
        };
        Ok(Ruling { verdict, message: diff::between(&wanted, &printed) })
    }

    fn check(&self, answer: &[u8]) -> Result<Ruling> {
        self.grading.check(&self.case.input, &self.run.stdout, answer)
    }

    fn transcript(&self) -> Transcript {
        let status = if self.run.ending == Ending::Status(REFUSAL) { REFUSAL } else { 0 };
        let complaint = || Complaint { stderr: self.run.stderr.clone(), status };
        let complaint = (self.case.kind == Kind::Invalid).then(complaint);
        Transcript { stdout: self.run.stdout.clone(), complaint }
    }
}

/// Both streams and the status as one text.
fn shown(run: &Transcript) -> Vec<u8> {
    let Some(Complaint { stderr, status }) = &run.complaint else { return run.stdout.clone() };
    let status = format!("[exit status {status}]\n");
    [&run.stdout, &b"[stderr]\n"[..], stderr, status.as_bytes()].concat()
}
