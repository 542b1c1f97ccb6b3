use crate::{numbers, octal, seeded, table, tuples};
use proptest::prelude::*;
use sg_core::heap::{GrundysGame, HeapMove, Octal, Subtraction, Table, Values};
use sg_core::search::Game;
use sg_core::Nimber;

/// What each move of an octal game leaves, straight from the definition.
fn octal_moves(digits: &[u8], heap: usize) -> Vec<Vec<usize>> {
    let mut moves = Vec::new();
    for (taken, digit) in digits.iter().enumerate().take(heap + 1) {
        let rest = heap - taken;
        let whole = if rest == 0 { vec![] } else { vec![rest] };
        let ways = std::iter::once(whole).chain((1..=rest / 2).map(|left| vec![left, rest - left]));
        moves.extend(ways.filter(|heaps| digit >> heaps.len() & 1 == 1));
    }
    moves
}

proptest! {
    #![proptest_config(seeded())]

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
        let expected = game.winning_moves(&heaps).unwrap().into_iter();
        let expected: Vec<_> = expected.map(|it| HeapMove { index: it.index, leaves: it.leaves }).collect();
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
