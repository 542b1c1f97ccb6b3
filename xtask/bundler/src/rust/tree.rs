//! All the crates as one tree, whose nodes are the units that can be kept or left out.

use super::builtin::Builtin;
use super::file::SourceFile;
use super::tokens::Token;
use std::collections::BTreeSet;
use std::ops::{Index, Range};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrateId(pub usize);

impl CrateId {
    /// Every other crate is a library.
    pub const SOLVER: CrateId = CrateId(0);

    /// The module that `crate` means.
    pub fn root(self) -> NodeId {
        NodeId(self.0)
    }
}

#[derive(Default)]
pub struct Tree {
    pub crates: Vec<Crate>,
    pub files: Vec<SourceFile>,
    /// The roots of the crates come first.
    pub nodes: Vec<Node>,
    /// The `extern crate` items of crates that are not bundled, at the root of each crate.
    pub extern_crates: Vec<ExternCrate>,
}

pub struct Crate {
    /// Empty for the solver, which no code can name.
    pub name: String,
    /// The libraries that it opens with `#[macro_use] extern crate`.
    pub macros_from: Vec<CrateId>,
    /// The Cargo features that are on. The solver has none, as on a judge.
    pub features: Vec<String>,
}

pub struct ExternCrate {
    pub node: NodeId,
    pub name: String,
    /// What it is called in its crate.
    pub alias: String,
    /// Its `#[macro_use]`, as written.
    pub macro_use: Option<String>,
}

pub struct Node {
    pub kind: Kind,
    /// The name that it defines, if any.
    pub name: Option<String>,
    pub krate: CrateId,
    /// The module, `impl` or `use` around it. A root is its own parent.
    pub parent: NodeId,
    /// The nearest module around it. For an exported macro, the root.
    pub module: NodeId,
    pub file: FileId,
    /// All its bytes, with its attributes.
    pub range: Range<usize>,
    /// The bytes that belong to no child.
    pub own: Range<usize>,
    /// The bytes that give types to its users. For a trait or its `impl`, the first are the head.
    pub interface: Vec<Range<usize>>,
    /// The `use` declarations inside its code.
    pub inner_imports: Vec<NodeId>,
    /// The traits, such as `Mul`, whose operators it may apply.
    pub operators: BTreeSet<&'static str>,
}

pub enum Kind {
    Module {
        /// Its own file, unless it is written inline.
        body: Option<FileId>,
    },
    /// A `use` declaration, whose children are imports.
    Use {
        /// The bytes between `use` and `;`.
        paths: Range<usize>,
    },
    Import(Import),
    /// A struct, an enum or a union.
    Type,
    Alias,
    Trait {
        members: Vec<String>,
    },
    /// A function, a constant or a static.
    Value,
    Macro {
        /// Whether it belongs to a library and has `#[macro_export]`.
        exported: bool,
    },
    /// An inherent `impl`, whose children are members.
    Impl {
        /// The path of the type, or nothing if it is not a plain path.
        owner: Vec<String>,
    },
    Member {
        takes_self: bool,
    },
    TraitImpl(TraitImpl),
    /// Something that may define any name, such as a call of a macro or an `extern` block.
    Opaque,
}

/// One leaf of a `use` declaration.
pub struct Import {
    /// As written, so it may end in `self` or `*`, and starts with an empty segment after `::`.
    pub path: Vec<String>,
    pub rename: Option<String>,
    /// Whether it stands inside a function or another item's code.
    pub inner: bool,
}

impl Import {
    pub fn is_glob(&self) -> bool {
        self.path.last().is_some_and(|last| last == "*")
    }

    /// The path of the thing imported, or of the module that a glob opens.
    pub fn target(&self) -> Vec<String> {
        let mut path: Vec<_> = self.path.iter().map(unraw).collect();
        path.retain(|segment| !segment.is_empty() && segment != "*");
        if path.len() > 1 && path.last().is_some_and(|last| last == "self") {
            path.pop();
        }
        path
    }
}

pub struct TraitImpl {
    /// The last segment of the trait's path.
    pub trait_name: String,
    /// The paths of the trait and of the types without which it cannot apply.
    pub subjects: Vec<Vec<String>>,
    /// Whether it has the form `impl Trait for Type`, with no reference and no argument to the trait.
    pub plain: bool,
    /// Whether it has the form `impl<T> Trait for T`.
    pub for_any_type: bool,
    /// The type that it is for, if that is one of the language's own.
    pub builtin: Option<Builtin>,
}

/// `name` without `r#`.
pub fn unraw(name: &(impl ToString + ?Sized)) -> String {
    name.to_string().trim_start_matches("r#").to_owned()
}

impl Tree {
    pub fn ids(&self) -> impl Iterator<Item = NodeId> {
        (0..self.nodes.len()).map(NodeId)
    }

    pub fn libraries(&self) -> impl Iterator<Item = CrateId> {
        (1..self.crates.len()).map(CrateId)
    }

    pub fn library(&self, name: &str) -> Option<CrateId> {
        self.libraries().find(|&library| self[library].name == name)
    }

    pub fn children(&self, parent: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        self.ids().filter(move |&id| id != parent && self[id].parent == parent)
    }

    /// The tokens of `id` that belong to no child.
    pub fn tokens(&self, id: NodeId) -> &[Token] {
        self[self[id].file].tokens(&self[id].own)
    }

    pub fn has_word(&self, id: NodeId, word: &str) -> bool {
        self.tokens(id).iter().any(|token| token.text == word)
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl Index<CrateId> for Tree {
    type Output = Crate;

    fn index(&self, id: CrateId) -> &Crate {
        &self.crates[id.0]
    }
}

impl Index<FileId> for Tree {
    type Output = SourceFile;

    fn index(&self, id: FileId) -> &SourceFile {
        &self.files[id.0]
    }
}
