//! Removes the statements and labels that the translation of stack code leaves without a purpose.

use super::ir::body::{Body, Statement, Target};
use super::ir::expr::{Expr, Form};
use super::ir::liveness::Liveness;
use std::collections::{BTreeMap, BTreeSet};

pub fn tidy(body: &mut Body) {
    loop {
        let length = body.statements.len();
        shorten_jumps(body);
        drop_unreachable_statements(body);
        drop_needless_jumps(body);
        drop_needless_assignments(body, &Liveness::of(body));
        if body.statements.len() == length {
            return;
        }
    }
}

fn drop_unreachable_statements(body: &mut Body) {
    let successors = body.successors();
    let (mut is_reached, mut pending) = (vec![false; successors.len()], vec![0]);
    while let Some(at) = pending.pop() {
        if !std::mem::replace(&mut is_reached[at], true) {
            pending.extend(&successors[at]);
        }
    }
    let mut is_reached = is_reached.into_iter();
    body.statements.retain(|_| is_reached.next() == Some(true));
}

/// Drops assignments that are never read, and those that are only copied by the next statement.
fn drop_needless_assignments(body: &mut Body, liveness: &Liveness) {
    let mut statements = std::mem::take(&mut body.statements).into_iter().enumerate().peekable();
    while let Some((at, statement)) = statements.next() {
        body.statements.extend(match (statement, statements.peek()) {
            (Statement::Assign(var, value), _) if !liveness.after(at, var) => for_its_call(value),
            (Statement::Assign(var, value), Some(&(next, Statement::Assign(copy, ref source))))
                if source.form == Form::Var(var)
                    && body.variables[var.0] == body.variables[copy.0]
                    && !liveness.after(next, var) =>
            {
                statements.next();
                Some(Statement::Assign(copy, value))
            }
            (other, _) => Some(other),
        });
    }
}

/// Sends each jump past other labels at the same place, and past a jump that stands there.
fn shorten_jumps(body: &mut Body) {
    let mut further = BTreeMap::new();
    for pair in body.statements.windows(2).rev() {
        let (label, next) = match *pair {
            [Statement::Label(label), Statement::Label(next)] => (label, Target::Label(next)),
            [Statement::Label(label), Statement::Jump(next)] => (label, next),
            _ => continue,
        };
        further.insert(Target::Label(label), *further.get(&next).unwrap_or(&next));
    }
    for statement in &mut body.statements {
        statement.retarget(|target| *further.get(&target).unwrap_or(&target));
    }
}

/// Drops labels that nothing jumps to, and jumps to where control goes anyway.
fn drop_needless_jumps(body: &mut Body) {
    let used: BTreeSet<_> = body.statements.iter().flat_map(Statement::targets).collect();
    let mut statements = std::mem::take(&mut body.statements).into_iter().peekable();
    while let Some(statement) = statements.next() {
        let next = match statements.peek() {
            Some(Statement::Label(label)) => Some(Target::Label(*label)),
            Some(Statement::Jump(target)) => Some(*target),
            _ => None,
        };
        body.statements.extend(match statement {
            Statement::Label(label) if !used.contains(&Target::Label(label)) => None,
            Statement::Jump(target) if Some(target) == next => None,
            Statement::JumpIf(condition, target) if Some(target) == next => for_its_call(condition),
            // LLVM tests the length of every copy and fill, even a constant one.
            Statement::JumpIf(Expr { form: Form::Not, operands, .. }, _)
                if operands[0].as_constant().is_some_and(|value| value != 0) =>
            {
                None
            }
            other => Some(other),
        });
    }
}

/// What must remain of `expr` when its value is not needed.
fn for_its_call(expr: Expr) -> Option<Statement> {
    match expr.form {
        Form::Call(_) => Some(Statement::Run(expr)),
        _ => expr.operands.into_iter().find_map(for_its_call),
    }
}
