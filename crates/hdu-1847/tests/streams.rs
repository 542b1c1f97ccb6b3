//! What `sg_core::io::run` does with real pipes and devices, seen through the simplest solver.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

fn start(input: impl Into<Stdio>, output: impl Into<Stdio>) -> Child {
    let mut solver = Command::new(env!("CARGO_BIN_EXE_hdu-1847"));
    solver.stdin(input).stdout(output).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut solver: Child, input: &str) -> (Option<i32>, String) {
    solver.stdin.iter_mut().for_each(|pipe| pipe.write_all(input.as_bytes()).unwrap());
    let Output { status, stderr, .. } = solver.wait_with_output().unwrap();
    (status.code(), String::from_utf8(stderr).unwrap())
}

#[test]
fn each_answer_comes_before_the_next_question() {
    let mut solver = start(Stdio::piped(), Stdio::piped());
    let mut answers = BufReader::new(solver.stdout.take().unwrap()).lines();
    for (question, answer) in [("1\n", "Kiki"), ("3\r\n", "Cici")] {
        solver.stdin.as_mut().unwrap().write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert_eq!(finish(solver, ""), (Some(0), String::new()));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut solver = start(Stdio::piped(), Stdio::piped());
    drop(solver.stdout.take());
    assert_eq!(finish(solver, "1\n"), (Some(0), String::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn other_failures_are_errors() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let (status, message) = finish(start(Stdio::piped(), full), "1\n");
    assert!(status == Some(2) && message.starts_with("error: cannot write: "), "{message}");
    let folder = std::fs::File::open(".").unwrap();
    let (status, message) = finish(start(folder, Stdio::null()), "");
    assert!(status == Some(2) && message.starts_with("error: line 1: cannot read: "));
}
