//! The standard traits that code can use only by an operator or a method of a known name.

use super::mentions::PLAIN_MACROS;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, ExprBinary, Token};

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

/// The traits whose operators some code may apply.
#[derive(Default)]
pub struct Applied {
    pub traits: BTreeSet<&'static str>,
}

impl Applied {
    /// Among tokens that are not known to be expressions, every symbol counts.
    fn note_tokens(&mut self, tokens: TokenStream) {
        for token in tokens {
            match token {
                TokenTree::Group(group) => self.note_tokens(group.stream()),
                TokenTree::Punct(mark) => {
                    let traits = TRAITS.iter().filter(|it| it.symbol.starts_with(mark.as_char()));
                    self.traits.extend(traits.map(|it| it.name));
                }
                TokenTree::Ident(_) | TokenTree::Literal(_) => {}
            }
        }
    }
}

impl Visit<'_> for Applied {
    fn visit_expr_binary(&mut self, binary: &ExprBinary) {
        let symbol = binary.op.span().source_text();
        let traits = TRAITS.iter().filter(|it| Some(it.symbol) == symbol.as_deref());
        self.traits.extend(traits.map(|it| it.name));
        visit::visit_expr_binary(self, binary);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let is_plain = PLAIN_MACROS.iter().any(|name| call.path.is_ident(name));
        match call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated) {
            Ok(arguments) if is_plain => arguments.iter().for_each(|it| self.visit_expr(it)),
            _ => self.note_tokens(call.tokens.clone()),
        }
    }
}
