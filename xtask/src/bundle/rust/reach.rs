//! Decides which nodes a bundle keeps.
//!
//! The whole solver is kept, and so is whatever kept code names. Some nodes are used without
//! being named by a path, and each of those has a [`Trigger`]:
//!
//! - A method is kept if its type is, and its name is called on anything.
//! - A trait's `impl` is kept if its trait and types are.
//! - The `impl` of an operator also needs the trait's name, or the operator itself in code that
//!   can hold the type. Code can hold only the types that the same search finds from that code
//!   alone; generic code has to name the trait in a bound.
//! - A trait, or an import of one, is kept with its module if one of its members is named.

use super::operators::{gate_of, Gate};
use super::resolve::{Needs, Resolver};
use super::tree::{Kind, NodeId, Origin, Tree};
use std::collections::BTreeSet;

pub type Kept = BTreeSet<NodeId>;

pub fn kept(tree: &Tree) -> Kept {
    let resolver = Resolver::new(tree);
    let search = Search {
        tree,
        needs: tree.ids().map(|id| resolver.needs(id)).collect(),
        triggers: tree.ids().map(|id| trigger(tree, &resolver, id)).collect(),
    };
    let solver = tree.ids().filter(|&id| tree[id].origin == Origin::Solver);
    search.from(solver.collect(), Operators::WhereApplied).nodes
}

/// When a node is kept although no path names it.
enum Trigger<'a> {
    Never,
    Always,
    WithModule,
    /// With its module, if one of these names is used.
    TraitInScope(Vec<&'a String>),
    Member {
        /// Empty if unknown.
        owners: BTreeSet<NodeId>,
        takes_self: bool,
    },
    Impl {
        /// One node of each set must be kept.
        subjects: Vec<BTreeSet<NodeId>>,
        gate: Option<&'static Gate>,
    },
}

fn trigger<'a>(tree: &'a Tree, resolver: &Resolver, id: NodeId) -> Trigger<'a> {
    let node = &tree[id];
    match &node.kind {
        Kind::Member { takes_self } => {
            Trigger::Member { owners: resolver.owners(id), takes_self: *takes_self }
        }
        Kind::TraitImpl(block) => {
            let mut subjects: Vec<_> =
                block.subjects.iter().map(|path| resolver.types(id, path)).collect();
            let standard = resolver.definitions(id, &block.subjects[0]).is_empty();
            subjects.retain(|candidates| !candidates.is_empty());
            let gated = standard && block.plain && !subjects.is_empty();
            Trigger::Impl { subjects, gate: gate_of(&block.trait_name).filter(|_| gated) }
        }
        Kind::Import(import) if import.inner => Trigger::Never,
        Kind::Import(import) if import.is_glob() => Trigger::WithModule,
        // What comes from outside may be a trait, whose members are unknown.
        Kind::Import(import) if resolver.targets(id).is_empty() => match import.target().last() {
            Some(name) if name.starts_with(char::is_uppercase) => Trigger::WithModule,
            _ => Trigger::Never,
        },
        Kind::Import(_) | Kind::Trait { .. } => {
            let members = resolver.targets(id).into_iter().flat_map(|id| match &tree[id].kind {
                Kind::Trait { members } => &members[..],
                _ => &[],
            });
            Trigger::TraitInScope(members.collect())
        }
        // A macro may implement anything for anything.
        Kind::Opaque if expands_to_impl(tree, resolver, id) => Trigger::Always,
        Kind::Opaque => Trigger::WithModule,
        Kind::Value if tree.has_word(id, "global_allocator") => Trigger::Always,
        _ => Trigger::Never,
    }
}

fn expands_to_impl(tree: &Tree, resolver: &Resolver, call: NodeId) -> bool {
    let mut seen = BTreeSet::new();
    let mut pending = vec![call];
    while let Some(id) = pending.pop() {
        let macros = resolver.needs(id).nodes.into_iter();
        pending
            .extend(macros.filter(|&id| matches!(tree[id].kind, Kind::Macro) && seen.insert(id)));
    }
    seen.into_iter().chain([call]).any(|id| tree.has_word(id, "impl"))
}

#[derive(Clone, Copy, PartialEq)]
enum Operators {
    WhereApplied,
    All,
}

struct Search<'a> {
    tree: &'a Tree,
    needs: Vec<Needs>,
    triggers: Vec<Trigger<'a>>,
}

/// The nodes found so far, and the names that they use.
#[derive(Default)]
struct Found<'a> {
    nodes: Kept,
    methods: BTreeSet<&'a str>,
    members: BTreeSet<&'a str>,
    words: BTreeSet<&'a str>,
}

impl Search<'_> {
    fn from(&self, mut pending: Vec<NodeId>, operators: Operators) -> Found<'_> {
        let mut found = Found::default();
        while !pending.is_empty() {
            while let Some(id) = pending.pop() {
                if found.nodes.insert(id) {
                    let needs = &self.needs[id.0];
                    pending.extend(&needs.nodes);
                    found.methods.extend(needs.methods.iter().map(String::as_str));
                    found.members.extend(needs.members.iter().map(String::as_str));
                    found.words.extend(needs.words.iter().map(String::as_str));
                }
            }
            let missing = self.tree.ids().filter(|id| !found.nodes.contains(id));
            pending.extend(missing.filter(|&id| self.fires(id, &found, operators)));
        }
        found
    }

    fn fires(&self, id: NodeId, found: &Found, operators: Operators) -> bool {
        let node = &self.tree[id];
        let in_kept_module = found.nodes.contains(&node.module);
        match &self.triggers[id.0] {
            Trigger::Never => false,
            Trigger::Always => true,
            Trigger::WithModule => in_kept_module,
            Trigger::TraitInScope(members) => {
                in_kept_module && members.iter().any(|name| found.words.contains(name.as_str()))
            }
            Trigger::Member { owners, takes_self } => {
                let used = |name: &str| {
                    found.members.contains(name) || *takes_self && found.methods.contains(name)
                };
                (owners.is_empty() || !owners.is_disjoint(&found.nodes))
                    && node.name.as_deref().is_none_or(used)
            }
            Trigger::Impl { subjects, gate } => {
                found.has_one_of_each(subjects)
                    && (operators == Operators::All
                        || gate.is_none_or(|gate| self.passes(gate, subjects, found)))
            }
        }
    }

    fn passes(&self, gate: &Gate, subjects: &[BTreeSet<NodeId>], found: &Found) -> bool {
        let applies = |&id: &NodeId| {
            // A macro works on whatever its callers hand it.
            self.tree[id].operators.contains(gate.trait_name)
                && (self.tree.has_word(id, "macro_rules")
                    || self.from(vec![id], Operators::All).has_one_of_each(subjects))
        };
        gate.methods.iter().chain([&gate.trait_name]).any(|name| found.words.contains(name))
            || found.nodes.iter().any(applies)
    }
}

impl Found<'_> {
    fn has_one_of_each(&self, sets: &[BTreeSet<NodeId>]) -> bool {
        sets.iter().all(|set| !set.is_disjoint(&self.nodes))
    }
}
