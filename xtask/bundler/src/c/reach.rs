//! Collects the functions that the entry point can reach, in the order in which C wants them.
//!
//! An indirect call reaches every function of the table that has its signature.

use super::ir::body::Bodies;
use super::ir::expr::{Callee, Form};
use super::ir::program::{Case, Dispatcher, Function, Program};
use super::ir::{FunctionId, TypeId};
use super::read::module::Module;

/// The stack of a solver that works out the argument of `run_with_stack` at run time.
const UNKNOWN_REQUEST: u64 = 256 << 20;

/// The program that starts at `entry`.
pub fn program(module: &Module, bodies: Bodies, entry: FunctionId) -> Program {
    let mut search = Search { module, unseen: bodies, functions: vec![], dispatchers: vec![] };
    search.function(entry);
    let Search { functions, dispatchers, .. } = search;
    Program {
        requested_stack: requested_stack(&functions),
        functions,
        dispatchers,
        entry,
        data: module.data.clone(),
        data_end: module.pages << 16,
    }
}

fn requested_stack(functions: &[Function]) -> u64 {
    let statements = functions.iter().flat_map(|function| &function.body.statements);
    let expressions = statements.flat_map(|statement| statement.expressions());
    let requests = expressions.filter(|expr| expr.form == Form::Call(Callee::STACK_REQUEST));
    let sizes = requests.map(|call| call.operands[0].as_constant());
    sizes.map(|bytes| bytes.map_or(UNKNOWN_REQUEST, |bytes| bytes as u64)).max().unwrap_or(0)
}

struct Search<'a> {
    module: &'a Module<'a>,
    unseen: Bodies,
    functions: Vec<Function>,
    dispatchers: Vec<Dispatcher>,
}

impl Search<'_> {
    fn function(&mut self, id: FunctionId) {
        let Some(body) = self.unseen.remove(&id) else { return };
        for form in body.forms() {
            match *form {
                Form::Call(Callee::Function(callee)) => self.function(callee),
                Form::Call(Callee::Indirect(ty)) => self.indirect_call(ty),
                _ => {}
            }
        }
        let symbol = self.module.functions[id.0].name.to_owned();
        self.functions.push(Function { id, symbol, body });
    }

    fn indirect_call(&mut self, ty: TypeId) {
        if self.dispatchers.iter().any(|dispatcher| dispatcher.ty == ty) {
            return;
        }
        let (module, signature) = (self.module, &self.module.types[ty.0]);
        let targets = module.table.iter().filter(|(_, &id)| module.signature(id) == signature);
        let cases = targets.clone().map(|(&slot, &id)| Case { slot, callee: module.callee(id) });
        let (signature, cases) = (signature.clone(), cases.collect());
        self.dispatchers.push(Dispatcher { ty, signature, cases });
        targets.for_each(|(_, &id)| self.function(id));
    }
}
