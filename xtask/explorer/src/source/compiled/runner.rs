//! The program into which a user's rule is compiled, with only `std`. It is no module of this crate.
//!
//! `values LEAST MOST ...`, with a range for each parameter, prints a line of the parameters and the
//! value for each position. `moves SUM HEAP ...` prints a line of the heap's index and the heaps left
//! for each move that wins a sum of value SUM. A failure prints `error LINE COLUMN MESSAGE`, where
//! the place is in `rule.rs`, or is 0 0.

use std::collections::HashMap;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

mod vocabulary;

mod rule {
    use super::vocabulary::Nimber;
    use super::{Moves, Position};

    // Standard output carries the values, so a rule's own prints go to standard error.
    macro_rules! print { ($($all:tt)*) => { eprint!($($all)*) } }
    macro_rules! println { ($($all:tt)*) => { eprintln!($($all)*) } }

    // Defines `NAMES` and `list_moves`.
    include!("rule.rs");
}

const COLUMNS: usize = rule::NAMES.len();
/// A game is taken to be endless if it reaches more positions than this beyond those asked for,
const MOST_EXTRA: usize = 4_000_000;
/// or if no position gets its value for this long.
const MOST_TIME: Duration = Duration::from_secs(5);
const MOST_IN_ARRAY: usize = 1 << 26;

type Position = [usize; COLUMNS];

/// In the memo, a position is one of these, or its value plus `KNOWN`.
const UNSEEN: u32 = 0;
const WAITING: u32 = 1;
const KNOWN: u32 = 2;

static SOLVED: AtomicUsize = AtomicUsize::new(0);
/// The position whose moves are being listed.
static CURRENT: [AtomicUsize; 3] = [AtomicUsize::new(0), AtomicUsize::new(0), AtomicUsize::new(0)];

struct Moves {
    /// The positions below `sizes` are in `array`, and the others in `map`.
    sizes: Position,
    array: Vec<u32>,
    map: HashMap<Position, u32>,
    from: Position,
    /// The positions whose values are wanted, the last first.
    stack: Vec<Position>,
    /// `seen[v] == listing` says that some move has value v.
    seen: Vec<usize>,
    listing: usize,
    /// The values that the rule gave to moves of this listing.
    given: Vec<u64>,
    /// If set, the moves of this value are printed, after this index.
    wanted: Option<(u32, usize)>,
}

impl Moves {
    fn new(largest: Position) -> Moves {
        let sizes = largest.map(|largest| largest.saturating_add(1));
        let count = sizes.iter().fold(1usize, |count, &size| count.saturating_mul(size));
        let (sizes, count) =
            if count <= MOST_IN_ARRAY { (sizes, count) } else { ([0; COLUMNS], 0) };
        Moves {
            sizes,
            array: vec![UNSEEN; count],
            map: HashMap::new(),
            from: largest,
            stack: Vec::new(),
            seen: vec![0],
            listing: 0,
            given: Vec::new(),
            wanted: None,
        }
    }

    #[inline(always)]
    fn entry(&mut self, position: Position) -> &mut u32 {
        if (0..COLUMNS).all(|at| position[at] < self.sizes[at]) {
            &mut self.array[(0..COLUMNS).fold(0, |index, at| index * self.sizes[at] + position[at])]
        } else {
            self.map.entry(position).or_insert(UNSEEN)
        }
    }

    #[inline(always)]
    fn add(&mut self, parts: &[Position]) {
        let value = parts.iter().fold(0, |sum, &part| sum ^ self.look_up(part));
        self.seen[value as usize] = self.listing;
        if let Some((_, index)) = self.wanted.filter(|wanted| wanted.0 == value) {
            println!("{} {}", index, spaced(parts.iter().map(|part| part[0])));
        }
    }

    fn add_value(&mut self, value: u64) {
        self.given.push(value);
        if self.wanted.map(|wanted| u64::from(wanted.0)) == Some(value) {
            fail(&format!(
                "{} has a winning move, but to_value does not say what it leaves",
                named(self.from)
            ));
        }
    }

    /// The value of `part`. If it has none yet, this gives 0, and the moves are listed again later.
    #[inline(always)]
    fn look_up(&mut self, part: Position) -> u32 {
        let entry = *self.entry(part);
        if entry < KNOWN {
            self.wait_for(part, entry);
        }
        entry.saturating_sub(KNOWN)
    }

    fn mex(&mut self) -> usize {
        let mut mex = 0;
        self.given.sort_unstable();
        while self.seen.get(mex) == Some(&self.listing)
            || self.given.binary_search(&(mex as u64)).is_ok()
        {
            mex += 1;
        }
        mex
    }

