//! A function as a flat list of statements, with labels and jumps.

use super::expr::{Expr, Form, Var};
use super::{FunctionId, Type};
use std::collections::BTreeMap;

/// The functions that have code of their own.
pub type Bodies = BTreeMap<FunctionId, Body>;

pub struct Body {
    /// The type of each [`Var`].
    pub variables: Vec<Type>,
    pub parameters: Vec<Var>,
    pub result: Option<Type>,
    /// The last one never falls through.
    pub statements: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Label(Label),
    Trap,
}

/// A statement has at most one call, which is made whenever the statement runs.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Assign(Var, Expr),
    StoreByte {
        place: Expr,
        value: Expr,
    },
    /// Evaluates an expression for the sake of its call.
    Run(Expr),
    Label(Label),
    Jump(Target),
    JumpIf(Expr, Target),
    Switch {
        index: Expr,
        cases: Vec<Target>,
        default: Target,
    },
    Return(Option<Expr>),
}

impl Statement {
    pub const TRAP: Statement = Statement::Jump(Target::Trap);

    pub fn expressions(&self) -> Vec<&Expr> {
        match self {
            Statement::StoreByte { place, value } => vec![place, value],
            Statement::Assign(_, only)
            | Statement::Run(only)
            | Statement::JumpIf(only, _)
            | Statement::Switch { index: only, .. }
            | Statement::Return(Some(only)) => vec![only],
            Statement::Label(_) | Statement::Jump(_) | Statement::Return(None) => Vec::new(),
        }
    }

    pub fn forms(&self) -> impl Iterator<Item = &Form> {
        self.expressions().into_iter().flat_map(Expr::forms)
    }

    pub fn reads(&self) -> impl Iterator<Item = Var> + '_ {
        self.forms().filter_map(|form| match form {
            Form::Var(var) => Some(*var),
            _ => None,
        })
    }

    pub fn targets(&self) -> Vec<Target> {
        match self {
            Statement::Jump(target) | Statement::JumpIf(_, target) => vec![*target],
            Statement::Switch { cases, default, .. } => [&cases[..], &[*default]].concat(),
            _ => Vec::new(),
        }
    }

    pub fn retarget(&mut self, change: impl Fn(Target) -> Target) {
        match self {
            Statement::Jump(target) | Statement::JumpIf(_, target) => *target = change(*target),
            Statement::Switch { cases, default, .. } => {
                cases.iter_mut().chain([default]).for_each(|target| *target = change(*target));
            }
            _ => {}
        }
    }

    pub fn falls_through(&self) -> bool {
        !matches!(self, Statement::Jump(_) | Statement::Switch { .. } | Statement::Return(_))
    }
}

impl Body {
    pub fn forms(&self) -> impl Iterator<Item = &Form> {
        self.statements.iter().flat_map(Statement::forms)
    }

    /// The index of the statement that each label is.
    pub fn positions(&self) -> BTreeMap<Target, usize> {
        let labels = self.statements.iter().enumerate().filter_map(|(at, it)| match it {
            Statement::Label(label) => Some((Target::Label(*label), at)),
            _ => None,
        });
        labels.collect()
    }

    /// For each statement, the statements that may run next.
    pub fn successors(&self) -> Vec<Vec<usize>> {
        let positions = self.positions();
        let of = |(at, statement): (usize, &Statement)| {
            let jumps =
                statement.targets().into_iter().filter_map(|it| positions.get(&it).copied());
            jumps.chain(statement.falls_through().then_some(at + 1)).collect()
        };
        self.statements.iter().enumerate().map(of).collect()
    }
}
