//! Faulty rules. Subtractions wrap here as they do in a build without overflow checks.

use crate::panics::assert_panics;
use sg_core::prelude::*;
use std::path::Path;
use std::process::Command;

#[test]
#[rustfmt::skip]
fn a_range_that_starts_below_zero_names_its_heap() {
    let (message, start) = ("heap 0 has a range of moves that starts at -3", |n: usize| n.wrapping_sub(3));
    assert_panics(message, || Table::new(10, |n, moves| moves.to_range(start(n)..n)));
    assert_panics(message, || Table::new(10, |n, moves| moves.to_range(start(n)..=n / 2)));
    assert_panics(message, || Table::new(10, |n, moves| moves.to_range(start(n)..)));
    assert_panics(message, || Dense::new(11, |n, moves| moves.to_range(start(n)..n)).value(0));
    assert_panics(message, || WinLose::new(11, |n, moves| moves.to_range(start(n)..n)).is_win(0));
    assert_panics(message, || Minimax::new(11, |n, moves| moves.to_range(start(n)..n)).score(0));
    assert_panics(message, || Game::new(|&n: &u32, moves| moves.to_range(n.wrapping_sub(3)..n)).value(&0));
    assert_panics(message, || Misere::new(|&n: &u64, moves| moves.to_range(n.wrapping_sub(3)..n)).is_win(&0));
}

#[test]
#[rustfmt::skip]
fn a_range_that_ends_below_zero_names_its_heap() {
    let message = "heap 0 has a range of moves that ends at -1";
    assert_panics(message, || Table::new(10, |n, moves| moves.to_range(0..=n.wrapping_sub(1))));
    assert_panics(message, || Game::new(|&n: &u32, moves| moves.to_range(0..n.wrapping_sub(1))).value(&0));
}

#[test]
fn a_range_of_huge_heaps_is_no_misuse() {
    let mut upwards = Game::new(|&n: &u64, moves| {
        moves.to_range(n.saturating_add(1)..=u64::MAX - u64::from(n == u64::MAX))
    });
    assert_eq!(upwards.value(&(u64::MAX - 3)), Ok(Nimber(3)));
    let mut late = Game::new(|&n: &u32, moves| moves.to_range(3_000_000_000..n));
    assert_eq!(late.sum_of(&[0, 3_000_000_002]), Ok(Nimber(2)));
}

#[test]
#[rustfmt::skip]
fn a_move_to_a_heap_that_is_not_smaller_names_both() {
    assert_panics("heap 0 has a move to heap -1,", || Table::new(3, |n, moves| moves.to(n.wrapping_sub(1))));
    assert_panics("heap 0 has a move to heap 0,", || Table::new(3, |n, moves| moves.to_range(..=n)));
    assert_panics("heap 0 has a move to heap 4,", || Table::new(3, |n, moves| moves.split([n + 4, n])));
    assert_panics("heap 0 has a move to heap 7,", || Table::new(3, |_, moves| moves.leave(&[7])));
    assert_panics("heap 0 has a move to heap 1,", || Table::new(3, |_, moves| moves.split_anywhere(2)));
    assert_panics("heap 0 has a move to heap 0,", || Table::new(3, |n, moves| moves.labelled('x', [n])));
    assert_panics("heap 0 has a move to heap 2,", || Table::<_>::new(3, |_, moves| _ = moves.value(2)));
}

#[test]
#[rustfmt::skip]
fn a_position_outside_the_array_is_named_at_its_line() {
    let message = "position [0, 5] is out of bounds: it must be below the sizes [5, 5]";
    assert_panics(message, || Dense::new([5, 5], |_, moves| moves.to([0, 5])).value([4, 4]));
    assert_panics(message, || Dense::new([5, 5], |_, moves| moves.split_anywhere([0, 6], 1, 1)).value([4, 4]));
    assert_panics(message, || WinLose::new([5, 5], |_, moves| moves.to([0, 5])).is_win([4, 4]));
    assert_panics(message, || Minimax::new([5, 5], |_, moves| moves.gain(1, [0, 5])).score([4, 4]));
    assert_panics(message, || Dense::new([5, 5], |_, moves| moves.split([])).value([0, 5]));
    assert_panics(message, || Retrograde::new([5, 5], |_| 0, |_, _| {}).outcome([0, 5]));
    assert_panics("position 9 is out of bounds", || Dense::new(5, |_, moves| moves.to(9)).value(4));
}

