//! Tells where the lines and the bytes of a bundle came from.

use super::text::Text;
use super::tree::{CrateId, FileId, Kind, NodeId, Tree};
use crate::Part;
use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

/// The source of each line of a Rust bundle.
#[derive(Clone, Debug)]
pub struct LineMap(Vec<Option<SourceLine>>);

/// A line of one of the files that a bundle was made from. It displays as `path:line`.
#[derive(Clone, Debug)]
pub struct SourceLine {
    pub path: PathBuf,
    pub line: usize,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.path.display(), self.line)
    }
}

impl LineMap {
    pub(super) fn new(tree: &Tree, bundle: &Text) -> LineMap {
        let lines = bundle.lines().map(|(_, origin)| {
            let (file, line) = origin.map(|origin| (&tree[origin.file], origin.line))?;
            Some(SourceLine { path: file.path.clone(), line })
        });
        LineMap(lines.collect())
    }

    /// Where the code on `line` of the bundle was written. Lines count from 1.
    pub fn source_of(&self, line: usize) -> Option<&SourceLine> {
        self.0.get(line.checked_sub(1)?)?.as_ref()
    }
}

/// The bytes of the solver and of each top module of a library. They add up to the whole bundle.
pub fn parts(tree: &Tree, bundle: &Text) -> Vec<Part> {
    let mut by_file = vec![0; tree.files.len()];
    let mut file = tree[CrateId::SOLVER.root()].file;
    for (line, origin) in bundle.lines() {
        file = origin.map_or(file, |origin| origin.file);
        by_file[file.0] += line.len();
    }
    let mut by_name = BTreeMap::<String, usize>::new();
    for (file, bytes) in by_file.into_iter().enumerate().filter(|&(_, bytes)| bytes > 0) {
        *by_name.entry(part_name(tree, FileId(file))).or_default() += bytes;
    }
    by_name.into_iter().map(|(name, bytes)| Part { name, bytes }).collect()
}

fn part_name(tree: &Tree, file: FileId) -> String {
    let krate = tree[file].krate;
    if krate == CrateId::SOLVER {
        return "the solver, as written".into();
    }
    let has_body =
        |&id: &NodeId| matches!(tree[id].kind, Kind::Module { body } if body == Some(file));
    let module = tree.ids().find(has_body).unwrap_or(krate.root());
    let mut outwards = std::iter::successors(Some(module), |&id| Some(tree[id].module));
    match outwards.find(|&id| tree[id].module == krate.root()).and_then(|id| tree[id].name.as_ref())
    {
        Some(top) => format!("{}::{top}", tree[krate].name),
        None => tree[krate].name.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::super::{bundle, Configuration, Form, Platform};
    use crate::{Library, Solver};
    use std::fs;
    use std::path::Path;

    #[test]
    fn each_line_of_code_is_traced_to_the_line_that_it_was_written_on() {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/bundle");
        let library = Library { name: "sg_core".into(), root: fixtures.join("library/lib.rs") };
        let solver = Solver {
            name: "example".into(),
            main: fixtures.join("solver/main.rs"),
            libraries: vec![library],
            ..Solver::default()
        };
        let rust = bundle(&solver, Configuration { platform: Platform::Native, form: Form::Full })
            .unwrap();
        for (code, file) in [
            ("    outer::run();", "solver/main.rs"),
            ("  lines\".len() as i32", "solver/outer/inner.rs"),
            ("    println!(\"{}\", text::r#match(inner::value()));", "solver/outer.rs"),
            ("    value * 2", "library/lib.rs"),
            ("    helper()", "library/text.rs"),
        ] {
            let number_in = |text: &str| 1 + text.lines().position(|line| line == code).unwrap();
            let path = fixtures.join(file);
            let line = number_in(&fs::read_to_string(&path).unwrap());
            let source = rust.lines.source_of(number_in(&rust.bundle.source)).unwrap();
            assert_eq!((&source.path, source.line), (&path, line));
        }
    }
}
