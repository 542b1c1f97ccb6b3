//! C bundles.

mod refusals;
mod results;
mod running;

use crate::support::{fixture, solver, succeed, wasm_compilers, Program};
use sg_bundle::{c_bundle, rust_bundle, Solver};
use std::path::{Path, PathBuf};
use std::process::Command;

fn example(name: &str) -> Solver {
    solver(name, fixture(&format!("translate/{name}.rs")))
}

fn native(solver: &Solver) -> Program {
    let source = rust_bundle(solver).unwrap().source;
    Program::rust(&source, Path::new("rustc"), &["-O", "--edition", "2021"])
}

/// The C bundle from each rustc.
fn translations(solver: &Solver) -> Vec<String> {
    let translate = |rustc: Option<PathBuf>| c_bundle(solver, rustc.as_deref()).unwrap().source;
    wasm_compilers().into_iter().map(translate).collect()
}

/// Checks what the standards, GCC 4.4 and VC++ 2008 ask of the text. Neither compiler is at hand.
fn assert_portable(c: &str) {
    assert!(c.is_ascii());
    assert_eq!(c.lines().find(|line| line.len() > 509), None, "C89's longest line");
    assert!(!c.contains("??") && !c.contains("__builtin"));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("main.c");
    std::fs::write(&file, c).unwrap();
    let mingw = |flags: &str| {
        let mut command = Command::new("i686-w64-mingw32-g++");
        command.args(flags.split(' ')).args(["-pedantic-errors", "-Wno-long-long", "-Werror"]);
        command.arg(&file);
        command
    };
    succeed(mingw("-std=c++98").arg("-o").arg(folder.path().join("main.exe")));
    let as_vc2008 = |flags| {
        let mut command = mingw(flags);
        command.args(["-D_MSC_VER=1500", "-fno-builtin", "-nostdinc", "-I"]).arg(fixture("vc2008"));
        String::from_utf8(succeed(&mut command).stdout).unwrap()
    };
    // C89 has no declaration after a statement, no `inline`, and no string over 509 characters.
    as_vc2008("-xc -std=c89 -fsyntax-only -Wstrict-prototypes");
    // C++ has no implicit cast from `void *`, and no jump past an initialisation.
    as_vc2008("-xc++ -std=c++98 -fsyntax-only");
    // Before C++11 a typedef of `void` could not stand for no parameters. Today's g++ lets it.
    let expanded = as_vc2008("-xc -std=c89 -E -P").replace(char::is_whitespace, "");
    assert!(!expanded.contains("typedefvoid") && expanded.contains("intmain(void)"));
}
