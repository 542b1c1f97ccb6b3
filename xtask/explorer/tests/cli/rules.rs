//! Rules written in Rust. Each different rule costs a run of the compiler, so they are few.

use crate::run::{command, expect, explore, rule};

#[test]
fn a_rule_gives_its_values_pattern_and_moves() {
    let half = "for take in 1..=n / 2 { moves.to(n - take) }";
    let pattern = "fits all 2001 values, not proved:\n  g(2m)     = m\n  g(2m + 1) = g(m)\n";
    rule(0, half, "").shows(&format!("{pattern}beyond the table, it held for n = 0 to "));
    assert_eq!(rule(0, half, "--at 5003").stdout, "g(5003) = 625\n");
    assert_eq!(rule(0, half, "--columns n=6..8 --format values").stdout, "6 3\n7 0\n8 4\n");
    rule(0, half, "--moves 6 5").shows("6 + 5 has value 2").shows("heap 1 (6): take 1, leave 5;");
}

#[test]
fn a_carriage_return_ends_a_comment() {
    rule(0, "// Nim\rmoves.to_range(0..n)", "--at 7").shows("g(7) = 7");
}

#[test]
fn a_file_may_split_heaps_and_print() {
    let folder = tempfile::tempdir().unwrap();
    let kayles =
        "\u{feff}// Kayles\r\nprintln!(\"at {n}\");\r\nfor rest in n.saturating_sub(2)..n {\r\n\
                  moves.to(rest);\r\nmoves.split_anywhere(rest);\r\n} // done";
    std::fs::write(folder.path().join("a rule.rs"), kayles).unwrap();
    let mut run = command("--to 200 --format values");
    let printed = expect(0, run.arg("rust:@a rule.rs").current_dir(&folder), "");
    assert_eq!(
        printed.shows("at 200\n").stdout,
        explore(0, "kayles --to 200 --format values").stdout
    );
}

#[test]
fn moves_may_leave_the_table() {
    // Take 2i from one heap and give i to the other. It is lost if they differ by at most 1.
    let body = "for i in 1..=a / 2 { moves.to([a - 2 * i, b + i]) }
                for i in 1..=b / 2 { moves.split([(a + i, b - 2 * i)]) }";
    let rows = rule(0, body, "--columns a=3..20,b=0..=20 --format values").stdout;
    assert_eq!(rows.lines().count(), 18 * 21);
    for row in rows.lines() {
        let numbers: Vec<u32> = row.split(' ').map(|word| word.parse().unwrap()).collect();
        assert_eq!(numbers[2] == 0, numbers[0].abs_diff(numbers[1]) <= 1, "{row}");
    }
}

#[test]
fn a_compile_error_points_into_the_rule() {
    let place = "rule:2:10: cannot find value `m` in this scope\n    moves.to(m);\n             ^";
    rule(2, "let k = 1;\nmoves.to(m);", "").shows(place);
    rule(2, "if n > 0 { moves.to(n - 1)", "").shows("rule:1:27: ").shows("unclosed delimiter");
    rule(2, " ", "").shows("the rule is empty");
    rule(2, "@missing.rs", "").shows("cannot read the rule in \"missing.rs\"");
    rule(2, "moves.to(0)", "--columns a=1..5,b").shows("b needs a range");
    rule(2, "moves.to(0)", "--columns a=1..99999,b=1..99999").shows("at most 20000000 values");
}

/// What it does depends on the heap.
const FAULTY: &str = "match n {
    0 => moves.to(n - 1),
    1 | 2 => moves.to(3 - n),
    3 => loop { std::thread::park() },
    _ => moves.to(n + 1),
}";

#[test]
fn a_faulty_game_gets_its_cause() {
    rule(2, FAULTY, "")
        .shows("rule:2:19: the rule fails at n = 0: attempt to subtract with overflow");
    rule(2, FAULTY, "--columns n=1..2").shows("a cycle: n = 2 has a move back to n = 1");
}

#[test]
#[ignore = "waits several seconds for each game"]
fn an_endless_game_gets_its_cause() {
    rule(2, FAULTY, "--columns n=3").shows("does not seem to end: n = 3 has no value");
    rule(2, FAULTY, "--columns n=4").shows("does not seem to end");
}

#[test]
#[ignore = "takes several seconds and 500 MB"]
fn a_game_that_ends_is_not_called_endless() {
    let walk = "for [x, y] in [[x + 1, y], [x, y + 1]] { if x * x + y * y <= d * d { moves.to([d, x, y]) } }";
    rule(2, walk, "--columns d=1..400,x=0..0,y=0..0")
        .shows("the ranges reach too many positions")
        .lacks("does not seem to end");
}

#[test]
fn a_condition_chooses_the_rows() {
    let bar =
        "(0..y).for_each(|y| moves.to([y, z])); (0..z).for_each(|z| moves.to([y.min(z / 2), z]))";
    let mut explorer = command("--columns y=0..20,z=0..40 --format rust");
    explorer.arg(format!("rust:{bar}")).args(["--where", "y <= z / 2"]);
    expect(0, &mut explorer, "")
        .shows("Fits all 441 values")
        .shows("// It is only for positions where y <= z / 2.\n")
        .shows("fn value(y: u64, z: u64) -> u64 {\n    y ^ z\n}");

    let mut explorer = command("sub:1,2,300 --where n<200");
    expect(0, &mut explorer, "").shows("where n<200").shows("nothing beyond the table was tested");

    let given = |status, condition| {
        expect(status, command("- --format values").args(["--where", condition]), "5 6 7 8 9")
    };
    assert_eq!(given(0, "n % 2 == 1").stdout, "1 6\n3 8\n");
    given(2, "n > 9").shows("no row meets --where");
    given(2, "m > 1").shows("the condition does not compile\n--where:1:1: cannot find value `m`");
    given(2, "n - 1 > 1").shows("--where:1:1: the condition fails at n = 0");
}

#[test]
fn a_winning_move_to_a_value_is_not_given_a_false_name() {
    rule(2, "(0..n as u64).for_each(|value| moves.to_value(Nimber(value)))", "--moves 3")
        .shows("position 3 has a winning move, but to_value does not say what it leaves");
}
