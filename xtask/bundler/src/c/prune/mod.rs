//! Removes the code and data that a judge's run does not need.

pub mod duplicates;
mod reach;
pub mod tidy;
pub mod traps;

use super::ir::body::Bodies;
use super::ir::expr::{Callee, Form};
use super::ir::program::{Case, Data, Dispatcher, Function, Program};
use super::ir::{FunctionId, Referent, TypeId};
use super::read::module::{Module, Segment};
use reach::Reached;

/// The stack of a solver that works out the argument of `run_with_stack` at run time.
const UNKNOWN_REQUEST: u64 = 256 << 20;

/// The program that starts at `entry`.
pub fn program(module: &Module, mut bodies: Bodies, entry: FunctionId) -> Program {
    traps::cut(|id| module.functions[id.0].name, &mut bodies);
    tidy::tidy(&module.table.values().copied().collect(), &mut bodies);
    duplicates::merge(&mut bodies);
    let reached = Reached::from(entry, module, &bodies);

    let function = |&id: &FunctionId| {
        let symbol = module.functions[id.0].name.to_owned();
        Some(Function { id, symbol, body: bodies.remove(&id)? })
    };
    let functions: Vec<_> = reached.functions.iter().filter_map(function).collect();
    let dispatcher = |&ty: &TypeId| {
        let cases = reached.candidates(ty, module).into_iter();
        let cases = cases.map(|it| Case { slot: it.slot, callee: module.callee(it.function) });
        Dispatcher { ty, signature: module.types[ty.0].clone(), cases: cases.collect() }
    };
    Program {
        requested_stack: requested_stack(&functions),
        functions,
        dispatchers: reached.indirect_calls.iter().map(dispatcher).collect(),
        entry,
        data: module.segments.iter().map(|segment| reached_data(segment, &reached)).collect(),
        data_end: module.pages << 16,
    }
}

fn requested_stack(functions: &[Function]) -> Option<u64> {
    let statements = functions.iter().flat_map(|function| &function.body.statements);
    let expressions = statements.flat_map(|statement| statement.expressions());
    let requests = expressions.filter(|expr| expr.form == Form::Call(Callee::STACK_REQUEST));
    let sizes = requests.map(|call| call.operands[0].as_constant());
    sizes.map(|bytes| bytes.map_or(UNKNOWN_REQUEST, |bytes| u64::from(bytes as u32))).max()
}

/// The bytes of `segment`, with zeros for those that nothing reaches.
fn reached_data(segment: &Segment, reached: &Reached) -> Data {
    let mut bytes = vec![0; segment.bytes.len()];
    let index =
        |address: u32| (address.saturating_sub(segment.address) as usize).min(segment.bytes.len());
    for referent in &reached.referents {
        if let Referent::Data { start, end } = *referent {
            let range = index(start)..index(end);
            bytes[range.clone()].copy_from_slice(&segment.bytes[range]);
        }
    }
    Data { address: segment.address, bytes }
}
