//! Generates a C bundle from a Rust bundle, by way of WebAssembly.
//!
//! # Method
//! 1. rustc compiles the Rust bundle and `guest.rs`, which holds a small allocator, for
//!    `wasm32-unknown-unknown`. [`module`] reads the result.
//! 2. [`lift`] folds each function's instructions into C statements.
//! 3. [`traps`] cuts the code that can only panic, and [`tidy`] and [`reach`] drop the code and
//!    data that only that needed.
//! 4. [`write`](mod@write) prints the rest, below the parts of [`runtime`] that it calls.
//!
//! The text is ASCII, and both C89 with `long long` and C++98, for 32 and 64 bits.
//!
//! # Limits
//! - `usize` has 32 bits, and there is one thread, no clock and no file. The standard streams are
//!   reached only through `sg_core::io`, and input arrives in whole blocks.
//! - A panic prints one fixed line and exits with status 101.
//! - Rust's stack has 1 MiB, and overflowing it is reported. Deep recursion may overflow C's own
//!   stack first, which crashes.
//! - The machine must be little-endian, with two's complement and a 32-bit `int`.
//! - The x87 unit of 32-bit x86 rounds twice, so on rare operands an `f64` differs in its last bit.
//! - The streams stay in text mode, so on Windows a Ctrl-Z ends the input wherever it stands.

mod access;
mod body;
mod expr;
#[cfg(target_arch = "wasm32")]
mod guest;
mod lift;
mod liveness;
mod module;
mod numeric;
mod reach;
mod runtime;
mod tidy;
mod traps;
mod write;

use super::compiler::{Goal, Rustc};
use anyhow::{Context, Result};
use body::Bodies;
use module::{FunctionId, Module, Source};
use reach::Reached;

/// A size that the judges of C take, in bytes.
const LIMIT: usize = 60_000;

/// The C bundle for `rust`, the Rust bundle of the crate `name`. It is optimised for speed, or
/// for size if that makes it too large.
pub fn bundle(name: &str, rust: &str, rustc: &Rustc) -> Result<String> {
    let source = format!("{rust}\nmod sg_guest {{\n{}}}\n", include_str!("guest.rs"));
    let header = format!(
        "/* Generated from the Rust crate {} by `cargo xtask bundle --lang c`, by way of\n   \
         WebAssembly. Do not edit. It compiles as C89 with long long, and as C++98. */\n",
        name.escape_default()
    );
    let generate = |goal| anyhow::Ok(header.clone() + &translate(&rustc.wasm(&source, goal)?)?);
    let fast = generate(Goal::Speed)?;
    if fast.len() <= LIMIT {
        Ok(fast)
    } else {
        generate(Goal::Size)
    }
}

fn translate(wasm: &[u8]) -> Result<String> {
    let module = Module::read(wasm).context("cannot translate the WebAssembly")?;
    let entry = module.entry.context("the WebAssembly has no entry point")?;
    let mut bodies = Bodies::new();
    for (id, function) in (0..).map(FunctionId).zip(&module.functions) {
        if let Source::Code(code) = &function.source {
            let body = lift::lift(&module, id, code);
            bodies.insert(id, body.with_context(|| format!("cannot translate {}", function.name))?);
        }
    }
    traps::cut(&module, &mut bodies);
    tidy::tidy(&module, &mut bodies);
    let reached = Reached::from(entry, &module, &bodies);
    Ok(write::program(&module, &bodies, &reached, entry))
}
