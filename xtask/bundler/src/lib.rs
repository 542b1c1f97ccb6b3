//! Turns a solver into one file for a judge. `README.md` in this folder is the manual.
//!
//! A Rust bundle is the solver as written, followed by the items of its libraries that it reaches.
//! A C bundle is that Rust compiled to WebAssembly and translated.

mod bundle;
mod c;
mod rust;
mod rustc;
mod solver;

pub use bundle::{Bundle, Part};
pub use c::Toolchain;
pub use solver::{Edition, Library, Solver};

use anyhow::Result;
use rust::{Configuration, Platform};
use std::path::Path;

/// The Rust bundle of `solver`.
///
/// # Errors
/// If the code cannot be read, or holds something that one file cannot carry.
pub fn rust_bundle(solver: &Solver) -> Result<Bundle> {
    within_limit(solver, Platform::Native, |configuration| {
        Ok(rust::bundle(solver, configuration)?.bundle)
    })
}

/// The C bundle of `solver`. It is the same on every run with the same compiler.
///
/// Without `rustc`, it takes the one on `PATH`.
///
/// # Errors
/// As for [`rust_bundle`], and if the compiler is missing or C cannot do what the code does.
pub fn c_bundle(solver: &Solver, rustc: Option<&Path>) -> Result<Bundle> {
    let for_wasm = Solver { source_limit: None, ..solver.clone() };
    within_limit(solver, Platform::Wasm, |configuration| {
        let rust = rust::bundle(&for_wasm, configuration)?;
        let c = c::bundle(solver, &rust, &Toolchain::prepare(rustc)?)?;
        Ok(Bundle { files: rust.bundle.files, ..c })
    })
}

/// The bundle that `make` gives, or if that is over the limit, the one under `cfg(sg_compact)`.
fn within_limit(
    solver: &Solver,
    platform: Platform,
    make: impl Fn(Configuration) -> Result<Bundle>,
) -> Result<Bundle> {
    let full = make(Configuration { platform, is_compact: false })?;
    if full.fits(solver.source_limit) {
        return Ok(full);
    }
    make(Configuration { platform, is_compact: true })
}
