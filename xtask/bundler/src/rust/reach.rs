//! Decides which nodes a bundle keeps.
//!
//! The whole solver is kept, and so is whatever kept code names. Methods, `impl`s, traits and globs
//! are used without being named by a path, so each of those has a [`Trigger`].

use super::builtin::{shown_by, Builtin};
use super::holds::{meets_each, Holdings};
use super::operators::OperatorTrait;
use super::resolve::Resolver;
use super::tree::{CrateId, Kind, NodeId, Tree};
use super::trigger::Trigger;
use super::Form;
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

pub type Kept = BTreeSet<NodeId>;

/// `has_externs` says that the solver uses crates of the judge, whose code is not seen.
pub fn kept(tree: &Tree, resolver: &Resolver, form: Form, has_externs: bool) -> Kept {
    let triggers: Vec<_> = tree.ids().map(|id| Trigger::of(tree, resolver, id)).collect();
    let mut search = Search {
        tree,
        resolver,
        triggers: &triggers,
        holdings: Holdings::new(tree, resolver, &triggers),
        builtins: tree.ids().map(|_| OnceCell::new()).collect(),
        interface_builtins: tree.ids().map(|_| OnceCell::new()).collect(),
        empty_globs: BTreeSet::new(),
        form,
        has_externs,
    };
    // Only a finished search shows that a glob brings nothing in.
    loop {
        let kept = search.run().nodes;
        let known = search.empty_globs.len();
        search
            .empty_globs
            .extend(kept.iter().filter(|&&id| opens_nothing(tree, resolver, &kept, id)));
        if search.empty_globs.len() == known {
            return kept;
        }
    }
}

/// Whether `id` is a glob of a module in which nothing is kept.
fn opens_nothing(tree: &Tree, resolver: &Resolver, kept: &Kept, id: NodeId) -> bool {
    let is_empty = |module: NodeId| {
        matches!(tree[module].kind, Kind::Module { .. })
            && !kept.iter().any(|&id| id != module && tree[id].module == module)
    };
    let targets = resolver.targets(id);
    matches!(&tree[id].kind, Kind::Import(import) if import.is_glob())
        && !targets.is_empty()
        && targets.into_iter().all(is_empty)
}

struct Search<'a> {
    tree: &'a Tree,
    resolver: &'a Resolver<'a>,
    triggers: &'a [Trigger<'a>],
    holdings: Holdings<'a>,
    /// For each node, the builtin types that its code can hold, and those that its interface shows.
    builtins: Vec<OnceCell<BTreeSet<Builtin>>>,
    interface_builtins: Vec<OnceCell<BTreeSet<Builtin>>>,
    empty_globs: BTreeSet<NodeId>,
    form: Form,
    has_externs: bool,
}

/// The nodes found so far, and the names that they use, as in [`Needs`](super::resolve::Needs).
#[derive(Default)]
struct Found<'a> {
    nodes: Kept,
    /// Each name with the nodes that use it.
    methods: BTreeMap<&'a str, Vec<NodeId>>,
    members: BTreeMap<&'a str, Vec<NodeId>>,
    words: BTreeSet<&'a str>,
    loose: BTreeSet<&'a str>,
}

