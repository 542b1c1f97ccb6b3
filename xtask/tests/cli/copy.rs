//! A copy of the repository without its problems, for tests that create their own.

use crate::scratch::{files_under, repository, Scratch};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const COPIED: &str =
    "Cargo.toml Cargo.lock .rustfmt.toml crates/sg-core xtask testdata/Cargo.toml testdata/lib.rs";

/// Runs `test` in a fresh copy. Tests take turns at one path, so that they share its first build.
pub fn in_a_copy(test: impl FnOnce(&Scratch)) {
    const NAME: &str = "second workspace";
    let parent = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(parent).unwrap();
    let turn = File::create(parent.join("second.lock")).unwrap();
    turn.lock().unwrap();
    // A test that was killed leaves its copy behind.
    let _ = fs::remove_dir_all(parent.join(NAME));
    let folder = tempfile::Builder::new().prefix(NAME).rand_bytes(0).tempdir_in(parent).unwrap();
    let scratch = Scratch { folder, target: parent.join("second target") };
    COPIED.split(' ').for_each(|part| scratch.copy(part));
    test(&scratch);
}

impl Scratch {
    /// Copies a file or a folder of the repository. Each file keeps the time that cargo goes by.
    pub fn copy(&self, part: &str) {
        for (path, contents) in files_under(&repository().join(part)) {
            if path.is_file() {
                let name = path.strip_prefix(repository()).unwrap().to_str().unwrap();
                self.write(name, contents);
                let copy = File::options().write(true).open(self.path(name)).unwrap();
                copy.set_modified(path.metadata().unwrap().modified().unwrap()).unwrap();
            }
        }
    }

    pub fn cargo(&self, arguments: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments.split(' ')).current_dir(self.path(""));
        cargo.env("CARGO_TARGET_DIR", &self.target).env("RUSTDOCFLAGS", "-Dwarnings");
        cargo
    }
}