    #[cold]
    fn wait_for(&mut self, part: Position, entry: u32) {
        if entry == WAITING {
            let back = if part == self.from { "itself".into() } else { named(part) };
            fail(&format!(
                "the game has a cycle: {} has a move back to {}",
                named(self.from),
                back
            ));
        }
        self.stack.push(part);
        if self.stack.len() > 4 * MOST_EXTRA || self.map.len() > MOST_EXTRA {
            fail(&format!(
                "the game does not seem to end: play from {} reaches millions of positions, such as {}",
                named(self.stack[0]),
                named(part)
            ));
        }
    }

    fn list(&mut self, position: Position) {
        (0..COLUMNS).for_each(|at| CURRENT[at].store(position[at], Ordering::Relaxed));
        self.from = position;
        self.listing += 1;
        self.given.clear();
        rule::list_moves(position, self);
    }

    /// A position whose moves reach unknown ones is listed again once those are known.
    fn solve(&mut self, root: Position) -> u32 {
        self.stack.push(root);
        while let Some(&position) = self.stack.last() {
            let height = self.stack.len();
            if *self.entry(position) >= KNOWN {
                self.stack.pop();
                continue;
            }
            *self.entry(position) = WAITING;
            self.list(position);
            if self.stack.len() > height {
                // Solving the smallest first spares the larger ones from waiting for them again.
                self.stack[height..].sort_unstable_by(|a, b| b.cmp(a));
            } else {
                let mex = self.mex();
                // A power of two above every value is above every sum of values.
                self.seen.resize(self.seen.len().max((mex + 1).next_power_of_two()), 0);
                *self.entry(position) = mex as u32 + KNOWN;
                SOLVED.fetch_add(1, Ordering::Relaxed);
            }
        }
        *self.entry(root) - KNOWN
    }
}

fn spaced(numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

fn named(position: Position) -> String {
    let equation = |at: usize| format!("{} = {}", rule::NAMES[at], position[at]);
    match COLUMNS {
        1 => equation(0),
        _ => format!("({})", (0..COLUMNS).map(equation).collect::<Vec<_>>().join(", ")),
    }
}

fn current() -> String {
    named(std::array::from_fn(|at| CURRENT[at].load(Ordering::Relaxed)))
}

fn fail(message: &str) -> ! {
    fail_at(0, 0, message)
}

fn fail_at(line: u32, column: u32, message: &str) -> ! {
    // The reader may be gone, and then there is nobody to tell.
    let _ = writeln!(std::io::stdout(), "error {} {} {}", line, column, message.replace('\n', " "));
    std::process::exit(1)
}

fn catch_failures() {
    std::panic::set_hook(Box::new(|panic| {
        let payload = panic.payload();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let cause = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        let place = panic.location().filter(|place| place.file().ends_with("rule.rs"));
        let (line, column) = place.map_or((0, 0), |place| (place.line(), place.column()));
        fail_at(line, column, &format!("the rule fails at {}: {}", current(), cause))
    }));
    std::thread::spawn(|| loop {
        let before = SOLVED.load(Ordering::Relaxed);
        std::thread::sleep(MOST_TIME);
        if SOLVED.load(Ordering::Relaxed) == before {
            let seconds = MOST_TIME.as_secs();
            fail(&format!(
                "the rule or the game does not seem to end: {} has no value after {} s",
                current(),
                seconds
            ));
        }
    });
}

fn print_values(least: Position, most: Position) {
    let (mut game, mut position) = (Moves::new(most), least);
    let (mut text, mut printed) = (String::new(), Instant::now());
    loop {
        text += &format!("{} {}\n", spaced(position.iter().copied()), game.solve(position));
        let next = (0..COLUMNS).rfind(|&at| position[at] < most[at]);
        if next.is_none() || printed.elapsed() > Duration::from_millis(20) {
            print!("{}", std::mem::take(&mut text));
            printed = Instant::now();
        }
        let at = match next {
            Some(at) => at,
            None => return,
        };
        position[at] += 1;
        position[at + 1..].copy_from_slice(&least[at + 1..]);
    }
}

fn print_moves(sum: u32, heaps: &[usize]) {
    let mut game = Moves::new([heaps.iter().copied().max().unwrap_or(0); COLUMNS]);
    for (index, &heap) in heaps.iter().enumerate() {
        game.wanted = Some((game.solve([heap; COLUMNS]) ^ sum, index));
        game.list([heap; COLUMNS]);
        game.wanted = None;
    }
}

fn main() {
    catch_failures();
    let numbers: Vec<usize> = std::env::args().skip(2).map(|it| it.parse().unwrap()).collect();
    let ends = |end: usize| std::array::from_fn(|at| numbers[2 * at + end]);
    match std::env::args().nth(1).as_deref() {
        Some("moves") => print_moves(numbers[0] as u32, &numbers[1..]),
        _ => print_values(ends(0), ends(1)),
    }
}
