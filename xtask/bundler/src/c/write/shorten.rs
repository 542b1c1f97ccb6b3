//! Turns readable C into the compact text of a bundle.

use super::abbreviate::{abbreviate, Item};
use super::names::{global_name, ranks};
use super::tokens::{join, split, WIDTH};
use std::collections::{BTreeMap, BTreeSet};

/// The sections of a bundle, in their order.
pub struct Sections {
    /// The runtime. It calls the C library, where any function may be a macro, so it gets none.
    pub runtime: String,
    /// The macros, once the text is shortened.
    pub macros: String,
    pub functions: Vec<String>,
    /// `main`, with the static data.
    pub main: String,
}

/// Removes comments and spaces, abbreviates the functions, and renames all `globals`.
pub fn shorten(long: &Sections, globals: &BTreeSet<String>) -> Sections {
    let as_items = |code| split(code).into_iter().map(Item::Token).collect::<Vec<_>>();
    let (runtime, main) = (as_items(&long.runtime), as_items(&long.main));
    let functions: Vec<_> = long.functions.iter().map(|code| split(code)).collect();

    let estimate = ranks(functions.iter().flatten().copied().filter(|it| globals.contains(*it)));
    let width = |token: &str| estimate.get(token).map_or(token.len(), |&it| global_name(it).len());
    let short = abbreviate(&functions, width);

    let is_renamed = |item: &Item| match item {
        Item::Token(token) => globals.contains(*token),
        Item::Macro(_) => true,
    };
    let lines = [&runtime, &main].into_iter().chain(&short.pieces).chain(&short.macros);
    let uses = ranks(lines.flatten().copied().filter(is_renamed));
    let names: BTreeMap<_, _> =
        uses.into_iter().map(|(it, rank)| (it, global_name(rank))).collect();
    let text = |items: &[Item], width| {
        let tokens = items.iter().map(|item| match (names.get(item), item) {
            (None, Item::Token(token)) => token,
            _ => names[item].as_str(),
        });
        join(tokens, width)
    };
    let define = |(index, items): (usize, &Vec<Item>)| {
        format!("#define {} {}", names[&Item::Macro(index)], text(items, usize::MAX))
    };
    Sections {
        runtime: text(&runtime, WIDTH),
        macros: short.macros.iter().enumerate().map(define).collect(),
        functions: short.pieces.iter().map(|items| text(items, WIDTH)).collect(),
        main: text(&main, WIDTH),
    }
}
