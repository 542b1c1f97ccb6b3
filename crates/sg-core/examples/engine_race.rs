//! Races the engine against `ogsolve`, and checks that both compute the same values.
//!
//! ```text
//! cargo run --release -p sg-core --example engine_race                  # both lists
//! cargo run --release -p sg-core --example engine_race -- named         # six well-known codes
//! cargo run --release -p sg-core --example engine_race -- unsolved      # twenty open ones
//! cargo run --release -p sg-core --example engine_race -- 0.165 0.6:500000
//! ```
//!
//! A code runs to heap 2^17, or to the heap after its colon; if the engine proves a period sooner,
//! both stop there. The time of `ogsolve` is the best of its five methods, by its own clock. That
//! of the engine is the best of four runs: two before those and two after, so that both meet the
//! same swings in the machine's speed.

use sg_core::engine::Engine;
use sg_core::heap::Octal;
use std::error::Error;
use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const NAMED: &str = "0.6:1048576 0.161:1048576 0.354:20126200 0.376:4536507 0.007:65536 0.564";
const UNSOLVED: &str = "0.04 0.74 0.76 0.005 0.014 0.016 0.024 0.034 0.054 0.104 \
                        0.114 0.135 0.142 0.167 0.172 0.204 0.244 0.324 0.364 0.744";
const METHODS: [&str; 5] = ["rc2", "rc", "rc2s", "rcs", "naive"];

/// One computation of heaps `0..=last`.
struct Run {
    last: usize,
    seconds: f64,
    checksum: u32,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.join(" ").as_str() {
        _ if cfg!(debug_assertions) => Err("the race needs --release".into()),
        "" => race_all(NAMED).and_then(|()| race_all(UNSOLVED)),
        "named" => race_all(NAMED),
        "unsolved" => race_all(UNSOLVED),
        entries => race_all(entries),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", error);
            ExitCode::FAILURE
        }
    }
}

/// Prints a table with a row for each entry.
fn race_all(entries: &str) -> Result<()> {
    let entries: Vec<_> = entries.split_whitespace().map(parse_entry).collect::<Result<_>>()?;
    let threads = [NonZeroUsize::new(1).unwrap(), std::thread::available_parallelism()?];
    println!("{:31}ogsolve{:>26}{:>11} threads", "", "1 thread", threads[1]);
    println!("code          last  method     seconds    seconds   ratio    seconds   ratio");
    let mut ratios = [Vec::new(), Vec::new()];
    for (code, last) in &entries {
        let mut engine =
            [run_engine(code, *last, threads[0])?, run_engine(code, *last, threads[1])?];
        retry(code, threads, &mut engine)?;
        let (method, ogsolve) = best_ogsolve(code, engine[0].last)?;
        retry(code, threads, &mut engine)?;
        retry(code, threads, &mut engine)?;
        if engine.iter().any(|run| run.checksum != ogsolve.checksum) {
            return Err(format!("the checksums of {} to {} differ", code, ogsolve.last).into());
        }
        print!("{:8}{:10}  {:8}{:10.3}", code.to_string(), ogsolve.last, method, ogsolve.seconds);
        for (run, ratios) in engine.iter().zip(&mut ratios) {
            let ratio = ogsolve.seconds / run.seconds;
            print!("{:11.3}{:8.1}", run.seconds, ratio);
            ratios.push(ratio);
        }
        println!();
    }
    let means = [geometric_mean(&ratios[0]), geometric_mean(&ratios[1])];
    let worst = ratios.map(|ratios| ratios.into_iter().fold(f64::INFINITY, f64::min));
    println!("{:38}{:19.1}{:19.1}", "geometric mean", means[0], means[1]);
    println!("{:38}{:19.1}{:19.1}\n", "worst", worst[0], worst[1]);
    Ok(())
}

