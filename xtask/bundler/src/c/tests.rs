//! The stages of the translation on small functions that are built by hand.

use super::diagnostics;
use super::ir::body::{Bodies, Body, Label, Statement, Target};
use super::ir::expr::{Callee, Expr, Form, Var};
use super::ir::program::Function;
use super::ir::{FunctionId, Type};
use super::prune::{duplicates, tidy, traps};
use super::read::numeric::Operation;
use super::write::function::Writer;
use std::collections::BTreeSet;
use wasmparser::Operator;

const END: Target = Target::Label(Label(0));

fn var(index: usize) -> Expr {
    Expr::new(Form::Var(Var(index)), Type::I32, [])
}

fn number(value: i64) -> Expr {
    Expr::constant(value, Type::I32)
}

fn apply(operator: Operator, operands: impl Into<Vec<Expr>>) -> Expr {
    let mut operands = operands.into();
    Operation::of(&operator).unwrap().apply(|| operands.pop().ok_or(())).unwrap()
}

fn call(function: usize, arguments: impl Into<Vec<Expr>>) -> Expr {
    Expr::new(Form::Call(Callee::Function(FunctionId(function))), Type::I32, arguments)
}

fn returning(value: Expr) -> Statement {
    Statement::Return(Some(value))
}

/// A function from `parameters` integers to one. It has four variables in all.
fn body(parameters: usize, statements: impl Into<Vec<Statement>>) -> Body {
    Body {
        variables: vec![Type::I32; 4],
        parameters: (0..parameters).map(Var).collect(),
        result: Some(Type::I32),
        statements: statements.into(),
    }
}

fn bodies(all: impl IntoIterator<Item = Body>) -> Bodies {
    (0..).map(FunctionId).zip(all).collect()
}

/// The C of function 0.
fn text(mut bodies: Bodies) -> String {
    let (id, body) = bodies.pop_first().unwrap();
    Writer::new(&Function { id, symbol: String::new(), body }).definition()
}

/// The C of an expression in `a`.
fn expression(expr: Expr) -> String {
    let text = text(bodies([body(1, [returning(expr)])]));
    text.strip_prefix("static u32 function0(u32 a){return ").unwrap().replace(";}", "")
}

#[test]
fn integer_instructions_get_the_casts_and_brackets_that_c_needs() {
    use Operator::*;
    let sum = || apply(I32Add, [var(0), number(1)]);
    let truth = || apply(I32LtU, [var(0), number(9)]);
    for (expr, expected) in [
        (apply(I32Add, [var(0), number(-4)]), "a-4"),
        (apply(I32Sub, [var(0), number(-4)]), "a-(-4)"),
        (apply(I32Mul, [sum(), sum()]), "(a+1)*(a+1)"),
        (apply(I32Sub, [sum(), sum()]), "a+1-(a+1)"),
        (apply(I32Eqz, [apply(I32And, [var(0), number(1)])]), "!(a&1)"),
        (apply(I32Eqz, [truth()]), "a>=9"),
        (apply(I32LtS, [var(0), number(-1)]), "(i32)a<-1"),
        (apply(I32ShrU, [number(-1), var(0)]), "(u32)-1>>(a&31)"),
        (apply(I32ShrS, [var(0), number(33)]), "(u32)((i32)a>>1)"),
        // Both are `int`s, whose overflow C leaves undefined.
        (apply(I32Mul, [truth(), number(0x7FFF_FFFF)]), "(a<9)*2147483647u"),
        (apply(I64Mul, [apply(I64ExtendI32U, [var(0)]), Expr::constant(3, Type::I64)]), "a*3ULL"),
    ] {
        assert_eq!(expression(expr), expected);
    }
}

#[test]
fn a_float_comparison_is_not_turned_round_when_it_is_negated() {
    let float = || apply(Operator::F32ReinterpretI32, [var(0)]);
    let not_less = apply(Operator::I32Eqz, [apply(Operator::F32Lt, [float(), float()])]);
    assert_eq!(expression(not_less), "!(f32_from_bits(a)<f32_from_bits(a))");
}

