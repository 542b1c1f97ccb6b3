//! k-dynamic subtraction against the general solver, and against its sequence term by term.

use crate::{seeded, tuples};
use proptest::prelude::*;
use sg_core::classic::{fibonacci, k_dynamic::KDynamic};
use sg_core::search::Game;

#[test]
fn small_heaps() {
    for k in [1, 2, 3, 4, 7, u64::MAX] {
        let mut game = Game::new(|&(heap, limit): &(u64, u64), moves| {
            for take in 1..=heap.min(limit) {
                moves.labelled(take, [(heap - take, take.saturating_mul(k).min(heap))]);
            }
        });
        let mut solved = KDynamic::new(k);
        for position in tuples(2, 70) {
            let winning = game.winning_moves(&[(position[1], position[0])]).unwrap();
            let least = winning.first().map(|found| found.label);
            assert_eq!(solved.winning_take(position[1], position[0]), least);
        }
    }
    assert!(std::panic::catch_unwind(|| KDynamic::new(0)).is_err());
}

#[test]
fn the_sequence_is_exact_to_the_end_of_u64() {
    for k in (1..=20).chain([1000]) {
        let mut terms = vec![1u64];
        while let Some(next) = terms.last().and_then(|&last| {
            last.checked_add(terms[terms.partition_point(|term| term.saturating_mul(k) < last)])
        }) {
            terms.push(next);
        }
        assert!(KDynamic::new(k).losing_heaps(u64::MAX).eq(terms), "{}", k);
    }
}

/// Every heap up to k + 1 is a term, and then every second one.
#[test]
fn k_may_be_huge() {
    let mut game = KDynamic::new(1 << 60);
    let takes = [1, 2, 3].map(|past| game.winning_take((1 << 60) + past, 1 << 60));
    assert_eq!(takes, [None, Some(1), None]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn k_of_one_and_two_have_closed_forms(heap in 1..=u64::MAX) {
        prop_assert_eq!(KDynamic::new(1).winning_take(heap, heap), Some(1 << heap.trailing_zeros()));
        prop_assert_eq!(KDynamic::new(2).winning_take(heap, heap), fibonacci::winning_take(heap, heap));
    }
}
