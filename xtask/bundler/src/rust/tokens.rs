//! Rust source as a flat list of tokens, without comments of any kind.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// An identifier or a keyword.
    Word,
    Literal,
    Open,
    Close,
    /// `::`, `..`, or one character of other punctuation.
    Mark,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub class: Class,
    /// As written, except that a word has no `r#`.
    pub text: String,
    /// Its bytes in the source.
    pub range: Range<usize>,
}

/// A place in a list of tokens, from which its neighbours can be seen.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    tokens: &'a [Token],
    at: usize,
}

impl<'a> Cursor<'a> {
    /// A cursor at each of `tokens` in turn.
    pub fn over(tokens: &'a [Token]) -> impl Iterator<Item = Cursor<'a>> {
        (0..tokens.len()).map(move |at| Cursor { tokens, at })
    }

    pub fn token(self) -> &'a Token {
        &self.tokens[self.at]
    }

    fn neighbour(self, offset: isize) -> Option<&'a Token> {
        self.tokens.get(self.at.checked_add_signed(offset)?)
    }

    /// The text `offset` tokens on. It is empty past either end.
    pub fn text(self, offset: isize) -> &'a str {
        self.neighbour(offset).map_or("", |token| &token.text)
    }

    /// The byte at which the token `offset` tokens on ends.
    pub fn end_of(self, offset: isize) -> usize {
        self.neighbour(offset).unwrap_or(self.token()).range.end
    }

    pub fn is(self, offset: isize, class: Class) -> bool {
        self.neighbour(offset).is_some_and(|token| token.class == class)
    }

    /// Where the `::` before this token starts, if there is one.
    pub fn colons(self) -> Option<usize> {
        self.neighbour(-1).filter(|token| token.text == "::").map(|token| token.range.start)
    }

    /// Whether this is a later segment of a path, as `b` is in `a::b` but not in `use ::b`.
    pub fn continues_path(self) -> bool {
        const BEFORE_PATHS: &[&str] = &[
            "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match",
            "mut", "return", "use", "where", "while",
        ];
        self.colons().is_some()
            && self.is(-2, Class::Word)
            && !BEFORE_PATHS.contains(&self.text(-2))
            && self.text(-3) != "'"
    }

    /// The segments of the path that starts here.
    pub fn path(self) -> Vec<String> {
        let later = (1..).step_by(2);
        let later = later.take_while(|&at| self.text(at) == "::" && self.is(at + 1, Class::Word));
        [0].into_iter().chain(later.map(|at| at + 1)).map(|at| self.text(at).to_owned()).collect()
    }

    /// Whether this is the name in a call of a macro.
    pub fn calls_macro(self) -> bool {
        self.is(0, Class::Word)
            && self.text(1) == "!"
            && self.is(2, Class::Open)
            && !matches!(self.text(0), "if" | "while" | "match" | "return" | "in" | "break")
    }

    /// Whether this is inside a `use` declaration.
    pub fn is_in_import(self) -> bool {
        let start = self.tokens[..self.at].iter().rposition(|it| matches!(&*it.text, "use" | ";"));
        start.is_some_and(|at| self.tokens[at].text == "use" && self.tokens[at + 1].text != "<")
    }

    /// Whether this is inside `cfg(..)`, `cfg_attr(..)` or `cfg!(..)`.
    pub fn is_in_cfg(self) -> bool {
        Cursor::over(self.tokens).take(self.at).any(|before| {
            matches!(before.text(0), "cfg" | "cfg_attr")
                && matches!(before.text(1), "(" | "!")
                && self.token().range.start < before.end_of_group()
        })
    }

    /// The byte at which the next bracketed group ends.
    pub fn end_of_group(self) -> usize {
        let mut depth = 0;
        let closes = |token: &&Token| {
            depth += i32::from(token.class == Class::Open) - i32::from(token.class == Class::Close);
            token.class == Class::Close && depth == 0
        };
        self.tokens[self.at..].iter().find(closes).map_or(usize::MAX, |token| token.range.end)
    }
}

/// Flattens `stream`, which was parsed from `source`.
pub fn flatten(stream: TokenStream, source: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    append(stream, source, &mut tokens);
    tokens
}

fn append(stream: TokenStream, source: &str, tokens: &mut Vec<Token>) {
    let token = |class, range: Range<usize>| {
        let text = &source[range.clone()];
        let text = if class == Class::Word { text.trim_start_matches("r#") } else { text };
        Token { class, text: text.to_owned(), range }
    };
    let mut trees = stream.into_iter().peekable();
    while let Some(tree) = trees.next() {
        let mut range = tree.span().byte_range();
        // A doc comment arrives as the tokens of an attribute, each with the comment's span.
        if ["///", "//!", "/**", "/*!"].iter().any(|doc| source[range.clone()].starts_with(doc)) {
            continue;
        }
        match tree {
            TokenTree::Ident(_) => tokens.push(token(Class::Word, range)),
            TokenTree::Literal(_) => tokens.push(token(Class::Literal, range)),
            TokenTree::Group(group) => {
                debug_assert_ne!(group.delimiter(), Delimiter::None);
                tokens.push(token(Class::Open, range.start..range.start + 1));
                append(group.stream(), source, tokens);
                tokens.push(token(Class::Close, range.end - 1..range.end));
            }
            TokenTree::Punct(mark) => {
                let rest = &source[range.start..];
                let double = rest.starts_with("::") || rest.starts_with("..");
                range.end = range.start + 1;
                if double && mark.spacing() == Spacing::Joint {
                    trees.next();
                    range.end += 1;
                }
                tokens.push(token(Class::Mark, range));
            }
        }
    }
}
