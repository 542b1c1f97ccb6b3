//! The front end: reads WebAssembly into statements.

mod access;
mod lift;
pub mod module;
pub mod numeric;

use super::ir::{body::Bodies, FunctionId};
use anyhow::{Context, Result};
use module::{Module, Source};

/// The statements of every function that has code.
pub fn bodies(module: &Module) -> Result<Bodies> {
    let mut bodies = Bodies::new();
    for (id, function) in (0..).map(FunctionId).zip(&module.functions) {
        if let Source::Code(code) = &function.source {
            let about =
                || format!("cannot translate {:#}", rustc_demangle::demangle(function.name));
            bodies.insert(id, lift::lift(module, id, code).with_context(about)?);
        }
    }
    Ok(bodies)
}