fn parse_entry(entry: &str) -> Result<(Octal, usize)> {
    let (code, last) = entry.split_once(':').unwrap_or((entry, "131072"));
    Ok((Octal::parse(code)?, last.parse().map_err(|_| format!("bad last heap in {}", entry))?))
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// Repeats the engine's runs, and keeps the better times.
fn retry(code: &Octal, threads: [NonZeroUsize; 2], runs: &mut [Run; 2]) -> Result<()> {
    for (best, threads) in runs.iter_mut().zip(threads) {
        best.seconds = best.seconds.min(run_engine(code, best.last, threads)?.seconds);
    }
    Ok(())
}

fn run_engine(code: &Octal, last: usize, threads: NonZeroUsize) -> Result<Run> {
    let start = Instant::now();
    let mut engine = Engine::octal(code);
    engine.set_threads(threads);
    engine.extend(last)?;
    let seconds = start.elapsed().as_secs_f64();
    let (low, high) = engine.values().iter().fold((0u16, 0u16), |(low, high), value| {
        let low = low.wrapping_add(value.0 as u16);
        (low, high.wrapping_add(low))
    });
    let checksum = (u32::from(high) << 16) | u32::from(low);
    Ok(Run { last: engine.values().len() - 1, seconds, checksum })
}

/// A trial at an eighth of the length drops the methods that are three times slower than another.
/// The rest run in full, each until it is slower than the best so far.
fn best_ogsolve(code: &Octal, last: usize) -> Result<(&'static str, Run)> {
    let trial = fastest_methods(code, last / 8, &METHODS, 3.0)?;
    let kept: Vec<&str> = trial.iter().map(|&(method, _)| method).collect();
    Ok(fastest_methods(code, last, &kept, 1.0)?.remove(0))
}

/// The methods that take at most `slack` times as long as the fastest, fastest first.
fn fastest_methods<'a>(
    code: &Octal,
    last: usize,
    methods: &[&'a str],
    slack: f64,
) -> Result<Vec<(&'a str, Run)>> {
    let mut finished = Vec::new();
    let mut limit = f64::INFINITY;
    for &method in methods {
        if let Some(run) = run_ogsolve(code, last, method, limit)? {
            limit = limit.min(slack * run.seconds);
            finished.push((method, run));
        }
    }
    finished.retain(|(_, run)| run.seconds <= limit);
    finished.sort_by(|(_, a), (_, b)| a.seconds.total_cmp(&b.seconds));
    Ok(finished)
}

/// Nothing if it takes more than `limit` seconds.
fn run_ogsolve(code: &Octal, last: usize, method: &str, limit: f64) -> Result<Option<Run>> {
    /// Seconds allowed for what `ogsolve` does outside its own clock.
    const START_UP: f64 = 0.2;
    let mut command = Command::new("ogsolve");
    command.args([&code.to_string(), "-n", &last.to_string(), "-m", method]);
    let mut child = command.stdout(Stdio::piped()).spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => "ogsolve is not on the PATH; run `cargo install ogsolve`".into(),
        _ => format!("cannot start ogsolve: {}", error),
    })?;
    let start = Instant::now();
    while child.try_wait()?.is_none() {
        if start.elapsed().as_secs_f64() > limit + START_UP {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    let report = String::from_utf8(child.wait_with_output()?.stdout)?;
    let run = parse_report(&report, last);
    Ok(Some(run.ok_or_else(|| format!("no result from {:?}:\n{}", command, report))?))
}

fn parse_report(report: &str, last: usize) -> Option<Run> {
    let field = |label: &str| report.split_once(label)?.1.split_whitespace().next();
    let time = field("calculation time:")?;
    let units = [("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)];
    let (number, unit) =
        units.iter().find_map(|&(name, unit)| Some((time.strip_suffix(name)?, unit)))?;
    let checksum = u32::from_str_radix(field("checksum:")?, 16).ok()?;
    Some(Run { last, seconds: number.parse::<f64>().ok()? * unit, checksum })
}
