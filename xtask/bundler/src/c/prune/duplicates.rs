//! Sends the calls of equal functions to one of them.
//!
//! Generic code and `std` each bring their own copies, which often differ only in their panics.

use crate::c::ir::body::{Bodies, Statement};
use crate::c::ir::expr::{Callee, Expr, Form};
use crate::c::ir::FunctionId;
use std::collections::BTreeMap;

pub fn merge(bodies: &mut Bodies) {
    // Callers may become equal once their callees have been merged.
    loop {
        let mut originals = BTreeMap::new();
        for (&id, body) in bodies.iter() {
            let earlier = bodies.range(..id).find(|(_, other)| *other == body);
            originals.extend(earlier.map(|(&original, _)| (id, original)));
        }
        let statements = bodies.values_mut().flat_map(|body| &mut body.statements);
        let calls = statements.filter_map(Statement::caller_mut);
        if !calls.fold(false, |changed, expr| redirect(expr, &originals) | changed) {
            return;
        }
    }
}

/// Returns whether the call in `expr` was changed.
fn redirect(expr: &mut Expr, originals: &BTreeMap<FunctionId, FunctionId>) -> bool {
    match &mut expr.form {
        Form::Call(Callee::Function(id)) => originals.get(id).map(|&it| *id = it).is_some(),
        _ => expr.operands.iter_mut().any(|operand| redirect(operand, originals)),
    }
}
