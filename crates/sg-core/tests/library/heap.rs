use crate::{numbers, octal, seeded, table, tuples};
use proptest::prelude::*;
use sg_core::heap::{GrundysGame, Moves, Octal, Subtraction, Table, Values};
use sg_core::search::Game;
use sg_core::Nimber;
use std::ops::{Bound, Range};

/// What each move of an octal game leaves, straight from the definition.
pub fn octal_moves(digits: &[u8], heap: usize) -> Vec<Vec<usize>> {
    let mut moves = Vec::new();
    for (taken, digit) in digits.iter().enumerate().take(heap + 1) {
        let rest = heap - taken;
        let whole = if rest == 0 { vec![] } else { vec![rest] };
        let ways = std::iter::once(whole).chain((1..=rest / 2).map(|left| vec![left, rest - left]));
        moves.extend(ways.filter(|heaps| digit >> heaps.len() & 1 == 1));
    }
    moves
}

/// One end of a range of moves, as a function of the heap.
#[derive(Clone, Copy, Debug)]
enum End {
    Below(usize),
    Tenths(usize),
    Scattered(usize),
}

impl End {
    fn at(self, heap: usize) -> usize {
        match self {
            End::Below(distance) => heap.saturating_sub(distance),
            End::Tenths(tenths) => heap * tenths / 10,
            End::Scattered(factor) => heap * heap * factor % 1009 % (heap + 1),
        }
    }
}

fn any_end() -> impl Strategy<Value = End> {
    prop_oneof![
        Just(End::Below(0)),
        (0..150usize).prop_map(End::Below),
        (0..10usize).prop_map(End::Tenths),
        (1..1009usize).prop_map(End::Scattered),
    ]
}

