//! Rewrites paths and macro calls so that they mean in one crate what they meant in several.
//!
//! | Written | In the bundle |
//! |---|---|
//! | `crate::f` in the library `helper` | `crate::helper::f` |
//! | `helper::f`, outside the solver's root | `crate::helper::f` |
//! | `#[macro_export] macro_rules! m` in `helper` | `helper_m`, which `helper` exports as `m` |
//! | `assert!` in a library, if the solver has its own | `::std::assert!` |
//! | `cfg!(sg_bundle)`, or of a feature that is on | `cfg!(all())` |
//! | `extern crate alloc;` in a library | Also at the root, from where every module sees it |

use super::cfg::BUNDLE_FLAG;
use super::file::Edit;
use super::reach::Kept;
use super::resolve::Resolver;
use super::tokens::{Class, Cursor, Token};
use super::tree::{CrateId, ExternCrate, Import, Kind, NodeId, Tree};
use std::collections::BTreeSet;
use std::ops::Range;

pub struct Paths<'a> {
    tree: &'a Tree,
    resolver: &'a Resolver<'a>,
    kept: &'a Kept,
    /// The words of each crate's kept code.
    words: Vec<BTreeSet<&'a str>>,
}

impl<'a> Paths<'a> {
    pub fn new(tree: &'a Tree, resolver: &'a Resolver, kept: &'a Kept) -> Paths<'a> {
        let mut words = vec![BTreeSet::new(); tree.crates.len()];
        for &id in kept {
            words[tree[id].krate.0].extend(tree.tokens(id).iter().map(|token| &*token.text));
        }
        Paths { tree, resolver, kept, words }
    }

    /// The changes to the text of the kept node `id`.
    pub fn edits(&self, id: NodeId) -> Vec<Edit> {
        let tokens = self.tree.tokens(id);
        let imports = imports_among(tokens);
        let mut edits: Vec<_> = self.shortened_use(id).into_iter().collect();
        for at in Cursor::over(tokens).filter(|at| at.is(0, Class::Word)) {
            let range = at.token().range.clone();
            let edit = if at.text(0) == "crate" {
                self.own_crate(id, at).map(|text| Edit::replace(range, &text))
            } else if at.text(-1) == "$" {
                None
            } else if at.calls_macro() && at.colons().is_none() {
                self.macro_path(id, at.text(0)).map(|text| Edit::replace(range, &text))
            } else if at.text(-2) == "macro_rules" && self.is_exported(id) {
                let is_own_name = self.tree[id].name.as_deref() == Some(at.text(0));
                is_own_name.then(|| Edit::replace(range, &self.exported_name(id)))
            } else if at.text(0) == BUNDLE_FLAG && at.is_in_cfg() {
                Some(Edit::replace(range, "all()"))
            } else if self.tests_enabled_feature(id, at) {
                Some(Edit::replace(range.start..at.end_of(2), "all()"))
            } else if imports.starts_path(at) {
                self.other_crate(id, at)
            } else {
                None
            };
            edits.extend(edit);
        }
        edits
    }

    /// The lines that put the exported macros of `library` back at its root.
    pub fn macro_exports(&self, library: CrateId) -> String {
        let own = self.kept.iter().filter(|&&id| self.tree[id].krate == library);
        let lines = own.filter(|&&id| self.is_exported(id)).filter_map(|&id| {
            let name = self.tree[id].name.as_ref()?;
            Some(format!("pub use crate::{} as {name};\n", self.exported_name(id)))
        });
        // One macro may be defined under several `cfg`s.
        lines.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The `extern crate` items that the libraries need at the root of the bundle.
    pub fn extern_crates(&self) -> String {
        let kept = self.tree.extern_crates.iter().filter(|it| self.kept.contains(&it.node));
        let (own, others): (Vec<_>, Vec<_>) =
            kept.partition(|it| self.tree[it.node].krate == CrateId::SOLVER);
        let mut lines = BTreeSet::new();
        for ExternCrate { name, alias, macro_use, .. } in others {
            // Every crate but `alloc` is in scope under its own name already.
            let is_in_scope = alias == name && name != "alloc" || alias == "_";
            if !is_in_scope && name != "self" && own.iter().all(|it| it.alias != *alias) {
                let rename = if alias == name { String::new() } else { format!(" as {alias}") };
                lines.insert(format!("extern crate {name}{rename};\n"));
            }
            lines.extend(macro_use.iter().map(|it| format!("{it} extern crate {name} as _;\n")));
        }
        lines.into_iter().map(|line| format!("#[allow(unused)] {line}")).collect()
    }

    /// Whether `at` starts `feature = "name"`, for a feature that is on. An exported macro tests the
    /// features of its caller.
    fn tests_enabled_feature(&self, id: NodeId, at: Cursor) -> bool {
        let mut features = self.tree[self.tree[id].krate].features.iter();
        [at.text(0), at.text(1)] == ["feature", "="]
            && features.any(|name| name == at.text(2).trim_matches('"'))
            && at.is_in_cfg()
            && !self.is_exported(id)
    }

    /// What replaces the word `crate`.
    fn own_crate(&self, id: NodeId, at: Cursor) -> Option<String> {
        let krate = self.tree[id].krate;
        let name = &self.tree[krate].name;
        if krate == CrateId::SOLVER {
            None
        } else if matches!(at.text(1), "::" | "as") || at.text(-1) == "in" {
            Some(format!("crate::{name}"))
        } else {
            (at.text(-2) == "pub" && self.may_clash(id)).then(|| format!("in crate::{name}"))
        }
    }

    /// Whether another crate could take this `pub(crate)` item for something of its own.
    fn may_clash(&self, id: NodeId) -> bool {
        let named = [id].into_iter().chain(self.tree.children(id));
        let mut names = named.filter_map(|id| self.tree[id].name.as_deref());
        let others = || (0..self.words.len()).filter(|&other| other != self.tree[id].krate.0);
        names.any(|name| others().any(|other| self.words[other].contains(name)))
    }

    /// The change to a path that starts at `at`, if it starts with a library.
    fn other_crate(&self, id: NodeId, at: Cursor) -> Option<Edit> {
        let name = at.text(0);
        self.tree.library(name)?;
        let unchanged = self.resolver.hides_library(self.tree[id].module, name)
            || self.has_library_in_scope(id, name);
        if unchanged && at.colons().is_none() {
            return None;
        }
        let Range { start, end } = at.token().range;
        Some(Edit::replace(at.colons().unwrap_or(start)..end, &format!("crate::{name}")))
    }

    /// Whether all the code of `id` is in the solver's root, or in a module that imports `library`.
    fn has_library_in_scope(&self, id: NodeId, library: &str) -> bool {
        let (tree, module) = (self.tree, self.tree[id].module);
        let imports_it = |other: NodeId| {
            matches!(&tree[other].kind, Kind::Import(it) if !it.inner && it.target() == [library])
                && tree[other].module == module
                && tree[other].parent != id
                && self.kept.contains(&other)
        };
        (module == CrateId::SOLVER.root() || self.resolver.named(library).any(imports_it))
            && !tree.has_word(id, "macro_rules")
            && !tree.has_word(id, "mod")
    }

    /// The path by which the code of `id` must call the macro `name`, if the name will not do.
    fn macro_path(&self, id: NodeId, name: &str) -> Option<String> {
        let tree = self.tree;
        let krate = tree[id].krate;
        let macros = || self.resolver.macros(name);
        if macros().any(|it| tree[it].krate == krate && !self.is_exported(it)) {
            return None;
        }
        let in_scope = |other| other == krate || tree[krate].macros_from.contains(&other);
        if let Some(it) = macros().find(|&it| self.is_exported(it) && in_scope(tree[it].krate)) {
            return Some(format!("crate::{}", self.exported_name(it)));
        }
        // The body of an exported macro is meant to see the macros of its caller.
        if self.is_exported(id) || !macros().any(|it| tree[it].krate == CrateId::SOLVER) {
            return None;
        }
        let imported = self.resolver.definitions(id, &[name.to_owned()]);
        Some(match imported.into_iter().find(|&it| self.is_exported(it)) {
            Some(it) => format!("crate::{}", self.exported_name(it)),
            None => format!("::std::{name}"),
        })
    }

    fn is_exported(&self, id: NodeId) -> bool {
        matches!(self.tree[id].kind, Kind::Macro { exported: true })
    }

    /// `#[macro_export]` puts a macro at the root of the bundle, where its name must be its own.
    fn exported_name(&self, id: NodeId) -> String {
        let node = &self.tree[id];
        format!("{}_{}", self.tree[node.krate].name, node.name.as_deref().unwrap_or_default())
    }

    /// Rewrites a `use` declaration that loses some of its imports.
    fn shortened_use(&self, id: NodeId) -> Option<Edit> {
        let node = &self.tree[id];
        let Kind::Use { paths } = &node.kind else { return None };
        let stays = |child: &NodeId| {
            let Kind::Import(import) = &self.tree[*child].kind else { return None };
            // A library's module takes the place of `use library;`.
            let replaced = node.module == CrateId::SOLVER.root()
                && import.rename.is_none()
                && !import.is_glob()
                && matches!(&import.target()[..], [only] if self.tree.library(only).is_some());
            (self.kept.contains(child) && !replaced).then_some(import)
        };
        let children: Vec<_> = self.tree.children(id).collect();
        let imports: Vec<_> = children.iter().filter_map(stays).collect();
        if imports.len() == children.len() {
            return None;
        }
        if imports.is_empty() {
            return Some(Edit::cut(node.range.clone()));
        }
        let moved = imports.iter().map(|import| self.moved_import(id, import)).collect();
        Some(Edit::replace(paths.clone(), &format!(" {}", joined(moved))))
    }

    /// The segments of `import` in the bundle. The last one includes any `as`.
    fn moved_import(&self, id: NodeId, import: &Import) -> Vec<String> {
        let node = &self.tree[id];
        let mut path = import.path.clone();
        let first = import.target().into_iter().next().unwrap_or_default();
        let hidden = || !path[0].is_empty() && self.resolver.hides_library(node.module, &first);
        if first == "crate" && node.krate != CrateId::SOLVER {
            path.insert(1, self.tree[node.krate].name.clone());
        } else if self.tree.library(&first).is_some() && !hidden() {
            path.retain(|segment| !segment.is_empty());
            path.insert(0, "crate".to_owned());
        }
        if path.len() > 1 && path.last().is_some_and(|last| last == "self") {
            path.pop();
        }
        if let (Some(last), Some(rename)) = (path.last_mut(), &import.rename) {
            *last = format!("{last} as {rename}");
        }
        path
    }
}

/// The `use` declarations among some tokens.
struct Imports {
    /// The bytes of each declaration.
    declarations: Vec<Range<usize>>,
    /// The bytes of each `::{ .. }` in them, where a path continues an earlier one.
    groups: Vec<Range<usize>>,
}

fn imports_among(tokens: &[Token]) -> Imports {
    let mut imports = Imports { declarations: Vec::new(), groups: Vec::new() };
    for (index, at) in Cursor::over(tokens).enumerate() {
        let start = at.token().range.start;
        if at.text(0) == "use" && at.text(1) != "<" {
            let end = tokens[index..].iter().find(|token| token.text == ";");
            imports.declarations.push(start..end.map_or(start, |token| token.range.end));
        } else if at.text(0) == "{" && at.continues_path() {
            imports.groups.push(start..at.end_of_group());
        }
    }
    imports
}

impl Imports {
    /// Whether the word at `at` is the first segment of an import or of a longer path.
    fn starts_path(&self, at: Cursor) -> bool {
        let within = |ranges: &[Range<usize>]| {
            ranges.iter().any(|range| range.contains(&at.token().range.start))
        };
        if at.continues_path() || within(&self.groups) {
            false
        } else if within(&self.declarations) {
            at.text(-1) != "as"
        } else {
            at.text(1) == "::" && at.text(2) != "<"
        }
    }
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
