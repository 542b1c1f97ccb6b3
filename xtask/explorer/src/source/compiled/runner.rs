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

mod rule {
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
    /// If set, the moves of this value are printed, after this index.
    wanted: Option<(u32, usize)>,
}

#[cfg(one_parameter)]
impl Moves {
    fn to(&mut self, heap: usize) {
        self.add(&[[heap]]);
    }

    fn to_range(&mut self, heaps: impl IntoIterator<Item = usize>) {
        heaps.into_iter().for_each(|heap| self.to(heap));
    }

    fn split(&mut self, left: usize, right: usize) {
        self.add(&[[left], [right]]);
    }

    fn split_anywhere(&mut self, total: usize) {
        (1..=total / 2).for_each(|left| self.split(left, total - left));
    }

    fn leave(&mut self, heaps: &[usize]) {
        self.add(&heaps.iter().map(|&heap| [heap]).collect::<Vec<_>>());
    }
}

#[cfg(not(one_parameter))]
impl Moves {
    fn to(&mut self, position: impl Parameters) {
        self.add(&[position.over(self.from)]);
    }

    fn to_range(&mut self, positions: impl IntoIterator<Item = impl Parameters>) {
        positions.into_iter().for_each(|position| self.to(position));
    }

    fn split(&mut self, parts: impl IntoIterator<Item = impl Parameters>) {
        self.add(&parts.into_iter().map(|part| part.over(self.from)).collect::<Vec<_>>());
    }

    fn leave(&mut self, parts: &[impl Parameters]) {
        self.split(parts.iter().copied());
    }
}

/// An array or a tuple of all the parameters, or the first alone if the others stay as they are.
trait Parameters: Copy {
    fn over(self, from: Position) -> Position;
}

impl Parameters for usize {
    fn over(self, mut from: Position) -> Position {
        from[0] = self;
        from
    }
}

impl Parameters for Position {
    fn over(self, _: Position) -> Position {
        self
    }
}

#[cfg(two_parameters)]
impl Parameters for (usize, usize) {
    fn over(self, _: Position) -> Position {
        [self.0, self.1]
    }
}

#[cfg(three_parameters)]
impl Parameters for (usize, usize, usize) {
    fn over(self, _: Position) -> Position {
        [self.0, self.1, self.2]
    }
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
        let mut value = 0;
        for &part in parts {
            match *self.entry(part) {
                entry @ (UNSEEN | WAITING) => self.wait_for(part, entry),
                entry => value ^= entry - KNOWN,
            }
        }
        self.seen[value as usize] = self.listing;
        if let Some((_, index)) = self.wanted.filter(|wanted| wanted.0 == value) {
            println!("{} {}", index, spaced(parts.iter().map(|part| part[0])));
        }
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
        rule::list_moves(position, self);
    }

    /// A position whose moves reach unknown ones is listed again once those are known.
    fn value(&mut self, root: Position) -> u32 {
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
                let mex = self.seen.iter().take_while(|&&mark| mark == self.listing).count();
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
        text += &format!("{} {}\n", spaced(position.iter().copied()), game.value(position));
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
        game.wanted = Some((game.value([heap; COLUMNS]) ^ sum, index));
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
