//! Writes the bundle by editing the original text.
//!
//! Module files are pasted where they are declared, without indentation, so that no string
//! changes. The library becomes the module `crate::sg_core`, and paths in both crates follow it.

use super::file::Edit;
use super::reach::Kept;
use super::tokens::{Class, Cursor};
use super::tree::{FileId, Import, Kind, NodeId, Origin, Tree};
use super::{layout, LIBRARY};
use anyhow::Result;
use std::collections::BTreeSet;

pub fn render(tree: &Tree, kept: &Kept, judge_limit: Option<usize>) -> Result<String> {
    let solver = tree.ids().filter(|&id| tree[id].origin == Origin::Solver);
    let solver_words = solver.flat_map(|id| tree.tokens(id)).map(|token| &*token.text).collect();
    let renderer = Renderer { tree, kept, solver_words };
    let text = |origin: Origin| renderer.file(tree[origin.root()].file);
    let solver = text(Origin::Solver);
    if !kept.contains(&Origin::Library.root()) {
        return Ok(solver);
    }
    let head = format!(
        "{solver}\n// The parts of sg-core that the solver reaches.\n\
         #[allow(dead_code, unused_imports)]\nmod {LIBRARY} {{\n"
    );
    let tail = "}\n";
    let library = layout::fit(&text(Origin::Library), head.len() + tail.len(), judge_limit)?;
    Ok(head + &library + tail)
}

struct Renderer<'a> {
    tree: &'a Tree,
    kept: &'a Kept,
    solver_words: BTreeSet<&'a str>,
}

impl Renderer<'_> {
    fn file(&self, file: FileId) -> String {
        let mut edits = Vec::new();
        for id in self.tree.ids().filter(|&id| self.tree[id].file == file) {
            let node = &self.tree[id];
            if node.range.is_empty() {
                continue;
            }
            if !self.kept.contains(&id) {
                edits.push(Edit::cut(node.range.clone()));
                continue;
            }
            edits.extend(self.moved_paths(id));
            edits.extend(self.thinned_use(id));
            if let Kind::Module { body: Some(body) } = node.kind {
                let semicolon = node.range.end - 1..node.range.end;
                edits.push(Edit { range: semicolon, text: format!(" {{\n{}}}", self.file(body)) });
            }
        }
        format!("{}\n", self.tree[file].edited(edits).trim())
    }

    fn moved_paths(&self, id: NodeId) -> Vec<Edit> {
        let node = &self.tree[id];
        let mut edits = Vec::new();
        for at in Cursor::over(self.tree.tokens(id)).filter(|at| at.is(0, Class::Word)) {
            let mut range = at.token().range.clone();
            let names_crate = matches!(at.text(1), "::" | "as") || at.text(-1) == "use";
            let text = match (node.origin, at.text(0)) {
                (Origin::Library, "crate") if names_crate || at.text(-1) == "in" => {
                    format!("crate::{LIBRARY}")
                }
                (Origin::Library, "crate") if at.text(-2) == "pub" && self.may_clash(id) => {
                    format!("in crate::{LIBRARY}")
                }
                (Origin::Solver, LIBRARY) if names_crate && !at.continues_path() => {
                    if at.colons().is_none() && self.sees_library(id) {
                        continue;
                    }
                    range.start = at.colons().unwrap_or(range.start);
                    format!("crate::{LIBRARY}")
                }
                _ => continue,
            };
            edits.push(Edit { range, text });
        }
        edits
    }

    /// Whether the solver could take this `pub(crate)` item for something of its own.
    fn may_clash(&self, id: NodeId) -> bool {
        let mut named = [id].into_iter().chain(self.tree.children(id));
        named.any(|id| {
            self.tree[id].name.as_deref().is_some_and(|it| self.solver_words.contains(it))
        })
    }

    /// Whether all the code of `id` is in the one scope that holds the library's module.
    fn sees_library(&self, id: NodeId) -> bool {
        self.tree[id].module == Origin::Solver.root()
            && !self.tree.has_word(id, "macro_rules")
            && !self.tree.has_word(id, "mod")
    }

    /// Rewrites a `use` declaration that loses some of its imports.
    fn thinned_use(&self, id: NodeId) -> Option<Edit> {
        let node = &self.tree[id];
        let Kind::Use { paths } = &node.kind else { return None };
        let stays = |&child: &NodeId| match &self.tree[child].kind {
            // The library's module takes the place of `use sg_core;`.
            Kind::Import(import) if self.tree[child].name.as_deref() == Some(LIBRARY) => {
                (import.target() != [LIBRARY]).then_some(import)
            }
            Kind::Import(import) if self.kept.contains(&child) => Some(import),
            _ => None,
        };
        let children: Vec<_> = self.tree.children(id).collect();
        let imports: Vec<_> = children.iter().filter_map(stays).collect();
        if imports.len() == children.len() {
            return None;
        }
        if imports.is_empty() {
            return Some(Edit::cut(node.range.clone()));
        }
        let paths_of = |import: &&Import| moved_import(import, node.origin);
        let text = format!(" {}", joined(imports.iter().map(paths_of).collect()));
        Some(Edit { range: paths.clone(), text })
    }
}

/// The segments of `import` in the bundle. The last one includes any `as`.
fn moved_import(import: &Import, origin: Origin) -> Vec<String> {
    let mut path = import.path.clone();
    match (origin, import.target().first().map(String::as_str)) {
        (Origin::Library, Some("crate")) => path.insert(1, LIBRARY.to_owned()),
        (Origin::Solver, Some(LIBRARY)) => {
            path.retain(|segment| !segment.is_empty());
            path.insert(0, "crate".to_owned());
        }
        _ => {}
    }
    if path.len() > 1 && path.last().is_some_and(|last| last == "self") {
        path.pop();
    }
    if let (Some(last), Some(rename)) = (path.last_mut(), &import.rename) {
        *last = format!("{last} as {rename}");
    }
    path
}

/// One or more paths as the body of a `use`, with their common start written once.
fn joined(paths: Vec<Vec<String>>) -> String {
    if let [only] = &paths[..] {
        return only.join("::");
    }
    let shares = |&at: &usize| paths.iter().all(|it| at + 1 < it.len() && it[at] == paths[0][at]);
    let shared = (0..).take_while(shares).count();
    let start: String = paths[0][..shared].iter().map(|segment| format!("{segment}::")).collect();
    let ends: Vec<_> = paths.iter().map(|path| path[shared..].join("::")).collect();
    format!("{start}{{{}}}", ends.join(", "))
}
