//! Computes an impartial game's values and finds their pattern.
//!
//! A source gives the values, the finder looks for a [`formula`], and the report prints both. This
//! is a library only so that tests can build formulas of their own.

mod args;
mod clock;
mod columns;
mod finder;
pub mod formula;
mod report;
mod source;
mod table;
mod text;

use anyhow::Result;
use args::{Args, Format};
use finder::{Finder, Found, Missing};
use report::{page, plot, Answers, Findings, Title};
use sg_common::{interrupt, output};
use source::{Data, Request, Rule, Source};
use std::cell::OnceCell;
use std::ops::Deref;
use std::process::ExitCode;
use std::time::Duration;
use table::Beyond;

pub fn main() -> ExitCode {
    interrupt::exit_code_of(|| run(&Args::from_command_line()))
}

/// After Ctrl-C it reports on the values so far, and then fails as interrupted.
fn run(args: &Args) -> Result<ExitCode> {
    let (rule, request) = (&Rule::parse(&args.rule)?, &args.request());
    args.check(rule)?;
    let title = &Title { given: args.title(rule), rule, is_misere: request.is_misere };
    let mut source = Source::new(rule, request.clone());
    // Never freed, so that a thread that reads it need not be waited for.
    let data = Box::leak(Box::new(source.compute()?));
    let was_stopped = interrupt::take();
    if let Some(path) = &args.plot {
        output::write_atomically(path, plot::svg(title, request, data)?.as_bytes())?;
    }
    let answers = &Answers::new(&mut source, data, args.at.as_ref(), &args.moves)?;
    let data = &*data;
    let graph = args.html.as_ref().map(|_| source.graph(data, page::GRAPH_BYTES)).transpose()?;
    let wants_pattern = !was_stopped
        && match args.format {
            Format::Json | Format::Rust | Format::Cpp => true,
            _ if data.period().is_some() => false,
            Format::Text => graph.is_some() || answers.is_empty(),
            Format::Values => graph.is_some(),
        };
    let time = args.search_time(rule);
    let print = |beyond: &dyn Deref<Target = Beyond>| {
        let pattern = wants_pattern.then(|| pattern(rule, request, data, beyond, time)).flatten();
        let report = OnceCell::new();
        let findings = &Findings { title, rule, request, data, beyond, answers, pattern, report };
        if let Some((path, graph)) = args.html.as_ref().zip(graph.as_ref()) {
            output::write_atomically(path, page::html(findings, graph, args.width)?.as_bytes())?;
            anstream::eprintln!("wrote {}; open it in a browser", path.display());
        }
        print(args, findings, was_stopped)
    };
    let status = match wants_pattern && !time.is_zero() {
        true => source.with_beyond(data, print)?,
        false => print(&&Beyond::default())?,
    };
    if was_stopped || interrupt::requested() {
        return Err(interrupt::Interrupted.into());
    }
    Ok(status)
}

/// The proved period, or else what the finder finds within `time`, if it is given any.
fn pattern(
    rule: &Rule,
    request: &Request,
    data: &Data,
    beyond: &dyn Deref<Target = Beyond>,
    time: Duration,
) -> Option<Result<Found, Missing>> {
    let (parameters, has_only_winners) = (&request.parameters(), request.is_misere);
    let mut result = match (data, data.period()) {
        (Data::Heaps(sequence), Some(period)) => {
            Ok(finder::of_period(sequence.values(), period, parameters))
        }
        _ if time.is_zero() => return None,
        _ => {
            let table = &data.table(finder::MOST_SEARCHED);
            Finder { table, rows: data.rows(), beyond, parameters, has_only_winners }.find(time)
        }
    };
    if let Ok(Found { notes, .. }) = &mut result {
        notes.extend(request.condition.map(|it| format!("It is only for positions where {it}.")));
        notes.extend(request.is_misere.then(|| "It is for misère play.".into()));
        notes.extend(rule.meaning().map(|meaning| meaning + "."));
    }
    Some(result).filter(|result| result.is_ok() || !interrupt::requested())
}

fn print(args: &Args, findings: &Findings, was_stopped: bool) -> Result<ExitCode> {
    match (args.format, args.format.language(), &findings.pattern) {
        (Format::Text, ..) => output::print(&findings.text(args.width))?,
        (Format::Json, ..) => output::print_json(&findings.json())?,
        (Format::Values, ..) => {
            report::print_values(findings.rule, findings.data, args.to.filter(|_| !was_stopped))?
        }
        (_, Some(language), Some(Ok(found))) => output::print(&found.code(language))?,
        (.., pattern) => {
            match pattern {
                Some(Err(missing)) => anstream::eprint!("{}", missing.text()),
                _ if was_stopped || interrupt::requested() => {}
                _ => anstream::eprintln!("no pattern found: --search 0 does not look for one"),
            }
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}
