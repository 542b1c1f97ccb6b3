//! Writes the bundle by editing the original text.
//!
//! Module files are pasted where they are declared, without indentation, so that no string
//! changes. Each library follows the solver as a module with the library's name.

use super::file::Edit;
use super::layout::Layout;
use super::paths::Paths;
use super::reach::Kept;
use super::resolve::Resolver;
use super::text::Text;
use super::tokens::{flatten, Class, Cursor};
use super::tree::{CrateId, FileId, Kind, Tree};
use crate::bundle::size_as_pasted;
use crate::{Edition, Solver};
use anyhow::Result;

/// The bundle in the first layout that meets the limit, or else in the smallest.
pub fn render(tree: &Tree, resolver: &Resolver, kept: &Kept, solver: &Solver) -> Result<Text> {
    let (limit, edition) = (solver.source_limit, solver.edition);
    let renderer = Renderer { tree, kept, paths: Paths::new(tree, resolver, kept) };
    let mut solver = in_edition(renderer.file(tree[CrateId::SOLVER.root()].file), edition);
    solver.push(&renderer.paths.extern_crates(), None);
    let used = tree.libraries().filter(|library| kept.contains(&library.root()));
    let libraries: Vec<_> =
        used.map(|library| (library, in_edition(renderer.library(library), edition))).collect();
    let mut bundle = Text::default();
    for layout in Layout::ALL {
        bundle = solver.clone();
        for (library, module) in &libraries {
            let name = &tree[*library].name;
            bundle.push(&format!("\n// The parts of {name} that the solver reaches.\n"), None);
            bundle.append(&layout.apply(module)?);
        }
        if limit.is_none_or(|limit| size_as_pasted(bundle.as_str()) <= limit) {
            break;
        }
    }
    Ok(bundle)
}

/// `gen` is a keyword in edition 2024, so there a name of that spelling is written `r#gen`.
fn in_edition(mut text: Text, edition: Edition) -> Text {
    if edition >= Edition::E2024 && text.as_str().contains("gen") {
        let tokens = flatten(text.as_str().parse().unwrap_or_default(), text.as_str());
        let needs_prefix = |at: &Cursor| {
            at.is(0, Class::Word)
                && &text.as_str()[at.token().range.clone()] == "gen"
                && at.text(-1) != "$"
                && at.text(-3) != "stringify"
        };
        let names: Vec<Cursor> = Cursor::over(&tokens).filter(needs_prefix).collect();
        names.iter().rev().for_each(|at| text.insert_in_line(at.token().range.start, "r#"));
    }
    text
}

struct Renderer<'a> {
    tree: &'a Tree,
    kept: &'a Kept,
    paths: Paths<'a>,
}

impl Renderer<'_> {
    fn library(&self, library: CrateId) -> Text {
        let name = &self.tree[library].name;
        let mut text = Text::from(&*format!("#[allow(unused)]\npub mod {name} {{\n"));
        text.append(&self.file(self.tree[library.root()].file));
        text.push(&self.paths.macro_exports(library), None);
        text.push("}\n", None);
        text
    }

    fn file(&self, file: FileId) -> Text {
        let mut edits = Vec::new();
        for id in self.tree.ids().filter(|&id| self.tree[id].file == file) {
            let node = &self.tree[id];
            if node.range.is_empty() {
                continue;
            }
            if !self.kept.contains(&id) {
                edits.push(Edit::cut(self.tree[file].with_its_comments(node.range.clone())));
                continue;
            }
            edits.extend(self.paths.edits(id));
            if let Kind::Module { body: Some(body) } = node.kind {
                let mut text = Text::from(" {\n");
                text.append(&self.file(body));
                text.push(
                    &format!("}} // mod {}\n", node.name.as_deref().unwrap_or_default()),
                    None,
                );
                edits.push(Edit { range: node.range.end - 1..node.range.end, text });
            }
        }
        self.tree[file].edited(edits).trimmed()
    }
}
