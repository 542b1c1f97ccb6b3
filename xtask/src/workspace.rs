//! The problems of the workspace, as `cargo metadata` lists them.

use crate::faults::Faults;
use crate::judges::{self, Judge};
use crate::{files, terminal};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::Package;
use sg_common::output;
use sg_runner::settings::{Settings, KEYS};
use sg_runner::{Kib, Limits};
use std::path::{Path, PathBuf};

pub struct Workspace {
    pub root: PathBuf,
    /// For what xtask keeps between runs, outside Git.
    pub cache: PathBuf,
    /// All its members, by name.
    pub packages: Vec<Package>,
}

pub struct Problem {
    /// The name of its crate, its binary and its folder in `testdata/`.
    pub id: String,
    pub package: Package,
    pub limits: Limits,
    pub settings: Settings,
    /// The judge that its settings name, if that is a known one.
    pub judge: Option<&'static Judge>,
    pub main: PathBuf,
    pub testdata: PathBuf,
}

/// The problems that a command was asked for.
#[derive(Default)]
pub struct Selection {
    pub problems: Vec<Problem>,
    /// One for each that cannot be used.
    pub faults: Faults,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn load() -> Result<Workspace> {
        let mut metadata = sg_runner::cargo::metadata()?;
        metadata.packages.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Workspace {
            root: metadata.workspace_root.into(),
            cache: metadata.target_directory.join("xtask").into(),
            packages: metadata.packages,
        })
    }

    /// Every crate in `crates/` but the libraries, which have no binary.
    pub fn problem_packages(&self) -> impl Iterator<Item = &Package> {
        self.packages.iter().filter(|package| {
            package.manifest_path.starts_with(self.root.join("crates"))
                && package.targets.iter().any(|target| target.is_bin())
        })
    }

    /// The named problems, each once, or all of them if there are no names.
    pub fn select(&self, names: &[String]) -> Result<Selection> {
        let named = names.iter().map(|name| self.package(name)).collect::<Result<Vec<_>>>()?;
        ensure!(self.problem_packages().next().is_some(), "crates/ holds no problem");
        let (mut problems, mut faults) = (Vec::new(), Faults::default());
        for package in self.problem_packages() {
            if named.is_empty() || named.iter().any(|one| one.id == package.id) {
                problems.extend(faults.catch(&package.name, self.read(package))?);
            }
        }
        if problems.is_empty() {
            return faults.fail();
        }
        Ok(Selection { problems, faults })
    }

    /// The id of the problem whose crate or folder of cases holds `path`.
    pub fn problem_around(&self, path: &Path) -> Option<String> {
        let path = path.canonicalize().ok()?;
        let holds = |folder: PathBuf| folder.canonicalize().is_ok_and(|it| path.starts_with(it));
        let package = self.problem_packages().find(|package| {
            holds(package.manifest_path.with_file_name("").into())
                || holds(self.root.join("testdata").join(&*package.name))
        });
        package.map(|package| package.name.to_string())
    }

    /// Copies a generated `input` on which the problem `id` failed to where Git does not look.
    /// Returns a line that says where.
    pub fn keep_input(&self, id: &str, input: &Path) -> Result<String> {
        let kept = self.cache.join(format!("{id}.in"));
        std::fs::create_dir_all(&self.cache)?;
        output::write_atomically(&kept, &std::fs::read(input)?)?;
        Ok(format!("the input is kept as {}\n", files::shown(&kept)))
    }

    /// A path to its folder, as a shell completes it, works as a name too.
    pub fn package(&self, name: &str) -> Result<&Package> {
        let id = Path::new(name).file_name().and_then(|id| id.to_str()).unwrap_or(name);
        if let Some(package) = self.problem_packages().find(|package| package.name == id) {
            return Ok(package);
        }
        let distance = |package: &&Package| strsim::osa_distance(&package.name, &id.to_lowercase());
        match self.problem_packages().min_by_key(distance) {
            Some(nearest) => {
                bail!("there is no problem `{name}`; did you mean `{}`?", nearest.name)
            }
            None => bail!("there is no problem `{name}`: crates/ holds none"),
        }
    }

    fn read(&self, package: &Package) -> Result<Problem> {
        warn_of_misspelt_keys(package);
        let read = || {
            let binary = package.targets.iter().find(|it| it.is_bin() && package.name == it.name);
            let binary =
                binary.with_context(|| format!("it has no binary called {}", package.name))?;
            let settings = Settings::of(package)?;
            anyhow::Ok(Problem {
                id: package.name.to_string(),
                package: package.clone(),
                limits: sg_runner::settings::limits(package)?,
                judge: judges::of_group(&settings.judge),
                settings,
                main: binary.src_path.clone().into(),
                testdata: self.root.join("testdata").join(&*package.name),
            })
        };
        read().with_context(|| files::shown(package.manifest_path.as_ref()))
    }
}

impl Problem {
    /// The size of its stack, unless only the memory limit bounds that.
    pub fn stack(&self) -> Option<Kib> {
        let judges = self.judge.and_then(|judge| judge.stack);
        self.settings.stack.or(judges.filter(|&stack| stack < self.limits.memory))
    }

    /// If its judge uses files in place of the standard streams, a sentence that says which.
    pub fn file_streams(&self) -> Option<String> {
        let Settings { input_file, output_file, .. } = &self.settings;
        let reads = input_file.iter().map(|name| format!("read {name:?}"));
        let writes = output_file.iter().map(|name| format!("write {name:?}"));
        let duties = reads.chain(writes).collect::<Vec<_>>().join(" and ");
        (!duties.is_empty()).then(|| {
            format!("its judge wants a program to {duties}, but xtask tests only standard input and output")
        })
    }
}

impl Selection {
    /// Fails if `option`, which makes sense for one problem only, is `given` with several.
    pub fn allow(&self, option: &str, given: bool) -> Result<()> {
        let count = self.problems.len() + self.faults.count();
        ensure!(!given || count <= 1, "{option} needs exactly one problem");
        Ok(())
    }
}

/// Other keys are allowed, since other tools use the metadata too.
fn warn_of_misspelt_keys(package: &Package) {
    let keys = package.metadata.as_object().into_iter().flat_map(|table| table.keys());
    for key in keys.filter(|key| !KEYS.contains(&key.as_str())) {
        if let Some(meant) = KEYS.iter().find(|it| strsim::osa_distance(it, key) <= it.len() / 4) {
            let id = &package.name;
            terminal::warn(&format!(
                "{id}: the key `{key}` means nothing; did you mean `{meant}`?"
            ));
        }
    }
}

pub fn packages<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Vec<&'a Package> {
    problems.into_iter().map(|problem| &problem.package).collect()
}
