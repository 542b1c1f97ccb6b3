//! `--moves` and its explanation.

use crate::run::{command, expect, explore, explore_given, rule, WYTHOFF};
use serde_json::json;

#[test]
fn a_sum_is_explained_by_the_xor_of_its_values() {
    let expected = "\
4 + 3 has value 2: the first player wins
              value  binary
  heap 1 (4)      1      01
  heap 2 (3)      3      11
  XOR             2      10
these moves win, since they make the XOR 0:
  heap 1 (4): take 1, leave 3; its value goes from 1 to 3
  heap 1 (4): take 1, leave 1 and 2; its value goes from 1 to 1 XOR 2 = 3
  heap 2 (3): take 2, leave 1; its value goes from 3 to 1
";
    assert_eq!(explore(0, "kayles --moves 4 3").stdout, expected);
    // This rule lists each split in both orders, and with empty heaps.
    let kayles = "for hit in 1..=n.min(2) {
        for left in 0..=n - hit { moves.split([left, n - hit - left]) }
    }";
    assert_eq!(rule(0, kayles, "--moves 4 3").stdout, expected);
    explore(0, "kayles --moves 9 9").shows("second player wins").shows("none keeps the XOR at 0\n");
    explore(0, "kayles --moves 2").shows("take 2, leave nothing; its value goes from 2 to 0\n");
}

#[test]
fn splits_of_a_huge_heap_are_one_family() {
    explore(0, "4.0 --moves 1000000").shows("leave 1 + 2k and 999999 - 2k, for k = 0 to 249999;");
}

#[test]
fn moves_are_listed_without_a_period_too() {
    let object = explore(0, "sub:squares --moves 4 5 --format json").json();
    let moves = json!([
        {"index": 0, "heap": 4, "take": 4, "leaves": []},
        {"index": 1, "heap": 5, "take": 1, "leaves": [4]},
    ]);
    assert_eq!(object["sum"], json!({"heaps": [4, 5], "value": 2, "winning_moves": moves}));
    explore(0, "grundy --moves 6").shows("(6): leave 2 and 4;");
}

#[test]
fn an_empty_heap_that_has_a_move_is_named() {
    let towards_two = "if n < 2 { moves.to(n + 1) } else if n > 2 { moves.to(0) }";
    rule(0, towards_two, "--moves 5").shows("take 5, leave 0;");
}

#[test]
fn a_position_may_have_several_numbers() {
    // The losing pairs of Wythoff's game start with (1, 2), (3, 5) and (4, 7).
    let object = rule(0, WYTHOFF, "--columns a,b --moves 7,9 --search 0 --format json").json();
    let entry = |leaves| json!({"index": 0, "heap": [7, 9], "leaves": [leaves]});
    assert_eq!(object["sum"]["winning_moves"], json!([entry([7, 4]), entry([3, 5])]));
    rule(0, WYTHOFF, "--columns a=0..3,b=0..3 --at 7,4 --moves (1,2) 1,1")
        .shows("g(7, 4) = 0\n(1, 2) + (1, 1) has value 2")
        .shows("  part 1 (1, 2): leave (0, 2); its value goes from 0 to 2\n");
    explore(0, "kayles --heaps --moves 3,4").shows("part 1 [3, 4]: leave [1] and [4];");
    assert_eq!(explore_given(0, "1 2 5\n", "--columns a,b --at 1,2").stdout, "g(1, 2) = 5\n");
}

#[test]
fn misere_lists_without_moves_are_not_joined_into_an_empty_list() {
    let first_heap = "if heaps[0] > 0 { moves.to([heaps[0] - 1, 0]) }";
    rule(0, first_heap, "--heaps --misere --moves 1,0 0,0").shows("the second player wins");
}

#[test]
#[ignore = "it waits for the time limit"]
fn a_search_that_does_not_end_is_refused() {
    let slow = "rust: std::thread::sleep(std::time::Duration::from_millis(100));
        moves.to_range(0..a)";
    std::thread::scope(|scope| {
        for columns in ["a,b", "a=0..1,b=0..1"] {
            scope.spawn(move || {
                let mut command = command(&format!("--moves 1000,1 --columns {columns}"));
                expect(2, command.arg(slow).env_remove("SG_EXPLORE_SLOW_MACHINE"), "")
                    .shows("its search did not end in 10 s");
            });
        }
    });
}

#[test]
fn a_position_of_the_wrong_form_is_refused() {
    explore(2, "kayles --moves 1,000").shows("1,0 is no position of this game");
    rule(2, WYTHOFF, "--columns a,b --moves 7 9").shows("write a position as a,b");
    rule(2, WYTHOFF, "--columns a,b --moves 7, 9").shows("7,9 without a space");
    rule(2, "()", "--heaps --moves 1 2 3").shows("write one list with commas, as in 1,2,3");
    explore_given(2, "1 2 5\n", "--columns a,b --at 2,1").shows("(2, 1) has no row");
}
