//! Writes the files of a new problem.

mod address;
mod id;
mod listen;
mod next_steps;
mod statement;
mod template;
mod unedited;

pub use listen::Listener;
pub use statement::Statement;
pub use unedited::has_unrelated_generator;

use crate::workspace::Workspace;
use crate::{files, terminal};
use anyhow::{ensure, Context, Result};
use sg_common::output;
use std::fs;
use std::path::Path;
use template::NewFile;

/// How a problem is graded.
#[derive(Clone, Copy)]
pub enum Kind {
    Plain,
    Checker,
    Interactive,
}

/// Creates the problem, under the id that its URL gives if there is no `id`, and prints the next
/// steps. A statement that says it is interactive overrides `kind`.
pub fn create(
    workspace: &Workspace,
    id: Option<&str>,
    statement: &Statement,
    kind: Kind,
) -> Result<()> {
    let id = &id.map_or_else(|| id::of(statement, workspace), String::from);
    let template = match if statement.is_interactive { Kind::Interactive } else { kind } {
        Kind::Plain => template::PLAIN,
        Kind::Checker => template::CHECKER,
        Kind::Interactive => template::INTERACTIVE,
    };
    let [package, cases] = ["crates", "testdata"].map(|it| workspace.root.join(it).join(id));
    id::check_form(id)?;
    for folder in [&package, &cases] {
        ensure!(folder.symlink_metadata().is_err(), "{} exists already", files::shown(folder));
    }
    id::check_free(workspace, id)?;
    // From the first check on, Ctrl-C only sets a flag, so the draft is always removed.
    sg_common::interrupt::check()?;
    let draft = tempfile::tempdir_in(&workspace.root)
        .with_context(|| format!("cannot write in {}", workspace.root.display()))?;
    let [new_package, new_cases] = ["package", "cases"].map(|name| draft.path().join(name));
    write_folder(&new_package, template.crate_files(id, statement))?;
    write_folder(&new_cases, template.case_files(statement))?;
    let place = |from: &Path, to: &Path| {
        fs::rename(from, to).with_context(|| format!("cannot create {}", to.display()))
    };
    place(&new_cases, &cases)?;
    place(&new_package, &package).inspect_err(|_| drop(fs::remove_dir_all(&cases)))?;
    statement.warnings.iter().for_each(|warning| terminal::warn(&format!("{id}: {warning}")));
    output::print(&next_steps::text(id, statement, &template))
}

fn write_folder(folder: &Path, files: Vec<NewFile>) -> Result<()> {
    fs::create_dir(folder)?;
    for NewFile { path, text } in files {
        sg_common::interrupt::check()?;
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}
