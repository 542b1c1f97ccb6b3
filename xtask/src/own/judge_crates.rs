//! Builds the crates that a judge offers, at the judge's versions.

use super::Rustc;
use crate::judges::OfferedCrate;
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use sg_common::output::write_atomically;
use sg_runner::cargo::Built;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

/// A compiled crate.
pub struct Extern {
    name: String,
    pub file: PathBuf,
}

impl Extern {
    /// The option with which both rustc and the bundler take it.
    pub fn option(&self) -> OsString {
        let mut option = OsString::from(format!("--extern={}=", self.name));
        option.push(&self.file);
        option
    }
}

/// Those of `offered` whose names are words of the Rust `source`.
pub fn named_in(source: &str, offered: &'static [OfferedCrate]) -> Vec<&'static OfferedCrate> {
    let is_named = |it: &&OfferedCrate| {
        let name = it.name_in_code();
        [format!("{name}::"), format!("use {name}"), format!("crate {name}")]
            .iter()
            .any(|text| source.contains(text))
    };
    offered.iter().filter(is_named).collect()
}

/// Has cargo build `crates` with `rustc`, as the dependencies of a package in the cache.
pub fn build(
    crates: &[&OfferedCrate],
    rustc: &Rustc,
    workspace: &Workspace,
) -> Result<Vec<Extern>> {
    let mut manifest = "[package]\nname = 'judge-crates'\nedition = '2021'\n\
                        [lib]\npath = 'lib.rs'\n[workspace]\n[dependencies]\n"
        .to_owned();
    for OfferedCrate { name, version, features } in crates {
        manifest += &format!("{name} = {{ version = '={version}', features = {features:?} }}\n");
    }
    let parent = workspace.cache.join("judge-crates");
    let folder = parent.join(sg_common::hash(&manifest));
    if !folder.join("Cargo.toml").exists() {
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        // What the workspace has downloaded already then needs no network.
        if let Ok(lock) = fs::read(workspace.root.join("Cargo.lock")) {
            write_atomically(&folder.join("Cargo.lock"), &lock)?;
        }
        write_atomically(&folder.join("lib.rs"), b"")?;
        write_atomically(&folder.join("Cargo.toml"), manifest.as_bytes())?;
    }
    let built =
        Built::dependencies(&folder.join("Cargo.toml"), &parent.join("target"), &rustc.path)?;
    let compiled = |it: &&OfferedCrate| {
        let OfferedCrate { name, version, .. } = it;
        let file = built.library(name, version);
        let file = file.with_context(|| format!("cannot build the judge's {name} {version}"))?;
        Ok(Extern { name: it.name_in_code(), file })
    };
    crates.iter().map(compiled).collect()
}
