//! Joins a solver and the parts of its libraries that it reaches into one file of Rust.
//!
//! # Method
//! 1. [`load`] parses the crates into one [`tree`] of modules, items and methods, without what
//!    [`cfg`](mod@cfg) cuts.
//! 2. [`mentions`] lists the names that each of them uses, and [`resolve`] finds what those names
//!    may stand for.
//! 3. [`reach`] keeps what the solver leads to. For methods and `impl`s it asks [`holds`] which
//!    types a piece of code can hold.
//! 4. [`render`] cuts the rest out of the original text, and [`paths`] adjusts what is left to
//!    being one crate. If room is short, [`layout`] takes comments and white space out of the
//!    libraries.
//!
//! Pruning works on names and infers no types, so it keeps too much when in doubt. [`refuse`] lists
//! what one file cannot carry, and [`streams`] what would reorder or lose input or output.

mod builtin;
mod cfg;
mod classify;
mod file;
mod holds;
mod layout;
mod load;
mod mentions;
mod operators;
mod paths;
mod reach;
mod refuse;
mod render;
mod report;
mod resolve;
mod streams;
mod text;
mod tokens;
mod tree;
mod trigger;

pub use report::LineMap;

use crate::{Bundle, Solver};
use anyhow::Result;
use resolve::Resolver;
use streams::StandardUse;

/// The one library that is not the user's own. It depends on no other.
const SG_CORE: &str = "sg_core";

/// What a bundle will be compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// Any judge's machine. Code for WebAssembly alone is left out.
    Native,
    /// WebAssembly, on the way to C.
    Wasm,
}

/// Each form is smaller than the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Full,
    /// Under `cfg(sg_compact)`.
    Compact,
    /// Also without the `impl`s for types that the code does not seem to produce.
    Smallest,
}

#[derive(Clone, Copy)]
pub struct Configuration {
    pub platform: Platform,
    pub form: Form,
}

/// A Rust bundle, and where its lines came from.
pub struct RustBundle {
    pub bundle: Bundle,
    pub lines: LineMap,
}

/// The bundle of `solver`.
pub fn bundle(solver: &Solver, configuration: Configuration) -> Result<RustBundle> {
    let tree = load::load(solver, configuration)?;
    let resolver = Resolver::new(&tree);
    let kept = reach::kept(&tree, &resolver, configuration.form, !solver.externs.is_empty());
    refuse::foreign_dependencies(&tree, &kept, solver)?;
    refuse::taken_names(&tree, &resolver, &kept)?;
    refuse::unportable_code(&tree, &kept, configuration.platform)?;
    let standard_uses = StandardUse::all(&tree, &kept, &solver.externs);
    if let (Platform::Wasm, Some(first)) = (configuration.platform, standard_uses.first()) {
        return Err(first.error(&tree, "does not work in a C bundle"));
    }
    let text = render::render(&tree, &resolver, &kept, solver)?;
    let bundle = Bundle {
        source: text.as_str().to_owned(),
        parts: report::parts(&tree, &text),
        files: tree.files.iter().map(|file| file.path.clone()).collect(),
    };
    let rust = RustBundle { bundle, lines: LineMap::new(&tree, &text) };
    streams::refuse_mixing(&tree, &standard_uses, &rust, solver)?;
    Ok(rust)
}
