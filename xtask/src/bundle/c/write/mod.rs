//! Writes the C text: the runtime, the functions, and a `main` that fills the memory.

mod abbreviate;
mod data;
mod expression;
mod function;
mod names;

use super::body::Bodies;
use super::expr::{Callee, Form};
use super::lift::callee;
use super::module::{FunctionId, Module, TypeId};
use super::reach::Reached;
use super::runtime;
use function::Writer;
use names::{short_name, type_name, Functions};

/// Lines are broken before this column where they can be.
const WIDTH: usize = 120;

pub fn program(module: &Module, bodies: &Bodies, reached: &Reached, entry: FunctionId) -> String {
    let functions = Functions::new(bodies, reached);
    let mut code = String::new();
    for &ty in &reached.indirect_calls {
        code += &format!("{};\n", dispatcher_head(module, ty, &functions));
    }
    let mut declared = Vec::new();
    for &id in &reached.functions {
        declared.push(id);
        for form in bodies[&id].forms() {
            match *form {
                Form::Call(Callee::Function(callee)) if !declared.contains(&callee) => {
                    declared.push(callee);
                    code +=
                        &format!("{};\n", Writer::new(&bodies[&callee], &functions).head(callee));
                }
                _ => {}
            }
        }
        code += &(Writer::new(&bodies[&id], &functions).definition(id) + "\n");
    }
    for &ty in &reached.indirect_calls {
        code += &(dispatcher(module, reached, ty, &functions) + "\n");
    }
    let code: String = abbreviate::abbreviated(&code).lines().map(wrapped).collect();
    format!(
        "{}{code}int main(V){{start();\n{}{}();return 0;}}\n",
        runtime::prelude(&code, module.pages),
        data::statements(module, reached),
        functions.name(Callee::Function(entry))
    )
}

fn dispatcher_head(module: &Module, ty: TypeId, functions: &Functions) -> String {
    let signature = &module.types[ty.0];
    let parameters = signature.parameters.iter().enumerate();
    let parameters: String =
        parameters.map(|(at, &ty)| format!("{} {},", type_name(ty), short_name(at))).collect();
    let result = signature.result.map_or("V", type_name);
    format!("static {result} {}({parameters}U slot)", functions.name(Callee::Indirect(ty)))
}

/// An indirect call is a `switch`, so no function pointer is ever cast.
fn dispatcher(module: &Module, reached: &Reached, ty: TypeId, functions: &Functions) -> String {
    let signature = &module.types[ty.0];
    let arguments: Vec<_> = (0..signature.parameters.len()).map(short_name).collect();
    let mut text = format!("{}{{switch(slot){{", dispatcher_head(module, ty, functions));
    for candidate in reached.candidates(ty, module) {
        let name = functions.name(callee(module, candidate.function));
        let (slot, call) = (candidate.slot, format!("{name}({})", arguments.join(",")));
        text += &match signature.result {
            Some(_) => format!("case {slot}:return {call};"),
            None => format!("case {slot}:{call};return;"),
        };
    }
    text + if signature.result.is_some() { "default:T();}return 0;}" } else { "default:T();}}" }
}

/// Breaks `code`, which holds no string, into lines.
fn wrapped(code: &str) -> String {
    let mut text = String::new();
    let mut column = 0;
    for piece in code.split_inclusive([';', ',', ':', '{', '}']) {
        if column > 0 && column + piece.len() > WIDTH {
            text.push('\n');
            column = 0;
        }
        text += piece;
        column += piece.len();
    }
    text + "\n"
}
