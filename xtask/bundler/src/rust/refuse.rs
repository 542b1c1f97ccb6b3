//! Refuses what would fail on a judge, or would silently mean something else there.
//!
//! That is: a dependency that neither the workspace nor the judge has; `include!` and its relatives;
//! `env!`; and, for C, threads, the clock and files, which WebAssembly lacks.
//! Library code is refused only if the solver reaches it.

use super::reach::Kept;
use super::resolve::Resolver;
use super::tokens::{Class, Cursor};
use super::tree::{CrateId, Tree};
use super::{Platform, SG_CORE};
use crate::{Foreign, Solver};
use anyhow::{bail, ensure, Result};

/// What follows `thread::` in a path that starts a thread, or in an import that may.
const STARTS_THREAD: [&str; 5] = ["spawn", "scope", "Builder", "{", "*"];
const OPENS_FILE: [&str; 6] = ["open", "create", "new", "read", "read_to_string", "write"];

pub fn foreign_dependencies(tree: &Tree, kept: &Kept, solver: &Solver) -> Result<()> {
    let refusal = |Foreign { name, cause }: &Foreign| {
        format!("cannot bundle the dependency `{name}`: {cause}")
    };
    for dependency in &solver.foreign_dependencies {
        let word = dependency.name.replace('-', "_");
        for &id in kept.iter().filter(|&&id| tree[tree[id].krate].name != SG_CORE) {
            let names_crate = |at: &Cursor| {
                at.text(0) == word && (at.text(1) == "::" || matches!(at.text(-1), "use" | "crate"))
            };
            if let Some(at) = Cursor::over(tree.tokens(id)).find(names_crate) {
                return Err(tree[tree[id].file].error(at.token().range.start, refusal(dependency)));
            }
        }
    }
    if let Some(dependency) = solver.foreign_dependencies.first() {
        bail!("the Cargo.toml of {}: {}", solver.name, refusal(dependency));
    }
    Ok(())
}

/// Each library becomes a module at the solver's root, so its name must be free there.
pub fn taken_names(tree: &Tree, resolver: &Resolver, kept: &Kept) -> Result<()> {
    let root = CrateId::SOLVER.root();
    for library in tree.libraries().filter(|library| kept.contains(&library.root())) {
        let name = &tree[library].name;
        ensure!(
            !resolver.hides_library(root, name),
            "{}: `{name}` is both a library and a module or type here; rename one of them",
            tree[tree[root].file].path.display()
        );
    }
    Ok(())
}

pub fn unportable_code(tree: &Tree, kept: &Kept, platform: Platform) -> Result<()> {
    for &id in kept {
        let for_c = platform == Platform::Wasm && tree[tree[id].krate].name != SG_CORE;
        for at in Cursor::over(tree.tokens(id)).filter(|at| at.is(0, Class::Word)) {
            if let Some(cause) = objection(at, for_c) {
                return Err(tree[tree[id].file].error(at.token().range.start, cause));
            }
        }
    }
    Ok(())
}

/// `for_c` says that the word is in the user's own code, on its way to C.
fn objection(at: Cursor, for_c: bool) -> Option<String> {
    let word = at.text(0);
    let member = if at.text(1) == "::" { at.text(2) } else { "" };
    Some(match word {
        "include" | "include_str" | "include_bytes" if at.calls_macro() => {
            format!("cannot bundle `{word}!`: a judge gets no other file; paste its contents in")
        }
        "env" if at.calls_macro() => "cannot bundle `env!`: a judge lacks the variable".into(),
        "thread" if for_c && STARTS_THREAD.contains(&member) => {
            "a C bundle has no threads; for a large stack, call `io::run_with_stack`".into()
        }
        "thread" | "Instant" | "SystemTime" if for_c && matches!(member, "sleep" | "now") => {
            format!("a C bundle has no clock, so `{word}::{member}` would panic")
        }
        "File" | "OpenOptions" | "fs" if for_c && OPENS_FILE.contains(&member) => {
            "a C bundle has no files; use the solver's `Io`".into()
        }
        _ => return None,
    })
}
