//! Finds the nodes that names may stand for.
//!
//! Paths are followed through modules, imports and globs. Privacy, shadowing, namespaces and
//! `cfg` are ignored, so a name can lead to too many nodes but never to too few.

use super::mentions::{mentions, Mention};
use super::tokens::Token;
use super::tree::{CrateId, Kind, NodeId, Tree};
use super::SG_CORE;
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

/// What one node needs.
#[derive(Default)]
pub struct Needs {
    pub nodes: BTreeSet<NodeId>,
    /// Names called as methods, on values of unknown type.
    pub methods: BTreeSet<String>,
    /// Names that may be members of any type.
    pub members: BTreeSet<String>,
    /// Those, and every other name that may belong to a trait or be one.
    pub words: BTreeSet<String>,
    /// Words that a macro may put anywhere, so they may name an item of any kept module.
    pub loose: BTreeSet<String>,
}

pub struct Resolver<'a> {
    tree: &'a Tree,
    by_name: BTreeMap<&'a str, Vec<NodeId>>,
    globs: Vec<NodeId>,
    /// The definitions that each import leads to. One from outside the bundle has none.
    targets: BTreeMap<NodeId, BTreeSet<NodeId>>,
    /// The crates with a macro that may bring names into scope.
    hidden_imports: Vec<CrateId>,
    needs: Vec<OnceCell<Needs>>,
}

impl<'a> Resolver<'a> {
    pub fn new(tree: &'a Tree) -> Resolver<'a> {
        let mut resolver = Resolver {
            tree,
            by_name: BTreeMap::new(),
            globs: Vec::new(),
            targets: BTreeMap::new(),
            hidden_imports: Vec::new(),
            needs: tree.ids().map(|_| OnceCell::new()).collect(),
        };
        let mut imports = Vec::new();
        for id in tree.ids() {
            if let Some(name) = &tree[id].name {
                resolver.by_name.entry(name).or_default().push(id);
            }
            if let Kind::Import(import) = &tree[id].kind {
                imports.push((id, import.target()));
                resolver.globs.extend(import.is_glob().then_some(id));
            }
            let declares = |word: &str| word == "use" || word == "type";
            let hides = |it: &Mention| matches!(it, Mention::Loose(word) if declares(word));
            let tokens = tree.tokens(id);
            if tokens.iter().any(|it| declares(&it.text)) && mentions(tokens).iter().any(hides) {
                // An exported macro does so in whichever crate calls it.
                let exported = matches!(tree[id].kind, Kind::Macro { exported: true });
                let crates = (0..tree.crates.len()).map(CrateId);
                resolver
                    .hidden_imports
                    .extend(crates.filter(|&it| {
                        it == tree[id].krate || exported && tree[it].name != SG_CORE
                    }));
            }
        }
        // Imports lead through each other in any order, and their targets only grow.
        loop {
            let find = |(id, path): &(NodeId, Vec<_>)| (*id, resolver.definitions(*id, path));
            let targets = imports.iter().map(find).collect();
            if targets == resolver.targets {
                return resolver;
            }
            resolver.targets = targets;
        }
    }

    /// The definitions that `path` may name in the code of `user`.
    pub fn definitions(&self, user: NodeId, path: &[String]) -> BTreeSet<NodeId> {
        self.follow(user, path, &mut Needs::default())
    }

    /// The definitions behind `id`, which is its own unless it is an import.
    pub fn targets(&self, id: NodeId) -> BTreeSet<NodeId> {
        match self.tree[id].kind {
            Kind::Import(_) => self.targets.get(&id).cloned().unwrap_or_default(),
            _ => BTreeSet::from([id]),
        }
    }

    pub fn needs(&self, id: NodeId) -> &Needs {
        self.needs[id.0].get_or_init(|| self.needs_of(id, &[self.tree.tokens(id)]))
    }

    /// What the interface of `id` needs.
    pub fn interface(&self, id: NodeId) -> Needs {
        let node = &self.tree[id];
        let parts: Vec<_> =
            node.interface.iter().map(|it| self.tree[node.file].tokens(it)).collect();
        self.needs_of(id, &parts)
    }

    /// Whether `name` stands for a module or a type in `module`, and so not for a library.
    pub fn hides_library(&self, module: NodeId, name: &str) -> bool {
        let hides = |id: NodeId| {
            !matches!(self.kind(id), Kind::Value | Kind::Macro { .. }) && self.tree[id].parent != id
        };
        let mut targets = self.in_module(module, name).into_iter().map(|id| self.targets(id));
        targets.any(|targets| targets.is_empty() || targets.into_iter().any(hides))
    }

    pub fn macros(&self, name: &str) -> impl Iterator<Item = NodeId> + '_ {
        self.named(name).filter(|&id| matches!(self.kind(id), Kind::Macro { .. }))
    }

    /// What `parts` of the code of `id` need.
    fn needs_of(&self, id: NodeId, parts: &[&[Token]]) -> Needs {
        let node = &self.tree[id];
        let mut needs = Needs::default();
        match &node.kind {
            Kind::Module { .. } | Kind::Use { .. } => {}
            Kind::Import(import) => {
                self.follow(id, &import.target(), &mut needs);
                // Code that uses an import names it again, unless it has been renamed.
                if import.rename.is_none() {
                    needs.words.clear();
                }
            }
            _ => {
                for mention in parts.iter().flat_map(|tokens| mentions(tokens)) {
                    self.note(id, mention, &mut needs);
                }
            }
        }
        needs.nodes.insert(node.parent);
        needs.nodes.extend(&node.inner_imports);
        needs.words.extend(needs.methods.iter().chain(&needs.members).cloned());
        needs
    }

