//! The shortcuts are taken. Without one the values stay right, so these tests count work and bytes.

use super::{usual, Rules};
use crate::engine::codes::Codes;
use crate::engine::error::reserve;
use crate::engine::witnesses::Witnesses;
use crate::engine::{Engine, Kernel, Tuning};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

/// A game whose rare heaps have thinned out, and how many slices of work it took.
fn sparse(last: usize) -> (Engine, usize) {
    let mut engine = Rules::named("0.354").engine(Kernel::best(), usual(), 1, &[]);
    let mut slices = 0;
    let mut count = |_| {
        slices += 1;
        ControlFlow::Continue(())
    };
    engine.extend_with(last, &mut count).unwrap();
    (engine, slices)
}

#[test]
fn a_sparse_game_is_guessed_in_long_chunks() {
    let slices = sparse(200_000).1 - sparse(100_000).1;
    assert!((2..=10).contains(&slices), "{} slices", slices);
}

#[test]
fn a_dense_game_is_not_guessed() {
    let mut engine = Rules::named("0.6").engine(Kernel::best(), usual(), 1, &[]);
    engine.extend(8000).unwrap();
    assert!(engine.census.mask().is_some() && engine.speculation.is_none());
}

#[test]
fn probes_leave_little_to_scan() {
    let (Engine { mut setup, census, values, .. }, _) = sparse(100_000);
    let mut witnesses = Witnesses::new(&setup, census.mask().unwrap(), census.width()).unwrap();
    // A check gives up when its scans have used a slice. This allows one for every two heaps.
    setup.tuning.slice = 64 * 50_000;
    assert_eq!(witnesses.check(&setup, &values, 50_000).sound, values.len());
}

#[test]
fn the_window_of_codes_drops_old_heaps() {
    let (Engine { mut setup, census, values, .. }, _) = sparse(20_000);
    setup.tuning = Tuning { slide: 100, ..usual() };
    let mut codes = Codes::new(census.width());
    for end in (1000..values.len()).step_by(70) {
        codes.cover(&setup, census.mask().unwrap(), &values[..end], end - 500).unwrap();
        assert!((500..=1000).contains(&codes.index(end)), "at heap {}", end);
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
        assert_eq!(engine.crew.available(), threads);
    }
}
