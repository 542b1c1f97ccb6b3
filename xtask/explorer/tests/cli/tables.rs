//! Values and rows on standard input.

use crate::run::{command, explore_given};
use serde_json::json;
use std::io::Write;
use std::process::Stdio;

#[test]
fn indices_are_never_read_as_values() {
    let rows = "0 0\n1 1\n2 2\n3 0\n4 1\n5 2\n";
    assert_eq!(explore_given(0, rows, "--at 4").stdout, "g(4) = 1\n");
    let from_one = "# A b-file\n1 7\n2 5\n3 9\n";
    assert_eq!(explore_given(0, from_one, "--at 2").stdout, "g(2) = 5\n");
    explore_given(2, from_one, "--at 0").shows("g(0) is not known: it has no row");
    explore_given(2, "0 0\n2 1\n4 0\n6 1\n", "").shows("give --columns n if it is one");
    explore_given(2, "1 1 0\n1 2 1\n2 1 1\n2 2 0\n", "").shows("give --columns a,b if");
    explore_given(2, "0 0\n1 1\n2 2\n3\n", "").shows("line 4: expected n and then the value");
    assert_eq!(explore_given(0, "0 1\n2 0\n1 2\n0 1\n", "--at 2").stdout, "g(2) = 2\n");
}

#[test]
fn values_may_be_printed_in_many_ways() {
    for text in [
        "{0: 0, 1: 1, 2: 2, 3: 0}",
        "{\n  \"0\": 0,\n  \"1\": 1,\n  \"2\": 2,\n  \"3\": 0\n}",
        "{3: 0, 2: 2, 1: 1, 0: 0}",
        "[(0, 0), (1, 1), (2, 2), (3, 0)]",
        "[\n [\n  0,\n  0\n ],\n [\n  1,\n  1\n ],\n [\n  2,\n  2\n ],\n [\n  3,\n  0\n ]\n]",
        "0:0 1:1 2:2 3:0 ",
        "My game\nn,g\n0,0\n1,1\n2,2\n3,0\n",
        "value\n0\n1\n2\n0\n\n",
        "0\n\n1\n\n2\n\n0\n",
        "[Nimber(0), Nimber(1), Nimber(2), Nimber(0)]",
        "array([0., 1.,\n       2., 0.])",
        "0,1,2,0",
        "0.0,1.0,2.0,0.0",
        "0 1 2\n0\n",
    ] {
        assert_eq!(explore_given(0, text, "--format values").stdout, "0\n1\n2\n0\n", "{text:?}");
    }
}

#[test]
fn values_are_never_shifted_or_flattened() {
    let five: String = (0..16)
        .map(|at| format!("{} {} {} {} 1\n", at / 8, at / 4 % 2, at / 2 % 2, at % 2))
        .collect();
    for (text, cause) in [
        ("0\n1\n#N/A\n0\n", "line 3: expected a value"),
        ("NaN\n1\n0\n", "line 1: expected a value"),
        ("0\n1\n\n0\n", "line 4: an empty line near it may be a missing value"),
        ("0\n1\n\"\"\n0\n", "line 4: an empty line near it may be a missing value"),
        ("0\t1\t\t0\n", "line 1: a cell before \"0\" is empty"),
        ("0,0\n1,1\n2,\n3,0\n", "line 3: expected n and then the value"),
        ("0\n1,234\n2\n", "line 2: \"1,234\" may be one number or two"),
        ("0, 999, 1,234, 5", "line 1: \"1,234\" may be one number or two"),
        ("1 0\n1 1 1\n1 0\n", "line 2: it has 3 numbers, but the first line has 2"),
        (&five, "line 1: these are rows of 5 numbers, like a table's; give --heaps"),
        ("0 0 0 0 0\n1 1 2 3 4\n2 5 6 7 8\n", "line 1: these are rows of 5 numbers"),
        ("[[0, 1, 2], [1, 0, 3]]", "line 1: these are rows of 3 numbers"),
        ("{(1, 1): 0, (1, 2): 3}", "give --columns a,b"),
        ("(1, 1) 0 (1, 2) 3", "line 1: \"1 1 0 1 2 3\" is no plain list"),
        ("0 0; 1 1; 2 2; 3 0; ", "line 1: its numbers are separated in two ways"),
        ("0 | 0 1 2\n3 | 0 1 2\n", "line 1: its numbers are separated in two ways"),
        ("0 0 1 2 0 1 2 0 1\n8 2 0 1 2 0 1 2 0\n", "its first column looks like indices"),
        ("0 1 2 3 4 5 6 7 8\n0 1 2 0 1 2 0 1 2\n", "its first line looks like indices"),
        ("0 (base case)\n1\n2\n", "line 1: expected a value"),
        ("n=0 g=0\nn=1 g=1\n", "line 1: expected a number, found \"n\""),
        ("L W W L", "line 1: it has no numbers; print 0 for a loss"),
    ] {
        explore_given(2, text, "").shows(cause);
    }
}

