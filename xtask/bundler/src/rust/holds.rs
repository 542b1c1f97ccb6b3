//! Finds the types whose values a piece of code can hold.
//!
//! Rust infers types within one item only. So every type in an item's code is either named there or
//! comes from the interface of something that the code names or calls: a function's signature, a
//! type's fields, a trait's members, the head and associated types of an `impl`, or the text of a
//! macro. This follows interfaces, and never the bodies behind them.

use super::resolve::{Needs, Resolver};
use super::tree::{Kind, NodeId, Tree};
use super::trigger::Trigger;
use std::cell::OnceCell;
use std::collections::BTreeSet;

pub struct Holdings<'a> {
    tree: &'a Tree,
    resolver: &'a Resolver<'a>,
    triggers: &'a [Trigger<'a>],
    /// What can bring a type into any code without being named there.
    everywhere: Vec<NodeId>,
    traits_and_impls: Vec<NodeId>,
    interfaces: Vec<OnceCell<Needs>>,
    seen: Vec<OnceCell<BTreeSet<NodeId>>>,
}

impl<'a> Holdings<'a> {
    pub fn new(tree: &'a Tree, resolver: &'a Resolver, triggers: &'a [Trigger]) -> Holdings<'a> {
        let select =
            |wanted: &dyn Fn(NodeId) -> bool| tree.ids().filter(|&id| wanted(id)).collect();
        let opens_enum =
            |id| resolver.targets(id).iter().any(|&it| matches!(tree[it].kind, Kind::Type));
        Holdings {
            tree,
            resolver,
            triggers,
            everywhere: select(&|id| match &tree[id].kind {
                Kind::Import(import) => import.is_glob() && opens_enum(id),
                kind => matches!(kind, Kind::Opaque),
            }),
            traits_and_impls: select(&|id| {
                matches!(tree[id].kind, Kind::Trait { .. } | Kind::TraitImpl(_))
            }),
            interfaces: tree.ids().map(|_| OnceCell::new()).collect(),
            seen: tree.ids().map(|_| OnceCell::new()).collect(),
        }
    }

    /// Whether the code of `user` can hold one of `types`.
    pub fn can_hold(&self, user: NodeId, types: &BTreeSet<NodeId>) -> bool {
        // A macro works on whatever its callers hand it.
        matches!(self.tree[user].kind, Kind::Macro { .. }) || !self.seen_by(user).is_disjoint(types)
    }

    /// The nodes whose interfaces can give a type to the code of `user`.
    pub fn seen_by(&self, user: NodeId) -> &BTreeSet<NodeId> {
        self.seen[user.0].get_or_init(|| self.search(user))
    }

    fn search(&self, user: NodeId) -> BTreeSet<NodeId> {
        let (mut seen, mut names) = (BTreeSet::new(), Names::default());
        let mut pending = self.everywhere.clone();
        self.add(self.resolver.needs(user), &mut pending, &mut names);
        while !pending.is_empty() {
            while let Some(id) = pending.pop() {
                if seen.insert(id) {
                    let needs = self.interfaces[id.0].get_or_init(|| self.resolver.interface(id));
                    self.add(needs, &mut pending, &mut names);
                }
            }
            let called = names.called.iter().flat_map(|name| self.resolver.named(name));
            let candidates = called.chain(self.traits_and_impls.iter().copied());
            pending.extend(candidates.filter(|id| !seen.contains(id)).filter(|&id| {
                match (&self.tree[id].kind, &self.triggers[id.0]) {
                    (Kind::Trait { members }, _) => {
                        members.iter().any(|it| names.words.contains(&**it))
                    }
                    (_, Trigger::Member { owners, .. }) => {
                        owners.is_empty() || !owners.is_disjoint(&seen)
                    }
                    (_, trigger) => trigger.subjects().is_some_and(|sets| meets_each(sets, &seen)),
                }
            }));
        }
        seen
    }

    fn add<'n>(&self, needs: &'n Needs, nodes: &mut Vec<NodeId>, names: &mut Names<'n>) {
        nodes.extend(&needs.nodes);
        nodes.extend(needs.loose.iter().flat_map(|word| self.resolver.named(word)));
        names.called.extend(needs.methods.iter().chain(&needs.members).map(String::as_str));
        names.words.extend(needs.words.iter().map(String::as_str));
    }
}

/// The names that a search has met: those that may be members of a type, and of a trait.
#[derive(Default)]
struct Names<'a> {
    called: BTreeSet<&'a str>,
    words: BTreeSet<&'a str>,
}

/// Whether `nodes` has a node of each of `sets`.
pub fn meets_each(sets: &[BTreeSet<NodeId>], nodes: &BTreeSet<NodeId>) -> bool {
    sets.iter().all(|set| !set.is_disjoint(nodes))
}
