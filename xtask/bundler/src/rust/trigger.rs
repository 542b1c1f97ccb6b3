//! Says when a node is kept although no path names it.

use super::builtin::Builtin;
use super::operators::{operator_trait, OperatorTrait};
use super::resolve::Resolver;
use super::tree::{Import, Kind, NodeId, TraitImpl, Tree};
use std::collections::BTreeSet;

/// The modules of `std` that have no trait whose methods need an import.
const WITHOUT_TRAITS: &[&str] =
    &["cell", "cmp", "collections", "marker", "mem", "num", "rc", "sync", "thread", "time"];

pub enum Trigger<'a> {
    Never,
    WithModule,
    /// With its crate and one node of each set.
    WithTypes(Vec<BTreeSet<NodeId>>),
    /// With its module, if one of these names is used.
    TraitInScope(Vec<&'a String>),
    /// With its type, if code that can hold the type calls something of this name.
    Member {
        /// Empty if unknown.
        owners: BTreeSet<NodeId>,
        takes_self: bool,
    },
    /// With its types, if the trait is named, or code that can hold them uses its operator or method.
    Operator {
        subjects: Vec<BTreeSet<NodeId>>,
        operator: &'static OperatorTrait,
    },
    /// With its trait, the first subject, if code that can use the trait can also hold the type.
    ForBuiltin {
        subjects: Vec<BTreeSet<NodeId>>,
        builtin: Builtin,
    },
}

impl<'a> Trigger<'a> {
    pub fn of(tree: &'a Tree, resolver: &Resolver, id: NodeId) -> Trigger<'a> {
        match &tree[id].kind {
            Kind::Member { takes_self } => {
                Trigger::Member { owners: resolver.owners(id), takes_self: *takes_self }
            }
            Kind::TraitImpl(block) => of_trait_impl(tree, resolver, id, block),
            Kind::Import(import) if import.inner => Trigger::Never,
            Kind::Import(import) if import.is_glob() => Trigger::WithModule,
            Kind::Import(import) if resolver.targets(id).is_empty() && may_be_trait(import) => {
                Trigger::WithModule
            }
            Kind::Import(_) | Kind::Trait { .. } => {
                let targets = resolver.targets(id).into_iter();
                let members = targets.flat_map(|id| match &tree[id].kind {
                    Kind::Trait { members } => &members[..],
                    _ => &[],
                });
                Trigger::TraitInScope(members.collect())
            }
            Kind::Opaque => of_macro_call(tree, resolver, id),
            Kind::Value if tree.has_word(id, "global_allocator") => Trigger::WithTypes(Vec::new()),
            _ => Trigger::Never,
        }
    }

    /// The types and traits without which an `impl` cannot apply: one node of each set.
    pub fn subjects(&self) -> Option<&[BTreeSet<NodeId>]> {
        match self {
            Trigger::WithTypes(subjects)
            | Trigger::Operator { subjects, .. }
            | Trigger::ForBuiltin { subjects, .. } => Some(subjects),
            _ => None,
        }
    }
}

/// Whether an import from outside the bundle may be a trait, whose members are unknown.
fn may_be_trait(import: &Import) -> bool {
    match &import.target()[..] {
        [krate, module, _, ..] if krate == "std" && WITHOUT_TRAITS.contains(&&**module) => false,
        path => path.last().is_some_and(|name| name.starts_with(char::is_uppercase)),
    }
}

fn of_trait_impl<'a>(
    tree: &Tree,
    resolver: &Resolver,
    id: NodeId,
    block: &TraitImpl,
) -> Trigger<'a> {
    let mut subjects: Vec<_> = block.subjects.iter().map(|path| resolver.types(id, path)).collect();
    let is_own_trait = !subjects[0].is_empty();
    let is_standard = resolver.definitions(id, &block.subjects[0]).is_empty();
    subjects.retain(|candidates| !candidates.is_empty());
    // A trait that lacks `i32` can give an integer literal a type that no code names.
    let is_for_i32 = |other: NodeId| {
        matches!(&tree[other].kind, Kind::TraitImpl(it)
            if it.builtin == Some(Builtin::Common("i32")) && it.trait_name == block.trait_name
                && tree[other].krate == tree[id].krate)
    };
    match (block.builtin, operator_trait(&block.trait_name)) {
        (Some(builtin), _) if is_own_trait && tree.ids().any(is_for_i32) => {
            Trigger::ForBuiltin { subjects, builtin }
        }
        (_, Some(operator)) if is_standard && block.plain && !subjects.is_empty() => {
            Trigger::Operator { subjects, operator }
        }
        _ => Trigger::WithTypes(subjects),
    }
}

/// A macro that writes an `impl` is kept with any of the types and traits that it names.
fn of_macro_call<'a>(tree: &Tree, resolver: &Resolver, call: NodeId) -> Trigger<'a> {
    let (mut expanded, mut pending) = (BTreeSet::from([call]), vec![call]);
    while let Some(id) = pending.pop() {
        let is_macro = |&id: &NodeId| matches!(tree[id].kind, Kind::Macro { .. });
        let macros = resolver.needs(id).nodes.iter().copied().filter(is_macro);
        pending.extend(macros.filter(|&id| expanded.insert(id)));
    }
    let has_word = |word| expanded.iter().any(|&id| tree.has_word(id, word));
    if !has_word("impl") {
        return Trigger::WithModule;
    }
    let words = expanded.iter().flat_map(|&id| tree.tokens(id));
    let named =
        words.flat_map(|word| resolver.named(&word.text)).flat_map(|id| resolver.targets(id));
    let mut subjects: BTreeSet<_> = named
        .filter(|&id| matches!(tree[id].kind, Kind::Type | Kind::Alias | Kind::Trait { .. }))
        .collect();
    // It may also define items, which code reaches through its module.
    if subjects.is_empty() || ["struct", "enum", "trait", "pub", "static"].into_iter().any(has_word)
    {
        subjects.insert(tree[call].module);
    }
    Trigger::WithTypes(vec![subjects])
}
