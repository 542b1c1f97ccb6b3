//! The explorer and the bundler. Each is a program of its own, which is built on first use.

use anyhow::Result;
use std::path::{Path, PathBuf};

pub fn explorer() -> Result<PathBuf> {
    build("sg-explore")
}

pub fn bundler() -> Result<PathBuf> {
    build("sg-bundle")
}

/// Builds from xtask's own workspace and beside xtask, so that their dependencies are shared. The
/// dev profile says what is optimised.
fn build(name: &str) -> Result<PathBuf> {
    // `cargo run` sets it again, which holds even if the checkout has moved since the build.
    let folder = std::env::var_os("CARGO_MANIFEST_DIR");
    let folder = folder.map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    let xtask = std::env::current_exe()?;
    let is_target_dir = |folder: &&Path| folder.join("CACHEDIR.TAG").exists();
    let target_dir = xtask.ancestors().nth(2).filter(is_target_dir);
    sg_runner::cargo::build_tool(name, &folder.join("Cargo.toml"), target_dir)
}
