//! Removes the statements, labels and parameters that the traps have left without a purpose.

use crate::c::ir::body::{reachable, Bodies, Body, Statement, Target};
use crate::c::ir::expr::{Callee, Expr, Form};
use crate::c::ir::liveness::Liveness;
use crate::c::ir::FunctionId;
use std::collections::{BTreeMap, BTreeSet};

/// The functions `in_table` may be called indirectly, so they keep their parameters.
pub fn tidy(in_table: &BTreeSet<FunctionId>, bodies: &mut Bodies) {
    let mut changed: BTreeSet<_> = bodies.keys().copied().collect();
    while !changed.is_empty() {
        // For each function that loses parameters, whether each one stays.
        let mut kept_parameters = BTreeMap::new();
        for (id, body) in bodies.iter_mut().filter(|(id, _)| changed.contains(id)) {
            let liveness = simplify(body);
            let stays: Vec<_> = body.parameters.iter().map(|&it| liveness.at_entry(it)).collect();
            if stays.contains(&false) && !in_table.contains(id) {
                retain(&mut body.parameters, &stays);
                kept_parameters.insert(*id, stays);
            }
        }
        changed.clear();
        for (&id, body) in bodies.iter_mut() {
            for expr in body.statements.iter_mut().filter_map(Statement::caller_mut) {
                changed.extend(drop_arguments(expr, &kept_parameters).then_some(id));
            }
        }
    }
}

fn drop_arguments(expr: &mut Expr, kept_parameters: &BTreeMap<FunctionId, Vec<bool>>) -> bool {
    match expr.form {
        Form::Call(Callee::Function(id)) if kept_parameters.contains_key(&id) => {
            retain(&mut expr.operands, &kept_parameters[&id]);
            true
        }
        _ => expr.operands.iter_mut().any(|operand| drop_arguments(operand, kept_parameters)),
    }
}

fn simplify(body: &mut Body) -> Liveness {
    loop {
        let length = body.statements.len();
        shorten_jumps(body);
        let reached = reachable(&body.successors(), vec![0]);
        retain(&mut body.statements, &reached);
        drop_needless_jumps(body);
        let liveness = Liveness::of(body);
        drop_needless_assignments(body, &liveness);
        if body.statements.len() == length {
            return liveness;
        }
    }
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

fn retain<T>(items: &mut Vec<T>, stays: &[bool]) {
    let mut stays = stays.iter();
    items.retain(|_| stays.next() == Some(&true));
}
