//! The standard traits that code can use only by an operator or a method of a known name.

use super::builtin::is_number_type;
use super::mentions::PLAIN_MACROS;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, ExprBinary, ExprForLoop, Local, Pat, PatIdent, PatType, Token, Type};

pub struct OperatorTrait {
    pub name: &'static str,
    /// Empty if the trait has no operator.
    symbol: &'static str,
    /// The methods that lead to the trait.
    pub methods: &'static [&'static str],
}

const fn entry(
    name: &'static str,
    symbol: &'static str,
    methods: &'static [&'static str],
) -> OperatorTrait {
    OperatorTrait { name, symbol, methods }
}

const TRAITS: &[OperatorTrait] = &[
    entry("Add", "+", &["add"]),
    entry("Sub", "-", &["sub"]),
    entry("Mul", "*", &["mul"]),
    entry("Div", "/", &["div"]),
    entry("Rem", "%", &["rem"]),
    entry("BitXor", "^", &["bitxor"]),
    entry("AddAssign", "+=", &["add_assign"]),
    entry("SubAssign", "-=", &["sub_assign"]),
    entry("MulAssign", "*=", &["mul_assign"]),
    entry("DivAssign", "/=", &["div_assign"]),
    entry("RemAssign", "%=", &["rem_assign"]),
    entry("BitXorAssign", "^=", &["bitxor_assign"]),
    entry("Sum", "", &["sum"]),
    entry("Product", "", &["product"]),
    entry("FromStr", "", &["parse", "from_str"]),
];

pub fn operator_trait(name: &str) -> Option<&'static OperatorTrait> {
    TRAITS.iter().find(|it| it.name == name)
}

/// The traits whose operators some code may apply to two values of a user-defined type.
#[derive(Default)]
pub struct Applied {
    pub traits: BTreeSet<&'static str>,
    /// Whether every variable of each name so far is known to be a primitive number.
    numbers: BTreeMap<String, bool>,
}

impl Applied {
    fn declare(&mut self, name: String, is_number: bool) {
        *self.numbers.entry(name).or_insert(true) &= is_number;
    }

    fn declare_typed(&mut self, pattern: &Pat, of_type: &Type) {
        match (pattern, of_type) {
            (Pat::Ident(variable), Type::Path(name)) if variable.subpat.is_none() => {
                self.declare(variable.ident.to_string(), is_number_path(&name.path));
            }
            (Pat::Tuple(patterns), Type::Tuple(types))
                if patterns.elems.len() == types.elems.len() =>
            {
                patterns
                    .elems
                    .iter()
                    .zip(&types.elems)
                    .for_each(|(it, of)| self.declare_typed(it, of));
            }
            _ => self.visit_pat(pattern),
        }
    }

    fn is_number(&self, operand: &Expr) -> bool {
        match operand {
            Expr::Lit(_) => true,
            Expr::Cast(cast) => matches!(&*cast.ty, Type::Path(to) if is_number_path(&to.path)),
            Expr::Paren(inner) => self.is_number(&inner.expr),
            Expr::Binary(both) => self.is_number(&both.left) && self.is_number(&both.right),
            Expr::MethodCall(call) => call.method == "len",
            Expr::Path(variable) => {
                let name = variable.path.get_ident().map(ToString::to_string);
                name.is_some_and(|name| self.numbers.get(&name) == Some(&true))
            }
            _ => false,
        }
    }

    /// Among tokens that are not known to be expressions, every symbol counts, and any word may
    /// become a variable.
    fn note_tokens(&mut self, tokens: TokenStream) {
        for token in tokens {
            match token {
                TokenTree::Group(group) => self.note_tokens(group.stream()),
                TokenTree::Punct(mark) => {
                    let traits = TRAITS.iter().filter(|it| it.symbol.starts_with(mark.as_char()));
                    self.traits.extend(traits.map(|it| it.name));
                }
                TokenTree::Ident(word) => self.declare(word.to_string(), false),
                TokenTree::Literal(_) => {}
            }
        }
    }
}

impl Visit<'_> for Applied {
    fn visit_expr_binary(&mut self, binary: &ExprBinary) {
        if !self.is_number(&binary.left) && !self.is_number(&binary.right) {
            let symbol = binary.op.span().source_text();
            let traits = TRAITS.iter().filter(|it| Some(it.symbol) == symbol.as_deref());
            self.traits.extend(traits.map(|it| it.name));
        }
        visit::visit_expr_binary(self, binary);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let is_plain = PLAIN_MACROS.iter().any(|name| call.path.is_ident(name));
        match call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated) {
            Ok(arguments) if is_plain => arguments.iter().for_each(|it| self.visit_expr(it)),
            _ => self.note_tokens(call.tokens.clone()),
        }
    }

    fn visit_pat_ident(&mut self, variable: &PatIdent) {
        self.declare(variable.ident.to_string(), false);
        visit::visit_pat_ident(self, variable);
    }

    fn visit_pat_type(&mut self, typed: &PatType) {
        self.declare_typed(&typed.pat, &typed.ty);
    }

    fn visit_local(&mut self, local: &Local) {
        match (&local.pat, &local.init) {
            (Pat::Ident(variable), Some(value)) if self.is_number(&value.expr) => {
                self.visit_local_init(value);
                self.declare(variable.ident.to_string(), true);
            }
            _ => visit::visit_local(self, local),
        }
    }

    fn visit_expr_for_loop(&mut self, repeat: &ExprForLoop) {
        // No type of a library can be stepped through by a range.
        let (Pat::Ident(variable), Expr::Range(range)) = (&*repeat.pat, &*repeat.expr) else {
            return visit::visit_expr_for_loop(self, repeat);
        };
        self.visit_expr_range(range);
        self.declare(variable.ident.to_string(), true);
        self.visit_block(&repeat.body);
    }
}

fn is_number_path(path: &syn::Path) -> bool {
    path.get_ident().is_some_and(|name| is_number_type(&name.to_string()))
}
