//! The crates that a solver depends on.

use crate::workspace::{Problem, Workspace};
use cargo_metadata::{DependencyKind, Package, Target};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Crates {
    /// The solver's own `lib.rs`, and the members of the workspace that it needs.
    pub libraries: Vec<Library>,
    /// The names of all its other dependencies.
    pub foreign: Vec<String>,
    /// Files and folders of these crates that the bundler may not read: manifests, tests, and
    /// modules for other platforms.
    pub other_files: Vec<PathBuf>,
}

#[derive(PartialEq)]
pub struct Library {
    /// As code names it.
    pub name: String,
    pub root: PathBuf,
}

impl Crates {
    pub fn of(workspace: &Workspace, problem: &Problem) -> Crates {
        let mut crates = Crates::default();
        if let Some(library) = library_of(&problem.package) {
            crates.add_library(&library.name, library);
        }
        crates
            .other_files
            .extend(problem.package.targets.iter().map(|it| it.src_path.clone().into()));
        crates.add_dependencies(workspace, &problem.package);
        crates
    }

    fn add_dependencies(&mut self, workspace: &Workspace, package: &Package) {
        self.other_files.push(package.manifest_path.clone().into());
        for dependency in package.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal)
        {
            let is_member = |it: &&Package| it.manifest_path.parent() == dependency.path.as_deref();
            let member = workspace.packages.iter().find(is_member);
            let Some((member, library)) = member.and_then(|it| Some((it, library_of(it)?))) else {
                self.foreign.push(dependency.name.clone());
                continue;
            };
            if self.add_library(dependency.rename.as_ref().unwrap_or(&library.name), library) {
                self.other_files.extend(Path::new(&library.src_path).parent().map(PathBuf::from));
                self.add_dependencies(workspace, member);
            }
        }
    }

    /// Returns whether it is new.
    fn add_library(&mut self, name: &str, target: &Target) -> bool {
        let library =
            Library { name: name.replace('-', "_"), root: target.src_path.clone().into() };
        let is_new = !self.libraries.contains(&library);
        self.libraries.extend(is_new.then_some(library));
        is_new
    }
}

fn library_of(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib())
}
