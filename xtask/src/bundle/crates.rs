//! The crates that a solver depends on, and what becomes of each in its bundle.

use crate::judges::{Judge, OfferedCrate};
use crate::workspace::{Problem, Workspace};
use cargo_metadata::semver::{Comparator, Op, Version};
use cargo_metadata::{Dependency, DependencyKind, Package, Target};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub struct Crates<'a> {
    workspace: &'a Workspace,
    judge: Option<&'static Judge>,
    /// The solver's own `lib.rs`, and the members of the workspace that it needs.
    pub libraries: Vec<Library<'a>>,
    /// The features that are on, by package. The solver has none, as on a judge.
    features: BTreeMap<&'a str, BTreeSet<&'a str>>,
    /// The dependencies that the judge has, by name.
    pub offered: BTreeMap<&'static str, &'static OfferedCrate>,
    pub refused: Vec<Refused>,
    /// Files and folders of these crates that the bundler may not read: manifests, tests, and
    /// modules for other platforms.
    pub other_files: Vec<PathBuf>,
}

pub struct Library<'a> {
    /// As code names it.
    pub name: String,
    pub root: PathBuf,
    package: &'a Package,
}

/// A dependency that the bundle can neither hold nor leave to the judge.
pub struct Refused {
    pub name: String,
    pub cause: String,
}

impl<'a> Crates<'a> {
    pub fn of(workspace: &'a Workspace, problem: &'a Problem) -> Crates<'a> {
        let package = &problem.package;
        let mut crates = Crates {
            workspace,
            judge: problem.judge,
            libraries: Vec::new(),
            features: BTreeMap::new(),
            offered: BTreeMap::new(),
            refused: Vec::new(),
            other_files: package.targets.iter().map(|it| it.src_path.clone().into()).collect(),
        };
        if let Some(library) = library_of(package) {
            crates.add_library(&library.name, package, library);
        }
        crates.add_required_dependencies(package);
        crates
    }

    pub fn features_of(&self, library: &Library) -> impl Iterator<Item = &str> {
        self.features.get(library.package.name.as_str()).into_iter().flatten().copied()
    }

    fn add_required_dependencies(&mut self, package: &'a Package) {
        self.other_files.push(package.manifest_path.clone().into());
        dependencies(package).filter(|it| !it.optional).for_each(|it| self.add_dependency(it));
    }

    fn add_dependency(&mut self, dependency: &'a Dependency) {
        let member = self.member(dependency);
        let Some((member, library)) = member.and_then(|it| Some((it, library_of(it)?))) else {
            match offered(self.judge, dependency) {
                Ok(offered) => self.offered.extend([(offered.name, offered)]),
                Err(cause) => self.refused.push(Refused { name: dependency.name.clone(), cause }),
            }
            return;
        };
        if self.add_library(dependency.rename.as_ref().unwrap_or(&library.name), member, library) {
            self.other_files.extend(Path::new(&library.src_path).parent().map(PathBuf::from));
            self.add_required_dependencies(member);
        }
        let listed = dependency.features.iter().map(String::as_str);
        for feature in listed.chain(dependency.uses_default_features.then_some("default")) {
            self.enable(member, feature);
        }
    }

    /// Turns on `feature` and all that it implies.
    fn enable(&mut self, package: &'a Package, feature: &'a str) {
        let Some(implied) = package.features.get(feature) else { return };
        if !self.features.entry(&package.name).or_default().insert(feature) {
            return;
        }
        let named = |name: &'a str| {
            dependencies(package).filter(move |it| it.rename.as_ref().unwrap_or(&it.name) == name)
        };
        for entry in implied {
            if let Some(name) = entry.strip_prefix("dep:") {
                named(name).for_each(|it| self.add_dependency(it));
            } else if let Some((name, its_feature)) = entry.split_once('/') {
                // This also turns on an optional dependency, unless its name is followed by `?`.
                for dependency in named(name).filter(|it| it.optional) {
                    self.add_dependency(dependency);
                    self.enable(package, name);
                }
                for dependency in named(name.trim_end_matches('?')) {
                    self.member(dependency).into_iter().for_each(|it| self.enable(it, its_feature));
                }
            } else {
                self.enable(package, entry);
            }
        }
    }

    fn member(&self, dependency: &Dependency) -> Option<&'a Package> {
        let is_member = |it: &&Package| it.manifest_path.parent() == dependency.path.as_deref();
        self.workspace.packages.iter().find(is_member)
    }

    /// Returns whether it is new.
    fn add_library(&mut self, name: &str, package: &'a Package, target: &Target) -> bool {
        let (name, root) = (name.replace('-', "_"), PathBuf::from(&target.src_path));
        let is_new = !self.libraries.iter().any(|it| it.name == name && it.root == root);
        self.libraries.extend(is_new.then_some(Library { name, root, package }));
        is_new
    }
}

fn dependencies(package: &Package) -> impl Iterator<Item = &Dependency> {
    package.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal)
}

fn library_of(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib())
}

/// The crate of `judge` that stands for `dependency`, or the reason why it has none.
fn offered(
    judge: Option<&'static Judge>,
    dependency: &Dependency,
) -> Result<&'static OfferedCrate, String> {
    let crates = judge.map_or(&[][..], |judge| judge.crates);
    let judge = judge.map_or("the problem's judge", |judge| judge.name);
    let Some(offered) = crates.iter().find(|it| it.name == dependency.name) else {
        return Err(format!("it is not in the workspace, and {judge} is not known to offer it"));
    };
    let OfferedCrate { name, version, .. } = offered;
    let is_renamed = |rename: &String| rename.replace('-', "_") != offered.name_in_code();
    let fault = if !dependency.source.as_ref().is_some_and(|source| source.is_crates_io()) {
        format!("it does not come from crates.io, as that of {judge} does")
    } else if dependency.rename.as_ref().is_some_and(is_renamed) {
        format!("the solver renames it, and {judge} does not")
    } else if !Version::parse(version).is_ok_and(|it| is_compatible(dependency, &it)) {
        format!("the solver asks for {}, and {judge} has {version}", dependency.req)
    } else {
        return Ok(offered);
    };
    Err(format!("{fault}; write `{name} = \"{version}\"` under [dependencies]"))
}

/// A later release of the same series will do, since the check compiles against `version` itself.
fn is_compatible(dependency: &Dependency, version: &Version) -> bool {
    let is_same_series = |it: &Comparator| {
        matches!(it.op, Op::Caret | Op::Tilde | Op::Exact)
            && it.major == version.major
            && (it.major > 0 || it.minor == Some(version.minor))
    };
    dependency.req.matches(version) || dependency.req.comparators.iter().any(is_same_series)
}