#[test]
fn lists_may_be_written_in_many_ways() {
    for rows in [
        "2 1\n1 1 0\n1 2 3 0",
        "heaps,value\r\n2,1\r\n1,1,0\r\n1,2,3,0\r\n",
        "[2] 1\n[1, 1] 0\n[1, 2, 3] 0\n",
        "2 : 1\n1 1 : 0\n1 2 3 : 0\n",
        "{(2,): 1, (1, 1): 0, (1, 2, 3): 0}",
        "[([2], 1), ([1, 1], 0), ([1, 2, 3], 0)]",
    ] {
        let printed = explore_given(0, rows, "--heaps --format values");
        assert_eq!(printed.stdout, "2 1\n1 1 0\n1 2 3 0\n", "{rows:?}");
    }
    for rows in ["2,1\n1,1,\n3,1\n", "2,1\n1,,0\n", "2 1\n1\n", "[2] 1\n[1, 1]\n", "2: 1\n1 1\n"] {
        explore_given(2, rows, "--heaps").shows("standard input, line 2: ");
    }
    for value_first in ["value,a,b\n3,1,2\n", "3 [1, 2]\n"] {
        explore_given(2, value_first, "--heaps").shows("line 1: ").shows("and then the value");
    }
}

#[test]
fn rows_may_be_written_in_many_ways() {
    for rows in [
        "2 1 3\n1 1 0\n# a comment\n\n1 2 3\n1 1 0",
        "\u{feff}a,b,value\r\n1,1,0\r\n1,2,3\r\n2,1,3\r\n",
        "\"1\";\"1\";\"0\"\n1\t2\t3\n2\u{a0}1 3 # last\n",
        "# a,b\r1,1,0\r,,\r1,2,3\r2,1,3\r,,\r",
        "Game 2: results, 2026\n\nfirst\tsecond\tGrundy value\n1\t1\t0\n1\t2\t3.0\n2\t1\t3\n",
        "| a | b | g |\n|---|---|---|\n| 1 | 1 | 0 |\n| 1 | 2 | 3 |\n| 2 | 1 | 3 |\n",
        "g(1, 1) = 0\ng(1, 2) = 3\ndp[2][1] -> 3\n",
        "{(1, 1): 0, (1, 2): 3, (2, 1): 3}\n",
        "[((1, 1), 0), ((1, 2), 3), ((2, 1), 3)]\n",
        "[[1 1 0]\n [1 2 3]\n [2 1 3]]\n",
        "(1, 1): 0\n(1, 2): 3\n[2][1] = 3\n",
    ] {
        let printed = explore_given(0, rows, "--columns a,b --format values");
        assert_eq!(printed.stdout, "1 1 0\n1 2 3\n2 1 3\n", "{rows:?}");
    }
}

#[test]
fn bad_rows_and_columns_are_refused() {
    for (rows, arguments, cause) in [
        ("1 1 0\n1 2\n", "a,b", "line 2: expected a, b and then the value, found \"1 2\""),
        ("1 1 0\n1 x 1\n", "a,b", "line 2: expected b in 0..="),
        ("1 1 0\n1,,1\n", "a,b", "line 2: a cell before \"1\" is empty"),
        ("1 1 0\n1 2 #N/A\n", "a,b", "line 2: expected a value in 0..="),
        ("1,1,#DIV/0!\n1,2,1\n", "a,b", "line 1: expected a value in 0..="),
        ("1,1,0\n1,2,\n1,3,1\n", "a,b", "line 2: expected a, b and then the value"),
        ("999 1 0\n1,234 5\n", "a,b", "line 2: \"1,234\" may be one number or two"),
        ("b,a,g\n1,2,0\n", "a,b", "line 1: the header has b, a, g, but the columns must be a, b"),
        ("1 1 0\n\n1 1 2\n", "a,b", "line 3: g(1, 1) is 2 here, but 0 on line 1"),
        ("# nothing\n", "n", "has no rows"),
        ("", "a,b,c,d", "at most 3 parameters"),
        ("", "a,a", "named twice"),
        ("", "n,value", "name only the parameters"),
        ("", "n,fn", "needs the name \"fn\""),
        ("", "n=1..5", "names alone"),
        ("", "a,b --at 3", "write a position as a,b"),
    ] {
        explore_given(2, rows, &format!("--columns {arguments}")).shows(cause);
    }
}

#[test]
fn two_parameters_are_shown_as_a_grid() {
    let rows = "1 1 0\n1 2 3\n1 3 2\n2 2 0\n2 3 1\n";
    let grid = "a \\ b | 1 2 3\n    1 | . 3 2\n    2 |   . 1\nlosing positions: (1, 1) (2, 2)\n";
    explore_given(0, rows, "--columns a,b").shows(grid).shows("largest value: 3, first at (1, 2)");
    explore_given(0, rows, "--columns a,b --width 2").shows("b | 1 2 ...\n    1 | . 3\n");
    let object = explore_given(0, rows, "--columns a,b --format json").json();
    assert_eq!(object["first_losing_heaps"], json!([[1, 1], [2, 2]]));
    assert_eq!(object["pattern"], json!(null));
}

#[test]
fn width_sets_the_length_of_a_row() {
    explore_given(0, "0 1 2 3 4 5 6", "--width 3")
        .shows("0 |  .  1  2\n  3 |  3  4  5\n  6 |  6\n");
    explore_given(0, "1 4\n2 5\n3 6\n", "--width 3").shows("0 |   4 5\n3 | 6\n");
}

#[test]
fn an_endless_input_is_left_at_the_last_heap() {
    let lines: [fn(u64) -> String; 3] = [|_| "1\n".into(), |_| "1 ".into(), |n| format!("{n} 1\n")];
    for line in lines {
        let mut explorer = command("- --to 10 --format values");
        let mut run = explorer.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = std::io::BufWriter::new(run.stdin.take().unwrap());
        let refused = (0..10_000_000).any(|n| input.write_all(line(n).as_bytes()).is_err());
        drop(input);
        assert_eq!(run.wait_with_output().unwrap().stdout, "1\n".repeat(11).as_bytes());
        assert!(refused);
    }
}
