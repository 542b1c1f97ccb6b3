//! Runs `xtask` in the real workspace or in a small one of its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// Copies its input, unless that is a word that tells it to misbehave.
const ECHO: &str = r#"
use std::io::{Read, Write};
fn recurse(kib: u32) {
    let frame = [0u8; 1024];
    if kib > 0 { recurse(kib - 1) }
    std::hint::black_box(&frame);
}
fn main() {
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input).unwrap();
    std::io::stdout().write_all(&input).unwrap();
    match input.trim_ascii() {
        b"refuse" => { eprintln!("error: refused"); std::process::exit(2) }
        b"panic" => panic!("on purpose"),
        b"spin" => loop { std::hint::black_box(0); },
        b"chatter" => { (1..=20).for_each(|line| eprintln!("debug {line}")); panic!("the cause") }
        b"deep" => recurse(12 << 10),
        b"flood" => loop { std::io::stdout().write_all(&[b'\n'; 1 << 16]).unwrap() },
        b"hog" => drop(std::hint::black_box(vec![1u8; 64 << 20])),
        b"settings" => for name in ["RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK"] {
            print!("{}", std::env::var(name).unwrap_or_default());
        },
        _ => {}
    }
}
"#;

const MANIFEST: &str = "[package]\nname = 'echo-1'\nedition = '2021'\n\
                        [package.metadata]\ntime-limit-ms = 2000\nmemory-limit-kib = 10000\n";

pub const ECHO_MANIFEST: &str = "crates/echo-1/Cargo.toml";
pub const ECHO_MAIN: &str = "crates/echo-1/src/main.rs";

pub fn snapshot(body: &str) -> String {
    format!("---\nsource: anywhere\n---\n{body}\n")
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// `xtask` in `folder`, with the words of `arguments`, outside CI.
pub fn xtask(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.current_dir(folder).args(arguments.split_whitespace());
    command.env_remove("CI").env_remove("CLICOLOR_FORCE");
    command
}

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

/// Runs `command`, which must exit with `status`.
#[track_caller]
pub fn expect(status: i32, command: &mut Command) -> Printed {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(output.status.code(), Some(status), "{command:?}\n{stdout}{stderr}");
    Printed { stdout, stderr }
}

impl Printed {
    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr).replace("\\echo-1\\", "/echo-1/");
        assert!(all.contains(text), "no {text:?} in:\n{all}");
        self
    }

    /// The name and the verdict of each case, from JSON.
    pub fn verdicts(&self) -> Vec<String> {
        let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
        let line = |case: &serde_json::Value| text(&case["case"]) + " " + &text(&case["verdict"]);
        self.json()["cases"].as_array().unwrap().iter().map(line).collect()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// A workspace in a folder whose name has a space.
pub struct Scratch {
    pub folder: TempDir,
    /// Where cargo builds it.
    pub target: PathBuf,
}

impl Scratch {
    pub fn empty() -> Scratch {
        let folder = TempDir::with_prefix("with space").unwrap();
        Scratch { target: folder.path().join("built here"), folder }
    }

    /// With the one problem `echo-1`, and these files in its folder of cases.
    pub fn with_cases(files: &[(&str, &str)]) -> Scratch {
        let scratch = Scratch::empty();
        scratch.write("Cargo.toml", "[workspace]\nmembers = ['crates/*']\nresolver = '2'\n");
        scratch.write(ECHO_MANIFEST, MANIFEST);
        scratch.write(ECHO_MAIN, ECHO);
        scratch.write("testdata/README.md", "");
        files
            .iter()
            .for_each(|(name, text)| scratch.write(&format!("testdata/echo-1/{name}"), text));
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// Replaces `old`, which the file must hold.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "no {old:?} in {name}");
        self.write(name, text.replace(old, new));
    }

    /// Adds a line to the metadata of `echo-1`.
    pub fn set(&self, line: &str) {
        self.write(ECHO_MANIFEST, self.read(ECHO_MANIFEST) + line + "\n");
    }

    /// Writes an executable shell script.
    #[cfg(unix)]
    pub fn script(&self, name: &str, body: &str) {
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        let mode = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        std::fs::set_permissions(self.path(name), mode).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn xtask(&self, arguments: &str) -> Command {
        let mut command = xtask(self.folder.path(), arguments);
        command.env("CARGO_TARGET_DIR", &self.target);
        command
    }

    /// Every file and folder under `name`, with its contents.
    pub fn tree(&self, name: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        files_under(&self.path(name))
    }
}

pub fn files_under(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let inside =
        path.read_dir().into_iter().flatten().flat_map(|it| files_under(&it.unwrap().path()));
    inside.chain([(path.to_owned(), std::fs::read(path).unwrap_or_default())]).collect()
}
