//! Writes an expression, with only the brackets that C needs.

use super::names::{callee_name, local_name, type_name};
use crate::c::ir::expr::{CType, Expr, Form, Var};
use std::collections::BTreeMap;

/// How tightly a prefix operator or a cast binds; see [`binding`].
const PREFIX: u8 = 9;

/// The names that one function's expressions use.
pub struct Scope {
    pub variables: BTreeMap<Var, usize>,
}

impl Scope {
    pub fn variable(&self, var: Var) -> String {
        local_name(self.variables[&var])
    }

    pub fn text(&self, expr: &Expr) -> String {
        let operand = |at: usize, least| self.operand(&expr.operands[at], least);
        let call = |name: &str| {
            let arguments: Vec<_> = expr.operands.iter().map(|it| self.text(it)).collect();
            format!("{name}({})", arguments.join(","))
        };
        match expr.form {
            Form::Constant(value) => constant(value, expr.ctype),
            Form::Var(var) => self.variable(var),
            Form::StackPointer => "stack_pointer".into(),
            Form::Byte => match expr.operands[1].as_constant() {
                Some(0) => format!("memory[{}]", operand(0, 0)),
                _ => format!("(memory+{})[{}]", operand(1, PREFIX), operand(0, 0)),
            },
            Form::Load(name) | Form::Pure(name) => call(name),
            Form::Call(callee) => call(&callee_name(callee)),
            Form::Cast => format!("({}){}", type_name(expr.ctype), operand(0, PREFIX)),
            Form::Not => format!("!{}", operand(0, PREFIX)),
            Form::Select => format!("{}?{}:{}", operand(0, 1), operand(1, 0), operand(2, 0)),
            Form::Binary(symbol) => {
                let (left, right) = (operand(0, binding(expr)), operand(1, binding(expr) + 1));
                // `a--1` would hold a decrement, and a space might be lost beside a macro.
                match symbol == "-" && right.starts_with('-') {
                    true => format!("{left}-({right})"),
                    false => format!("{left}{symbol}{right}"),
                }
            }
        }
    }

    fn operand(&self, expr: &Expr, least_binding: u8) -> String {
        if binding(expr) < least_binding {
            format!("({})", self.text(expr))
        } else {
            self.text(expr)
        }
    }
}

/// How tightly the outermost operator of `expr` binds.
fn binding(expr: &Expr) -> u8 {
    match expr.form {
        Form::Select => 0,
        Form::Binary("|") => 1,
        Form::Binary("^") => 2,
        Form::Binary("&") => 3,
        Form::Binary("==" | "!=") => 4,
        Form::Binary("<" | ">" | "<=" | ">=") => 5,
        Form::Binary("<<" | ">>") => 6,
        Form::Binary("+" | "-") => 7,
        Form::Binary(_) => 8,
        _ => PREFIX,
    }
}

fn constant(value: i128, ctype: CType) -> String {
    match ctype {
        CType::U64 if value >= 1 << 50 => format!("{value:#x}ULL"),
        CType::U64 => format!("{value}ULL"),
        CType::U32 => format!("{value}u"),
        _ => value.to_string(),
    }
}
