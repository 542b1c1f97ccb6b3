//! Generates a C bundle from a Rust bundle, by way of WebAssembly.
//!
//! 1. [`toolchain`] compiles the Rust bundle, with the entry point and the allocator of [`guest`].
//! 2. [`read`] folds each function's instructions into the statements of [`ir`].
//! 3. [`tidy`] shortens them, and [`reach`] collects the functions that can run.
//! 4. [`write`](mod@write) prints those, below the parts of the runtime that it calls. It sees
//!    only [`ir`].

mod guest;
mod inlining;
mod ir;
mod reach;
mod read;
#[cfg(test)]
mod tests;
mod tidy;
mod toolchain;
mod write;

use crate::rust::RustBundle;
use crate::{rustc, Bundle, Solver};
use anyhow::{anyhow, ensure, Context, Result};
use read::module::Module;
use toolchain::Goal;
pub use toolchain::Toolchain;

/// Rust's stack where the problem sets no limit.
const DEFAULT_STACK_KIB: u64 = 256 << 10;
/// With more, no address space would be left for the stack.
const MOST_STATIC_BYTES: u64 = 1 << 30;

/// The C bundle for `rust`, the Rust bundle of `solver`. It is optimised for speed, or for size if
/// it is over the limit.
pub fn bundle(solver: &Solver, rust: &RustBundle, toolchain: &Toolchain) -> Result<Bundle> {
    let source = format!("{}\n{}", rust.bundle.source, guest::SOURCE);
    let header = format!(
        "/* Generated from the Rust crate {} by `cargo xtask bundle --lang c`, by way of\n   \
         WebAssembly. Do not edit. It compiles as C89 and as C++98, with long long. */\n",
        solver.name.escape_default().to_string().replace(['*', '?'], "_")
    );
    let stack_bytes = solver.stack_kib.unwrap_or(DEFAULT_STACK_KIB).saturating_mul(1024);
    let generate = |source: &str, goal| {
        let compiled = rustc::compile(toolchain.rustc(goal), source, &rust.lines, &solver.cfgs);
        let compiled = compiled.map_err(|why| {
            anyhow!("{why:#}\nnote: a C bundle is compiled for WebAssembly, in edition 2021")
        })?;
        let mut bundle = translate(&compiled.output, stack_bytes)?;
        bundle.source.insert_str(0, &header);
        anyhow::Ok(bundle)
    };
    let fast = generate(&source, Goal::Speed)?;
    if fast.fits(solver.source_limit) {
        return Ok(fast);
    }
    let small = generate(&inlining::without_forced_inlining(&source), Goal::Size)?;
    Ok(std::cmp::min_by_key(fast, small, Bundle::size))
}

fn translate(wasm: &[u8], stack_bytes: u64) -> Result<Bundle> {
    let module = Module::read(wasm).context("cannot translate the WebAssembly")?;
    let entry = module.entry.context("the WebAssembly has no entry point")?;
    let mut bodies = read::bodies(&module)?;
    bodies.values_mut().for_each(tidy::tidy);
    let program = reach::program(&module, bodies, entry);
    ensure!(program.data_end <= MOST_STATIC_BYTES, "a C bundle has room for 1 GiB of statics");
    Ok(write::program(&program, stack_bytes))
}
