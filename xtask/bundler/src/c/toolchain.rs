//! The user's Rust toolchain, set up to compile for WebAssembly with a 64-bit `usize`.
//!
//! No toolchain comes with a standard library for that target, so cargo builds one from the
//! component `rust-src`, and it is kept in the user's cache folder. In it every panic is a trap,
//! which leaves out the messages and the code that formats them. Both features are unstable, and
//! `RUSTC_BOOTSTRAP` turns them on for these commands alone.

use crate::rustc::run;
use anyhow::{ensure, Context, Result};
use serde::Deserialize;
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGET: &str = "wasm64-unknown-unknown";
/// The oldest minor version of Rust that is known to work.
const OLDEST: u32 = 89;
/// From this version on, trapping on a panic is a flag of rustc. Before, it is a feature of `std`.
const FIRST_WITH_PANIC_FLAG: u32 = 92;

/// An empty crate, whose build makes the standard library. Its profile has a name of its own, so
/// that the user's settings for `release` do not apply.
const MANIFEST: &str = "\
[package]
name = 'empty'
edition = '2021'

[lib]
path = 'lib.rs'

[profile.bundle]
inherits = 'release'
opt-level = 3
debug = false
debug-assertions = false
overflow-checks = false
lto = true
codegen-units = 1
panic = 'abort'

[workspace]
";

/// What to optimise for.
#[derive(Clone, Copy)]
pub enum Goal {
    Speed,
    Size,
}

/// A toolchain whose standard library for WebAssembly has been built.
pub struct Toolchain {
    /// The folder that it is installed in.
    root: PathBuf,
    minor_version: u32,
    /// The folder that holds that library.
    sysroot: PathBuf,
}

/// A line of cargo's JSON.
#[derive(Deserialize)]
struct Artifact {
    filenames: Vec<PathBuf>,
}

impl Toolchain {
    /// The toolchain of `rustc`, or else of the `rustc` on `PATH`. The first call for a toolchain
    /// builds its standard library, and says so on standard error.
    ///
    /// # Errors
    /// If the compiler is missing or too old, it lacks `rust-src`, or the build fails.
    pub fn prepare(rustc: Option<&Path>) -> Result<Toolchain> {
        let rustc = rustc.unwrap_or(Path::new("rustc"));
        let version = run(Command::new(rustc).arg("--version"))?.trim_end().to_owned();
        let minor_version = version.split('.').nth(1).and_then(|minor| minor.parse().ok());
        let minor_version = minor_version.filter(|&minor| minor >= OLDEST).with_context(|| {
            format!("a C bundle needs rustc 1.{OLDEST} or later, not {version}")
        })?;
        let root = run(Command::new(rustc).args(["--print", "sysroot"]))?.trim_end().into();
        let cache = dirs::cache_dir().context("there is no cache folder; set HOME")?;
        let key = sg_common::hash((&version, MANIFEST));
        let sysroot = cache.join(format!("sg-bundle/std-1.{minor_version}-{key}"));
        let toolchain = Toolchain { root, minor_version, sysroot };
        if !toolchain.sysroot.exists() {
            ensure!(
                toolchain.root.join("lib/rustlib/src/rust/library/Cargo.lock").exists(),
                "a C bundle needs the component rust-src, which {version} lacks; \
                 run `rustup component add rust-src`"
            );
            toolchain.build_library().with_context(|| {
                format!("cannot build the standard library in {}", toolchain.sysroot.display())
            })?;
        }
        Ok(toolchain)
    }

    /// The command that compiles a bundle to a WebAssembly module.
    pub(super) fn rustc(&self, goal: Goal) -> Command {
        let mut rustc = self.command("rustc");
        // Edition 2024 would reject the `extern` blocks of `sg-core` and of the guest code.
        rustc.args(["--edition", "2021", "--target", TARGET, "--crate-type", "cdylib"]);
        rustc.arg("--sysroot").arg(&self.sysroot).args(self.panic_flags());
        rustc.args(["-Clto", "-Ccodegen-units=1"]);
        // A foreign function becomes an import, which the translation refuses by its name.
        rustc.arg("-Clink-arg=--allow-undefined");
        // The translation puts the stack elsewhere, so the linker need leave no room for it.
        rustc.arg("-Clink-arg=-zstack-size=1024");
        rustc.arg(match goal {
            Goal::Speed => "-Copt-level=3",
            Goal::Size => "-Copt-level=s",
        });
        // Only short loops of a fixed length gain enough from unrolling to be worth their text.
        for option in ["runtime=0", "allow-partial=0", "full-max-count=8"] {
            rustc.arg(format!("-Cllvm-args=-unroll-{option}"));
        }
        rustc
    }

    /// Other processes wait for the one that builds, and the library appears whole or not at all.
    fn build_library(&self) -> Result<()> {
        let draft = self.sysroot.with_file_name("draft");
        fs::create_dir_all(&draft)?;
        let lock = File::create(self.sysroot.with_file_name("lock"))?;
        lock.lock()?;
        if self.sysroot.exists() {
            return Ok(());
        }
        eprintln!(
            "Building Rust's standard library for C bundles. This takes up to a minute, once for \
             each toolchain."
        );
        // An interrupted build may have left files.
        let _ = fs::remove_dir_all(&draft);
        let libraries = draft.join("sysroot/lib/rustlib").join(TARGET).join("lib");
        fs::create_dir_all(&libraries)?;
        fs::write(draft.join("Cargo.toml"), MANIFEST)?;
        fs::write(draft.join("lib.rs"), "")?;
        let messages = run(self.cargo_build().current_dir(&draft))?;
        let artifacts = messages.lines().filter_map(|it| serde_json::from_str::<Artifact>(it).ok());
        for file in artifacts.flat_map(|artifact| artifact.filenames) {
            if file.iter().any(|part| part == TARGET) {
                fs::copy(&file, libraries.join(file.file_name().unwrap_or_default()))?;
            }
        }
        fs::rename(draft.join("sysroot"), &self.sysroot)?;
        Ok(fs::remove_dir_all(draft)?)
    }

    fn cargo_build(&self) -> Command {
        let mut cargo = self.command("cargo");
        cargo.args(["build", "--profile=bundle", "--target", TARGET, "--target-dir=target"]);
        cargo.args(["--message-format=json-render-diagnostics", "-Zbuild-std=std,panic_abort"]);
        cargo.arg(match self.minor_version {
            FIRST_WITH_PANIC_FLAG.. => "-Zbuild-std-features=",
            _ => "-Zbuild-std-features=panic_immediate_abort",
        });
        cargo.args((!io::stderr().is_terminal()).then_some("--quiet")).stderr(io::stderr());
        cargo.env("RUSTC", self.command("rustc").get_program());
        cargo.env("CARGO_ENCODED_RUSTFLAGS", self.panic_flags().join("\x1f"));
        cargo
    }

    fn panic_flags(&self) -> &'static [&'static str] {
        match self.minor_version {
            FIRST_WITH_PANIC_FLAG.. => &["-Zunstable-options", "-Cpanic=immediate-abort"],
            _ => &["-Cpanic=abort"],
        }
    }

    fn command(&self, tool: &str) -> Command {
        let mut command = Command::new(self.root.join(format!("bin/{tool}{EXE_SUFFIX}")));
        command.env("RUSTC_BOOTSTRAP", "1");
        command
    }
}
