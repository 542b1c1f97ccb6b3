//! The engine, the table and the searches under an allocator that counts, and that can refuse.

use sg_core::engine::{Engine, EngineError, Stop};
use sg_core::heap::{Moves, Octal, Rule, Subtraction, Table};
use sg_core::search::{Dense, Game, Misere};
use std::alloc::{GlobalAlloc, Layout, System};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

static LARGEST_ALLOWED: AtomicUsize = AtomicUsize::new(usize::MAX);
static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: each call either fails, which is allowed, or goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST_ALLOWED.load(SeqCst) {
            return std::ptr::null_mut();
        }
        PEAK.fetch_max(HELD.fetch_add(layout.size(), SeqCst) + layout.size(), SeqCst);
        // SAFETY: the caller's promises are those that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), SeqCst);
        // SAFETY: the block came from `System`, with this layout.
        unsafe { System.dealloc(block, layout) }
    }

    /// A large block grows without a copy, so only its new size counts.
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if size > LARGEST_ALLOWED.load(SeqCst) {
            return std::ptr::null_mut();
        }
        HELD.fetch_sub(layout.size(), SeqCst);
        PEAK.fetch_max(HELD.fetch_add(size, SeqCst) + size, SeqCst);
        // SAFETY: the caller's promises are those that `System` needs.
        unsafe { System.realloc(block, layout, size) }
    }
}

/// The most bytes that `run` holds at once.
fn peak_of(run: impl FnOnce()) -> usize {
    let before = HELD.load(SeqCst);
    PEAK.store(before, SeqCst);
    run();
    PEAK.load(SeqCst) - before
}

fn one_thread(code: &str) -> Engine {
    let mut engine = Engine::octal(&Octal::parse(code).unwrap());
    engine.set_threads(NonZeroUsize::new(1).unwrap());
    engine
}

/// One test, because the allocator is shared.
#[test]
fn memory_is_as_documented() {
    the_estimate_is_above_the_peak();
    the_estimate_grows_as_the_peak_does();
    running_out_is_an_error_and_loses_nothing();
    a_table_keeps_what_its_docs_say();
    a_search_keeps_positions_and_not_moves();
}

fn the_estimate_is_above_the_peak() {
    let far_apart = format!("0.4{}4", "0".repeat(3000));
    for (code, last) in [("0.007", 5000), ("0.161", 50_000), (&far_apart, 6000)] {
        let mut engine = one_thread(code);
        let estimate = engine.bytes_needed(last);
        let peak = peak_of(|| assert_eq!(engine.extend(last), Ok(Stop::Reached)));
        assert!(peak as u64 <= estimate, "{:.9}: {} of {}", code, peak, estimate);
        assert_eq!(engine.bytes_needed(usize::MAX), u64::MAX);
    }
}

fn the_estimate_grows_as_the_peak_does() {
    let [short, long] = [500_000, 1_500_000];
    let peak = |last| peak_of(|| assert_eq!(one_thread("0.454").extend(last), Ok(Stop::Reached)));
    let estimate = |last| one_thread("0.454").bytes_needed(last) as usize;
    let (growth, estimated) = (peak(long) - peak(short), estimate(long) - estimate(short));
    assert!((growth..2 * growth).contains(&estimated), "{} for {}", estimated, growth);
}

fn running_out_is_an_error_and_loses_nothing() {
    const LAST: usize = 1_100_000;
    let (mut engine, mut unlimited) = (one_thread("0.454"), one_thread("0.454"));
    for (allowed, least_known) in [(100_000, 0), (2_000_000, 800_000)] {
        LARGEST_ALLOWED.store(allowed, SeqCst);
        let outcome = engine.extend(usize::MAX);
        LARGEST_ALLOWED.store(usize::MAX, SeqCst);
        assert_eq!(outcome, Err(EngineError::OutOfMemory));
        assert!(engine.values().len() >= least_known);
    }
    assert_eq!(
        (engine.extend(LAST), unlimited.extend(LAST)),
        (Ok(Stop::Reached), Ok(Stop::Reached))
    );
    assert!(engine.values().iter().eq(unlimited.values().iter()));
}

/// Lengths just past a power of two leave the most room unused.
const TABLE_LAST: usize = (1 << 14) + 2;

/// Checks the bytes for each heap, and for each number up to the largest value.
fn assert_table_keeps(rule: impl Rule + Clone, per_heap: usize, per_value: usize) {
    for first in [TABLE_LAST, 0] {
        let mut table = Table::of(rule.clone());
        let peak = peak_of(|| (first..=TABLE_LAST).for_each(|heap| _ = table.value(heap)));
        let largest = table.values().iter().max().unwrap().0 as usize;
        let documented = per_heap * TABLE_LAST + per_value * largest;
        assert!((4 * TABLE_LAST..=2 * documented).contains(&peak), "{} for {}", peak, documented);
    }
}

fn a_table_keeps_what_its_docs_say() {
    assert_table_keeps(Subtraction::new([1, 3, 4]).unwrap(), 4, 2);
    assert_table_keeps(|n: usize, moves: &mut Moves| moves.to_range(n - n / 2..n), 4, 2 + 17);
    let split_a_few = |n: usize, moves: &mut Moves| {
        moves.split_anywhere(if n % 64 == 0 { n } else { 0 });
        n.checked_sub(1).into_iter().for_each(|smaller| moves.to(smaller));
    };
    assert_table_keeps(split_a_few, 4 + 8, 2);
    let all_but_multiples = (1..TABLE_LAST).filter(|amount| amount % 31 != 0);
    assert_table_keeps(Subtraction::new(all_but_multiples).unwrap(), 4 + 12, 2);
}

/// The largest move comes last, so the line of play is as long as it can be.
fn a_search_keeps_positions_and_not_moves() {
    let all = |n: usize| (1..=n).map(move |take| n - take);
    let squares = |n: usize| (1..).map_while(move |root| n.checked_sub(root * root));
    // Every heap has a move to the end of a long line of its own, and is suspended again there.
    let combs = move |[n, rest]: [usize; 2]| {
        let heaps = all(if rest == 0 { n } else { 0 }).map(|n| [n, 0]);
        let line = (rest != 1).then(|| [n, if rest == 0 { 140 } else { rest - 1 }]);
        line.into_iter().chain(heaps)
    };
    let megabytes = |run: &dyn Fn()| peak_of(run) / 1_000_000;
    let peaks = [
        megabytes(&|| _ = Game::new(|&n, moves| moves.to_range(all(n))).value(&10_000)),
        megabytes(&|| _ = Game::new(|&n, moves| moves.to_range(squares(n))).value(&100_000)),
        megabytes(&|| _ = Misere::new(|&n, moves| moves.to_range(squares(n))).is_win(&100_000)),
        megabytes(&|| {
            _ = Dense::new([4001, 141], |at, moves| moves.to_range(combs(at))).value([4000, 0])
        }),
    ];
    assert!(peaks.iter().all(|&peak| peak < 40), "{:?}", peaks);
}
