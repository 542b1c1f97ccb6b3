//! Generates a C bundle from a Rust bundle, by way of WebAssembly.
//!
//! 1. [`rustc`] compiles the Rust bundle, with the entry point and the allocator of [`guest`].
//! 2. [`read`] folds each function's instructions into the statements of [`ir`].
//! 3. [`prune`] cuts the code that can only panic, and the code and data that only that needed.
//! 4. [`write`](mod@write) prints the rest, below the parts of the runtime that it calls. It sees
//!    only [`ir`].

mod diagnostics;
mod guest;
mod inlining;
mod ir;
mod prune;
mod read;
mod rustc;
#[cfg(test)]
mod tests;
mod write;

use crate::{Bundle, Solver};
use anyhow::{ensure, Context, Result};
use read::module::Module;
use rustc::Goal;
pub use rustc::Rustc;

/// Rust's stack where the problem sets no limit.
const DEFAULT_STACK_KIB: u64 = 256 << 10;
/// With more, no address space would be left for the stack.
const MOST_STATIC_BYTES: u64 = 1 << 30;

/// The C bundle for `rust`, the Rust bundle of `solver`. It is optimised for speed, or for size if
/// it is over the limit. `locate` names the file and line that a line of `rust` came from.
pub fn bundle(
    solver: &Solver,
    rust: &str,
    rustc: &Rustc,
    locate: impl Fn(usize) -> Option<String>,
) -> Result<Bundle> {
    let source = format!("{rust}\n{}", guest::SOURCE);
    let header = format!(
        "/* Generated from the Rust crate {} by `cargo xtask bundle --lang c`, by way of\n   \
         WebAssembly. Do not edit. It compiles as C89 and as C++98, with long long. */\n",
        solver.name.escape_default().to_string().replace(['*', '?'], "_")
    );
    let stack_bytes = solver.stack_kib.unwrap_or(DEFAULT_STACK_KIB).saturating_mul(1024);
    let generate = |source: &str, goal| {
        let compiled = rustc.compile(source, goal)?;
        diagnostics::refuse(&compiled.messages, &locate)?;
        let wasm =
            compiled.wasm.with_context(|| format!("rustc failed:\n{}", compiled.messages))?;
        let mut bundle = translate(&wasm, stack_bytes)?;
        bundle.source.insert_str(0, &header);
        anyhow::Ok(bundle)
    };
    let fast = generate(&source, Goal::Speed)?;
    if solver.source_limit.is_none_or(|limit| fast.source.len() <= limit) {
        return Ok(fast);
    }
    let small = generate(&inlining::without_forced_inlining(&source), Goal::Size)?;
    Ok(std::cmp::min_by_key(fast, small, |bundle| bundle.source.len()))
}

fn translate(wasm: &[u8], stack_bytes: u64) -> Result<Bundle> {
    let module = Module::read(wasm).context("cannot translate the WebAssembly")?;
    let entry = module.entry.context("the WebAssembly has no entry point")?;
    let program = prune::program(&module, read::bodies(&module)?, entry);
    ensure!(program.data_end <= MOST_STATIC_BYTES, "a C bundle has room for 1 GiB of statics");
    Ok(write::program(&program, stack_bytes))
}
