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
pub use solver::{Edition, Feature, Foreign, Library, Solver};

use anyhow::Result;
use rust::{Configuration, Form, Platform};
use std::path::Path;

/// The Rust bundle of `solver`.
///
/// # Errors
/// If the code cannot be read, or holds something that one file cannot carry.
pub fn rust_bundle(solver: &Solver) -> Result<Bundle> {
    within_limit(solver, &[Form::Compact, Form::Smallest], |form| {
        Ok(rust::bundle(solver, Configuration { platform: Platform::Native, form })?.bundle)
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
    within_limit(solver, &[Form::Compact], |form| {
        let rust = rust::bundle(&for_wasm, Configuration { platform: Platform::Wasm, form })?;
        let c = c::bundle(solver, &rust, &Toolchain::prepare(rustc)?)?;
        Ok(Bundle { files: rust.bundle.files, ..c })
    })
}

/// The full bundle, or the first of the `smaller` forms that is within the limit, or else the last.
fn within_limit(
    solver: &Solver,
    smaller: &[Form],
    make: impl Fn(Form) -> Result<Bundle>,
) -> Result<Bundle> {
    smaller.iter().try_fold(make(Form::Full)?, |bundle, &form| {
        if bundle.fits(solver.source_limit) {
            Ok(bundle)
        } else {
            make(form)
        }
    })
}
