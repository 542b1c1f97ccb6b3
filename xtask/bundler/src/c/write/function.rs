//! Writes one function.
//!
//! All variables are declared at the top, so both C89 and C++ let a `goto` cross anything. A
//! forward jump becomes an `if` around what it skips, wherever such `if`s nest.

use super::expression::Scope;
use super::names::{callee_name, local_name, ranks, result_name, type_name};
use crate::c::ir::body::{Body, Statement, Target};
use crate::c::ir::expr::{Callee, Expr, Form, Var};
use crate::c::ir::liveness::Liveness;
use crate::c::ir::program::Function;
use crate::c::ir::{FunctionId, Type};
use std::collections::{BTreeMap, BTreeSet};

/// C89 promises 15 levels of nesting, of which an `if` and its braces take two.
const MOST_OPEN_IFS: usize = 6;

pub struct Writer<'a> {
    id: FunctionId,
    body: &'a Body,
    scope: Scope,
    /// For each jump that is written as an `if`, the index of the label where that ends.
    ifs: BTreeMap<usize, usize>,
    /// The labels that a `goto` needs.
    labels: BTreeMap<Target, usize>,
}

impl<'a> Writer<'a> {
    pub fn new(Function { id, body, .. }: &'a Function) -> Writer<'a> {
        let assigned = body.statements.iter().filter_map(|statement| match statement {
            Statement::Assign(var, _) => Some(*var),
            _ => None,
        });
        let read = body.statements.iter().flat_map(Statement::reads);
        let variables = ranks(read.chain(assigned).chain(body.parameters.iter().copied()));
        let ifs = ifs(body);
        let gotos = body.statements.iter().enumerate().filter(|(at, _)| !ifs.contains_key(at));
        let targets = gotos.flat_map(|(_, statement)| statement.targets());
        let labels = ranks(targets.filter(|&target| target != Target::Trap));
        Writer { id: *id, body, scope: Scope { variables }, ifs, labels }
    }

    pub fn head(&self) -> String {
        let declare = |&var: &Var| {
            format!("{} {}", type_name(self.body.variables[var.0]), self.scope.variable(var))
        };
        let parameters: Vec<_> = self.body.parameters.iter().map(declare).collect();
        format!(
            "static {} {}({})",
            result_name(self.body.result),
            callee_name(Callee::Function(self.id)),
            // Before C++11, a typedef of `void` may not stand here.
            if parameters.is_empty() { "void".into() } else { parameters.join(",") }
        )
    }

    pub fn definition(&self) -> String {
        let statements = &self.body.statements;
        let returns = matches!(statements.last(), Some(Statement::Return(_)));
        let end =
            statements.len() - usize::from(statements.last() == Some(&Statement::Return(None)));
        let mut code = self.block(0, end);
        // A compiler may not see that a trap or a loop never ends, and VC++ insists on a `return`.
        if self.body.result.is_some() && !returns {
            code += "return 0;";
        }
        format!("{}{{{}{}", self.head(), self.declarations(), closed(code))
    }

    /// Only a variable that may be read before it is written starts at zero.
    fn declarations(&self) -> String {
        let liveness = Liveness::of(self.body);
        let declare =
            |&var: &Var| self.scope.variable(var) + if liveness.at_entry(var) { "=0" } else { "" };
        let mut text = String::new();
        for ty in [Type::I32, Type::I64, Type::F32, Type::F64] {
            let locals =
                self.scope.variables.keys().filter(|it| !self.body.parameters.contains(it));
            let names: Vec<_> =
                locals.filter(|var| self.body.variables[var.0] == ty).map(declare).collect();
            if !names.is_empty() {
                text += &format!("{} {};", type_name(ty), names.join(","));
            }
        }
        text
    }

    fn block(&self, mut at: usize, end: usize) -> String {
        let mut text = String::new();
        while at < end {
            match (&self.body.statements[at], self.ifs.get(&at)) {
                (Statement::JumpIf(skip, _), Some(&label)) => {
                    let condition = self.scope.text(&skip.clone().negated().tested());
                    let inside = self.block(at + 1, label);
                    let is_one = inside.find([';', '{']).is_some_and(|at| at + 1 == inside.len());
                    let inside = if is_one { inside } else { format!("{{{}", closed(inside)) };
                    text += &format!("if({condition}){inside}");
                    at = label;
                }
                (statement, _) => {
                    text += &self.statement(statement);
                    at += 1;
                }
            }
        }
        text
    }

    fn statement(&self, statement: &Statement) -> String {
        let text = |expr| self.scope.text(expr);
        match statement {
            Statement::Assign(var, value) => self.assignment(*var, value),
            Statement::StoreByte { place, value } => format!("{}={};", text(place), text(value)),
            Statement::Run(call) => format!("{};", text(call)),
            Statement::Label(label) => match self.labels.get(&Target::Label(*label)) {
                Some(&rank) => format!("{}:", local_name(rank)),
                None => String::new(),
            },
            Statement::Jump(target) => self.jump(*target),
            Statement::JumpIf(condition, target) => {
                format!("if({}){}", text(condition), self.jump(*target))
            }
            Statement::Switch { index, cases, default } => {
                let mut arms = String::new();
                for target in cases.iter().filter(|&it| it != default).collect::<BTreeSet<_>>() {
                    let values = cases.iter().enumerate().filter(|&(_, case)| case == target);
                    arms.extend(values.map(|(value, _)| format!("case {value}:")));
                    arms += &self.jump(*target);
                }
                format!("switch({}){{{arms}default:{}}}", text(index), self.jump(*default))
            }
            Statement::Return(Some(value)) => format!("return {};", text(value)),
            Statement::Return(None) => "return;".into(),
        }
    }

    fn assignment(&self, var: Var, value: &Expr) -> String {
        let name = self.scope.variable(var);
        match (&value.form, &value.operands[..]) {
            (Form::Binary(symbol), [left, right])
                if left.form == Form::Var(var) && left.ctype == value.ctype =>
            {
                match (*symbol, right.as_constant()) {
                    ("+" | "-", Some(1)) => format!("{name}{symbol}{symbol};"),
                    _ => format!("{name}{symbol}={};", self.scope.text(right)),
                }
            }
            _ => format!("{name}={};", self.scope.text(value)),
        }
    }

    fn jump(&self, target: Target) -> String {
        match self.labels.get(&target) {
            Some(&rank) => format!("goto {};", local_name(rank)),
            None => "trap();".into(),
        }
    }
}

/// Chooses forward jumps to write as `if`s, so that those nest.
fn ifs(body: &Body) -> BTreeMap<usize, usize> {
    let positions = body.positions();
    let mut ifs = BTreeMap::new();
    let mut open: Vec<usize> = Vec::new();
    for (at, statement) in body.statements.iter().enumerate() {
        open.retain(|&end| end > at);
        let Statement::JumpIf(_, target) = statement else { continue };
        let Some(&end) = positions.get(target).filter(|&&end| end > at) else { continue };
        if open.len() < MOST_OPEN_IFS && open.last().is_none_or(|&outer| end <= outer) {
            open.push(end);
            ifs.insert(at, end);
        }
    }
    ifs
}

/// Ends a block. A label must have a statement after it.
fn closed(code: String) -> String {
    let end = if code.ends_with(':') { ";}" } else { "}" };
    code + end
}
