//! Has cargo build things, and asks it where they are.

use crate::tool;
use anyhow::{ensure, Context, Result};
use cargo_metadata::{Artifact, Message, Metadata, Package};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The workspace around the current folder, without its dependencies.
pub fn metadata() -> Result<Metadata> {
    let mut command = cargo();
    command.args(["metadata", "--format-version=1", "--no-deps"]);
    let printed = tool::succeed(command).context("cannot read the workspace")?;
    Ok(serde_json::from_str(&printed.stdout)?)
}

/// Whether `package` has the file `tests/NAME.rs`.
pub fn has_test(package: &Package, name: &str) -> bool {
    package.targets.iter().any(|target| target.is_test() && target.name == name)
}

/// Builds the binary of the package `name`, in the workspace that holds `manifest`.
pub fn build_tool(name: &str, manifest: &Path, target_dir: Option<&Path>) -> Result<PathBuf> {
    let mut command = cargo();
    command.args(["build", "--bins", "--package", name, "--manifest-path"]).arg(manifest);
    command.envs(target_dir.map(|folder| ("CARGO_TARGET_DIR", folder)));
    let binary = Built::by(command)?.0.into_iter().find_map(|artifact| artifact.executable);
    binary.map(PathBuf::from).with_context(|| format!("the build of {name} failed"))
}

/// What one call of cargo has built. A package that does not compile stops no other.
#[derive(Default)]
pub struct Built(Vec<Artifact>);

impl Built {
    /// The binaries of `packages`, in release mode.
    pub fn solvers(packages: &[&Package]) -> Result<Built> {
        Built::build(packages, &["--release", "--bins"])
    }

    /// The binaries of `packages` with overflow checks, as `cargo test` builds them.
    pub fn checked_solvers(packages: &[&Package], features: Option<&str>) -> Result<Built> {
        Built::build(packages, &["--profile=test", "--bins", "--features", features.unwrap_or("")])
    }

    /// The dependencies of the package at `manifest`, built by `rustc` in release mode.
    pub fn dependencies(manifest: &Path, target_dir: &Path, rustc: &Path) -> Result<Built> {
        let mut command = cargo();
        command.args(["build", "--release", "--manifest-path"]).arg(manifest);
        command.env("CARGO_TARGET_DIR", target_dir).env("RUSTC", rustc);
        Built::by(command)
    }

    /// The tests called `names` of those `packages` that have them, and those packages' binaries,
    /// as `cargo test` builds them.
    pub fn tests(packages: &[&Package], names: &[&str]) -> Result<Built> {
        let mut owners = packages.to_vec();
        owners.retain(|package| names.iter().any(|name| has_test(package, name)));
        let present = names.iter().filter(|name| owners.iter().any(|it| has_test(it, name)));
        let targets = present.flat_map(|name| ["--test", name]);
        Built::build(&owners, &targets.chain(["--profile=test"]).collect::<Vec<_>>())
    }

    fn build(packages: &[&Package], flags: &[&str]) -> Result<Built> {
        if packages.is_empty() {
            return Ok(Built::default());
        }
        let mut command = cargo();
        command.arg("build").args(flags);
        command.args(packages.iter().flat_map(|it| ["--package", &it.id.repr]));
        Built::by(command)
    }

    /// Runs `command`, which is a `cargo build`.
    fn by(mut command: Command) -> Result<Built> {
        command.args(["--keep-going", "--message-format=json-render-diagnostics"]);
        if !std::io::stderr().is_terminal() {
            command.arg("--quiet");
        }
        let mut artifacts = Vec::new();
        for message in Message::parse_stream(tool::run(command)?.stdout.as_slice()) {
            if let Message::CompilerArtifact(artifact) = message? {
                artifacts.push(artifact);
            }
        }
        Ok(Built(artifacts))
    }

    /// The binary that has the name of its package.
    pub fn binary(&self, package: &Package) -> Result<PathBuf> {
        self.executable(package, &package.name).context("the build failed")
    }

    /// The executable of `tests/NAME.rs`.
    pub fn test(&self, package: &Package, name: &str) -> Result<PathBuf> {
        ensure!(has_test(package, name), "it has no tests/{name}.rs");
        let executable = self.executable(package, name);
        executable.with_context(|| format!("the build failed for tests/{name}.rs"))
    }

    /// The compiled library of a package from a registry.
    pub fn library(&self, name: &str, version: &str) -> Option<PathBuf> {
        let ending = format!("#{name}@{version}");
        let builds = self.0.iter().filter(|it| it.package_id.repr.ends_with(&ending));
        // Macros and build scripts get a build of their own, which is not optimised.
        let library = builds.filter(|it| !it.target.is_custom_build());
        let files = &library.max_by_key(|it| &it.profile.opt_level)?.filenames;
        files.iter().find(|it| it.extension() == Some("rlib")).or(files.first()).map(PathBuf::from)
    }

    fn executable(&self, package: &Package, target: &str) -> Option<PathBuf> {
        let ours = self.0.iter().filter(|it| it.package_id == package.id);
        ours.filter(|it| it.target.name == target)
            .find_map(|it| Some(it.executable.clone()?.into()))
    }
}

fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}
