//! Shortens the names of local variables, as the last way to meet a limit on size.
//!
//! Within one function, a variable takes the shortest start of its name that is not a word there
//! yet. A name that might also stand for something else in that function is left alone.

use super::mentions::{format_arguments, PLAIN_MACROS};
use super::tokens::{Class, Cursor, Token};
use super::tree::unraw;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// Names that need no declaration, and that a variable may share.
const BUILT_IN: &str = "bool char drop f32 f64 i8 i16 i32 i64 i128 isize self str u8 u16 u32 u64 \
                        u128 usize";

/// `tokens`, which are those of `library`, with shorter texts for its variables.
pub fn shortened(tokens: &[Token], library: &syn::File) -> Vec<Token> {
    let mut outline = Outline::default();
    outline.items.extend(BUILT_IN.split_whitespace().map(String::from));
    outline.visit_file(library);
    let mut tokens = tokens.to_vec();
    for function in &outline.functions {
        let index = |at| tokens.partition_point(|token| token.range.start < at);
        let range = index(function.range.start)..index(function.range.end);
        shorten(&mut tokens[range], function, &outline.items);
    }
    tokens
}

fn shorten(tokens: &mut [Token], function: &Function, items: &BTreeSet<String>) {
    let mut words: BTreeSet<_> = tokens.iter().map(|token| token.text.clone()).collect();
    if ["struct", "enum", "union", "macro_rules"].iter().any(|&word| words.contains(word)) {
        return;
    }
    let literals = tokens.iter().filter(|token| token.class == Class::Literal);
    let captured: BTreeSet<_> = literals.flat_map(|it| format_arguments(&it.text)).collect();
    for name in function.variables.difference(items).filter(|&name| !captured.contains(name)) {
        let is_use = |at: &Cursor| at.text(0) == name && !matches!(at.text(-1), "." | "::" | "'");
        let is_doubtful = |at: Cursor| {
            let start = at.token().range.start;
            matches!(at.text(1), "(" | "::")
                || at.calls_macro()
                || function.doubtful.iter().any(|range| range.contains(&start))
        };
        let mut starts = name.char_indices().skip(1).map(|(end, _)| &name[..end]);
        let is_free = |&start: &&str| !words.contains(start) && is_identifier(start);
        let Some(short) = starts.find(is_free) else { continue };
        if !Cursor::over(tokens).filter(is_use).any(is_doubtful) {
            let uses: Vec<_> = Cursor::over(tokens).map(|at| is_use(&at)).collect();
            for (token, _) in tokens.iter_mut().zip(uses).filter(|&(_, is_use)| is_use) {
                token.text = short.to_owned();
            }
            words.insert(short.to_owned());
        }
    }
}

/// syn knows the keywords of every edition but 2024.
fn is_identifier(word: &str) -> bool {
    word != "gen" && syn::parse_str::<syn::Ident>(word).is_ok()
}

#[derive(Default)]
struct Outline {
    /// The functions that no other function holds.
    functions: Vec<Function>,
    /// The names of all free functions and imports.
    items: BTreeSet<String>,
}

impl Outline {
    fn add(&mut self, signature: &syn::Signature, body: &syn::Block) {
        let start = signature.paren_token.span.open().byte_range().start;
        let range = start..body.brace_token.span.close().byte_range().end;
        if self.functions.last().is_none_or(|outer| outer.range.end <= start) {
            let mut function = Function { range, ..Function::default() };
            function.visit_signature(signature);
            function.visit_block(body);
            self.functions.push(function);
        }
    }
}

impl Visit<'_> for Outline {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.items.insert(unraw(&function.sig.ident));
        self.add(&function.sig, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.add(&method.sig, &method.block);
        visit::visit_impl_item_fn(self, method);
    }

    fn visit_use_name(&mut self, import: &syn::UseName) {
        self.items.insert(unraw(&import.ident));
    }

    fn visit_use_rename(&mut self, import: &syn::UseRename) {
        self.items.extend([&import.ident, &import.rename].map(unraw));
    }
}

#[derive(Default)]
struct Function {
    /// The bytes of its parameters and body.
    range: Range<usize>,
    variables: BTreeSet<String>,
    /// The places where a word may be a field, or have a meaning that is not known.
    doubtful: Vec<Range<usize>>,
}

impl Visit<'_> for Function {
    fn visit_pat_ident(&mut self, binding: &syn::PatIdent) {
        // Any other name may be a variant or a constant.
        let name = binding.ident.to_string();
        self.variables.extend(name.starts_with(char::is_lowercase).then_some(name));
        visit::visit_pat_ident(self, binding);
    }

    fn visit_member(&mut self, field: &syn::Member) {
        self.doubtful.push(field.span().byte_range());
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        self.doubtful.push(attribute.span().byte_range());
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let is_plain = PLAIN_MACROS.iter().any(|&name| name != "cfg" && call.path.is_ident(name));
        // Tokens are printed with a space after an opening brace, which may be that of a struct.
        if !is_plain || call.tokens.to_string().contains("{ ") {
            self.doubtful.push(call.span().byte_range());
        }
    }
}
