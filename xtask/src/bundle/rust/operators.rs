//! The standard traits that code can use only by an operator or a telling name.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, ExprBinary, Token};

pub struct Gate {
    pub trait_name: &'static str,
    /// Empty if the trait has no operator.
    symbol: &'static str,
    /// The methods that lead to the trait.
    pub methods: &'static [&'static str],
}

const fn gate(
    trait_name: &'static str,
    symbol: &'static str,
    methods: &'static [&'static str],
) -> Gate {
    Gate { trait_name, symbol, methods }
}

const GATES: &[Gate] = &[
    gate("Add", "+", &["add"]),
    gate("Sub", "-", &["sub"]),
    gate("Mul", "*", &["mul"]),
    gate("Div", "/", &["div"]),
    gate("Rem", "%", &["rem"]),
    gate("BitXor", "^", &["bitxor"]),
    gate("AddAssign", "+=", &["add_assign"]),
    gate("SubAssign", "-=", &["sub_assign"]),
    gate("MulAssign", "*=", &["mul_assign"]),
    gate("DivAssign", "/=", &["div_assign"]),
    gate("RemAssign", "%=", &["rem_assign"]),
    gate("BitXorAssign", "^=", &["bitxor_assign"]),
    gate("Sum", "", &["sum"]),
    gate("Product", "", &["product"]),
    gate("FromStr", "", &["parse", "from_str"]),
];

pub fn gate_of(trait_name: &str) -> Option<&'static Gate> {
    GATES.iter().find(|gate| gate.trait_name == trait_name)
}

/// The traits whose operators some code may apply to two values of a user-defined type.
#[derive(Default)]
pub struct Applied {
    pub traits: BTreeSet<&'static str>,
}

impl Applied {
    pub fn note(&mut self, binary: &ExprBinary) {
        if !is_primitive(&binary.left) && !is_primitive(&binary.right) {
            let symbol = binary.op.span().source_text();
            let gates = GATES.iter().filter(|gate| Some(gate.symbol) == symbol.as_deref());
            self.traits.extend(gates.map(|gate| gate.trait_name));
        }
    }

    /// Among tokens that are not known to be expressions, every symbol counts.
    fn note_symbols(&mut self, tokens: TokenStream) {
        for token in tokens {
            match token {
                TokenTree::Group(group) => self.note_symbols(group.stream()),
                TokenTree::Punct(mark) => {
                    let gates = GATES.iter().filter(|gate| gate.symbol.starts_with(mark.as_char()));
                    self.traits.extend(gates.map(|gate| gate.trait_name));
                }
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Applied {
    fn visit_expr_binary(&mut self, binary: &ExprBinary) {
        self.note(binary);
        visit::visit_expr_binary(self, binary);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        match call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated) {
            Ok(arguments) => arguments.iter().for_each(|argument| self.visit_expr(argument)),
            Err(_) => self.note_symbols(call.tokens.clone()),
        }
    }
}

fn is_primitive(operand: &Expr) -> bool {
    match operand {
        Expr::Lit(_) => true,
        Expr::Cast(cast) => match &*cast.ty {
            syn::Type::Path(to) => to.path.get_ident().is_some_and(|name| {
                name.to_string().starts_with(['u', 'i', 'f']) // As in `u64`, `isize` and `f32`.
            }),
            _ => false,
        },
        Expr::Paren(inner) => is_primitive(&inner.expr),
        _ => false,
    }
}
