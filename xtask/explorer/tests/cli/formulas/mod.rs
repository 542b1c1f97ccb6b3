//! A random formula must agree with its simplified form, its text and its compiled code.

mod generate;
pub mod read;

use crate::compile::{check_cpp, check_rust, Case, Program};
use crate::random::Random;
use generate::Generator;
use sg_explore::formula::{
    Arguments, Binary, Expr, Function, Kind, Language, Parameters, LARGEST_ARGUMENT,
};

/// A simplified formula, and the values of the original wherever it is defined.
struct Example {
    function: Function,
    cases: Vec<Case>,
}

fn value(expr: &Expr, position: &[u64]) -> Option<u128> {
    expr.wide_value(&Arguments::at(position)).map(|value| value as u128)
}

fn examples(count: usize) -> impl Iterator<Item = Example> {
    let example = |seed: u64| {
        let mut generator = Generator { random: Random(seed), columns: seed as usize % 4 };
        let is_condition = seed.is_multiple_of(3);
        let original = generator.function(is_condition);
        let case =
            |position: Vec<u64>| Some(Case { value: value(&original, &position)?, position });
        let cases: Vec<Case> = (0..40).filter_map(|_| case(generator.position())).collect();
        let kind = match cases.iter().any(|case| case.value > i64::MAX as u128) {
            _ if is_condition => Kind::Loses,
            true => Kind::WideValue,
            false => Kind::Value,
        };
        // These are also the names that printing would like to give.
        let parameters = match generator.columns {
            0 => Parameters::Heaps,
            columns => Parameters::Named(
                ["r", "t", "x"][..columns].iter().map(|it| it.to_string()).collect(),
            ),
        };
        let function = Function { parameters, kind, body: original.simplified() };
        (cases.len() > 10 && function.body.fits(LARGEST_ARGUMENT))
            .then_some(Example { function, cases })
    };
    (0..).filter_map(example).take(count)
}

#[test]
fn the_simplified_form_and_the_text_agree_with_the_formula() {
    for Example { function, cases } in examples(4000) {
        let text = function.print(Language::Text);
        let read = read::function(&text);
        for Case { position, value: expected } in cases {
            assert_eq!(
                value(&function.body, &position),
                Some(expected),
                "simplified, at {position:?}:\n{text}"
            );
            assert_eq!(
                value(&read, &position),
                Some(expected),
                "as text, at {position:?}:\n{text}"
            );
        }
    }
}

/// `allowed` turns off the warnings about what only a random formula does, such as `x < x`.
fn programs(language: Language, allowed: &str) -> Vec<Program> {
    let program = |Example { function, mut cases }| {
        cases.iter_mut().for_each(|case| case.value ^= u128::from(function.kind == Kind::Loses));
        Program { code: format!("{allowed}\n{}", function.print(language)), cases }
    };
    examples(500).map(program).collect()
}

#[test]
fn rust_agrees_with_the_formula() {
    let allowed =
        "#![allow(arithmetic_overflow, unconditional_panic, unused_comparisons, unused_variables)]";
    check_rust(&programs(Language::Rust, allowed));
}

#[test]
#[ignore = "needs g++"]
fn cpp_agrees_with_the_formula() {
    let warnings = [
        "bool-compare",
        "div-by-zero",
        "shift-count-overflow",
        "tautological-compare",
        "unused-variable",
    ];
    let allowed = warnings.map(|warning| format!("#pragma GCC diagnostic ignored \"-W{warning}\""));
    check_cpp(&programs(Language::Cpp, &allowed.join("\n")));
}

#[test]
fn simplifying_removes_what_says_nothing() {
    let [n, k] = [0, 1].map(|at| move || Expr::Variable(at));
    for (expr, plain) in [
        (n().binary(Binary::Rem, 1) + k(), k()),
        ((k() + 1) * 1 + 1, k() + 2),
        (((n() + 1) % 2).equals(0).choose(1, 0), (n() % 2).equals(1)),
        ((n() - 1).equals(0), n().equals(1)),
    ] {
        assert_eq!(expr.simplified(), plain);
    }
}
