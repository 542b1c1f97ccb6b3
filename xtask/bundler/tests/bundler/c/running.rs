//! How a C bundle uses the system: streams, memory, stack and exit status.

use super::{assert_portable, example, native, translations};
use crate::support::{succeed, Program, Run, C_COMPILERS};
use sg_bundle::Solver;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver};
use std::time::Duration;

/// A running program that gets each line only after it has answered the one before.
struct Dialogue {
    child: Child,
    answers: Receiver<String>,
}

impl Dialogue {
    fn with(command: &mut Command) -> Dialogue {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, answers) = channel();
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|it| sender.send(it)));
        Dialogue { child, answers }
    }

    fn tell(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    fn ask(&mut self, line: &str) -> String {
        self.tell(line);
        self.answers.recv_timeout(Duration::from_secs(120)).expect(line)
    }

    fn peak_kib(&self) -> usize {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse().unwrap()
    }

    /// Closes the input, and returns the exit status.
    fn end(mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

#[test]
#[ignore = "needs Linux, rust-src, gcc and MinGW"]
fn a_bundle_is_interactive_and_needs_little_more_memory_than_the_rust() {
    let rust = native(&example("commands"));
    for source in translations(&example("commands")) {
        assert_portable(&source);
        let c = Program::c(&source, C_COMPILERS[0]);
        for line in
            ["recurse 30000", "sparse 30000000", "push 13000000", "tables 5000000", "scatter 5000"]
        {
            let [mut c, mut rust] =
                [&c, &rust].map(|it| Dialogue::with(&mut Command::new(it.path())));
            assert_eq!(c.ask("echo 7"), "7");
            assert_eq!(c.ask(line), rust.ask(line));
            let (used, native) = (c.peak_kib(), rust.peak_kib());
            // Where the kernel hands out huge pages, each mapping may start with 2 MiB.
            assert!(used < native * 3 / 2 + 4096, "{line}: {used} KiB against {native}");
            for mut program in [c, rust] {
                program.tell("quit");
                assert_eq!(program.end(), Some(1), "the status that `main` returns");
            }
        }

        // Some judges limit the address space to less than the stack that they allow.
        let mut limited = Command::new("sh");
        limited.args(["-c", "ulimit -v 65536 && exec \"$0\""]).arg(c.path());
        let mut limited = Dialogue::with(&mut limited);
        assert_eq!(limited.ask("push 3000000"), "600000");
        limited.ask("recurse 30000");
        limited.tell("quit");
        assert_eq!(limited.end(), Some(1));
    }
}

#[test]
#[ignore = "needs rust-src, gcc, MinGW for 32 and 64 bits, and Wine"]
fn recursion_outgrows_the_stack_of_the_system() {
    let prefix = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine");
    // A native build just fits in this stack, and the C needs more.
    let plain = Solver { stack_kib: Some(16 << 10), ..example("recursion") };
    // This one asks for more with `run_with_stack`.
    let asking = Solver { stack_kib: Some(64), ..example("deep") };
    for (solver, question, answer) in [(plain, "300000", "Second"), (asking, "400000", "400000")] {
        for source in translations(&solver) {
            assert_portable(&source);
            for compiler in ["gcc -O2", "gcc -m32", "x86_64-w64-mingw32-gcc -O2"] {
                let program = Program::c(&source, compiler);
                let mut command;
                if compiler.contains("mingw") {
                    command = Command::new("wine");
                    command.env("WINEPREFIX", &prefix).env("WINEDEBUG", "-all");
                    command.arg(program.path().with_extension("exe"));
                } else {
                    command = Command::new("sh");
                    command.args(["-c", "ulimit -s 1024 && exec \"$0\""]).arg(program.path());
                }
                let mut dialogue = Dialogue::with(&mut command);
                assert_eq!(dialogue.ask(&format!("{question}\r")), answer, "{compiler}");
                assert_eq!(dialogue.end(), Some(0));
            }
        }
    }
    succeed(Command::new("wineserver").arg("--wait").env("WINEPREFIX", &prefix));
}

#[test]
#[ignore = "needs Linux, rust-src and gcc for 32 bits"]
fn with_32_bits_the_heap_finds_room_beside_any_stack() {
    for source in translations(&Solver { stack_kib: Some(512 << 10), ..example("commands") }) {
        let program = Program::c(&source, "gcc -O2 -m32");
        // The limit decides where the system puts the libraries.
        for limit in ["8192", "1048576", "2097152"] {
            let mut command = Command::new("sh");
            command.args(["-c", "ulimit -s $1 && exec \"$0\""]).arg(program.path()).arg(limit);
            let mut dialogue = Dialogue::with(&mut command);
            dialogue.ask("sparse 150000000");
            dialogue.tell("quit");
            assert_eq!(dialogue.end(), Some(1), "the status that `main` returns");
        }
    }
}

#[test]
#[ignore = "needs rust-src and gcc"]
fn every_way_to_fail_has_a_status_and_a_line() {
    for source in translations(&Solver { stack_kib: Some(1024), ..example("failures") }) {
        assert!(!source.contains("the message of a panic"));
        let program = Program::c(&source, C_COMPILERS[0]);
        let failure = |why: &str, status| Run {
            stdout: String::new(),
            stderr: format!("error: {why}\n"),
            status: Some(status),
        };
        for way in ["1", "2", "3", "4"] {
            assert_eq!(program.run(way), failure("the program panicked or ran out of memory", 101));
        }
        assert_eq!(program.run("5"), failure("stack overflow", 101));
        assert_eq!(program.run("x"), failure("line 1: expected a way in 0..=6, found \"x\"", 2));
        if cfg!(target_os = "linux") {
            assert_broken_streams_are_handled(&program);
        }
    }
}

fn assert_broken_streams_are_handled(program: &Program) {
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, "6").unwrap();
    let run = |stdin: &Path, stdout: Stdio| {
        let mut command = Command::new(program.path());
        command.stdin(File::open(stdin).unwrap()).stdout(stdout).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    assert_eq!(run(input.path(), Stdio::piped()), (0, String::new()));
    let full = File::create("/dev/full").unwrap();
    assert_eq!(run(input.path(), full.into()), (2, "error: cannot write the output\n".into()));
    let unreadable = run(Path::new("/"), Stdio::null());
    assert_eq!(unreadable, (2, "error: line 1: cannot read the input\n".into()));
}
