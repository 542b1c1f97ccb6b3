//! Compiles a rule with `rustc`, and keeps the program for the next time.

use super::Code;
use crate::formula::Parameters;
use anyhow::{bail, Context, Result};
use sg_common::diagnostic::Diagnostic;
use sg_common::interrupt::{self, Interrupted};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

macro_rules! files {
    ($($name:literal),*) => { [$(File { name: $name, text: include_str!(concat!("runner/", $name)) }),*] };
}

const RUNNER: [File; 7] = files!(
    "main.rs",
    "failure.rs",
    "memo.rs",
    "nimber.rs",
    "solver.rs",
    "vocabulary.rs",
    "vocabulary_of_lists.rs"
);
const MOST_ERRORS: usize = 3;

#[derive(Hash)]
struct File<'a> {
    name: &'a str,
    text: &'a str,
}

pub struct Program {
    pub path: PathBuf,
    /// Holds the program if it could not be cached.
    _folder: Option<TempDir>,
}

pub fn program(code: &Code) -> Result<Program> {
    let names = match &code.rule_takes {
        Parameters::Named(names) => &names[..],
        Parameters::Heaps => &[],
    };
    let rule = code.rule.enclosed(&format!(
        "pub const NAMES: [&str; {}] = {names:?}; \
         pub(super) fn list_moves(position: &[usize], moves: &mut Moves) {{ {}",
        names.len(),
        unpacking(&code.rule_takes),
    ));
    let condition = code.condition.enclosed(&format!(
        "pub(super) fn is_legal(position: &[usize]) -> bool {{ {}",
        unpacking(&code.condition_takes)
    ));
    let own = [
        File { name: Code::RULE_FILE, text: &rule },
        File { name: Code::CONDITION_FILE, text: &condition },
    ];
    let shape = ["lists", "one_parameter", "two_parameters", "three_parameters"][names.len()];
    let settings = [shape, if code.is_misere { "misere" } else { "normal" }];
    let key = sg_common::hash((&RUNNER, &own, settings));
    let name = format!("rule-{key}{}", std::env::consts::EXE_SUFFIX);
    let cache = cache_folder();
    if let Some(path) = cache.iter().map(|cache| cache.join(&name)).find(|path| path.is_file()) {
        return Ok(Program { path, _folder: None });
    }
    let in_cache = cache.as_ref().and_then(|cache| tempfile::tempdir_in(cache).ok());
    let folder = in_cache
        .map_or_else(tempfile::tempdir, Ok)
        .context("cannot make a folder to compile in")?;
    for File { name, text } in RUNNER.iter().chain(&own) {
        std::fs::write(folder.path().join(name), text)?;
    }
    let built = folder.path().join(&name);
    compile(code, settings, folder.path(), &built)?;
    Ok(
        match cache
            .map(|cache| cache.join(name))
            .filter(|path| std::fs::rename(&built, path).is_ok())
        {
            Some(path) => Program { path, _folder: None },
            None => Program { path: built, _folder: Some(folder) },
        },
    )
}

/// The statement that gives the user's names to `position`.
fn unpacking(parameters: &Parameters) -> String {
    match parameters {
        Parameters::Heaps => "let heaps = position;".into(),
        Parameters::Named(names) => {
            format!(
                "let [{}]: [usize; {}] = position.try_into().unwrap();",
                names.join(", "),
                names.len()
            )
        }
    }
}

fn cache_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("SG_EXPLORE_CACHE").map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::cache_dir()?.join("sg-explore")))?;
    std::fs::create_dir_all(&folder).and_then(|()| std::path::absolute(folder)).ok()
}

fn compile(code: &Code, settings: [&str; 2], folder: &Path, output: &Path) -> Result<()> {
    let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    let compiled = Command::new(&rustc)
        .args(["--edition=2021", "--error-format=json", "-Awarnings"])
        .args([
            "-Copt-level=2",
            "-Clto=off",
            "-Coverflow-checks",
            "-Cpanic=abort",
            "-Cstrip=symbols",
        ])
        .args(settings.map(|setting| format!("--cfg={setting}")))
        .arg(folder.join("main.rs"))
        .arg("-o")
        .arg(output)
        .output()
        .with_context(|| format!("this needs the Rust compiler, and {rustc:?} cannot be run"))?;
    if interrupt::requested() {
        bail!(Interrupted);
    } else if compiled.status.success() {
        return Ok(());
    }
    let stderr = String::from_utf8_lossy(&compiled.stderr);
    let errors = Diagnostic::all_in(&stderr)
        .filter(|it| it.level == "error" && !it.message.starts_with("aborting"));
    let errors: Vec<String> = errors.take(MOST_ERRORS).map(|it| explain(&it, code)).collect();
    let errors = if errors.is_empty() { stderr.into() } else { errors.join("\n") };
    let subject = if errors.starts_with(Code::CONDITION_LABEL) { "condition" } else { "rule" };
    bail!("the {subject} does not compile\n{}", errors.trim_end())
}

fn explain(error: &Diagnostic, code: &Code) -> String {
    let place = error.places().find_map(|span| Some((span, code.snippet_in(&span.file_name)?)));
    let mut text = match place {
        Some((span, snippet)) => {
            let label = span.label.as_deref().unwrap_or("");
            snippet.pointing_at(span.line_start, span.column_start, &error.message, label)
        }
        None => error.message.clone(),
    };
    for child in error.children.iter().filter(|child| child.spans.is_empty()).take(2) {
        text += &format!("\n    {}: {}", child.level, child.message);
    }
    text
}
