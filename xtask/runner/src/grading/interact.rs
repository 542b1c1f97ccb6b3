//! Runs a program against an interactor.

use super::dialogue::{Dialogue, Side};
use super::jury::Call;
use super::{Convention, Graded, Grading, JuryFailure, JuryProgram, Ruling};
use crate::excerpt::excerpt;
use crate::run::Running;
use crate::{Limits, Program, Verdict};
use anyhow::Result;
use std::io::pipe;
use std::path::Path;
use std::time::{Duration, Instant};

const DEADLOCK: &str = "both sides wait for input; is a flush or a line end missing?";
const NO_EXIT: &str = "it did not exit after the interactor had finished";

/// One case of an interactive problem.
pub struct Session<'a> {
    pub interactor: &'a JuryProgram,
    pub input: &'a Path,
    pub answer: Option<&'a [u8]>,
}

impl Session<'_> {
    /// After testlib's interactor has accepted, its log is the output, which `grading` checks.
    pub fn grade(&self, program: &Program, limits: Limits, grading: &Grading) -> Result<Graded> {
        let (call, dialogue) =
            (Call::new(self.interactor, "interactor")?, Dialogue::new(program.is_shown));
        let mut sides =
            Sides::start(program, &call.program(self.input, self.answer)?, limits, &dialogue)?;
        let stalled = sides.wait(limits, &dialogue)?;
        let finish =
            |running: Running, side| running.finish(dialogue.written(side), dialogue.stream(side));
        let Graded { run, ruling: ending } = finish(sides.program, Side::Program)?.into();
        let heard = call.ruling(&finish(sides.interactor, Side::Interactor)?);
        // Whoever quits first leaves the other with a closed pipe, so its fault is the cause.
        let program_first = stalled || dialogue.first_to_quit() == Some(Side::Program);
        let mut ruling = match heard {
            Ok(heard) if program_first && ending.verdict != Verdict::Ac => {
                Ruling { message: ending.message + &heard.message, ..ending }
            }
            Err(_) if program_first && ending.verdict != Verdict::Ac => ending,
            Err(JuryFailure(why)) => return Err(JuryFailure(why + &dialogue.shown()).into()),
            Ok(heard) if heard.verdict != Verdict::Ac => heard,
            Ok(_) => ending,
        };
        if self.interactor.convention == Convention::Testlib && ruling.verdict == Verdict::Ac {
            let log = std::fs::read(call.output()).unwrap_or_default();
            ruling = self.check_log(&log, dialogue.written(Side::Program) > 0, grading)?;
        }
        if ruling.verdict != Verdict::Ac {
            ruling.message += &dialogue.shown();
        }
        Ok(Graded { run, ruling })
    }

    /// `has_replied` says that the program sent the interactor something.
    fn check_log(&self, log: &[u8], has_replied: bool, grading: &Grading) -> Result<Ruling> {
        let unchecked = |why: &str| {
            Ok(Ruling {
                verdict: Verdict::Ac,
                message: format!("by the interactor alone: {why}\n"),
            })
        };
        match (&grading.checker, self.answer.map(<[u8]>::trim_ascii), log) {
            (None, None, [_, ..]) => return unchecked("its log has no answer and no --checker"),
            // An interactor that logs nothing of what it was told has checked that by itself.
            (None, Some([_, ..]), []) if has_replied => {
                return unchecked("it logged nothing to compare with the answer")
            }
            _ => {}
        }
        let answer = self.answer.unwrap_or(log);
        let mut ruling = grading.check(self.input, log, answer)?;
        if ruling.verdict != Verdict::Ac && grading.checker.is_none() {
            let [log, answer] = [log, answer].map(|text| excerpt(text).trim_end().to_owned());
            ruling.message = format!(
                "the interactor's log differs from the answer, and there is no --checker\n\
                 log:    {log}\nanswer: {answer}\n"
            );
        }
        Ok(ruling)
    }
}

struct Sides {
    program: Running,
    interactor: Running,
}

impl Sides {
    fn start(
        program: &Program,
        interactor: &Program,
        limits: Limits,
        dialogue: &Dialogue,
    ) -> Result<Sides> {
        let ((program_reads, to_program), (from_program, program_writes)) = (pipe()?, pipe()?);
        let ((jury_reads, to_jury), (from_jury, jury_writes)) = (pipe()?, pipe()?);
        dialogue.relay(Side::Program, from_program, to_jury)?;
        dialogue.relay(Side::Interactor, from_jury, to_program)?;
        let generous = Limits::GENEROUS;
        Ok(Sides {
            interactor: Running::start(
                interactor,
                jury_reads.into(),
                jury_writes.into(),
                generous,
            )?,
            program: Running::start(program, program_reads.into(), program_writes.into(), limits)?,
        })
    }

    /// Waits until both have ended. Returns whether they had to be stopped while both waited.
    fn wait(&mut self, limits: Limits, dialogue: &Dialogue) -> Result<bool> {
        let Sides { program, interactor } = self;
        // The time in which neither side computed: since the last byte, and in all.
        let (mut silence, mut idle) = (Duration::ZERO, Duration::ZERO);
        let longest_idle = limits.time.saturating_mul(10).saturating_add(Duration::from_secs(10));
        let (mut written, mut stalled) = ([0, 0], false);
        while !(program.has_ended() && interactor.has_ended()) {
            let step = program.watch(written[0])?;
            interactor.watch(written[1])?;
            let now = [Side::Program, Side::Interactor].map(|side| dialogue.written(side));
            if std::mem::replace(&mut written, now) != now {
                silence = Duration::ZERO;
            }
            if !program.is_runnable() && !interactor.is_runnable() {
                (silence, idle) = (silence + step, idle + step);
            }
            if silence > limits.time || idle > longest_idle {
                stalled |= !program.has_ended() && !interactor.has_ended();
                let is_finished = dialogue.first_to_quit() == Some(Side::Interactor);
                program.stop_for_waiting(if is_finished { NO_EXIT } else { DEADLOCK });
                interactor.stop_for_waiting("it did not exit after the program had finished");
            }
        }
        // A child that has left its process group may hold a pipe open for ever.
        let start = Instant::now();
        while !dialogue.is_over() && start.elapsed() < Duration::from_secs(1) {
            std::thread::sleep(Duration::from_micros(100));
        }
        Ok(stalled)
    }
}
