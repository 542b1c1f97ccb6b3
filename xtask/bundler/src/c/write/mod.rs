//! The back end: writes the runtime, the functions, and a `main` that fills the memory.

mod abbreviate;
mod data;
mod expression;
pub mod function;
mod names;
mod parts;
mod runtime;
mod shorten;
mod tokens;

use super::ir::expr::{Callee, Form};
use super::ir::program::{Case, Dispatcher, Program};
use crate::Bundle;
use function::Writer;
use names::{callee_name, local_name, result_name, type_name};
use runtime::{Runtime, Stack};
use shorten::Sections;
use std::collections::{BTreeMap, BTreeSet};

/// The heap shares 4 GiB of addresses with the stack.
const LARGEST_STACK: u64 = 1 << 30;
/// The stack ends at an address that fits an `int`.
const HIGHEST_HEAP_START: u64 = (1 << 31) - (1 << 17);

/// The C for `program`, in which Rust's stack has `stack_bytes`, or more if the program asks.
pub fn program(program: &Program, stack_bytes: u64) -> Bundle {
    let (functions, main) = (functions(program), main(program));
    let stack_bytes = stack_bytes.max(program.requested_stack);
    let end = program.data_end + stack_bytes.clamp(1, LARGEST_STACK).next_multiple_of(1 << 16);
    let stack = Stack { start: program.data_end, end: end.min(HIGHEST_HEAP_START) };
    let used = functions.iter().chain([&main]).flat_map(|code| tokens::split(code)).collect();
    let Runtime { source: runtime, names: mut globals } = Runtime::for_code(&used, &stack);
    globals.extend(program.functions.iter().map(|it| callee_name(Callee::Function(it.id))));
    globals.extend(program.dispatchers.iter().map(|it| callee_name(Callee::Indirect(it.ty))));

    let long = Sections { runtime, macros: String::new(), functions, main };
    let short = shorten::shorten(&long, &globals);
    let parts = parts::parts(&short, &program.functions);
    let source = short.runtime + &short.macros + &short.functions.concat() + &short.main;
    Bundle { source, parts, files: Vec::new() }
}

/// The text of each function and then of each dispatcher, with the declarations that it needs.
fn functions(program: &Program) -> Vec<String> {
    let mut heads = BTreeMap::new();
    let writers: Vec<_> = program.functions.iter().map(Writer::new).collect();
    for (function, writer) in program.functions.iter().zip(&writers) {
        heads.insert(Callee::Function(function.id), writer.head());
    }
    heads.extend(
        program.dispatchers.iter().map(|it| (Callee::Indirect(it.ty), dispatcher_head(it))),
    );

    let mut texts = Vec::new();
    for (function, writer) in program.functions.iter().zip(&writers) {
        heads.remove(&Callee::Function(function.id));
        let callees = function.body.forms().filter_map(|form| match form {
            Form::Call(callee) => Some(callee),
            _ => None,
        });
        let undeclared =
            callees.collect::<BTreeSet<_>>().into_iter().filter_map(|it| heads.remove(it));
        texts.push(undeclared.map(|head| head + ";").collect::<String>() + &writer.definition());
    }
    texts.extend(program.dispatchers.iter().map(dispatcher));
    texts
}

fn main(program: &Program) -> String {
    let data: String = program.data.iter().map(data::statements).collect();
    let entry = callee_name(Callee::Function(program.entry));
    format!(
        "static void run(void){{start();{data}quit({entry}());}}\
         int main(void){{run_with_stack(run);return 0;}}"
    )
}

fn dispatcher_head(Dispatcher { ty, signature, .. }: &Dispatcher) -> String {
    let parameters = signature.parameters.iter().enumerate();
    let parameters: String =
        parameters.map(|(at, &ty)| format!("{} {},", type_name(ty), local_name(at))).collect();
    let (name, slot) = (callee_name(Callee::Indirect(*ty)), local_name(signature.parameters.len()));
    format!("static {} {name}({parameters}u32 {slot})", result_name(signature.result))
}

/// An indirect call is a `switch`, so no function pointer is ever cast.
fn dispatcher(dispatcher: &Dispatcher) -> String {
    let (signature, count) = (&dispatcher.signature, dispatcher.signature.parameters.len());
    let arguments = (0..count).map(local_name).collect::<Vec<_>>().join(",");
    let mut text = format!("{}{{switch({}){{", dispatcher_head(dispatcher), local_name(count));
    for &Case { slot, callee } in &dispatcher.cases {
        let call = format!("{}({arguments})", callee_name(callee));
        text += &match signature.result {
            Some(_) => format!("case {slot}:return {call};"),
            None => format!("case {slot}:{call};return;"),
        };
    }
    text + if signature.result.is_some() { "}trap();return 0;}" } else { "}trap();}" }
}
