//! The search for Grundy values or, in misère play, for winners.
//!
//! It is not one of `sg-core`'s solvers, because compiling that library takes several times as long
//! as a whole run, and because `Game`, the one whose positions have no bound, is half as fast.
//!
//! Misère play has no sum rule, so a position there is all its parts, sorted and joined. Its value
//! is 0 for a loss and 1 for a win.

use super::failure::{self, fail, named};
use super::memo::{key, Key, Memo, KNOWN, UNSEEN, WAITING};
use super::{rule, COLUMNS};

const MISERE: bool = cfg!(misere);
/// The most positions that may be reached besides those asked for.
const MOST_EXTRA: usize = 4_000_000;
/// Stands between the parts of a position if those are lists.
const SEPARATOR: usize = usize::MAX;

/// Work is counted in steps of about a nanosecond.
const STEPS_PER_MOVE: u64 = 3;
const STEPS_PER_HASH: u64 = 60;
const STEPS_PER_JOINING: u64 = 100;
const STEPS_PER_LISTING: u64 = 50;

/// The moves from one position.
pub struct Listing {
    /// The positions that each move leaves.
    pub sums: Vec<Vec<Vec<usize>>>,
    /// The values of the moves that do not say what they leave.
    pub values: Vec<u64>,
}

impl Listing {
    pub fn is_empty(&self) -> bool {
        self.sums.is_empty() && self.values.is_empty()
    }
}

pub struct Moves {
    memo: Memo,
    /// Whether a list is taken to be a sum of its heaps.
    is_sum: bool,
    /// The position whose moves are being listed, and in misère play the other parts.
    pub from: Key,
    others: Vec<Vec<usize>>,
    /// The positions whose values are wanted, the last first.
    stack: Vec<Key>,
    /// `seen[v] == listing` says that some move has value v.
    seen: Vec<usize>,
    listing: usize,
    /// The values that the rule gave to moves of this listing.
    given: Vec<u64>,
    has_move: bool,
    /// If set, moves are only written down here.
    recorded: Option<Vec<Vec<Vec<usize>>>>,
    /// How many positions have been asked for, and how many the map had at the last question.
    asked: usize,
    known_before: usize,
    pub steps: u64,
    most_steps: u64,
    last_tick: u64,
}

impl Moves {
    pub fn new(largest: &[usize], is_sum: bool) -> Moves {
        Moves {
            memo: Memo::new(largest),
            is_sum,
            from: Key::default(),
            others: Vec::new(),
            stack: Vec::new(),
            seen: vec![0; 2],
            listing: 0,
            given: Vec::new(),
            has_move: false,
            recorded: None,
            asked: 0,
            known_before: 0,
            steps: 0,
            most_steps: 0,
            last_tick: 0,
        }
    }

    /// Starts to count steps and time again.
    pub fn set_limits(&mut self, steps: u64, milliseconds: u64) {
        let last_tick = failure::ticks() + milliseconds / failure::TICK_MILLISECONDS;
        (self.steps, self.most_steps, self.last_tick) = (0, steps, last_tick);
    }

    pub fn is_exhausted(&self) -> bool {
        self.steps > self.most_steps || failure::ticks() > self.last_tick
    }

