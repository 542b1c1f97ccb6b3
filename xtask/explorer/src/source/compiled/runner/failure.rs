//! Reports a panic of the rule, or a rule that does not end, with its position.

use super::{rule, COLUMNS};
use std::io::Write;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

pub const TICK_MILLISECONDS: u64 = 20;
/// A game is taken to be endless if no position gets its value for this long.
const MOST_SECONDS: u64 = 5;
/// Only this many heaps of a list are named.
const MOST_NAMED: usize = 16;

static TICKS: AtomicU64 = AtomicU64::new(0);
/// The tick at which the last position got its value.
static LAST_PROGRESS: AtomicU64 = AtomicU64::new(0);
static IS_BUSY: AtomicBool = AtomicBool::new(false);
/// The position that the user's code is looking at.
static CURRENT: [AtomicUsize; MOST_NAMED] = [ZERO; MOST_NAMED];
static CURRENT_LENGTH: AtomicUsize = ZERO;
const ZERO: AtomicUsize = AtomicUsize::new(0);

/// A clock that is cheap to read.
pub fn ticks() -> u64 {
    TICKS.load(Relaxed)
}

pub fn note_progress() {
    LAST_PROGRESS.store(ticks(), Relaxed);
}

pub fn set_busy(is_busy: bool) {
    note_progress();
    IS_BUSY.store(is_busy, Relaxed);
}

#[inline]
pub fn set_current(position: &[usize]) {
    CURRENT.iter().zip(position).for_each(|(slot, &number)| slot.store(number, Relaxed));
    CURRENT_LENGTH.store(position.len(), Relaxed);
}

fn current() -> String {
    let length = CURRENT_LENGTH.load(Relaxed);
    let position = Vec::from_iter(CURRENT.iter().take(length).map(|slot| slot.load(Relaxed)));
    named(&position) + if length > MOST_NAMED { " and more" } else { "" }
}

pub fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

pub fn named(position: &[usize]) -> String {
    let equations = rule::NAMES.iter().zip(position).map(|(name, x)| format!("{} = {}", name, x));
    match COLUMNS {
        _ if position.len() != COLUMNS || COLUMNS == 0 => format!("{:?}", position),
        1 => joined(equations, ""),
        _ => format!("({})", joined(equations, ", ")),
    }
}

pub fn fail(message: &str) -> ! {
    fail_at("- 0 0", message)
}

fn fail_at(place: &str, message: &str) -> ! {
    // The reader may be gone, and then there is nobody to tell.
    let _ = writeln!(std::io::stdout(), "\nerror {} {}", place, message.replace('\n', " "));
    std::process::exit(1)
}

/// Catches panics, and starts the clock.
pub fn watch() {
    std::panic::set_hook(Box::new(|panic| {
        let payload = panic.payload();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let cause = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        let place = panic.location().expect("a panic has a place");
        let file = place.file().rsplit(['/', '\\']).next().unwrap_or("-");
        let subject = if file == "condition.rs" { "condition" } else { "rule" };
        let message = format!("the {} fails at {}: {}", subject, current(), cause);
        fail_at(&format!("{} {} {}", file, place.line(), place.column()), &message)
    }));
    std::thread::spawn(|| loop {
        std::thread::sleep(Duration::from_millis(TICK_MILLISECONDS));
        let waited = (TICKS.fetch_add(1, Relaxed) + 1).saturating_sub(LAST_PROGRESS.load(Relaxed));
        if IS_BUSY.load(Relaxed) && waited * TICK_MILLISECONDS > MOST_SECONDS * 1000 {
            fail(&format!(
                "the rule or the game does not seem to end: {} has no value after {} s",
                current(),
                MOST_SECONDS
            ));
        }
    });
}
