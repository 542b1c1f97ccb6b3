//! Joins a solver and the parts of `sg-core` that it reaches into one file of Rust.
//!
//! # Method
//! 1. [`load`] parses both crates into one [`tree`] of modules, items and methods.
//! 2. [`mentions`] lists the names that each of them uses, and [`resolve`] finds what those names
//!    may stand for.
//! 3. [`reach`] keeps what the solver leads to.
//! 4. [`render`] cuts the rest out of the original text, so the solver stays as written, and
//!    [`layout`] takes the comments out of the library. If room is short, white space goes too,
//!    and at last the long names of [`locals`].
//!
//! # Limits
//! Pruning knows names, not types, so it keeps too much when in doubt. [`refuse`] lists what one
//! file cannot carry. `file!`, `line!`, `module_path!` and type names describe the bundle.

mod cfg;
mod file;
mod layout;
mod load;
mod locals;
mod mentions;
mod operators;
mod reach;
mod refuse;
mod render;
mod resolve;
mod tokens;
mod tree;

use super::Solver;
use anyhow::Result;

/// The name of the library, as a crate and as the module that replaces it.
const LIBRARY: &str = "sg_core";

/// What a bundle will be compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// Any judge's machine. Code for WebAssembly alone is left out.
    Native,
    /// WebAssembly, on the way to C.
    Wasm,
}

/// The text of the bundle.
pub fn bundle(solver: &Solver, platform: Platform) -> Result<String> {
    let tree = load::load(&solver.main, &solver.library, platform)?;
    refuse::other_dependencies(&tree, solver)?;
    let kept = reach::kept(&tree);
    refuse::unportable_code(&tree, &kept, platform)?;
    render::render(&tree, &kept, solver.source_limit)
}
