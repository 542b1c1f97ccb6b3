//! Runs `sg-explore` and checks what it prints.

use std::io::{Seek, Write};
use std::process::Command;

pub const WYTHOFF: &str = "moves.to_range((0..a).map(|less| [less, b]));
    moves.to_range((0..b).map(|less| [a, less]));
    moves.to_range((1..=a.min(b)).map(|take| [a - take, b - take]));";

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

impl Printed {
    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(all.contains(text), "no {text:?} in:\n{all}");
        self
    }

    #[track_caller]
    pub fn lacks(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(!all.contains(text), "{text:?} is in:\n{all}");
        self
    }

    /// It must have found no pattern, and not because the clock stopped it.
    #[track_caller]
    pub fn has_no_pattern(&self) -> &Self {
        self.shows("no pattern found").lacks("time limit").lacks("not proved")
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// `sg-explore` with the words of `arguments`.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sg-explore"));
    command.args(arguments.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command.env("SG_EXPLORE_CACHE", env!("CARGO_TARGET_TMPDIR"));
    // Only its count of work ends a search, however busy the machine is.
    command.env("SG_EXPLORE_SLOW_MACHINE", "1");
    command
}

pub fn with_rule(body: &str, arguments: &str) -> Command {
    let mut command = command("");
    command.arg(format!("rust:{body}")).args(arguments.split_whitespace());
    command
}

#[track_caller]
pub fn rule(status: i32, body: &str, arguments: &str) -> Printed {
    expect(status, &mut with_rule(body, arguments), "")
}

/// Runs `command` on `input`. It must exit with `status`.
#[track_caller]
pub fn expect(status: i32, command: &mut Command, input: &str) -> Printed {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let output = command.stdin(file).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(output.status.code(), Some(status), "{command:?}\n{stdout}{stderr}");
    Printed { stdout, stderr }
}

#[track_caller]
pub fn explore(status: i32, arguments: &str) -> Printed {
    expect(status, &mut command(arguments), "")
}

#[track_caller]
pub fn explore_given(status: i32, values: &str, arguments: &str) -> Printed {
    expect(status, &mut command(&format!("- {arguments}")), values)
}
