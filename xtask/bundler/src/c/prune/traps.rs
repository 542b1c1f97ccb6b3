//! Replaces code that can only panic with a trap.
//!
//! A statement matters if a return, or a call that may reach an import, can follow it. Any other
//! can lead only to a trap or to an endless loop without output, so it may as well trap at once. This drops
//! the messages of panics and all that formats them.

use crate::c::ir::body::{reachable, Bodies, Body, Statement, Target};
use crate::c::ir::expr::{Callee, Form};
use crate::c::ir::FunctionId;
use std::collections::BTreeSet;

/// Parts of the mangled names of the functions that start a panic or report a failed allocation.
/// They call hooks through pointers, so only their names show that they print nothing.
const PANICS: &[&str] = &[
    "4core9panicking9panic_fmt",
    "4core9panicking18panic_nounwind_fmt",
    "3std9panicking11begin_panic",
    "3std9panicking15panic_with_hook",
    "3std9panicking20rust_panic_with_hook",
    "5alloc5alloc18handle_alloc_error",
    "3std5alloc8rust_oom",
];

/// `symbol` gives the mangled name of a function.
pub fn cut<'a>(symbol: impl Fn(FunctionId) -> &'a str, bodies: &mut Bodies) {
    for (id, body) in bodies.iter_mut() {
        if PANICS.iter().any(|name| symbol(*id).contains(name)) {
            body.statements = vec![Statement::TRAP];
        }
    }
    let mut functions = Functions::default();
    loop {
        let with_io =
            bodies.iter().filter(|(_, body)| body.forms().any(|it| functions.does_io(it)));
        let with_io: BTreeSet<_> = with_io.map(|(&id, _)| id).collect();
        if std::mem::replace(&mut functions.with_io, with_io) == functions.with_io {
            break;
        }
    }
    loop {
        let known = functions.trapping.len();
        for (&id, body) in bodies.iter_mut() {
            functions.cut_within(body);
            if body.statements[0] == Statement::TRAP {
                functions.trapping.insert(id);
            }
        }
        if functions.trapping.len() == known {
            return;
        }
    }
}

#[derive(Default)]
struct Functions {
    /// Those that may reach an import.
    with_io: BTreeSet<FunctionId>,
    /// Those that can only trap.
    trapping: BTreeSet<FunctionId>,
}

impl Functions {
    fn does_io(&self, form: &Form) -> bool {
        match form {
            Form::Call(Callee::Function(id)) => self.with_io.contains(id),
            Form::Call(Callee::Import(_) | Callee::Indirect(_)) => true,
            _ => false,
        }
    }

    fn always_traps(&self, form: &Form) -> bool {
        matches!(form, Form::Call(Callee::Function(id)) if self.trapping.contains(id))
    }

    fn cut_within(&self, body: &mut Body) {
        for statement in &mut body.statements {
            if statement.forms().any(|form| self.always_traps(form)) {
                *statement = Statement::TRAP;
            }
        }
        let mut predecessors = vec![Vec::new(); body.statements.len()];
        for (at, successors) in body.successors().into_iter().enumerate() {
            successors.into_iter().for_each(|next| predecessors[next].push(at));
        }
        let is_observable = |&at: &usize| {
            let statement = &body.statements[at];
            matches!(statement, Statement::Return(_))
                || statement.forms().any(|it| self.does_io(it))
        };
        let matters =
            reachable(&predecessors, (0..predecessors.len()).filter(is_observable).collect());
        let positions = body.positions();
        let survives = |target| positions.get(&target).is_some_and(|&at| matters[at]);
        for (statement, &matters) in body.statements.iter_mut().zip(&matters) {
            if matters {
                statement.retarget(|target| if survives(target) { target } else { Target::Trap });
            } else {
                *statement = Statement::TRAP;
            }
        }
    }
}
