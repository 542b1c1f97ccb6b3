//! Writes the files of a new problem.

mod statement;

pub use statement::Statement;

use crate::workspace::Workspace;
use crate::{files, judges};
use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::Path;
use toml_writer::ToTomlValue;

/// Names that cargo, Rust or Windows keeps for itself.
const RESERVED: &str =
    "alloc aux build con core deps examples incremental nul prn proc-macro std stress test";

/// Creates `crates/ID` and `testdata/ID`: both or neither.
pub fn create(workspace: &Workspace, id: &str, statement: &Statement) -> Result<()> {
    let root = &workspace.root;
    let [package, cases] = ["crates", "testdata"].map(|folder| root.join(folder).join(id));
    check_form(id)?;
    for folder in [&package, &cases] {
        ensure!(folder.symlink_metadata().is_err(), "{} exists already", files::shown(folder));
    }
    check_free(workspace, id)?;
    let draft = tempfile::tempdir_in(root)
        .with_context(|| format!("cannot write in {}", root.display()))?;
    let write = |name: &str, text: &str| {
        let path = draft.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(root)).and_then(|()| fs::write(path, text))
    };
    let heading = format!("//! {}\n", markdown_text(&statement.name));
    write("package/Cargo.toml", &manifest(id, statement))?;
    write("package/src/main.rs", &(heading + include_str!("main.rs.template")))?;
    write("package/tests/stress.rs", include_str!("stress.rs.template"))?;
    fs::create_dir(draft.path().join("cases"))?;
    for (sample, number) in statement.tests.iter().zip(1..) {
        write(&format!("cases/sample-{number}.in"), &sample.input)?;
        write(&format!("cases/sample-{number}.out"), &sample.output)?;
    }
    let place = |name: &str, to: &Path| {
        fs::rename(draft.path().join(name), to)
            .with_context(|| format!("cannot create {}", to.display()))
    };
    place("cases", &cases)?;
    place("package", &package).inspect_err(|_| drop(fs::remove_dir_all(&cases)))
}

fn check_form(id: &str) -> Result<()> {
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let words = id.split(['-', '_']).all(|word| !word.is_empty() && word.chars().all(plain));
    ensure!(
        words && id.len() <= 64 && id.starts_with(|c: char| c.is_ascii_lowercase()),
        "bad id {id:?}: use up to 64 lower-case letters, digits and single dashes, starting with \
         a letter, as in poj-2960"
    );
    Ok(())
}

fn check_free(workspace: &Workspace, id: &str) -> Result<()> {
    let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    // Entries without a source are members, or problems that have been deleted since the last build.
    let dependencies =
        lock.split("\nname = \"").skip(1).filter(|entry| entry.contains("\nsource = "));
    let dependencies = dependencies.filter_map(|entry| entry.split('"').next());
    let members = workspace.members.iter().map(String::as_str);
    let (name, mut taken) =
        (id.replace('-', "_"), dependencies.chain(members).chain(RESERVED.split(' ')));
    let is_keyword = syn::parse_str::<syn::Ident>(&name).is_err();
    ensure!(
        !is_keyword && !taken.any(|other| other.replace('-', "_") == name),
        "bad id {id:?}: Rust, cargo or another package already uses that name"
    );
    Ok(())
}

fn manifest(id: &str, statement: &Statement) -> String {
    let group = statement.group.split(" - ").next().unwrap_or_default();
    format!(
        include_str!("Cargo.toml.template"),
        id = id,
        description = format!("Solver for {}", statement.name).to_toml_value(),
        title = statement.name.to_toml_value(),
        judge = judges::of_problem(id).unwrap_or(group).to_toml_value(),
        url = statement.url.to_toml_value(),
        time = statement.time_limit_ms(),
        memory = statement.memory_limit_kib(),
    )
}

/// `text` as one line that means nothing to rustc, rustdoc or clippy.
fn markdown_text(text: &str) -> String {
    let mut line = String::new();
    for symbol in text.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
        match symbol {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '&' | '~' | ':' => {
                line.extend(['\\', symbol])
            }
            // `escape_debug` also knows the invisible characters that turn text around.
            _ if !symbol.is_ascii_graphic() && symbol.escape_debug().len() > 1 => {
                line.extend(symbol.escape_unicode())
            }
            _ => line.push(symbol),
        }
    }
    format!("Problem: {line}").trim_end().into()
}
