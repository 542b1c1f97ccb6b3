//! The library through its public interface, against definitions and published values.

mod classic;
mod coins;
mod counting;
mod dense;
mod geography;
mod graph;
mod hackenbush;
mod heap;
mod k_dynamic;
mod length;
mod minimax;
mod misuse;
mod nimber;
mod panics;
mod partisan;
mod period;
mod retrograde;
mod search;
mod study;
mod two_heaps;
mod vocabulary;

use proptest::test_runner::{Config, RngSeed};
use sg_core::heap::{Octal, Rule, Table};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn octal(code: &str) -> Octal {
    Octal::parse(code).unwrap()
}

fn table(rule: impl Rule, last: usize) -> Table<impl Rule> {
    let mut table = Table::of(rule);
    table.value(last);
    table
}

fn numbers(table: &Table<impl Rule>) -> Vec<u64> {
    table.values().iter().map(u64::from).collect()
}

/// Every list of `length` numbers below `base`.
fn tuples(length: u32, base: u64) -> impl Iterator<Item = Vec<u64>> {
    let digits = move |code: u64| (0..length).map(|place| code / base.pow(place) % base).collect();
    (0..base.pow(length)).map(digits)
}
