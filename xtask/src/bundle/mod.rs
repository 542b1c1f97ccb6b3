//! Turns a solver into one file for a judge.
//!
//! A Rust bundle is the solver as written, followed by the items of `sg-core` that it reaches.
//! A C bundle is that Rust compiled to WebAssembly and translated. Each of the two submodules
//! describes its method and its limits.

mod compiler;
mod rust;

use anyhow::Result;
use compiler::Rustc;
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
}

/// Makes and compiles bundles in one language.
#[derive(Debug)]
pub struct Bundler {
    rustc: Rustc,
}

impl Bundler {
    /// Finds the compilers.
    ///
    /// # Errors
    /// If one is missing.
    pub fn new(language: Language, rustc: Option<&Path>) -> Result<Bundler> {
        anyhow::ensure!(language == Language::Rust, "C bundles are not available");
        Ok(Bundler { rustc: Rustc::native(rustc)? })
    }

    /// The text of the bundle. It is the same on every run.
    ///
    /// # Errors
    /// If the code cannot be read, or holds something that one file cannot carry.
    pub fn source(&self, solver: &Solver) -> Result<String> {
        rust::bundle(solver, rust::Platform::Native)
    }

    /// Compiles `source` alone and optimised in the empty `folder`, and returns the executable.
    ///
    /// # Errors
    /// If the compiler fails. The error carries its output.
    pub fn compile(&self, source: &str, folder: &Path) -> Result<PathBuf> {
        self.rustc.executable(source, folder)
    }
}
