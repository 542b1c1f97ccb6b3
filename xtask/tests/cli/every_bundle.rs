//! Both bundles of every problem in the workspace, under every compiler that stands for a judge.

use crate::scratch::{expect, repository, xtask, Scratch};
use cargo_metadata::Package;
use rayon::prelude::*;
use sg_runner::cargo::Built;
use sg_runner::settings::{Settings, JURY_PROGRAMS};
use sg_runner::{trimmed_lines, Limits, Program, Verdict};
use std::path::{Path, PathBuf};
use std::process::Command;

/// These promise to fit in 32,000 bytes of C.
const FIRST_SEVEN: [&str; 7] =
    ["hdu-1847", "hdu-3980", "joj-2520", "poj-1704", "poj-2425", "poj-3537", "zoj-3529"];

/// The judges whose size limit is not known.
const WITHOUT_LIMIT: [&str; 3] = ["Google Code Jam", "JOJ", "Luogu"];

const C_COMPILERS: [&str; 4] = [
    "gcc -std=gnu89 -O2 -pedantic-errors -Wno-long-long -Werror",
    "g++ -std=c++98 -m32 -pedantic-errors -Wno-long-long -Werror",
    "tcc",
    "gcc -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all",
];

/// Each call has its own threads. What a thread of the shared pool prints, a failed assertion
/// included, is captured for the test that started the pool, and is lost if that test passes.
fn for_every_problem(check: impl Fn(&Package) + Send + Sync) {
    let mut packages = sg_runner::cargo::metadata().unwrap().packages;
    packages.retain(|package| package.metadata.get("time-limit-ms").is_some());
    assert!(packages.len() >= FIRST_SEVEN.len());
    let pool = rayon::ThreadPoolBuilder::new().build().unwrap();
    pool.install(|| packages.par_iter().for_each(check));
}

/// The paths that an environment variable lists, in the form of `PATH`.
fn listed(variable: &str) -> Vec<PathBuf> {
    std::env::split_paths(&std::env::var_os(variable).expect(variable)).collect()
}

/// rustc 1.63, with the target for Windows.
fn oldest_rustc() -> PathBuf {
    listed("SG_TEST_OLDEST_RUSTC").remove(0)
}

/// The bundle, which must be within its judge's limit.
fn source(problem: &Package, language: &str, rustc: &Path) -> String {
    let arguments = format!("bundle {} --no-check --lang {language} --rustc", problem.name);
    let printed = expect(0, xtask(repository(), &arguments).arg(rustc));
    let judge = problem.metadata["judge"].as_str().unwrap();
    if !WITHOUT_LIMIT.contains(&judge) {
        let (_, rest) = printed.stderr.split_once(&format!("; {judge} takes ")).expect(judge);
        let limit: usize = rest.split_whitespace().next().unwrap().parse().unwrap();
        let size = size_as_pasted(&printed.stdout);
        assert!(size <= limit, "{} has {size} bytes of {language}, over {limit}", problem.name);
    }
    printed.stdout
}

fn size_as_pasted(source: &str) -> usize {
    source.replace('\n', "\r\n").len()
}

/// Has `compiler` make the file `name` in `scratch`, from `arguments`.
fn compile(scratch: &Scratch, compiler: &Path, arguments: &str, name: &str) -> PathBuf {
    let mut command = Command::new(compiler);
    expect(0, command.args(arguments.split(' ')).args(["-o", name]).current_dir(scratch.path("")));
    scratch.path(name)
}

/// On every stored case each program must do as the crate's own binary does, or satisfy the
/// interactor. The judge's limits do not apply: a sanitizer or Wine may exceed them.
fn assert_pass(problem: &Package, programs: &[Program]) {
    let own = Program::new(Built::solvers(&[problem]).unwrap().binary(problem).unwrap());
    let built = Built::tests(&[problem], &JURY_PROGRAMS).unwrap();
    let grading = Settings::of(problem).unwrap().grading(problem, &built).unwrap();
    let files = repository().join("testdata").join(&*problem.name).read_dir().unwrap();
    let mut inputs: Vec<PathBuf> = files.map(|file| file.unwrap().path()).collect();
    inputs.retain(|file| file.extension().is_some_and(|it| it == "in"));
    assert!(!inputs.is_empty());
    for input in &inputs {
        let shown = |program: &Program| {
            let run = program.run_file(input, Limits::GENEROUS).unwrap();
            let text = |bytes| String::from_utf8_lossy(&trimmed_lines(bytes)).into_owned();
            (run.ending, text(&run.stdout), text(&run.stderr))
        };
        let is_invalid = input.file_name().unwrap().to_string_lossy().starts_with("invalid-");
        for program in programs {
            if grading.is_interactive() && !is_invalid {
                let ruling = grading.grade(program, input, None, Limits::GENEROUS).unwrap().ruling;
                assert_eq!(ruling.verdict, Verdict::Ac, "{program:?} on {input:?}: {ruling:?}");
            } else {
                assert_eq!(shown(program), shown(&own), "{program:?} on {input:?}");
            }
        }
    }
}

