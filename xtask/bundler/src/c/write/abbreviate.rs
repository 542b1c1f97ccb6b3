//! Shortens code with a macro for each run of tokens that is frequent enough to pay for one.
//!
//! A pass lists all repeated runs, and takes them greedily, the largest saving first, where they
//! do not overlap one taken before. The next pass sees the macros as tokens, and their definitions
//! as code, so macros come to use each other.

use super::tokens::is_word;
use std::collections::{BTreeMap, BinaryHeap};

/// C89 promises 1024 macros, and the headers take some.
const MOST_MACROS: usize = 600;
/// In tokens. This keeps a definition within the 509 characters that C89 promises for a line.
const LONGEST_RUN: usize = 20;
const PASSES: usize = 3;
/// The length of most names, once they are shortened.
const NAME: usize = 2;
/// What a definition takes beside its tokens.
const DEFINITION: usize = "#define  \n".len() + NAME;

/// A token of the original code, or a macro.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item<'a> {
    Token(&'a str),
    /// An index of [`Abbreviated::macros`].
    Macro(usize),
}

pub struct Abbreviated<'a> {
    pub pieces: Vec<Vec<Item<'a>>>,
    pub macros: Vec<Vec<Item<'a>>>,
}

/// Abbreviates `pieces`, in which a token will take `width(token)` bytes. No run spans two pieces.
/// They must hold no directive, and no call of a macro with arguments.
pub fn abbreviate<'a>(pieces: &[Vec<&'a str>], width: impl Fn(&str) -> usize) -> Abbreviated<'a> {
    let as_items = |piece: &Vec<&'a str>| piece.iter().map(|&token| Item::Token(token)).collect();
    // The definitions follow the pieces.
    let mut lines: Vec<Vec<Item>> = pieces.iter().map(as_items).collect();
    for _ in 0..PASSES {
        lines = Pass::new(&lines, &width).run(lines.len() - pieces.len());
    }
    Abbreviated { macros: lines.split_off(pieces.len()), pieces: lines }
}

/// One place of the code. All lines stand in one row, with a boundary before and after each.
#[derive(Clone, Copy)]
struct Cell<'a> {
    /// Nothing at a boundary.
    item: Option<Item<'a>>,
    /// Equal for equal items, and for no two boundaries.
    key: usize,
    width: usize,
    is_word: bool,
    /// Whether a macro of this pass covers it.
    is_taken: bool,
}

/// A run of tokens that occurs more than once.
struct Repeat {
    length: usize,
    /// In increasing order.
    starts: Vec<usize>,
}

struct Pass<'a>(Vec<Cell<'a>>);

