//! The fast paths are taken. Values would be right without them, so these tests count work.

use super::{default_tuning, Naive};
use crate::engine::heaps::Heaps;
use crate::engine::memory::reserve;
use crate::engine::speculate::check::Checker;
use crate::engine::speculate::guess::window::RankWindow;
use crate::engine::{Engine, Kernel, Tuning};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

/// A game whose rare heaps have thinned out, and how many advances it took.
fn sparse(last: usize) -> (Heaps, usize) {
    let mut engine = Naive::named("0.354").engine(Kernel::best(), default_tuning(), 1, &[]);
    let mut advances = 0;
    let mut count = |_| {
        advances += 1;
        ControlFlow::Continue(())
    };
    engine.extend_with(last, &mut count).unwrap();
    (engine.heaps, advances)
}

#[test]
fn a_sparse_game_is_guessed_in_long_chunks() {
    let advances = sparse(200_000).1 - sparse(100_000).1;
    assert!((2..=10).contains(&advances), "{} advances", advances);
}

/// An advance has a fixed cost, and vectors are full only if it computes many heaps.
#[test]
fn growing_heap_by_heap_takes_at_most_twice_the_advances_of_one_call() {
    for (name, last) in [("0.354", 100_000), ("0.007", 12_000), ("grundy", 12_000)] {
        let new_engine = || Naive::named(name).engine(Kernel::best(), default_tuning(), 1, &[]);
        let (mut at_once, mut in_steps) = (new_engine(), new_engine());
        let mut advances_at_once = 0;
        let mut count = |_| {
            advances_at_once += 1;
            ControlFlow::Continue(())
        };
        at_once.extend_with(last, &mut count).unwrap();
        assert_eq!(at_once.heaps.values.len(), last + 1, "one call computes no heap ahead");

        let mut advances_in_steps = 0;
        for heap in 0..=last {
            let computed = in_steps.heaps.values.len();
            in_steps.extend(heap).unwrap();
            advances_in_steps += usize::from(in_steps.heaps.values.len() > computed);
            assert_eq!(in_steps.values().len(), heap + 1);
        }
        assert!(advances_in_steps <= 2 * advances_at_once, "{}: {}", name, advances_in_steps);
        assert!(in_steps.heaps.values.len() <= last + last / 8, "{}", name);
        assert!(in_steps.values().iter().eq(at_once.values().iter()), "{}", name);
    }
}

#[test]
fn a_dense_game_is_not_guessed() {
    let mut engine = Naive::named("0.6").engine(Kernel::best(), default_tuning(), 1, &[]);
    engine.extend(8000).unwrap();
    assert!(engine.heaps.census.mask().is_some() && engine.heaps.speculation.is_none());
}

#[test]
fn probes_leave_little_to_scan() {
    let (Heaps { mut setup, census, values, .. }, _) = sparse(100_000);
    let mut checker = Checker::new(&setup, census.mask().unwrap(), census.width()).unwrap();
    // A check gives up when its scans have used the work of an advance. This allows a scan
    // for every two heaps.
    setup.tuning.work_per_advance = 64 * 50_000;
    assert_eq!(checker.check(&setup, &values, 50_000).correct_below, values.len());
}

#[test]
fn the_window_of_ranks_drops_old_heaps() {
    let (Heaps { mut setup, census, values, .. }, _) = sparse(20_000);
    setup.tuning = Tuning { window_slack: 100, ..default_tuning() };
    let mut window = RankWindow::new(census.width());
    for end in (1000..values.len()).step_by(70) {
        window.cover(&setup, census.mask().unwrap(), &values[..end], end - 500).unwrap();
        assert!((500..=1000).contains(&window.index(end)), "at heap {}", end);
    }
}

#[test]
fn a_table_grows_by_an_eighth() {
    let mut items = vec![0u8; 8000];
    reserve(&mut items, 1).unwrap();
    assert_eq!(items.capacity(), 9000);
}

#[test]
fn the_caller_sets_the_threads() {
    let mut engine = Engine::grundys_game();
    for threads in [1, 7] {
        engine.set_threads(NonZeroUsize::new(threads).unwrap());
        assert_eq!(engine.heaps.threads.available(), threads);
    }
}
