//! Turns a solver into one file for a judge.
//!
//! A Rust bundle is the solver as written, followed by the items of `sg-core` that it reaches.
//! A C bundle is that Rust compiled to WebAssembly and translated. Each of the two submodules
//! describes its method and its limits.

mod c;
mod compiler;
mod rust;

use anyhow::Result;
use compiler::{Cc, Rustc};
use rust::Platform;
use std::fmt;
use std::path::{Path, PathBuf};

/// The language of a bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// The solver as written, with the parts of sg-core that it reaches
    Rust,
    /// Generated from the Rust, for judges that take only C or C++
    C,
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Language::Rust => "Rust",
            Language::C => "C",
        })
    }
}

/// Where a solver's code is.
#[derive(Clone, Debug)]
pub struct Solver {
    /// The name of the crate.
    pub name: String,
    /// Its `src/main.rs`.
    pub main: PathBuf,
    /// The `src/lib.rs` of `sg-core`.
    pub library: PathBuf,
    /// Its normal dependencies other than `sg-core`. A solver that has any is refused.
    pub other_dependencies: Vec<String>,
    /// The most bytes that its judge takes, if that is known.
    pub source_limit: Option<usize>,
}

/// Makes and compiles bundles in one language.
#[derive(Debug)]
pub struct Bundler(Compilers);

#[derive(Debug)]
enum Compilers {
    Rust(Rustc),
    C { to_wasm: Rustc, cc: Cc },
}

impl Bundler {
    /// Finds the compilers.
    ///
    /// Without `rustc`, Rust takes the one on `PATH`, and C the first there that has the target
    /// `wasm32-unknown-unknown`. The C compiler is `$CC`, which may carry flags, or else the first
    /// of `cc`, `gcc` and `clang`.
    ///
    /// # Errors
    /// If a compiler is missing. The error says how to get it.
    pub fn new(language: Language, rustc: Option<&Path>) -> Result<Bundler> {
        Ok(Bundler(match language {
            Language::Rust => Compilers::Rust(Rustc::native(rustc)?),
            Language::C => Compilers::C { to_wasm: Rustc::for_wasm(rustc)?, cc: Cc::find()? },
        }))
    }

    /// The text of the bundle. It is the same on every run with the same compiler.
    ///
    /// # Errors
    /// If the code cannot be read, or holds something that one file cannot carry.
    pub fn source(&self, solver: &Solver) -> Result<String> {
        match &self.0 {
            Compilers::Rust(_) => rust::bundle(solver, Platform::Native),
            Compilers::C { to_wasm, .. } => {
                c::bundle(&solver.name, &rust::bundle(solver, Platform::Wasm)?, to_wasm)
            }
        }
    }

    /// Compiles `source` alone and optimised in the empty `folder`, and returns the executable.
    ///
    /// # Errors
    /// If the compiler fails. The error carries its output.
    pub fn compile(&self, source: &str, folder: &Path) -> Result<PathBuf> {
        match &self.0 {
            Compilers::Rust(rustc) => rustc.executable(source, folder),
            Compilers::C { cc, .. } => cc.executable(source, folder),
        }
    }
}
