//! Patterns that fit a table, and that its rule refutes further on.

use crate::compile::{check_rust, Program};
use crate::run::{explore, explore_given, rule};
use serde_json::json;
use sg_core::search::Game;

#[test]
fn a_period_that_a_long_move_breaks_is_not_reported() {
    let factorials = "(1..12).map(|i| (1..=i).product()).filter(|&take| take <= n).for_each(|take: usize| moves.to(n - take))";
    rule(0, factorials, "").has_no_pattern().shows("one that fits the table fails at 5050;");

    let perfect = "for take in [1, 6, 28, 496, 8128] { if take <= n { moves.to(n - take) } }";
    let object = rule(0, perfect, "--search 1 --format json").json();
    assert_eq!((&object["period"], &object["pattern"]), (&json!(null), &json!(null)));
    assert!(object["no_pattern"].as_str().unwrap().contains("fails at 8130;"), "{object}");
}

#[test]
fn a_counterexample_joins_the_table() {
    let found = explore(0, "sub:1,2,30 --to 29 --search 5 --format json").json();
    assert_eq!((&found["period"], &found["guesses"]), (&json!(null), &json!([])));
    let value = |position: &[u64]| if position[0] % 31 == 30 { 3 } else { position[0] % 31 % 3 };
    let heaps = Vec::from_iter((0..100).map(|n| vec![n * n * n]));
    check_rust(&[Program::new(found["pattern"]["rust"].as_str().unwrap(), &heaps, value)]);
}

#[test]
fn every_parameter_grows() {
    // Each of the last three cases is reached only by one way of growing.
    let body = "if n > 0 { moves.to(n - 1) }
        if n > 1 && [n > 300, k > 300, n > 50 && k > 50, false][fault] { moves.to(n - 2) }";
    let search = |status, fault: u64| {
        rule(
            status,
            body,
            &format!("--columns n=0..30,k=1..9,fault={fault} --search 0.5 --format json"),
        )
        .json()
    };
    for fault in 0..3 {
        assert_ne!(
            search(0, fault)["pattern"]["lines"],
            json!(["loses(n, k, fault) iff n % 2 == 0"]),
            "{fault}"
        );
    }
    let pattern = search(0, 3)["pattern"].take();
    assert_eq!(pattern["lines"], json!(["loses(n, k, fault) iff n % 2 == 0"]));
    let held_for = Vec::from_iter(
        pattern["held_for"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()),
    );
    assert!(
        held_for.len() == 3 && held_for[0].ends_with(", k = 1 to 9, fault = 3"),
        "{held_for:?}"
    );
    assert!(held_for[1].starts_with("n = 0 to 30, k = 1 to "), "{held_for:?}");
    assert!(held_for.iter().all(|reach| pattern["rust"].as_str().unwrap().contains(reach)));
}

#[test]
fn a_rule_that_fails_beyond_its_ranges_is_tested_up_to_there() {
    let body = r#"println!("at {n}"); assert!(n < 100); if n > 0 { moves.to(n - 1) }"#;
    let printed = rule(0, body, "--to 40");
    let reach =
        printed.shows("at 40\n").lacks("at 41\n").stdout.rsplit("it held for n = 0 to ").next();
    assert!((80..100).contains(&reach.unwrap().trim().parse().unwrap()), "{}", printed.stdout);
}

#[test]
fn a_given_table_says_that_nothing_beyond_it_was_tested() {
    let found = explore_given(0, &"0 1 2 ".repeat(20), "");
    found.shows("  g(n) = n % 3\nnothing beyond the table was tested\n");
}

/// Whatever is printed for `body` must be what the library computes from it, at `far`.
macro_rules! check_any_pattern {
    (|[$($name:ident),*], $moves:ident| $body:block, $arguments:expr, $far:expr) => {{
        let object = rule(0, stringify!($body), &format!("{} --format json", $arguments)).json();
        let game = std::cell::RefCell::new(Game::new(|&[$($name),*]: &[usize; _], $moves| $body));
        let value = |position: &[u64]| game.borrow_mut().value(&std::array::from_fn(|at| position[at] as usize)).unwrap().0;
        match object["pattern"]["rust"].as_str() {
            Some(code) => check_rust(&[Program::new(code, &Vec::from_iter($far), value)]),
            None => assert!(!object["no_pattern"].as_str().unwrap().contains("time limit")),
        }
        object
    }};
}

#[test]
#[ignore = "takes several whole searches"]
fn paint_chain_gets_no_false_formula() {
    check_any_pattern!(
        |[n, m], moves| { (m..=n).for_each(|end| moves.split([[end - m, m], [n - end, m]])) },
        "--columns n=0..60,m=10..20",
        (0..2000).map(|at| vec![at / 20, 10 + at % 20])
    );
}

#[test]
#[ignore = "takes several whole searches"]
fn a_longer_search_keeps_a_true_formula() {
    for (last, seconds) in [(14, 5), (16, 5), (16, 20)] {
        let object = check_any_pattern!(
            |[a, b, c], moves| {
                let mut v = [a, b, c];
                v.sort();
                if v[1] > 0 {
                    moves.to([0, v[0], v[1]])
                }
                if v[2] > 1 {
                    moves.to(v.map(|x| x.saturating_sub(1)))
                }
            },
            format!("--columns a=1..{last},b=1..{last},c=1..{last} --search {seconds}"),
            (0..27_000).map(|at| vec![1 + at / 900, 1 + at / 30 % 30, 1 + at % 30])
        );
        assert!(last == 14 || object["pattern"].is_object(), "{object}");
    }
}

#[test]
fn the_text_keeps_the_cases_of_its_code() {
    let object = check_any_pattern!(
        |[n, k], moves| {
            if n > 0 {
                moves.to([n - 1, k]);
                if n % 2 == 0 {
                    moves.leave(&vec![[n / 2, k]; k])
                }
            }
        },
        "--columns n=0..300,k=1..8",
        (0..4000).map(|at| vec![at / 10, 1 + at % 10])
    );
    let lines = object["pattern"]["lines"].as_array().unwrap().iter();
    let text = crate::formulas::read::function(&String::from_iter(
        lines.map(|it| format!("{}\n", it.as_str().unwrap())),
    ));
    assert_eq!([[4, 1], [4, 2], [6, 1], [12, 3]].map(|at| text.value(&at).unwrap()), [2, 1, 2, 1]);
}
