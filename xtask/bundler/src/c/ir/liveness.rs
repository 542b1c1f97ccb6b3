//! Which variables may still be read at each point of a function.

use super::body::{Body, Statement};
use super::expr::Var;

pub struct Liveness {
    successors: Vec<Vec<usize>>,
    /// For each statement, the variables that are live just before it.
    before: Vec<Set>,
}

impl Liveness {
    pub fn of(body: &Body) -> Liveness {
        let successors = body.successors();
        let empty = Set(vec![0; body.variables.len().div_ceil(64)]);
        let reads: Vec<Vec<_>> = body.statements.iter().map(|it| it.reads().collect()).collect();
        let mut before = vec![empty.clone(); successors.len()];
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (at, statement) in body.statements.iter().enumerate().rev() {
                let mut live = empty.clone();
                successors[at].iter().for_each(|&next| live.add_all(&before[next]));
                if let Statement::Assign(var, _) = statement {
                    live.set(*var, false);
                }
                reads[at].iter().for_each(|&var| live.set(var, true));
                changed |= live != before[at];
                before[at] = live;
            }
        }
        Liveness { successors, before }
    }

    pub fn at_entry(&self, var: Var) -> bool {
        self.before[0].has(var)
    }

    pub fn after(&self, statement: usize, var: Var) -> bool {
        self.successors[statement].iter().any(|&next| self.before[next].has(var))
    }
}

/// A set of variables, a bit for each.
#[derive(Clone, PartialEq)]
struct Set(Vec<u64>);

impl Set {
    fn has(&self, var: Var) -> bool {
        self.0[var.0 / 64] >> (var.0 % 64) & 1 == 1
    }

    fn set(&mut self, var: Var, member: bool) {
        let word = &mut self.0[var.0 / 64];
        *word = *word & !(1 << (var.0 % 64)) | u64::from(member) << (var.0 % 64);
    }

    fn add_all(&mut self, other: &Set) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }
}