impl<'a> Pass<'a> {
    fn new(lines: &[Vec<Item<'a>>], width: impl Fn(&str) -> usize) -> Pass<'a> {
        let items = lines.iter().flat_map(|line| line.iter().copied().map(Some).chain([None]));
        let mut keys = BTreeMap::new();
        let cell = |(at, item): (usize, Option<Item<'a>>)| {
            let key = item.map_or(at, |item| *keys.entry(item).or_insert(at));
            let (width, is_word) = match item {
                Some(Item::Token(token)) => (width(token), is_word(token)),
                Some(Item::Macro(_)) => (NAME, true),
                None => (0, false),
            };
            Cell { item, key, width, is_word, is_taken: false }
        };
        Pass([None].into_iter().chain(items).enumerate().map(cell).collect())
    }

    /// The lines with the new macros in them, and then the definitions of those.
    fn run(mut self, earlier_macros: usize) -> Vec<Vec<Item<'a>>> {
        let mut repeats = self.repeats();
        let savings = repeats.iter_mut().map(|repeat| self.saving(repeat)).zip(0..);
        let mut queue: BinaryHeap<(usize, usize)> = savings.filter(|it| it.0 > 0).collect();
        let mut definitions = Vec::new();
        let mut uses = BTreeMap::new();
        while let Some((expected, index)) = queue.pop() {
            let repeat = &mut repeats[index];
            match self.saving(repeat) {
                0 => {}
                saving if saving < expected => queue.push((saving, index)),
                _ if earlier_macros + definitions.len() == MOST_MACROS => break,
                _ => {
                    for &start in &repeat.starts {
                        self.0[start..][..repeat.length]
                            .iter_mut()
                            .for_each(|it| it.is_taken = true);
                        uses.insert(start, Item::Macro(earlier_macros + definitions.len()));
                    }
                    let cells = &self.0[repeat.starts[0]..][..repeat.length];
                    definitions.push(cells.iter().filter_map(|cell| cell.item).collect());
                }
            }
        }
        let (mut lines, mut line) = (Vec::new(), Vec::new());
        for (at, cell) in self.0.iter().enumerate().skip(1) {
            match cell.item {
                None => lines.push(std::mem::take(&mut line)),
                Some(_) if cell.is_taken => line.extend(uses.get(&at)),
                Some(item) => line.push(item),
            }
        }
        lines.extend(definitions);
        lines
    }

    /// Finds the repeats of each length by splitting those that are one token shorter.
    fn repeats(&self) -> Vec<Repeat> {
        let mut repeats = vec![Repeat { length: 0, starts: (0..self.0.len()).collect() }];
        let mut done = 0;
        while let Some(shorter) = repeats.get(done).filter(|it| it.length < LONGEST_RUN) {
            let length = shorter.length + 1;
            let last = |&start: &usize| (self.0[start + length - 1].key, start);
            let mut keyed: Vec<_> = shorter.starts.iter().map(last).collect();
            keyed.sort_unstable();
            for alike in keyed.chunk_by(|a, b| a.0 == b.0).filter(|alike| alike.len() > 1) {
                repeats.push(Repeat { length, starts: alike.iter().map(|it| it.1).collect() });
            }
            done += 1;
        }
        repeats.split_off(1)
    }

    /// The bytes that a macro for `repeat` would save now. Drops the places where it would not.
    fn saving(&self, repeat: &mut Repeat) -> usize {
        let run = &self.0[repeat.starts.first().copied().unwrap_or(0)..][..repeat.length];
        let spaces = run.windows(2).filter(|pair| pair[0].is_word && pair[1].is_word).count();
        let width = run.iter().map(|cell| cell.width).sum::<usize>() + spaces;
        let (mut saving, mut end_of_last) = (0, 0);
        repeat.starts.retain(|&start| {
            let end = start + repeat.length;
            // The macro's name is a word, so it may need a space where the run needed none.
            let new_space = |outside: usize, inside: usize| {
                let neighbour = &self.0[outside];
                usize::from((neighbour.is_word || neighbour.is_taken) && !self.0[inside].is_word)
            };
            let cost = NAME + new_space(start - 1, start) + new_space(end, end - 1);
            let is_free = start >= end_of_last && self.0[start..end].iter().all(|it| !it.is_taken);
            if is_free && cost < width {
                saving += width - cost;
                end_of_last = end;
            }
            is_free && cost < width
        });
        saving.saturating_sub(DEFINITION + width)
    }
}

#[cfg(test)]
mod tests {
    use super::super::tokens::split;
    use super::{abbreviate, Item};

    fn expand<'a>(items: &[Item<'a>], macros: &[Vec<Item<'a>>]) -> Vec<&'a str> {
        let expand = |item: &Item<'a>| match *item {
            Item::Token(token) => vec![token],
            Item::Macro(index) => expand(&macros[index], macros),
        };
        items.iter().flat_map(expand).collect()
    }

    #[test]
    fn macros_expand_to_the_original_and_are_shorter() {
        let line = |n: usize| format!("if(a<{})goto b;a=f(a,{n})+f(a,1000000);", n % 7);
        let texts = [(0..50).map(line).collect(), String::new(), "a++;".repeat(99), line(3)];
        let pieces: Vec<_> = texts.iter().map(|text| split(text)).collect();
        let short = abbreviate(&pieces, str::len);
        let expanded: Vec<_> = short.pieces.iter().map(|it| expand(it, &short.macros)).collect();
        assert_eq!(expanded, pieces);
        let count = short.pieces.iter().chain(&short.macros).map(Vec::len).sum::<usize>();
        assert!(count < pieces.concat().len() / 3, "{count}");
    }

    #[test]
    fn a_run_that_would_not_pay_for_its_definition_stays() {
        assert!(abbreviate(&[split("return a;return b;")], str::len).macros.is_empty());
    }
}