    /// The value of the sum of `parts`, or `None` at a limit.
    pub fn solve_sum<'a>(
        &mut self,
        mut parts: impl ExactSizeIterator<Item = &'a [usize]>,
    ) -> Option<u32> {
        (self.asked, self.known_before) = (self.asked + 1, self.memo.map.len());
        match MISERE && parts.len() != 1 {
            true => self.solve(&self.joined(parts)),
            false => parts.try_fold(0, |sum, part| Some(sum ^ self.solve(part)?)),
        }
    }

    pub fn moves_from(&mut self, position: &[usize]) -> Listing {
        if !MISERE {
            // The rule may choose its moves by the values that it reads.
            self.solve_sum([position].into_iter());
        }
        self.recorded = Some(Vec::new());
        self.given.clear();
        self.run_rule(position);
        Listing { sums: self.recorded.take().unwrap_or_default(), values: self.given.clone() }
    }

    /// Takes a move that leaves `parts`.
    #[inline(always)]
    pub fn add<P: AsRef<[usize]>>(&mut self, parts: impl Iterator<Item = P>) {
        self.steps += STEPS_PER_MOVE;
        let is_single = self.others.is_empty() && parts.size_hint() == (1, Some(1));
        if self.recorded.is_some() || MISERE && !is_single {
            return self.add_joined(parts.map(|part| part.as_ref().to_vec()).collect());
        }
        // In misère play an unsolved position must not count as a loss.
        let unsolved = u32::from(MISERE);
        let value =
            parts.fold(0, |sum, part| sum ^ self.value_of(part.as_ref()).unwrap_or(unsolved));
        self.seen[value as usize] = self.listing;
        self.has_move = true;
    }

    fn add_joined(&mut self, parts: Vec<Vec<usize>>) {
        self.has_move = true;
        if let Some(recorded) = &mut self.recorded {
            recorded.push(parts);
        } else if self.seen[0] != self.listing {
            self.steps += STEPS_PER_JOINING;
            let whole = self.joined(self.others.iter().chain(&parts).map(Vec::as_slice));
            if self.look_up(&whole) == Some(0) {
                self.seen[0] = self.listing;
            }
        }
    }

    /// One position of misère play. It leaves out the parts that are known to have no move.
    fn joined<'a>(&self, parts: impl Iterator<Item = &'a [usize]>) -> Vec<usize> {
        let mut parts = parts.peekable();
        let first = parts.peek().copied();
        let mut parts: Vec<&[usize]> = parts.filter(|part| !self.memo.has_no_move(part)).collect();
        // No parts at all would be taken for the empty list, which the rule need not expect.
        parts.extend(first.filter(|_| COLUMNS == 0 && parts.is_empty()));
        parts.sort_unstable();
        parts.join(&[SEPARATOR][..usize::from(COLUMNS == 0)])
    }

    pub fn add_value(&mut self, value: u64) {
        refuse_values_in_misere_play();
        self.given.push(value);
    }

    /// If `position` has no value yet, this gives 0, and the moves are listed again later.
    pub fn read_value(&mut self, position: &[usize]) -> u32 {
        refuse_values_in_misere_play();
        self.value_of(position).unwrap_or(0)
    }

    #[inline(always)]
    fn value_of(&mut self, position: &[usize]) -> Option<u32> {
        match COLUMNS == 0 && self.is_sum {
            true => {
                Some(position.chunks(1).fold(0, |sum, heap| sum ^ self.look_up(heap).unwrap_or(0)))
            }
            false => self.look_up(position),
        }
    }

    #[inline(always)]
    fn look_up(&mut self, position: &[usize]) -> Option<u32> {
        // A rule takes about as long to make a list as the map takes to find a position.
        let is_slow = COLUMNS == 0 || self.memo.index(position).is_none();
        self.steps += if is_slow { STEPS_PER_HASH } else { 0 };
        let entry = self.memo.get(position);
        if entry < KNOWN {
            self.wait_for(key(position), entry);
        }
        entry.checked_sub(KNOWN)
    }

    #[cold]
    fn wait_for(&mut self, position: Key, entry: u32) {
        if entry == WAITING {
            let back = if position == self.from { "itself".into() } else { named(&position) };
            fail(&format!(
                "the game has a cycle: {} has a move back to {}",
                named(&self.from),
                back
            ));
        }
        let known = self.memo.map.len();
        if self.stack.len() > MOST_EXTRA * 2 || known > MOST_EXTRA + self.asked {
            let is_one_game =
                self.stack.len() > MOST_EXTRA || known - self.known_before > MOST_EXTRA / 2;
            let cause = match is_one_game {
                true => "the game does not seem to end, or is too large: play from",
                false => "the ranges reach too many positions: play up to",
            };
            let (root, example) = (named(&self.stack[0]), named(&position));
            fail(&format!("{} {} reaches millions of positions, such as {}", cause, root, example));
        }
        self.stack.push(position);
    }

    fn run_rule(&mut self, position: &[usize]) {
        failure::set_current(position);
        self.from = key(position);
        self.steps += STEPS_PER_LISTING;
        rule::list_moves(position, self);
    }

    /// Lists the moves from `position`, and gives its value if they tell it.
    fn list(&mut self, position: &[usize]) -> Option<u32> {
        let height = self.stack.len();
        self.listing += 1;
        self.given.clear();
        if MISERE {
            let has_move = self.list_each_part(position);
            let wins = !has_move || self.seen[0] == self.listing;
            return (wins || self.stack.len() == height).then(|| wins.into());
        }
        self.run_rule(position);
        (self.stack.len() == height).then(|| self.mex())
    }

    /// Tells whether any part has a move.
    fn list_each_part(&mut self, position: &[usize]) -> bool {
        let parts: Vec<&[usize]> = match COLUMNS {
            0 => position.split(|&number| number == SEPARATOR).collect(),
            _ => position.chunks(COLUMNS).collect(),
        };
        let mut has_move = false;
        for at in (0..parts.len()).filter(|&at| at == 0 || parts[at] != parts[at - 1]) {
            let others = parts[..at].iter().chain(&parts[at + 1..]);
            (self.others, self.has_move) = (others.map(|part| part.to_vec()).collect(), false);
            self.run_rule(parts[at]);
            has_move |= self.has_move;
            if !self.has_move {
                self.memo.without_moves.insert(key(parts[at]));
            }
        }
        self.others.clear();
        has_move
    }

    /// The length of `seen` stays a power of two above every value, and so above every sum of values.
    fn mex(&mut self) -> u32 {
        loop {
            for &value in &self.given {
                if value < self.seen.len() as u64 {
                    self.seen[value as usize] = self.listing;
                }
            }
            match self.seen.iter().position(|&listing| listing != self.listing) {
                Some(mex) => return mex as u32,
                None => self.seen.resize(2 * self.seen.len(), 0),
            }
        }
    }

    /// A position whose moves reach unsolved ones is listed again once those are solved.
    fn solve(&mut self, root: &[usize]) -> Option<u32> {
        self.stack.push(key(root));
        while let Some(position) = self.stack.last().cloned() {
            let height = self.stack.len();
            if self.memo.get(&position) >= KNOWN {
                self.stack.pop();
            } else if self.is_exhausted() {
                self.memo.set(&position, UNSEEN);
                self.stack.pop();
            } else {
                self.memo.set(&position, WAITING);
                if let Some(value) = self.list(&position) {
                    self.stack.truncate(height - 1);
                    self.memo.set(&position, value + KNOWN);
                    failure::note_progress();
                } else {
                    // Solving the smallest first spares the larger ones from waiting for them again.
                    self.stack[height..].sort_unstable_by(|a, b| b.cmp(a));
                }
            }
        }
        self.memo.get(root).checked_sub(KNOWN)
    }
}

fn refuse_values_in_misere_play() {
    if MISERE {
        fail("misère play has no Grundy values, so the rule cannot use value or to_value");
    }
}