#[test]
fn a_forward_jump_becomes_an_if_and_only_a_variable_that_needs_it_starts_at_zero() {
    let statements = [
        Statement::Assign(Var(2), number(5)),
        Statement::JumpIf(var(0), END),
        Statement::Assign(Var(1), var(2)),
        Statement::Label(Label(0)),
        returning(var(1)),
    ];
    let expected = "static u32 function0(u32 a){u32 b=0,c;c=5;if(!a)b=c;return b;}";
    assert_eq!(text(bodies([body(1, statements)])), expected);
}

/// GCC 4.4 takes only a literal `(void)`, and VC++ insists on a `return` with a value.
#[test]
fn a_function_that_takes_nothing_and_never_returns_suits_old_compilers() {
    let expected = "static u32 function0(void){trap();return 0;}";
    assert_eq!(text(bodies([body(0, [Statement::TRAP])])), expected);
}

/// Function 0 calls function 1 and then panics, unless its first argument is not zero.
fn pruned_around(callee: Body) -> String {
    let caller = [
        Statement::JumpIf(var(0), END),
        Statement::Run(call(1, [var(1)])),
        Statement::Run(call(2, [])),
        Statement::Label(Label(0)),
        returning(number(7)),
    ];
    let mut all = bodies([body(2, caller), callee, body(0, [returning(number(0))])]);
    traps::cut(|id| ["main", "callee", "_ZN4core9panicking9panic_fmt"][id.0], &mut all);
    tidy::tidy(&BTreeSet::new(), &mut all);
    text(all)
}

#[test]
fn work_before_a_panic_is_cut_with_its_parameters_unless_it_prints() {
    let silent = body(1, [returning(var(0))]);
    assert_eq!(pruned_around(silent), "static u32 function0(u32 a){if(!a)trap();return 7;}");
    let print = Expr::new(Form::Call(Callee::Import("write_output")), Type::I32, [var(0)]);
    let expected = "static u32 function0(u32 a,u32 b){if(!a){function1(b);trap();}return 7;}";
    assert_eq!(pruned_around(body(1, [returning(print)])), expected);
}

#[test]
fn an_unused_result_keeps_its_call_and_a_copy_is_folded() {
    let statements = [
        Statement::Assign(Var(0), call(1, [])),
        Statement::Assign(Var(1), call(2, [])),
        Statement::Assign(Var(2), var(1)),
        returning(var(2)),
    ];
    let mut all = bodies([body(0, statements)]);
    tidy::tidy(&BTreeSet::new(), &mut all);
    assert_eq!(text(all), "static u32 function0(void){u32 a;function1();a=function2();return a;}");
}

#[test]
fn functions_that_are_equal_once_their_callees_are_merged_are_merged() {
    let calling = |callee| body(0, [returning(call(callee, []))]);
    let constant = |value| body(0, [returning(number(value))]);
    let first = body(0, [Statement::Run(call(5, [])), returning(call(2, []))]);
    let mut all = bodies([first, calling(3), calling(4), constant(1), constant(1), constant(2)]);
    duplicates::merge(&mut all);
    assert_eq!(text(all), "static u32 function0(void){function5();return function1();}");
}

#[test]
fn only_errors_and_overflows_are_refused_and_at_the_solvers_line() {
    let refuse = |level: &str, code: &str| {
        let in_bundle = r#"{"file_name":"main.rs","line_start":12,"is_primary":false}"#;
        let messages = format!(
            r#"not JSON
            {{"message":"bad","level":"{level}","code":{{"code":"{code}"}},"rendered":"","spans":[{{"file_name":"macros.rs","line_start":1,"is_primary":true,"expansion":{{"span":{in_bundle}}}}}]}}"#
        );
        let result = diagnostics::refuse(&messages, |line| Some(format!("a.rs:{}", line - 10)));
        result.err().map(|error| error.to_string())
    };
    assert_eq!(refuse("warning", "unsafe_code"), None);
    assert!(refuse("error", "E0432").unwrap().starts_with("a.rs:2: bad\n"));
    let expected = "a.rs:2: bad\nnote: `usize` and `isize` have 32 bits in a C bundle";
    assert_eq!(refuse("warning", "overflowing_literals").unwrap(), expected);
}