    fn note(&self, user: NodeId, mention: Mention, needs: &mut Needs) {
        match mention {
            Mention::Path(path) => {
                self.follow(user, &path, needs);
                if self.hidden_imports.contains(&self.tree[user].krate) {
                    path.into_iter().for_each(|word| self.note(user, Mention::Loose(word), needs));
                }
            }
            Mention::Method(name) => drop(needs.methods.insert(name)),
            Mention::Member(name) => drop(needs.members.insert(name)),
            Mention::Macro(name) => {
                let visible = |&id: &NodeId| {
                    self.tree[id].krate == self.tree[user].krate
                        || matches!(self.kind(id), Kind::Macro { exported: true })
                };
                needs.nodes.extend(self.macros(&name).filter(visible));
            }
            Mention::Loose(name) => {
                needs.nodes.extend(self.tree.library(&name).map(CrateId::root));
                needs.members.insert(name.clone());
                needs.loose.insert(name);
            }
        }
    }

    /// Returns the definitions at the end of `path`, and adds all that it passes to `needs`.
    fn follow(&self, user: NodeId, path: &[String], needs: &mut Needs) -> BTreeSet<NodeId> {
        let node = &self.tree[user];
        let in_code = !matches!(node.kind, Kind::Import(_));
        let mut reached = BTreeSet::from([node.module]);
        for (index, name) in path.iter().enumerate() {
            let mut hits = BTreeSet::new();
            for &holder in &reached {
                match (self.kind(holder), name.as_str()) {
                    (Kind::Module { .. }, "crate") => hits.extend([node.krate.root()]),
                    (Kind::Module { .. }, "self") => hits.extend([holder]),
                    (Kind::Module { .. }, "super") => hits.extend([self.tree[holder].module]),
                    (Kind::Module { .. }, _) => hits.extend(self.in_module(holder, name)),
                    (Kind::Type, _) => hits.extend(self.in_type(holder, name)),
                    _ => needs.members.extend([name.clone()]),
                }
            }
            if path[..index].iter().all(|it| matches!(&**it, "crate" | "self" | "super")) {
                let library =
                    self.tree.library(name).filter(|_| self.tree[node.krate].name != SG_CORE);
                hits.extend(library.map(CrateId::root));
            }
            if reached.is_empty() && self.may_hide_type(user, &path[..index]) {
                needs.members.insert(name.clone());
            }
            if in_code && index + 1 == path.len() {
                // Code never ends a path in a module, so this is a variable of the same name.
                hits.retain(|&hit| !self.is_module(hit));
            }
            if path.len() > 1 || !name.starts_with(char::is_lowercase) {
                needs.words.insert(name.clone());
            }
            reached = hits.iter().flat_map(|&hit| self.targets(hit)).collect();
            needs.nodes.extend(hits);
        }
        reached
    }

    /// Whether `path`, which leads to no node, may still be a type of the bundle.
    fn may_hide_type(&self, user: NodeId, path: &[String]) -> bool {
        match path {
            [first, ..] if matches!(first.as_str(), "std" | "core" | "alloc") => false,
            [only] => only == "Self" || self.tree.has_word(user, "type"),
            _ => true,
        }
    }

    /// The items and imports called `name` in `module`, or in a module that it opens by a glob.
    fn in_module(&self, module: NodeId, name: &str) -> Vec<NodeId> {
        let mut opened = vec![module];
        let mut next = 0;
        while let Some(&module) = opened.get(next) {
            for &glob in self.globs.iter().filter(|&&glob| self.tree[glob].module == module) {
                let mut targets = self.targets(glob);
                targets.retain(|target| !opened.contains(target));
                opened.extend(targets);
            }
            next += 1;
        }
        let free = self.named(name).filter(|&id| !matches!(self.kind(id), Kind::Member { .. }));
        free.filter(|&id| opened.contains(&self.tree[id].module)).collect()
    }

    fn in_type(&self, owner: NodeId, name: &str) -> Vec<NodeId> {
        let members = self.named(name).filter(|&id| matches!(self.kind(id), Kind::Member { .. }));
        let owned = |owners: BTreeSet<NodeId>| owners.is_empty() || owners.contains(&owner);
        members.filter(|&member| owned(self.owners(member))).collect()
    }

    /// The types that `member` may belong to. None means that it may be any.
    pub fn owners(&self, member: NodeId) -> BTreeSet<NodeId> {
        let block = self.tree[member].parent;
        match self.kind(block) {
            Kind::Impl { owner } => self.types(block, owner),
            _ => BTreeSet::new(),
        }
    }

    /// The types and traits that `path` may name, or none if it may name anything else.
    pub fn types(&self, user: NodeId, path: &[String]) -> BTreeSet<NodeId> {
        let found = self.definitions(user, path);
        let is_type = |&id: &NodeId| matches!(self.kind(id), Kind::Type | Kind::Trait { .. });
        if found.iter().all(is_type) {
            found
        } else {
            BTreeSet::new()
        }
    }

    fn is_module(&self, id: NodeId) -> bool {
        let targets = self.targets(id);
        !targets.is_empty()
            && targets.iter().all(|&id| matches!(self.kind(id), Kind::Module { .. }))
    }

    pub fn named(&self, name: &str) -> impl Iterator<Item = NodeId> + '_ {
        self.by_name.get(name).into_iter().flatten().copied()
    }

    fn kind(&self, id: NodeId) -> &'a Kind {
        &self.tree[id].kind
    }
}
