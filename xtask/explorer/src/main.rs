//! Computes an impartial game's values and finds their pattern.
//!
//! A [`source`] gives the values, the [`finder`] looks for a formula, and [`report`] prints both.

mod args;
mod columns;
mod finder;
mod interrupt;
#[path = "../../src/output.rs"]
mod output;
mod report;
mod source;
mod table;
mod text;

use anyhow::Result;
use args::{Args, Format};
use report::{plot, Answers, Findings};
use source::{Data, Rule};
use std::process::ExitCode;

fn main() -> ExitCode {
    run(&Args::from_command_line()).unwrap_or_else(|error| {
        anstream::eprintln!("error: {error:#}");
        ExitCode::from(if error.is::<interrupt::Interrupted>() { interrupt::STATUS } else { 2 })
    })
}

/// After Ctrl-C it reports on the values so far, and then fails as interrupted.
fn run(args: &Args) -> Result<ExitCode> {
    let rule = Rule::parse(&args.rule)?;
    args.check()?;
    let names = args.names();
    // Never freed, so that a thread that reads it need not be waited for.
    let data = Box::leak(Box::new(Data::compute(&rule, &args.request())?));
    let was_stopped = interrupt::take();
    if let Some(path) = &args.plot {
        output::write_atomically(path, plot::svg(&rule.to_string(), data, &names)?.as_bytes())?;
    }
    let answers = Answers::new(&rule, data, &names, args.at, &args.moves)?;
    let wants_pattern = match args.format {
        Format::Text => answers.is_empty() && data.period().is_none(),
        Format::Values => false,
        Format::Json | Format::Rust => true,
    };
    let pattern =
        (wants_pattern && !was_stopped).then(|| data.pattern(&names, args.search_time(&rule)));
    let pattern = pattern.flatten();
    let findings = Findings { rule: &rule, data, names: &names, answers, pattern };
    match (args.format, &findings.pattern) {
        (Format::Text, _) => output::print(&findings.text(args.width))?,
        (Format::Json, _) => output::print_json(&findings.json())?,
        (Format::Values, _) => {
            report::print_values(&rule, findings.data, args.to.filter(|_| !was_stopped))?
        }
        (Format::Rust, Some(pattern)) => output::print(&pattern.rust())?,
        (Format::Rust, None) => {}
    }
    if was_stopped || interrupt::requested() {
        return Err(interrupt::Interrupted.into());
    }
    if args.format == Format::Rust && findings.pattern.is_none() {
        anstream::eprintln!("no pattern found; more values or a longer --search may show one");
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}
