//! Cuts what no judge would compile, and attributes that mean nothing there.
//!
//! A `cfg` is decided only if every judge agrees on it, as on `test` and on Cargo features. All
//! others stay in the text, for the judge's compiler.

use super::file::SourceFile;
use super::tree::CrateId;
use super::{Configuration, Form, Platform};
use proc_macro2::TokenStream;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Lit, Meta, Token};

/// The `cfg` that holds in a bundle and nowhere else.
pub const BUNDLE_FLAG: &str = "sg_bundle";
/// The `cfg` that holds in a bundle that would otherwise be over its limit.
const COMPACT_FLAG: &str = "sg_compact";

/// Makes the cuts in `file`, whose syntax is `syntax`. `is_root` says that it is a crate's first,
/// and `features` are those that are on in that crate.
pub fn strip(
    file: &mut SourceFile,
    syntax: &syn::File,
    is_root: bool,
    features: &[String],
    configuration: Configuration,
) {
    let has_cfg = file.text.contains("cfg");
    let mut stripper = Stripper { file, has_cfg, features, configuration };
    if !stripper.admits(&syntax.attrs) {
        return file.cut(0..file.text.len());
    }
    for attribute in syntax.attrs.iter().filter(|_| is_root) {
        if stripper.is_for_own_crate(attribute) {
            stripper.file.cut(attribute.span().byte_range());
        }
    }
    stripper.visit_file(syntax);
}

struct Stripper<'a> {
    file: &'a mut SourceFile,
    has_cfg: bool,
    features: &'a [String],
    configuration: Configuration,
}

impl Stripper<'_> {
    fn admits(&self, attributes: &[Attribute]) -> bool {
        attributes.iter().all(|attribute| self.condition(attribute, "cfg") != Some(false))
    }

    /// Cuts `node` and a comma after it, if one of the attributes in front of it is a false `cfg`.
    fn cuts(&mut self, node: &impl Spanned) -> bool {
        if !self.has_cfg {
            return false;
        }
        let mut range = node.span().byte_range();
        let leading = |input: ParseStream| {
            let attributes = input.call(Attribute::parse_outer);
            input.parse::<TokenStream>().and(attributes)
        };
        if self.file.tokens(&range).first().is_none_or(|token| token.text != "#")
            || self.admits(&leading.parse_str(&self.file.text[range.clone()]).unwrap_or_default())
        {
            return false;
        }
        let next = self.file.tokens(&(range.end..usize::MAX)).first();
        range.end = next.filter(|token| token.text == ",").map_or(range.end, |it| it.range.end);
        self.file.cut(self.file.with_its_comments(range));
        true
    }

    /// The first argument of `attribute`, if that is called `name` and the argument is decided.
    fn condition(&self, attribute: &Attribute, name: &str) -> Option<bool> {
        let list = attribute.meta.require_list().ok().filter(|list| list.path.is_ident(name))?;
        self.decide(arguments(list)?.first()?)
    }

    fn decide(&self, condition: &Meta) -> Option<bool> {
        let name = condition.path().get_ident()?.to_string();
        match condition {
            Meta::Path(_) if name == BUNDLE_FLAG => Some(true),
            Meta::Path(_) if name == COMPACT_FLAG => Some(self.configuration.form != Form::Full),
            Meta::Path(_) => matches!(&*name, "test" | "doc" | "doctest").then_some(false),
            Meta::NameValue(pair) => {
                let Expr::Lit(syn::ExprLit { lit: Lit::Str(value), .. }) = &pair.value else {
                    return None;
                };
                let wasm = self.configuration.platform == Platform::Wasm;
                match (&*name, &*value.value()) {
                    ("feature", feature) => Some(self.features.iter().any(|it| it == feature)),
                    ("target_arch", "wasm64")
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

    /// Whether an attribute of a crate must not apply to the whole bundle. The solver's stricter
    /// lints would reach the libraries, and a library is no longer a crate.
    fn is_for_own_crate(&self, attribute: &Attribute) -> bool {
        let named = |name| attribute.path().is_ident(name);
        if self.file.krate != CrateId::SOLVER {
            return !["allow", "cfg", "doc"].into_iter().any(named);
        }
        let mut words = self.file.tokens(&attribute.span().byte_range()).iter();
        words.any(|word| matches!(&*word.text, "warn" | "deny" | "forbid"))
    }

    /// Whether a judge has no use for `attribute`.
    fn is_needless(&self, attribute: &Attribute) -> bool {
        let named = |name| attribute.path().is_ident(name);
        if self.file.krate == CrateId::SOLVER {
            // `#![doc = include_str!(..)]` needs a file that the judge lacks.
            let computed = |pair: &syn::MetaNameValue| !matches!(pair.value, Expr::Lit(_));
            return named("doc") && attribute.meta.require_name_value().is_ok_and(computed);
        }
        if named("doc") {
            return self.file.text[attribute.pound_token.span.byte_range()].starts_with('#');
        }
        let for_clippy = |lint: &Meta| lint.path().segments.len() > 1;
        let lints = attribute.meta.require_list().ok().and_then(arguments);
        ["must_use", "warn", "deny", "forbid"].into_iter().any(named)
            || named("allow") && lints.is_some_and(|lints| lints.iter().all(for_clippy))
            || self.condition(attribute, "cfg") == Some(true)
            || self.condition(attribute, "cfg_attr") == Some(false)
    }
}

/// Writes the visitor's method for each kind of syntax that a `cfg` can remove.
macro_rules! visit_unless_cut {
    ($($method:ident: $syntax:ident),*) => {$(
        fn $method(&mut self, node: &syn::$syntax) {
            if !self.cuts(node) {
                visit::$method(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Stripper<'_> {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        if self.is_needless(attribute) {
            self.file.cut(attribute.span().byte_range());
        }
    }

    visit_unless_cut! {
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt,
        visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant, visit_arm: Arm
    }
}

fn arguments(list: &syn::MetaList) -> Option<Punctuated<Meta, Token![,]>> {
    list.parse_args_with(Punctuated::parse_terminated).ok()
}
