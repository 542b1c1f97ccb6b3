//! Gives a macro to each keyword and long constant that is frequent enough to pay for one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

const KEYWORDS: [&str; 5] = ["case", "default", "goto", "return", "static"];
/// The capital letters that the runtime leaves free.
const LETTERS: [&str; 3] = ["G", "R", "A"];

/// `code`, which must hold no string, with the macros in it and their definitions above it.
pub fn abbreviated(code: &str) -> String {
    let mut counts = BTreeMap::new();
    for word in pieces(code) {
        if KEYWORDS.contains(&word) || word.starts_with(|first: char| first.is_ascii_digit()) {
            *counts.entry(word).or_insert(0) += 1;
        }
    }
    let mut words: Vec<_> = counts.into_iter().collect();
    words.sort_by_key(|&(_, count)| Reverse(count));

    let (mut definitions, mut names) = (String::new(), BTreeMap::new());
    for (word, count) in words.into_iter().filter(|(word, _)| word.len() > 3) {
        let name = match LETTERS.get(names.len()) {
            Some(&letter) => letter.to_owned(),
            None => format!("K{}", names.len() - LETTERS.len()),
        };
        let definition = format!("#define {name} {word}\n");
        if count * word.len() > count * name.len() + definition.len() {
            definitions += &definition;
            names.insert(word, name);
        }
    }
    definitions.extend(pieces(code).map(|piece| names.get(piece).map_or(piece, String::as_str)));
    definitions
}

/// Cuts `code` into words and what lies between them.
fn pieces(code: &str) -> impl Iterator<Item = &str> {
    let alike = |a: &u8, b: &u8| a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric();
    code.as_bytes().chunk_by(alike).filter_map(|piece| std::str::from_utf8(piece).ok())
}