/// Lower the first number freely, or the second by one.
fn lopsided([a, b]: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
    (0..a).map(move |a| [a, b]).chain(b.checked_sub(1).map(|b| [a, b]))
}

#[test]
#[rustfmt::skip]
fn a_game_that_is_not_symmetric_names_two_positions() {
    let message = "the game is not symmetric: its rule gives [0, 2] and [2, 0] different results";
    assert_panics(message, || Dense::new([9, 9], |at, moves| moves.to_range(lopsided(at))).symmetric().value([8, 8]));
    assert_panics(message, || WinLose::new([9, 9], |at, moves| moves.to_range(lopsided(at))).symmetric().is_win([0, 8]));
    let late = |[a, b]: [usize; 2]| lopsided([a, b]).chain((0..b).filter(move |_| b < 60).map(move |b| [a, b]));
    assert_panics("not symmetric", || Dense::new([99, 99], |at, moves| moves.to_range(late(at))).symmetric().value([98, 98]));
}

#[test]
#[rustfmt::skip]
fn the_other_solvers_refuse_what_they_cannot_mean() {
    assert_panics("has no sums", || WinLose::new(5, |_, moves| moves.labelled((), [1, 2])).is_win(4));
    assert_panics("has no sums", || Misere::new(|_: &u8, moves| moves.labelled((), [])).is_win(&4));
    assert_panics("a move after `end`", || Minimax::new(5, |_, moves| { moves.end(1); moves.to(0) }).score(4));
    assert_panics("the move to 1 must lead to an earlier", || Minimax::in_order(5, |n, moves| moves.to_range((n > 0).then_some(n))));
    assert_panics("no second result", || Minimax::new(5, |_, moves| { moves.end(1); moves.end(0) }).score(4));
    assert_panics("the move from 1 to 0 exceeds", || Retrograde::with_ends(2, |n| (n == 0).then_some(Outcome::Win), |_| 1, |_, moves| { moves.from(1); moves.from(1) }));
    assert_panics("an earlier position, and one to 0 does not", || LosingSieve::new(8, |lost, moves| moves.from(lost / 2)));
    assert_panics("no position to check", || Game::new(|_: &u8, moves| moves.split([])).counterexample([], |_| 0));
}

#[test]
#[should_panic(expected = "a score overflows")]
fn a_score_that_would_overflow_is_refused() {
    let mut game = Minimax::new(9, |n, moves| (0..n).for_each(|to| moves.again(i64::MAX, to)));
    game.score(8).unwrap();
}

#[test]
#[should_panic(expected = "only if every move leaves exactly one position")]
fn a_game_with_splits_has_no_length() {
    Game::new(|&n: &usize, moves| moves.split_anywhere(n)).length_if_winner_delays(&4).unwrap();
}

#[test]
fn the_compiler_says_what_to_do_if_only_some_moves_have_labels() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("labels");
    let check = |source: &Path, arguments: &[&str]| {
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc
            .args(["--edition=2021", "--crate-type=lib", "--emit=metadata", "-L."])
            .args(arguments);
        String::from_utf8(rustc.arg(source).current_dir(&folder).output().unwrap().stderr).unwrap()
    };
    std::fs::create_dir_all(&folder).unwrap();
    check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs"), &["--crate-name=sg_core"]);
    let (plain, labelled) = ("moves.to(0);", "moves.labelled('x', [1]);");
    for (first, second) in [(plain, labelled), (labelled, plain), (labelled, labelled)] {
        let rule = format!(
            "pub fn f() {{ sg_core::search::Dense::new(9, |_, moves| {{ {first} {second} }}); }}"
        );
        std::fs::write(folder.join("rule.rs"), rule).unwrap();
        let errors = check(Path::new("rule.rs"), &["--extern=sg_core"]);
        match first == second {
            true => assert_eq!(errors, ""),
            false => {
                assert!(errors.lines().next().unwrap().contains("LabelEveryMoveOrNone"), "{errors}")
            }
        }
    }
}
