//! Guesses from its tokens which of the language's own types some code can produce.
//!
//! This prunes a trait that has an `impl` for every number type, or for tuples of many lengths.
//! `usize` can come from `len()` and so is always kept, whereas `i128` has to be written somewhere.
//! A guess can drop an `impl` that is needed, so it is made only for a bundle that is otherwise over
//! its limit.

use super::tokens::{Class, Cursor, Token};
use std::collections::BTreeSet;
use syn::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Builtin {
    /// A type that `std` returns or a literal has in too many ways to list.
    Common(&'static str),
    /// A type that shows in the code that produces it.
    Rare(&'static str),
    /// A tuple of this length, which is at least 3.
    Tuple(usize),
}

const COMMON: &[&str] = &["i32", "u8", "u16", "u32", "u64", "usize"];
const LONGEST_TUPLE: usize = 16;

/// Each rare type, and the parts of words that show it, besides its own name.
const RARE: &[(&str, &[&str])] = &[
    ("i8", &["signed"]),
    ("i16", &["signed"]),
    ("i64", &["signed"]),
    ("isize", &["signed", "offset"]),
    ("i128", &["u128"]),
    ("u128", &["i128", "as_millis", "as_micros", "as_nanos"]),
    ("f32", &[]),
    ("f64", &[]),
    ("char", TEXT),
    ("String", TEXT),
];

/// A `char` can come from any `String`, and a `String` from these.
const TEXT: &[&str] = &[
    "string",
    "format",
    "to_owned",
    "into_owned",
    "uppercase",
    "lowercase",
    "join",
    "concat",
    "repeat",
    "replace",
    "lines",
    "args",
    "escape",
];

impl Builtin {
    pub fn of(self_type: &Type) -> Option<Builtin> {
        match self_type {
            Type::Path(plain) => {
                let name = plain.path.get_ident()?;
                let common = COMMON.iter().find(|it| name == it).map(|it| Builtin::Common(it));
                common.or(RARE.iter().find(|(it, _)| name == it).map(|(it, _)| Builtin::Rare(it)))
            }
            Type::Tuple(tuple) => {
                let length = tuple.elems.len();
                (3..=LONGEST_TUPLE).contains(&length).then_some(Builtin::Tuple(length))
            }
            _ => None,
        }
    }
}

/// The rare types and the tuples that `tokens` show.
pub fn shown_by(tokens: &[Token]) -> BTreeSet<Builtin> {
    let mut shown = BTreeSet::new();
    for (index, at) in Cursor::over(tokens).enumerate() {
        let text = at.text(0);
        let is_number = text.starts_with(|first: char| first.is_ascii_digit());
        if at.is(0, Class::Word) || is_number {
            let word = text.to_lowercase();
            let shows = |(name, signs): &&(&str, &[&str])| {
                word.contains(&name.to_lowercase()) || signs.iter().any(|sign| word.contains(sign))
            };
            shown.extend(RARE.iter().filter(shows).map(|(name, _)| Builtin::Rare(name)));
        }
        if is_number
            && !text.starts_with("0x")
            && text.replace("size", "").contains(['.', 'e', 'E'])
        {
            shown.extend([Builtin::Rare("f32"), Builtin::Rare("f64")]);
        } else if at.is(0, Class::Literal) && text.starts_with('\'') {
            shown.insert(Builtin::Rare("char"));
        } else if text == "(" && !is_call(at) {
            shown.extend((3..=most_items(&tokens[index..])).map(Builtin::Tuple));
        }
    }
    shown
}

/// Whether the bracket at `at` holds the arguments or the parameters of a function.
fn is_call(at: Cursor) -> bool {
    const BEFORE_VALUES: &[&str] =
        &["as", "break", "const", "for", "if", "in", "let", "match", "mut", "return", "while"];
    let after_name = at.is(-1, Class::Word)
        && !BEFORE_VALUES.contains(&at.text(-1))
        && !matches!(at.text(-2), "'" | "$");
    let after_generics = at.text(-1) == ">" && !matches!(at.text(-2), "-" | "=");
    after_name || after_generics
}

/// How many items the group that starts `tokens` may have.
fn most_items(tokens: &[Token]) -> usize {
    let (mut depth, mut items) = (0, 1);
    for at in Cursor::over(tokens) {
        depth += i32::from(at.is(0, Class::Open)) - i32::from(at.is(0, Class::Close));
        match (depth, at.text(0), at.text(1)) {
            (0, ..) => break,
            (1, ",", _) => items += 1,
            // A macro's repetition may be of any length.
            (1, "$", "(") => return LONGEST_TUPLE,
            _ => {}
        }
    }
    items
}