/// Single amounts and runs. Even steps keep the values few, so that bitmaps serve for long.
fn any_amounts() -> impl Strategy<Value = Vec<usize>> {
    let series = (1..1500usize, 1..400usize, prop::sample::select(&[1, 2, 4, 6, 7][..]))
        .prop_map(|(first, count, step)| (first..).step_by(step).take(count).collect());
    let piece = prop_oneof![
        4 => series,
        2 => prop::collection::vec(1..2500usize, 1..300),
        1 => Just(vec![usize::MAX]),
    ];
    prop::collection::vec(piece, 1..4).prop_map(|pieces: Vec<Vec<usize>>| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn subtraction_sets_agree_with_single_moves(amounts in any_amounts(), cloned_at in 0..4000usize) {
        let mut singly = Table::new(4000, |heap, moves| {
            amounts.iter().filter_map(|&amount| heap.checked_sub(amount)).for_each(|to| moves.to(to));
        });
        let mut original = Table::of(Subtraction::new(amounts.clone()).unwrap());
        original.value(cloned_at);
        for mut table in [original.clone(), original] {
            prop_assert_eq!((0..=4000).find(|&heap| table.value(heap) != singly.value(heap)), None);
            let mut expected = singly.winning_moves(&[4000]);
            expected.sort_by(|a, b| b.leaves.cmp(&a.leaves));
            expected.dedup();
            prop_assert_eq!(table.winning_moves(&[4000]), expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn ranges_agree_with_single_moves(
        ranges in prop::collection::vec((any_end(), any_end(), 1..4usize), 1..4),
        single in any_end(),
        splits in any::<bool>(),
        cloned_at in 0..400usize,
    ) {
        let rule = |list: fn(&mut Moves, Range<usize>)| {
            let ranges = &ranges;
            move |heap: usize, moves: &mut Moves| {
                for (start, end, _) in ranges.iter().filter(|(.., every)| heap % every == 0) {
                    list(moves, start.at(heap)..end.at(heap));
                }
                if single.at(heap) < heap {
                    moves.to(single.at(heap));
                }
                if splits {
                    moves.split_anywhere(heap / 8);
                }
            }
        };
        let mut singly = Table::new(400, rule(|moves, heaps| heaps.for_each(|to| moves.to(to))));
        let original = Table::new(cloned_at, rule(|moves, heaps| moves.to_range(heaps)));
        for mut table in [original.clone(), original] {
            prop_assert_eq!((0..=400).find(|&heap| table.value(heap) != singly.value(heap)), None);
            prop_assert_eq!(table.winning_moves(&[396, 77]), singly.winning_moves(&[396, 77]));
        }
    }

    #[test]
    fn octal_tables_agree_with_the_general_solver(
        code in "[04]\\.0{0,12}[0-7]{1,4}",
        heaps in prop::collection::vec(0..120usize, 1..4),
    ) {
        let rule = octal(&code);
        let mut game = Game::new(|&heap: &usize, moves| {
            octal_moves(rule.digits(), heap).into_iter().for_each(|leaves| moves.split(leaves));
        });
        let mut table = Table::of(rule.clone());
        prop_assert_eq!(table.sum_of(&heaps), game.sum_of(&heaps).unwrap());
        let expected = game.winning_moves(&heaps).unwrap();
        prop_assert_eq!(table.winning_move(&heaps), expected.first().cloned());
        prop_assert_eq!(table.winning_moves(&heaps), expected);
        for (heap, value) in table.values().iter().enumerate() {
            prop_assert_eq!(Ok(value), game.value(&heap));
        }
    }

    #[test]
    fn mex_is_the_least_missing_value(options in prop::collection::vec(0..8u64, 0..12)) {
        let least = (0..).find(|value| !options.contains(value)).unwrap();
        let with_huge = options.iter().copied().chain([u64::MAX]).map(Nimber);
        prop_assert_eq!(Nimber::mex(with_huge), Nimber(least));
        prop_assert_eq!(Nimber::mex(options.into_iter().map(Nimber)), Nimber(least));
    }
}

/// OEIS A002186 and A002188.
#[test]
fn published_values() {
    assert_eq!(numbers(&table(octal("0.77"), 11)), [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]);
    assert_eq!(numbers(&table(GrundysGame, 13)), [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3]);
}

/// OEIS A025480: g(2n) = n and g(2n + 1) = g(n). Listed singly, these moves would take hours.
#[test]
fn taking_at_most_half_reaches_a_million() {
    let values = numbers(&Table::new(1_000_000, |n, moves| moves.to_range(n - n / 2..n)));
    assert!((0..500_000).all(|n| values[2 * n] == n as u64 && values[2 * n + 1] == values[n]));
}

#[test]
fn a_long_run_of_amounts_has_its_period_proved() {
    let game = Subtraction::new(1..=50_000).unwrap().prove_period(1_000_000).unwrap();
    assert_eq!(game.period().to_string(), "proved period 50001 from n = 0");
    assert_eq!(game.value(10u64.pow(12)), Nimber(10u64.pow(12) % 50_001));
}

#[test]
fn a_range_may_have_any_bounds() {
    let values = |rule: fn(usize, &mut Moves)| numbers(&Table::new(5, rule));
    assert_eq!(values(|_, moves| moves.to_range(..)), [0, 1, 2, 3, 4, 5]);
    assert_eq!(values(|n, moves| moves.to_range(n.saturating_sub(2)..)), [0, 1, 2, 0, 1, 2]);
    assert_eq!(values(|n, moves| moves.to_range(1..=n / 3)), [0, 0, 0, 1, 1, 1]);
    assert_eq!(values(|n, moves| moves.to_range(n + 9..n + 2)), [0; 6]);
    let above_one = |_, moves: &mut Moves| moves.to_range((Bound::Excluded(1), Bound::Unbounded));
    assert_eq!(values(above_one), [0, 0, 0, 1, 2, 3]);
}

#[test]
#[should_panic(expected = "only smaller heaps")]
fn a_range_that_holds_the_same_heap_is_refused() {
    Table::new(3, |heap, moves| moves.to_range(0..=heap));
}

#[test]
fn growing_heap_by_heap_lists_each_heap_once() {
    let mut listed = Vec::new();
    let mut table = Table::new(0, |heap, moves| {
        listed.push(heap);
        moves.to_range(..);
    });
    assert!((0..1000).all(|heap| table.value(heap) == Nimber(heap as u64)));
    drop(table);
    assert_eq!(listed, (0..1000).collect::<Vec<_>>());
}

#[test]
fn a_table_can_be_shared_with_a_thread_and_across_a_panic() {
    let mut nim = Table::of(Subtraction::new(1..100).unwrap());
    nim.value(50);
    let last = || std::panic::catch_unwind(|| nim.values().get(50)).unwrap();
    assert_eq!(std::thread::scope(|scope| scope.spawn(last).join().unwrap()), Some(Nimber(50)));
}

#[test]
fn a_code_may_have_hundreds_of_digits() {
    let nim = octal(&format!(".{}", "3".repeat(700)));
    assert_eq!(numbers(&table(nim, 800)), (0..=800).map(|heap| heap % 701).collect::<Vec<_>>());
}

#[test]
fn codes_print_in_one_form() {
    for (code, printed) in [(".0700", "0.07"), ("4.0", "4.0"), ("0.000", "0.0"), ("4.307", "4.307")]
    {
        assert_eq!(octal(code).to_string(), printed);
    }
}

#[test]
fn bad_rules_say_why() {
    for (code, why) in [
        ("0.138", "digit 3 is '8', not one of 0 to 7"),
        ("0.1é", "digit 2 is 'é', not one of 0 to 7"),
        ("137", "it needs a point, as in 0.137"),
        ("0.", "it needs a digit after the point"),
        ("2.1", "only 0 or 4 may stand before the point"),
    ] {
        let expected = format!("bad octal code \"{}\": {}", code, why);
        assert_eq!(Octal::parse(code).unwrap_err().to_string(), expected);
    }
    assert!(Subtraction::new([]).unwrap_err().to_string().contains("at least one"));
    assert!(Subtraction::new([2, 0]).unwrap_err().to_string().contains("cannot hold 0"));
}

#[test]
fn subtraction_moves_come_smallest_first_and_once() {
    let rule = Subtraction::new([3, 1, 3, 5]).unwrap();
    assert_eq!(rule.amounts(), [1, 3, 5]);
    let leaves: Vec<_> =
        Table::of(rule).winning_moves(&[5]).into_iter().map(|it| it.leaves).collect();
    assert_eq!(leaves, [[4], [2], [0]]);
}

#[test]
fn a_move_may_leave_three_heaps() {
    let splits = |heap: usize| {
        let parts = tuples(3, heap as u64).map(|it| it.iter().map(|&part| part as usize).collect());
        parts.filter(move |parts: &Vec<usize>| parts.iter().sum::<usize>() + 2 == heap)
    };
    let mut table =
        Table::new(12, |heap, moves| splits(heap).for_each(|parts| moves.leave(&parts)));
    let mut game =
        Game::new(|&heap: &usize, moves| splits(heap).for_each(|parts| moves.split(parts)));
    assert!((0..=12).all(|heap| Ok(table.value(heap)) == game.value(&heap)));
}

#[test]
#[should_panic(expected = "only smaller heaps")]
fn a_move_to_the_same_heap_is_refused() {
    Table::new(3, |heap, moves| moves.to(heap));
}

#[test]
#[should_panic(expected = "only smaller heaps")]
fn a_split_of_more_than_the_heap_is_refused() {
    Table::new(3, |heap, moves| moves.split_anywhere(heap + 1));
}

#[test]
fn every_width_of_values_reads_alike() {
    let nimbers = [Nimber(0), Nimber(200)];
    let views: [Values; 4] =
        [[0u8, 200][..].into(), [0u16, 200][..].into(), [0u32, 200][..].into(), nimbers[..].into()];
    for view in views {
        assert_eq!(view.iter().collect::<Vec<_>>(), nimbers);
        assert_eq!((view.is_empty(), view.get(1), view.get(2)), (false, Some(Nimber(200)), None));
    }
    assert!(Values::from(&nimbers[..0]).is_empty());
}
