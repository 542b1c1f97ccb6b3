//! How the user's own programs are found and compiled.

use crate::scratch::{expect, Scratch, ECHO_MANIFEST};
use sg_common::testing::eventually;
use std::process::Stdio;

const PRINTS_ONE: &str = "#include <stdio.h>\nint main() { puts(\"1\"); }";

fn problem() -> Scratch {
    let scratch =
        Scratch::with_cases(&[("a.in", ""), ("a.out", "1"), ("b.in", ""), ("b.out", "1")]);
    scratch.edit(ECHO_MANIFEST, "= 10000", "= 65536");
    scratch
}

#[test]
fn several_commands_may_compile_one_file_at_once() {
    let scratch = problem();
    scratch.write("sol.c", PRINTS_ONE);
    scratch.script("slow", "cc \"$@\" && sleep 0.3");
    std::thread::scope(|threads| {
        for _ in 0..3 {
            threads.spawn(|| {
                expect(0, scratch.xtask("verify echo-1 --program sol.c").env("CC", "./slow"))
            });
        }
    });
}

#[test]
fn an_edit_and_a_second_command_leave_a_running_one_its_program() {
    let scratch = problem();
    scratch.write("sol.c", PRINTS_ONE);
    scratch
        .script("waits", ": > started; while [ ! -e go ]; do sleep 0.05; done; cmp \"$2\" \"$2\"");
    let mut first = scratch.xtask("verify echo-1 --program sol.c --checker waits");
    let mut first = first.env("RAYON_NUM_THREADS", "1").stdout(Stdio::null()).spawn().unwrap();
    eventually(|| scratch.path("started").exists());
    scratch.edit("sol.c", "\"1\"", "\"2\"");
    expect(1, &mut scratch.xtask("verify echo-1 --program sol.c")).shows("+2");
    scratch.write("go", "");
    assert!(first.wait().unwrap().success());

    // Executables that no command uses do not pile up.
    let count = || scratch.tree("built here/xtask/programs").len();
    let before = count();
    scratch.edit("sol.c", "\"2\"", "\"3\"");
    expect(1, &mut scratch.xtask("verify echo-1 --program sol.c"));
    assert!(count() < before);
}

#[test]
fn the_path_of_a_compiler_may_have_spaces() {
    let scratch = problem();
    scratch.write(
        "sol.cpp",
        "#include <cstdio>\n#ifndef N\n#define N 2\n#endif\nint main() { printf(\"%d\", N); }",
    );
    scratch.script("Program Files/my c++", "exec g++ \"$@\"");
    let path = scratch.path("Program Files/my c++").display().to_string();
    for (compiler, status) in [
        (path.clone(), 1),
        (format!("{path} -DN=1"), 0),
        (format!("\"{path}\" '-DN=0 + 1'"), 0),
        ("env g++ -DN=1".into(), 0),
    ] {
        expect(status, scratch.xtask("verify echo-1 --program sol.cpp").env("CXX", compiler));
    }
}

#[test]
fn a_python_that_does_not_run_is_passed_over() {
    let scratch = problem();
    scratch.write("sol.py", "print(1)");
    scratch.script("store/python3", "echo 'Python was not found' >&2; exit 49");
    let path = format!("{}:{}", scratch.path("store").display(), std::env::var("PATH").unwrap());
    for program in ["sol.py", "python3 sol.py"] {
        expect(0, scratch.xtask("verify echo-1 --program").arg(program).env("PATH", &path));
    }
}

/// A limit on the size of files makes writes fail as a full disk does.
#[test]
fn a_full_temporary_folder_is_named_and_gives_no_verdict() {
    let scratch = problem();
    scratch.script("mine", "head -c 3000000 /dev/zero | tr '\\0' ' '; echo 1");
    for blocks in [0, 1000] {
        let mut shell = std::process::Command::new("sh");
        shell
            .arg("-c")
            .arg(format!("trap '' XFSZ; ulimit -f {blocks}; \"$0\" verify echo-1 --program mine"));
        expect(2, shell.arg(env!("CARGO_BIN_EXE_xtask")).current_dir(scratch.path("")))
            .shows("cannot write in the temporary folder")
            .shows("File too large");
    }
}