impl Search<'_> {
    fn run(&self) -> Found<'_> {
        let mut found = Found::default();
        let solver = self.tree.ids().filter(|&id| self.tree[id].krate == CrateId::SOLVER);
        let mut pending: Vec<_> = solver.collect();
        while !pending.is_empty() {
            while let Some(id) = pending.pop() {
                if found.nodes.insert(id) {
                    let needs = self.resolver.needs(id);
                    pending.extend(&needs.nodes);
                    needs
                        .methods
                        .iter()
                        .for_each(|it| found.methods.entry(it).or_default().push(id));
                    needs
                        .members
                        .iter()
                        .for_each(|it| found.members.entry(it).or_default().push(id));
                    found.words.extend(needs.words.iter().map(String::as_str));
                    found.loose.extend(needs.loose.iter().map(String::as_str));
                }
            }
            let missing = self.tree.ids().filter(|id| !found.nodes.contains(id));
            pending.extend(missing.filter(|&id| self.is_triggered(id, &found)));
        }
        found
    }

    fn is_triggered(&self, id: NodeId, found: &Found) -> bool {
        let (node, trigger) = (&self.tree[id], &self.triggers[id.0]);
        let in_kept_module = found.nodes.contains(&node.module);
        let is_free = !matches!(node.kind, Kind::Member { .. });
        let name = node.name.as_deref();
        if is_free && in_kept_module && name.is_some_and(|name| found.loose.contains(name)) {
            return true;
        }
        if !found.nodes.contains(&node.krate.root())
            || trigger.subjects().is_some_and(|sets| !meets_each(sets, &found.nodes))
        {
            return false;
        }
        match trigger {
            Trigger::Never => false,
            Trigger::WithModule => in_kept_module && !self.empty_globs.contains(&id),
            Trigger::WithTypes(_) | Trigger::ForBuiltin { builtin: Builtin::Common(_), .. } => true,
            Trigger::ForBuiltin { .. } if self.form != Form::Smallest => true,
            Trigger::TraitInScope(members) => {
                in_kept_module && members.iter().any(|name| found.words.contains(name.as_str()))
            }
            Trigger::Member { owners, takes_self } => {
                let holds =
                    |&user: &NodeId| owners.is_empty() || self.holdings.can_hold(user, owners);
                let is_called = |name: &str| {
                    let as_method = found.methods.get(name).filter(|_| *takes_self);
                    found.members.get(name).into_iter().chain(as_method).flatten().any(holds)
                };
                (owners.is_empty() || !owners.is_disjoint(&found.nodes))
                    && name.is_none_or(is_called)
            }
            Trigger::Operator { .. } if self.has_externs => true,
            Trigger::Operator { subjects, operator } => self.is_applied(operator, subjects, found),
            Trigger::ForBuiltin { subjects, builtin } => found.nodes.iter().any(|&user| {
                !self.holdings.seen_by(user).is_disjoint(&subjects[0])
                    && self.builtins_of(user).contains(builtin)
            }),
        }
    }

    /// Generic code that applies an operator has to name its trait in a bound.
    fn is_applied(
        &self,
        operator: &OperatorTrait,
        subjects: &[BTreeSet<NodeId>],
        found: &Found,
    ) -> bool {
        let applies = |&user: &NodeId| {
            let calls = |method: &&str| self.resolver.needs(user).words.contains(*method);
            (self.tree[user].operators.contains(operator.name)
                || operator.methods.iter().any(calls))
                && subjects.iter().all(|types| self.holdings.can_hold(user, types))
        };
        found.words.contains(operator.name) || found.nodes.iter().any(applies)
    }

    fn builtins_of(&self, user: NodeId) -> &BTreeSet<Builtin> {
        self.builtins[user.0].get_or_init(|| {
            let seen = self.holdings.seen_by(user).iter();
            let shown = seen.flat_map(|&id| self.interface_builtins_of(id)).copied();
            shown.chain(shown_by(self.tree.tokens(user))).collect()
        })
    }

    fn interface_builtins_of(&self, id: NodeId) -> &BTreeSet<Builtin> {
        self.interface_builtins[id.0].get_or_init(|| {
            let node = &self.tree[id];
            // These heads list what may be given, and so produce nothing.
            let skips_head = match &node.kind {
                Kind::TraitImpl(block) => block.builtin.is_some() || block.for_any_type,
                kind => matches!(kind, Kind::Trait { .. }),
            };
            let ranges = node.interface.iter().skip(skips_head.into());
            ranges.flat_map(|range| shown_by(self.tree[node.file].tokens(range))).collect()
        })
    }
}
