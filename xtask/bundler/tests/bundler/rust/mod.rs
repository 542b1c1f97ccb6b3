//! The Rust bundler, on small libraries of its own and on `sg-core`.

mod contest;
mod crates;
mod layout;
mod pruning;
mod refusals;
mod streams;

use crate::support::{self, succeed, Program};
use sg_bundle::{Library, Solver};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

fn bundle(solver: &Solver) -> String {
    sg_bundle::rust_bundle(solver).unwrap().source
}

/// A solver and its libraries in a temporary folder.
struct Crates {
    folder: TempDir,
    solver: Solver,
}

impl Crates {
    /// A solver of the real `sg-core`.
    fn of_sg_core(main: impl AsRef<[u8]>) -> Crates {
        let folder = TempDir::with_prefix("with space ").unwrap();
        let solver = support::solver("example", folder.path().join("main.rs"));
        fs::write(&solver.main, main).unwrap();
        Crates { folder, solver }
    }

    /// A solver with `library` in place of `sg-core`.
    fn new(main: impl AsRef<[u8]>, library: &str) -> Crates {
        let mut crates = Crates::of_sg_core(main);
        crates.solver.libraries.clear();
        crates.with("sg_core", library)
    }

    /// Adds a library, which may use the earlier ones.
    fn with(mut self, name: &str, source: &str) -> Crates {
        let root = self.folder.path().join(format!("{name}.rs"));
        fs::write(&root, source).unwrap();
        self.solver.libraries.push(Library { name: name.into(), root });
        self
    }

    fn bundle(&self) -> String {
        bundle(&self.solver)
    }

    fn error(&self) -> String {
        format!("{:#}", sg_bundle::rust_bundle(&self.solver).unwrap_err())
    }
}

fn compiled(source: &str, edition: &str) -> Program {
    Program::rust(source, Path::new("rustc"), &["--edition", edition])
}

fn assert_compiles(source: &str) {
    Program::rust(source, Path::new("rustc"), &["--edition", "2021", "--emit=metadata"]);
}

/// Compiles each library of `solver` as a crate into `folder`, and returns the flags that link them.
fn build_libraries(solver: &Solver, folder: &Path) -> Vec<String> {
    let mut flags = vec!["--edition=2021".to_owned(), format!("-L{}", folder.display())];
    for Library { name, root } in &solver.libraries {
        let mut rustc = Command::new("rustc");
        rustc.args(["--crate-type=lib", "--crate-name", name, "--out-dir"]).args([folder, root]);
        let features = solver.features.iter().filter(|it| it.library == *name);
        rustc.args(features.map(|it| format!("--cfg=feature={:?}", it.name)));
        succeed(rustc.args(&flags));
        flags.push(format!("--extern={name}"));
    }
    flags
}

/// What `solver` prints when it is built from its separate crates.
fn output_of_crates(solver: &Solver) -> String {
    let folder = TempDir::new().unwrap();
    let (flags, program) = (build_libraries(solver, folder.path()), folder.path().join("main"));
    succeed(Command::new("rustc").args(flags).arg(&solver.main).arg("-o").arg(&program));
    String::from_utf8(succeed(&mut Command::new(program)).stdout).unwrap()
}
