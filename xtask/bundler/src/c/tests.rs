//! The stages of the translation on small functions that are built by hand.

use super::ir::body::{Body, Label, Statement, Target};
use super::ir::expr::{Callee, Expr, Form, Var};
use super::ir::program::Function;
use super::ir::{FunctionId, Type};
use super::read::numeric::Operation;
use super::tidy::tidy;
use super::write::function::Writer;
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

/// The C of `body` as function 0.
fn text(body: Body) -> String {
    Writer::new(&Function { id: FunctionId(0), symbol: String::new(), body }).definition()
}

/// The C of an expression in `a`.
fn expression(expr: Expr) -> String {
    let text = text(body(1, [returning(expr)]));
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
    assert_eq!(text(body(1, statements)), expected);
}

/// GCC 4.4 takes only a literal `(void)`, and VC++ insists on a `return` with a value.
#[test]
fn a_function_that_takes_nothing_and_never_returns_suits_old_compilers() {
    let expected = "static u32 function0(void){trap();return 0;}";
    assert_eq!(text(body(0, [Statement::TRAP])), expected);
}

#[test]
fn an_unused_result_keeps_its_call_and_a_copy_is_folded() {
    let statements = [
        Statement::Assign(Var(0), call(1, [])),
        Statement::Assign(Var(1), call(2, [])),
        Statement::Assign(Var(2), var(1)),
        returning(var(2)),
    ];
    let mut body = body(0, statements);
    tidy(&mut body);
    assert_eq!(text(body), "static u32 function0(void){u32 a;function1();a=function2();return a;}");
}
