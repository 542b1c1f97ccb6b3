//! The problems of the workspace, as `cargo metadata` lists them.

use anyhow::{anyhow, bail, ensure, Context, Result};
use cargo_metadata::{DependencyKind, MetadataCommand, Package, PackageId};
use harness::{Kib, Limits};
use serde::Deserialize;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

pub const LIBRARY: &str = "sg-core";

pub struct Workspace {
    pub root: PathBuf,
    /// The names of all its packages.
    pub members: Vec<String>,
    /// Every crate in `crates/` but the library, by name.
    pub problems: Vec<Problem>,
}

pub struct Problem {
    /// The name of its crate, its binary and its folder in `testdata/`.
    pub id: String,
    pub package: PackageId,
    pub judge: String,
    pub limits: Limits,
    pub main: PathBuf,
    /// Its dependencies besides the library.
    pub other_dependencies: Vec<String>,
    pub testdata: PathBuf,
}

/// The part of a problem's `[package.metadata]` that the tools use.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Metadata {
    #[serde(default)]
    judge: String,
    time_limit_ms: NonZeroU64,
    memory_limit_kib: NonZeroU64,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn load() -> Result<Workspace> {
        let metadata =
            MetadataCommand::new().no_deps().exec().context("cannot read the workspace")?;
        let root = PathBuf::from(&metadata.workspace_root);
        let mut problems = Vec::new();
        for package in &metadata.packages {
            if package.manifest_path.starts_with(root.join("crates")) && package.name != LIBRARY {
                let problem = Problem::of(package, root.join("testdata").join(&*package.name));
                problems.push(problem.with_context(|| package.manifest_path.to_string())?);
            }
        }
        problems.sort_by(|a, b| a.id.cmp(&b.id));
        let members = metadata.packages.iter().map(|package| package.name.to_string()).collect();
        Ok(Workspace { root, members, problems })
    }

    /// The problem called `name`. A path to its folder, as a shell completes it, works too.
    pub fn problem(&self, name: &str) -> Result<&Problem> {
        let id = std::path::Path::new(name).file_name().and_then(|id| id.to_str()).unwrap_or(name);
        if let Some(problem) = self.problems.iter().find(|problem| problem.id == id) {
            return Ok(problem);
        }
        let distance = |problem: &&Problem| strsim::osa_distance(&problem.id, &id.to_lowercase());
        match self.problems.iter().min_by_key(distance) {
            Some(nearest) => bail!("there is no problem `{name}`; did you mean `{}`?", nearest.id),
            None => bail!("there is no problem `{name}`: crates/ holds none"),
        }
    }

    /// The named problems, each once, or all of them if there are no names.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Problem>> {
        let named = names.iter().map(|name| self.problem(name)).collect::<Result<Vec<_>>>()?;
        let wanted = |all: &&Problem| named.is_empty() || named.iter().any(|one| one.id == all.id);
        ensure!(!self.problems.is_empty(), "crates/ holds no problem");
        Ok(self.problems.iter().filter(wanted).collect())
    }
}

impl Problem {
    fn of(package: &Package, testdata: PathBuf) -> Result<Problem> {
        ensure!(
            package.metadata.is_object(),
            "it needs [package.metadata] with time-limit-ms and memory-limit-kib"
        );
        let metadata = Metadata::deserialize(&package.metadata).context(
            "[package.metadata] needs positive integers time-limit-ms and memory-limit-kib",
        )?;
        let binary = package.targets.iter().find(|it| it.is_bin() && package.name == it.name);
        let binary = binary.ok_or_else(|| anyhow!("it has no binary called {}", package.name))?;
        let normal = package.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal);
        Ok(Problem {
            id: package.name.to_string(),
            package: package.id.clone(),
            judge: metadata.judge,
            limits: Limits {
                time: Duration::from_millis(metadata.time_limit_ms.get()),
                memory: Kib(metadata.memory_limit_kib.get()),
            },
            main: binary.src_path.clone().into(),
            other_dependencies: normal
                .map(|it| it.name.clone())
                .filter(|it| it != LIBRARY)
                .collect(),
            testdata,
        })
    }
}
