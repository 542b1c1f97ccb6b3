//! Solvers as contestants write them, with the real `sg-core`.

use super::{assert_compiles, bundle, compiled, Crates};
use crate::support::{fixture, solver, Program};
use rayon::prelude::*;
use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const INPUT: &str = "3\n3 4 6\n-2 0.5 99999999999999999999\nnim\n";

fn contest_bundle(file: &str, limit: Option<usize>) -> String {
    let mut solver = solver("example", fixture("bundle/contest").join(file));
    solver.source_limit = limit;
    bundle(&solver)
}

#[test]
fn the_smallest_form_carries_no_read_or_print_that_it_does_not_call() {
    let main = "use sg_core::prelude::*;
        fn solve(io: &mut Io) -> io::Result<()> {
            let (a, b): (u64, usize) = io.next()?;
            io.println(a + b as u64);
            Ok(())
        }
        fn main() { io::run(solve) }";
    let mut crates = Crates::of_sg_core(main);
    crates.solver.source_limit = Some(0);
    let source = crates.bundle();
    let unused = ["Nimber{", "for f64", "for i128", "for char", "(A,B,C)", "fn line(", "fn word(&"];
    for text in unused.into_iter().chain(["fn read_list", "mod classic", "mod search", "thread::"])
    {
        assert!(!source.contains(text), "{text} in {source}");
    }
    assert_eq!(compiled(&source, "2018").run("40 2").stdout, "42\n");
}

#[test]
fn under_a_limit_that_has_room_the_library_is_as_written() {
    let source = contest_bundle("traits.rs", Some(80_000));
    let written: String =
        sg_core_files().iter().map(|it| fs::read_to_string(it).unwrap()).collect();
    let written: HashSet<_> = written.lines().collect();
    let (_, library) = source.split_once("pub mod sg_core {\n").unwrap();
    let is_rewritten = |line: &&str| ["use ", "mod ", "crate"].iter().any(|it| line.contains(it));
    assert_eq!(library.lines().find(|line| !written.contains(line) && !is_rewritten(line)), None);
    assert!(library.contains("mod table {") && library.contains("\n    /// "), "{library}");
    assert_eq!(source.lines().find(|line| line.chars().count() > 120), None);
}

#[test]
fn a_solver_has_the_stack_that_it_asks_for_and_exits_with_its_input_still_open() {
    let program = compiled(&contest_bundle("deep_recursion.rs", None), "2021");
    let mut command = Command::new(program.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut solver = command.spawn().unwrap();
    let mut input = solver.stdin.take().unwrap();
    input.write_all(b"3\n").unwrap();
    // A solver that waited for more input would warn of this.
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_secs(20));
        input.write_all(b"late\n")
    });
    let output = solver.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stdout), (Some(0), &b"150000\n"[..]));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
#[ignore = "compiles nine bundles"]
fn the_usual_styles_work_in_every_edition_and_layout() {
    for (file, expected) in [
        ("input_macro.rs", "1 -2 0.5 99999999999999999999\ni 3\n"),
        ("std_streams.rs", "0 1\n2 1\n3 2\n"),
        ("traits.rs", "First\n6 6\n2000 2000\n2\n0.5 99999999999999999999\n"),
    ] {
        for (edition, limit) in [("2018", None), ("2021", Some(0)), ("2024", None)] {
            let run = compiled(&contest_bundle(file, limit), edition).run(INPUT);
            assert_eq!(run.stdout, expected, "{file} in {edition}");
        }
    }
}

#[test]
#[ignore = "compiles the engine with optimisation"]
fn the_engine_fits_in_64_kb_and_uses_one_thread() {
    let source = contest_bundle("engine.rs", Some(64_000));
    assert!(source.len() <= 64_000 && !source.contains("std::thread"), "{source}");
    assert!(source.lines().all(|line| line.chars().count() <= 120), "{source}");
    let program = Program::rust(&source, Path::new("rustc"), &["--edition", "2024", "-O"]);
    // The last of the 42 known losing heaps of Grundy's game (OEIS A036685).
    assert_eq!(program.run("").stdout, "929 932 1222\n");
}

fn sg_core_files() -> Vec<PathBuf> {
    files_under(solver("example", PathBuf::new()).libraries[0].root.parent().unwrap())
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The examples in the doc comments of `file`, each as a solver.
fn doc_examples(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let docs = text.lines().map(str::trim_start);
    let docs = docs.filter_map(|line| line.strip_prefix("///").or(line.strip_prefix("//!")));
    let docs: String =
        docs.map(|line| format!("{}\n", line.trim().trim_start_matches("# "))).collect();
    let blocks = docs.split("```").skip(1).step_by(2).filter(|block| block.starts_with('\n'));
    let as_solver = |block: &str| format!("#![allow(unused)]\nfn main() {{ (|| {{{block}}})(); }}");
    blocks.map(as_solver).collect()
}

/// The examples call nearly all of the library, each a different part of it.
#[test]
#[ignore = "bundles and compiles every example of sg-core"]
fn every_example_in_the_docs_of_sg_core_compiles_as_a_bundle() {
    let examples: Vec<_> = sg_core_files().iter().flat_map(|file| doc_examples(file)).collect();
    assert!(examples.len() > 30);
    examples.par_iter().for_each(|example| {
        println!("{example}");
        assert_compiles(&Crates::of_sg_core(example).bundle());
    });
}