#[test]
#[ignore = "compiles every bundle five times, and needs SG_TEST_OLDEST_RUSTC"]
fn rust_is_readable_and_passes_in_every_edition() {
    for_every_problem(|problem| {
        let (scratch, current) = (Scratch::empty(), Path::new("rustc"));
        let source = source(problem, "rust", current);
        assert!(!source.contains("wasm") && !source.contains("mod engine"), "{}", problem.name);
        if problem.metadata["judge"] != "ZOJ" {
            assert_eq!(source.lines().find(|line| line.chars().count() > 120), None);
        }
        scratch.write("main.rs", source);
        let oldest = &*oldest_rustc();
        let builds =
            [(oldest, 2018), (oldest, 2021), (current, 2018), (current, 2021), (current, 2024)];
        let build = |(index, (rustc, edition)): (usize, &(&Path, u32))| {
            let arguments = format!("-Dwarnings -Copt-level=1 --edition {edition} main.rs");
            Program::new(compile(&scratch, rustc, &arguments, &format!("{}-{index}", problem.name)))
        };
        assert_pass(problem, &builds.iter().enumerate().map(build).collect::<Vec<_>>());
    });
}

#[test]
#[ignore = "needs SG_TEST_RUSTCS, gcc and g++ for 32 bits, tcc, MinGW and a running Wine"]
fn c_fits_and_passes_under_every_compiler() {
    let rustcs = listed("SG_TEST_RUSTCS");
    for rustc in &rustcs {
        for_every_problem(|problem| {
            let (scratch, source) = (Scratch::empty(), source(problem, "c", rustc));
            let size = size_as_pasted(&source);
            let is_small = size <= 32_000 || !FIRST_SEVEN.contains(&problem.name.as_str());
            assert!(is_small, "{} has {size} bytes from {rustc:?}", problem.name);
            assert!(source.is_ascii() && source.lines().all(|line| line.len() <= 509));
            scratch.write("main.c", source);
            compile(&scratch, "i686-w64-mingw32-g++".as_ref(), "-std=c++98 -c main.c", "main.o");
            let build = |(index, compiler): (usize, &&str)| {
                let line = format!("{compiler} main.c -lm");
                let (compiler, arguments) = line.split_once(' ').unwrap();
                let path = compile(
                    &scratch,
                    compiler.as_ref(),
                    arguments,
                    &format!("{}-{index}", problem.name),
                );
                // The leak check needs ptrace, which containers often forbid.
                Program::new("env").arg("ASAN_OPTIONS=detect_leaks=0").arg(path)
            };
            let mut programs: Vec<Program> = C_COMPILERS.iter().enumerate().map(build).collect();
            if *rustc == rustcs[0] {
                let mingw = Path::new("x86_64-w64-mingw32-gcc");
                let executable = compile(&scratch, mingw, "-O2 main.c", "main.exe");
                programs.push(Program::new("wine").arg(executable));
            }
            assert_pass(problem, &programs);
        });
    }
}

#[test]
#[ignore = "needs SG_TEST_OLDEST_RUSTC, MinGW and a running Wine"]
fn rust_passes_as_a_windows_program() {
    for_every_problem(|problem| {
        let (scratch, rustc) = (Scratch::empty(), &oldest_rustc());
        scratch.write("main.rs", source(problem, "rust", rustc));
        let arguments = "-O --edition 2021 --target x86_64-pc-windows-gnu main.rs";
        let executable = compile(&scratch, rustc, arguments, "main.exe");
        assert_pass(problem, &[Program::new("wine").arg(executable)]);
    });
}
