//! Runs a program against an interactor.

use super::dialogue::{Dialogue, Side};
use super::programs::Call;
use super::{Convention, JudgeFailure, JudgeProgram, Judged, Ruling};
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
    pub interactor: &'a JudgeProgram,
    pub input: &'a Path,
    pub answer: Option<&'a [u8]>,
}

impl Session<'_> {
    /// After testlib's interactor has accepted, `checker` reads its log as the output.
    pub fn judge(
        &self,
        program: &Program,
        limits: Limits,
        checker: Option<&JudgeProgram>,
    ) -> Result<Judged> {
        let (call, dialogue) = (Call::new(self.interactor, "interactor")?, Dialogue::default());
        let mut sides =
            Sides::start(program, &call.program(self.input, self.answer)?, limits, &dialogue)?;
        let stalled = sides.wait(limits, &dialogue)?;
        let finish =
            |running: Running, side| running.finish(dialogue.written(side), dialogue.stream(side));
        let Judged { run, ruling: ending } = finish(sides.program, Side::Program)?.into();
        let heard = call.ruling(&finish(sides.interactor, Side::Interactor)?);
        // Whoever quits first leaves the other with a closed pipe, so its fault is the cause.
        let program_first = stalled || dialogue.first_to_quit() == Some(Side::Program);
        let mut ruling = match heard {
            Ok(heard) if program_first && ending.verdict != Verdict::Ac => {
                Ruling { message: ending.message + &heard.message, ..ending }
            }
            Err(_) if program_first && ending.verdict != Verdict::Ac => ending,
            Err(JudgeFailure(why)) => return Err(JudgeFailure(why + &dialogue.shown()).into()),
            Ok(heard) if heard.verdict != Verdict::Ac => heard,
            Ok(_) => ending,
        };
        let writes_log = self.interactor.convention == Convention::Testlib;
        if let Some(checker) = checker.filter(|_| writes_log && ruling.verdict == Verdict::Ac) {
            let log = std::fs::read(call.output()).unwrap_or_default();
            ruling = checker.check(self.input, &log, self.answer.unwrap_or(&log))?;
        }
        if ruling.verdict != Verdict::Ac {
            ruling.message += &dialogue.shown();
        }
        Ok(Judged { run, ruling })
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
        let ((judge_reads, to_judge), (from_judge, judge_writes)) = (pipe()?, pipe()?);
        dialogue.relay(Side::Program, from_program, to_judge)?;
        dialogue.relay(Side::Interactor, from_judge, to_program)?;
        let generous = Limits::GENEROUS;
        Ok(Sides {
            interactor: Running::start(
                interactor,
                judge_reads.into(),
                judge_writes.into(),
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
