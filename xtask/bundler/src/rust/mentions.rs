//! Lists the names that a piece of code uses. It reads tokens, so it sees into macros too.

use super::tokens::{Class, Cursor, Token};

#[derive(Debug, PartialEq, Eq)]
pub enum Mention {
    /// `a::b::c`, or a lone name.
    Path(Vec<String>),
    /// `.name(`
    Method(String),
    /// `<T>::name`, where the type is not a plain path.
    Member(String),
    /// `name!`
    Macro(String),
    /// A word that a macro may put anywhere.
    Loose(String),
}

/// The standard macros whose arguments mean what they would mean outside.
pub const PLAIN_MACROS: &[&str] = &[
    "assert",
    "assert_eq",
    "assert_ne",
    "cfg",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "eprint",
    "eprintln",
    "format",
    "format_args",
    "matches",
    "panic",
    "print",
    "println",
    "unreachable",
    "vec",
    "write",
    "writeln",
];

pub fn mentions(tokens: &[Token]) -> Vec<Mention> {
    let mut found = Vec::new();
    let mut loose_until = 0;
    for at in Cursor::over(tokens) {
        let token = at.token();
        let word = || token.text.clone();
        if token.class == Class::Literal {
            found.extend(format_arguments(&token.text).map(|name| Mention::Path(vec![name])));
        }
        if token.class != Class::Word || at.text(-1) == "$" && token.text != "crate" {
            continue;
        }
        if at.calls_macro() {
            found.push(Mention::Macro(word()));
            if matches!(at.text(0), "write" | "writeln") {
                found.push(Mention::Method("write_fmt".to_owned()));
            }
        }
        if at.text(-1) == "." && (at.text(1) == "(" || at.text(1) == "::") {
            found.push(Mention::Method(word()));
        } else if token.range.start < loose_until {
            found.push(Mention::Loose(word()));
        } else if !at.continues_path() && !names_nothing(at) {
            if at.colons().is_some() {
                found.extend(at.path().into_iter().map(Mention::Member));
            }
            found.push(Mention::Path(at.path()));
        }
        // A module inside a function has scopes that the tree does not hold.
        let opens_scope = matches!(at.text(0), "macro_rules" | "mod");
        if opens_scope || at.calls_macro() && !PLAIN_MACROS.contains(&at.text(0)) {
            loose_until = loose_until.max(at.end_of_group());
        }
    }
    found
}

/// Whether the word is a field, or the name in a declaration.
fn names_nothing(at: Cursor) -> bool {
    matches!(at.text(-1), "." | "'" | "fn")
        || at.text(1) == ":" && at.text(0).starts_with(char::is_lowercase)
}

/// The names that `literal` would capture as a format string, as in `{name:width$}`.
pub fn format_arguments(literal: &str) -> impl Iterator<Item = String> + '_ {
    let specifications = literal.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
    specifications
        .flat_map(|(inside, _)| inside.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .map(|name| name.trim_start_matches(|c: char| c.is_ascii_digit()).to_owned())
        .filter(|name| !name.is_empty())
}
