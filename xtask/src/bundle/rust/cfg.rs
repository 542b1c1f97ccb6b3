//! Cuts what no judge would compile, and attributes that mean nothing there.
//!
//! A `cfg` is decided only if every judge agrees on it, as on `test`. All others stay in the
//! text, for the judge's compiler.

use super::file::SourceFile;
use super::tree::Origin;
use super::Platform;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ImplItem, Item, Lit, Meta, Token};

/// Makes the cuts in `file`, whose syntax is `syntax`.
pub fn strip(file: &mut SourceFile, syntax: &syn::File, origin: Origin, platform: Platform) {
    let mut stripper = Stripper { file, origin, platform };
    if stripper.admits(&syntax.attrs) {
        stripper.visit_file(syntax);
    } else {
        file.cut(0..file.text.len());
    }
}

struct Stripper<'a> {
    file: &'a mut SourceFile,
    origin: Origin,
    platform: Platform,
}

impl Stripper<'_> {
    fn admits(&self, attributes: &[Attribute]) -> bool {
        attributes.iter().all(|attribute| self.condition(attribute, "cfg") != Some(false))
    }

    /// The first argument of `attribute`, if that is called `name` and the argument is decided.
    fn condition(&self, attribute: &Attribute, name: &str) -> Option<bool> {
        let list = attribute.meta.require_list().ok().filter(|list| list.path.is_ident(name))?;
        self.decide(arguments(list)?.first()?)
    }

    fn decide(&self, condition: &Meta) -> Option<bool> {
        let name = condition.path().get_ident()?.to_string();
        match condition {
            Meta::Path(_) => matches!(&*name, "test" | "doc" | "doctest").then_some(false),
            Meta::NameValue(pair) => {
                let Expr::Lit(syn::ExprLit { lit: Lit::Str(value), .. }) = &pair.value else {
                    return None;
                };
                let wasm = self.platform == Platform::Wasm;
                match (&*name, &*value.value()) {
                    ("target_arch", "wasm32")
                    | ("target_family", "wasm")
                    | ("target_os", "unknown") => Some(wasm),
                    ("target_arch" | "target_family" | "target_os", _) if wasm => Some(false),
                    _ => None,
                }
            }
            Meta::List(list) => {
                let parts: Vec<_> = arguments(list)?.iter().map(|part| self.decide(part)).collect();
                let decisive = match &*name {
                    "not" => return parts.first()?.map(|holds| !holds),
                    "any" => true,
                    "all" => false,
                    _ => return None,
                };
                if parts.contains(&Some(decisive)) {
                    Some(decisive)
                } else {
                    (!parts.contains(&None)).then_some(!decisive)
                }
            }
        }
    }

    fn is_idle(&self, attribute: &Attribute) -> bool {
        let named = |name| attribute.path().is_ident(name);
        if self.origin == Origin::Solver {
            // `#![doc = include_str!(..)]` needs a file that the judge lacks.
            let computed = |pair: &syn::MetaNameValue| !matches!(pair.value, Expr::Lit(_));
            return named("doc") && attribute.meta.require_name_value().is_ok_and(computed);
        }
        let for_clippy = |lint: &Meta| lint.path().segments.len() > 1;
        let lints = attribute.meta.require_list().ok().and_then(arguments);
        ["doc", "must_use", "warn", "deny", "forbid"].into_iter().any(named)
            || named("allow") && lints.is_some_and(|lints| lints.iter().all(for_clippy))
            || self.condition(attribute, "cfg") == Some(true)
            || self.condition(attribute, "cfg_attr") == Some(false)
    }
}

impl Visit<'_> for Stripper<'_> {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        if self.is_idle(attribute) {
            self.file.cut(attribute.span().byte_range());
        } else if let (Meta::List(list), Platform::Wasm) = (&attribute.meta, self.platform) {
            // Forced inlining can double a C bundle, whose compiler will inline for itself.
            if list.path.is_ident("inline") && list.tokens.to_string() == "always" {
                self.file.cut(list.delimiter.span().join().byte_range());
            }
        }
    }

    fn visit_item(&mut self, item: &Item) {
        if self.admits(attributes_of(item)) {
            visit::visit_item(self, item);
        } else {
            self.file.cut(item.span().byte_range());
        }
    }

    fn visit_impl_item(&mut self, member: &ImplItem) {
        let attributes = match member {
            ImplItem::Const(member) => &member.attrs[..],
            ImplItem::Fn(member) => &member.attrs,
            _ => &[],
        };
        if self.admits(attributes) {
            visit::visit_impl_item(self, member);
        } else {
            self.file.cut(member.span().byte_range());
        }
    }
}

fn arguments(list: &syn::MetaList) -> Option<Punctuated<Meta, Token![,]>> {
    list.parse_args_with(Punctuated::parse_terminated).ok()
}

fn attributes_of(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::ExternCrate(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::ForeignMod(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Union(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}
