//! Both bundles of every problem in the workspace, under every compiler that stands for a judge.

mod bundle_support;

use bundle_support::{
    assert_portable, solver, succeed, wasm_compilers, workspace, Program, C_COMPILERS,
};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use xtask::bundle::{Bundler, Language, Solver};

/// The solvers that promise to fit the tightest limit that a judge is known to set.
const SMALL_SOLVERS: [&str; 7] =
    ["hdu-1847", "hdu-3980", "joj-2520", "poj-1704", "poj-2425", "poj-3537", "zoj-3529"];

fn solvers() -> Vec<Solver> {
    let folders = entries(&workspace().join("crates")).into_iter();
    let solvers: Vec<_> = folders
        .map(|it| solver(it.file_name().unwrap().to_str().unwrap(), it.join("src/main.rs")))
        .filter(|solver| solver.main.exists())
        .collect();
    assert!(!solvers.is_empty());
    solvers
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The first program must pass the solver's cases, and the others must do exactly as it does.
/// Those need not keep to the limits, which a sanitizer or an unoptimised build may exceed.
fn assert_pass(solver: &Solver, programs: &[Program]) {
    let mut verify = Command::new(env!("CARGO_BIN_EXE_xtask"));
    verify.args(["verify", &solver.name, "--program"]).arg(programs[0].path());
    succeed(verify.current_dir(workspace()));
    let files = entries(&workspace().join("testdata").join(&solver.name));
    for input in files.iter().filter(|file| file.extension().is_some_and(|it| it == "in")) {
        let expected = programs[0].run_file(input);
        for (index, program) in programs.iter().enumerate().skip(1) {
            assert_eq!(program.run_file(input), expected, "build {index} on {}", input.display());
        }
    }
}

#[test]
fn rust_bundles_fit_and_hold_no_engine() {
    let bundler = Bundler::new(Language::Rust, None).unwrap();
    for solver in solvers() {
        let source = bundler.source(&solver).unwrap();
        let limit = if SMALL_SOLVERS.contains(&&*solver.name) { 16_000 } else { 32_000 };
        assert!(source.len() <= limit, "{} has {} bytes", solver.name, source.len());
        assert!(!source.contains("wasm"), "{}", solver.name);
        if !fs::read_to_string(&solver.main).unwrap().contains("engine") {
            assert!(!source.contains("mod engine"), "{}", solver.name);
        }
    }
}

#[test]
#[ignore = "compiles every bundle many times, with rustc 1.63 if SG_TEST_RUSTCS lists it"]
fn rust_bundles_pass_under_every_compiler_and_edition() {
    let bundler = Bundler::new(Language::Rust, None).unwrap();
    let mut compilers = vec![PathBuf::from("rustc")];
    compilers.extend(wasm_compilers().into_iter().flatten().filter(|it| !knows_2024(it)));
    for solver in solvers() {
        let source = bundler.source(&solver).unwrap();
        let mut programs = Vec::new();
        for rustc in &compilers {
            for edition in ["2018", "2021"].into_iter().chain(knows_2024(rustc).then_some("2024")) {
                programs.push(Program::rust(&source, rustc, &["-O", "--edition", edition]));
            }
        }
        assert_pass(&solver, &programs);
    }
}

fn knows_2024(rustc: &Path) -> bool {
    let probe = Command::new(rustc).args(["--edition", "2024", "--print", "sysroot"]).output();
    probe.unwrap().status.success()
}

#[test]
#[ignore = "needs rustc's wasm32-unknown-unknown target, gcc and g++ for 32 bits, tcc and MinGW"]
fn c_bundles_fit_and_pass_under_every_compiler() {
    let check = |rustc: Option<PathBuf>| {
        let bundler = Bundler::new(Language::C, rustc.as_deref()).unwrap();
        for solver in solvers() {
            let source = bundler.source(&solver).unwrap();
            assert!(source.len() <= 60_000, "{} has {} bytes", solver.name, source.len());
            let header = source.lines().next().unwrap();
            assert!(header.contains("Generated") && header.contains(&solver.name));
            assert_portable(&source);
            assert_pass(&solver, &C_COMPILERS.map(|compiler| Program::c(&source, compiler)));
        }
    };
    std::thread::scope(|scope| {
        for rustc in wasm_compilers() {
            scope.spawn(|| check(rustc));
        }
    });
}
