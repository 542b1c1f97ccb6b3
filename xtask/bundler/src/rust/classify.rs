//! Reads from an item's syntax what pruning needs to know about it.

use super::builtin::Builtin;
use super::tree::{unraw, CrateId, Kind, TraitImpl};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::token::Brace;
use syn::visit::{self, Visit};
use syn::{Ident, ImplItem, Item, ItemImpl, TraitItem, Type};

/// The kind and the name of an item of `krate` that has no children.
pub fn classify(item: &Item, krate: CrateId) -> (Kind, Option<&Ident>) {
    match item {
        Item::Const(item) if item.ident != "_" => (Kind::Value, Some(&item.ident)),
        Item::Static(item) => (Kind::Value, Some(&item.ident)),
        Item::Fn(item) => (Kind::Value, Some(&item.sig.ident)),
        Item::Struct(item) => (Kind::Type, Some(&item.ident)),
        Item::Enum(item) => (Kind::Type, Some(&item.ident)),
        Item::Union(item) => (Kind::Type, Some(&item.ident)),
        Item::Type(item) => (Kind::Alias, Some(&item.ident)),
        Item::Macro(item) if item.ident.is_some() => {
            let has_export = item.attrs.iter().any(|it| it.path().is_ident("macro_export"));
            (Kind::Macro { exported: has_export && krate != CrateId::SOLVER }, item.ident.as_ref())
        }
        Item::Trait(item) => {
            let members = item.items.iter().filter_map(|member| match member {
                TraitItem::Fn(member) => Some(unraw(&member.sig.ident)),
                TraitItem::Const(member) => Some(unraw(&member.ident)),
                _ => None,
            });
            (Kind::Trait { members: members.collect() }, Some(&item.ident))
        }
        Item::Impl(ItemImpl { trait_: Some((_, path, _)), self_ty, generics, .. }) => {
            let trait_name = segments(path).pop().unwrap_or_default();
            let mut subjects = Paths(vec![segments(path)]);
            subjects.visit_type(self_ty);
            // Inference can pick a trait's argument that no code names, but never that of `From`.
            if trait_name == "From" {
                subjects.visit_path(path);
            }
            let plain = matches!(**self_ty, Type::Path(_))
                && path.segments.iter().all(|segment| segment.arguments.is_none());
            let for_any_type = matches!(&**self_ty, Type::Path(it)
                if generics.type_params().any(|parameter| it.path.is_ident(&parameter.ident)));
            let (subjects, builtin) = (subjects.0, Builtin::of(self_ty));
            (
                Kind::TraitImpl(TraitImpl { trait_name, subjects, plain, for_any_type, builtin }),
                None,
            )
        }
        _ => (Kind::Opaque, None),
    }
}

/// The parts of `range`, the bytes of `item`, that can give a type to other code.
pub fn interface(item: &Item, range: Range<usize>) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    match item {
        Item::Fn(item) => parts.push(range.start..opening(&item.block.brace_token)),
        Item::Trait(item) => {
            parts.push(range.start..opening(&item.brace_token));
            parts.extend(item.items.iter().map(|member| match member {
                TraitItem::Fn(member) => member.sig.span().byte_range(),
                _ => member.span().byte_range(),
            }));
        }
        Item::Impl(item) => {
            parts.push(range.start..opening(&item.brace_token));
            // The trait gives the types of the functions and constants.
            let others =
                item.items.iter().filter(|it| !matches!(it, ImplItem::Fn(_) | ImplItem::Const(_)));
            parts.extend(others.map(|member| member.span().byte_range()));
        }
        _ => parts.push(range),
    }
    parts
}

/// Likewise for a member of an inherent `impl`.
pub fn member_interface(member: &ImplItem, range: Range<usize>) -> Range<usize> {
    match member {
        ImplItem::Fn(member) => range.start..opening(&member.block.brace_token),
        _ => range,
    }
}

fn opening(brace: &Brace) -> usize {
    brace.span.open().byte_range().start
}

pub fn segments(path: &syn::Path) -> Vec<String> {
    path.segments.iter().map(|segment| unraw(&segment.ident)).collect()
}

/// Every path in a piece of syntax.
struct Paths(Vec<Vec<String>>);

impl Visit<'_> for Paths {
    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(segments(path));
        visit::visit_path(self, path);
    }
}
