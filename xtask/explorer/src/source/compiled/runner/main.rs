//! The program into which a user's rule is compiled, with only `std` as of Rust 1.63. It is no
//! module of this crate.
//!
//! It answers each line of its input with lines of numbers, and then with `done STEPS`:
//!
//! - `table STEPS MILLISECONDS LEAST MOST ...`, with a range for each number of a position, prints
//!   the values in order, with `-` for an illegal position. It stops early at either limit.
//! - `beyond` is the same, except that what the rule prints is dropped.
//! - `legal SUM` prints 1 or 0 for each of its positions.
//! - `values SUM ...` prints the value of each.
//! - `moves NUMBER ...` prints the values that the rule gives to `to_value` at that position, as
//!   one list, and then the sum that each other move leaves.
//!
//! A list is its length and then its items. A position is a list of numbers, and a sum is a list of
//! positions.
//!
//! A failure prints `error FILE LINE COLUMN MESSAGE`, and ends the program. With the argument `sum`,
//! every list is taken to be a sum of its heaps.

mod failure;
mod memo;
mod nimber;
mod solver;
#[cfg(not(lists))]
mod vocabulary;
#[cfg(lists)]
mod vocabulary_of_lists;

use failure::joined;
use solver::{Listing, Moves};
use std::fmt::Write;
use std::sync::atomic::{AtomicBool, Ordering};

mod rule {
    use super::nimber::Nimber;
    use super::Moves;

    // Standard output carries the values, so a rule's own prints go to standard error.
    macro_rules! eprint { ($($all:tt)*) => { if super::may_print() { std::eprint!($($all)*) } } }
    macro_rules! eprintln { ($($all:tt)*) => { if super::may_print() { std::eprintln!($($all)*) } } }
    macro_rules! print { ($($all:tt)*) => { if super::may_print() { std::eprint!($($all)*) } } }
    macro_rules! println { ($($all:tt)*) => { if super::may_print() { std::eprintln!($($all)*) } } }

    // Defines `NAMES` and `list_moves`.
    include!("rule.rs");
    // Defines `is_legal`.
    include!("condition.rs");
}

/// 0 if a position is a list of heaps.
const COLUMNS: usize = rule::NAMES.len();
/// The work of reporting a position, in the solver's steps.
const STEPS_PER_ROW: u64 = 200;
const STEPS_PER_ILLEGAL_ROW: u64 = 60;

static IS_QUIET: AtomicBool = AtomicBool::new(false);

fn may_print() -> bool {
    !IS_QUIET.load(Ordering::Relaxed)
}

fn is_legal(position: &[usize]) -> bool {
    failure::set_current(position);
    rule::is_legal(position)
}

fn print_values(game: &mut Moves, ends: &[usize]) {
    let least: Vec<usize> = ends.iter().copied().step_by(2).collect();
    let (mut position, mut line, mut printed) = (least.clone(), String::new(), failure::ticks());
    while !game.is_exhausted() {
        if is_legal(&position) {
            game.steps += STEPS_PER_ROW;
            // With one parameter, a longer position is a sum of its heaps.
            let length = if COLUMNS == 0 { position.len() } else { COLUMNS };
            match game.solve_sum(position.chunks(length)) {
                Some(value) => write!(line, "{} ", value).expect("a string takes any text"),
                None => break,
            }
        } else {
            game.steps += STEPS_PER_ILLEGAL_ROW;
            line += "- ";
        }
        if printed != failure::ticks() {
            println!("{}", std::mem::take(&mut line));
            printed = failure::ticks();
        }
        let at = match (0..position.len()).rfind(|&at| position[at] < ends[2 * at + 1]) {
            Some(at) => at,
            None => break,
        };
        position[at] += 1;
        position[at + 1..].copy_from_slice(&least[at + 1..]);
    }
    println!("{}", line);
}

/// Takes one sum from the front of `numbers`.
fn take_sum<'a>(numbers: &mut &'a [usize]) -> Vec<&'a [usize]> {
    let count = numbers[0];
    *numbers = &numbers[1..];
    let take_position = |_| {
        let (position, rest) = numbers[1..].split_at(numbers[0]);
        *numbers = rest;
        position
    };
    (0..count).map(take_position).collect()
}

fn list(items: &[impl ToString]) -> String {
    format!("{} {}", items.len(), joined(items.iter().map(ToString::to_string), " "))
}

fn print_legal(mut numbers: &[usize]) {
    let answers = take_sum(&mut numbers).into_iter().map(|position| u8::from(is_legal(position)));
    println!("{}", joined(answers, " "));
}

fn print_values_of_sums(game: &mut Moves, mut numbers: &[usize]) {
    while !numbers.is_empty() {
        let value = game.solve_sum(take_sum(&mut numbers).into_iter());
        print!("{} ", value.expect("it has no limit"));
    }
    println!();
}

fn print_moves(game: &mut Moves, position: &[usize]) {
    let Listing { mut sums, values } = game.moves_from(position);
    // An empty heap is left out, unless the rule has moves from it.
    let is_empty_heap = |part: &Vec<usize>| COLUMNS == 1 && part[0] == 0;
    if sums.iter().flatten().any(is_empty_heap) && game.moves_from(&[0]).is_empty() {
        sums.iter_mut().for_each(|sum| sum.retain(|part| !is_empty_heap(part)));
    }
    let sums = sums.iter().map(|sum| list(&Vec::from_iter(sum.iter().map(|part| list(part)))));
    println!("{} {}", list(&values), joined(sums, " "));
}

fn main() {
    failure::watch();
    let mut game = None;
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let mut words = line.split(' ');
        let command = words.next();
        let numbers: Vec<usize> = words.map(|word| word.parse().unwrap()).collect();
        let is_table = matches!(command, Some("table" | "beyond"));
        let largest = || match is_table {
            true => numbers[3..].iter().copied().step_by(2).collect(),
            false => vec![0; COLUMNS],
        };
        let is_sum = std::env::args().len() > 1;
        let game = game.get_or_insert_with(|| Moves::new(&largest(), is_sum));
        let [steps, time] = if is_table { [numbers[0], numbers[1]] } else { [usize::MAX; 2] };
        game.set_limits(steps as u64, time as u64);
        IS_QUIET.store(matches!(command, Some("beyond" | "moves")), Ordering::Relaxed);
        failure::set_busy(true);
        match command {
            Some("legal") => print_legal(&numbers),
            Some("values") => print_values_of_sums(game, &numbers),
            Some("moves") => print_moves(game, &numbers),
            _ => print_values(game, &numbers[2..]),
        }
        failure::set_busy(false);
        println!("done {}", game.steps);
    }
}
