//! Short names, the shortest for what is used most.

use crate::c::ir::expr::{CType, Callee};
use crate::c::ir::Type;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub fn type_name(ctype: impl Into<CType>) -> &'static str {
    match ctype.into() {
        CType::I8 => "signed char",
        CType::I16 => "short",
        CType::Small | CType::I32 => "i32",
        CType::U32 => "u32",
        CType::I64 => "i64",
        CType::U64 => "u64",
        CType::F32 => "float",
        CType::F64 => "double",
    }
}

pub fn result_name(result: Option<Type>) -> &'static str {
    result.map_or("void", type_name)
}

/// A name for a function, a type or a macro: a capital, then also a small letter, then also a
/// number. System headers define names of other forms, such as `R0` and `PC`.
pub fn global_name(rank: usize) -> String {
    let letter = |first: u8, index: usize| char::from(first + (index % 26) as u8);
    let Some(rest) = rank.checked_sub(26) else { return letter(b'A', rank).into() };
    let number = (rest / (26 * 26)).checked_sub(1).map_or(String::new(), |it| it.to_string());
    format!("{}{}{number}", letter(b'A', rest), letter(b'a', rest / 26))
}

/// A name for a variable or a label: a letter, then a letter and a number.
pub fn local_name(rank: usize) -> String {
    // Without the starts of `i32` and `u32`, and of `j0` and `y0` of <math.h>.
    const STEMS: &[u8] = b"abcdefghkmnopqrstvwxz";
    match rank.checked_sub(26) {
        None => char::from(b'a' + rank as u8).into(),
        Some(rest) => format!("{}{}", char::from(STEMS[rest % STEMS.len()]), rest / STEMS.len()),
    }
}

/// Numbers the distinct `uses` from 0, the most frequent first.
pub fn ranks<T: Copy + Ord>(uses: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    uses.for_each(|item| *counts.entry(item).or_insert(0usize) += 1);
    let mut items: Vec<_> = counts.keys().copied().collect();
    items.sort_by_key(|item| Reverse(counts[item]));
    items.into_iter().zip(0..).collect()
}

/// The name of a function, before it is shortened.
pub fn callee_name(callee: Callee) -> String {
    match callee {
        Callee::Function(id) => format!("function{}", id.0),
        Callee::Indirect(ty) => format!("indirect{}", ty.0),
        Callee::Runtime(name) => name.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::{global_name, local_name, ranks};
    use std::collections::{BTreeMap, BTreeSet};

    #[test]
    fn short_names_are_distinct() {
        let names = (0..20_000).flat_map(|rank| [global_name(rank), local_name(rank)]);
        assert_eq!(names.collect::<BTreeSet<_>>().len(), 40_000);
        assert_eq!([0, 25, 26, 701, 702].map(global_name), ["A", "Z", "Aa", "Zz", "Aa0"]);
    }

    #[test]
    fn the_most_frequent_ranks_first() {
        assert_eq!(ranks("abcbcc".chars()), BTreeMap::from([('c', 0), ('b', 1), ('a', 2)]));
    }
}
