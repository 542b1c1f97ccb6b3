//! Short names, the shortest for what is used most.

use crate::bundle::c::body::Bodies;
use crate::bundle::c::expr::{CType, Callee, Form};
use crate::bundle::c::module::FunctionId;
use crate::bundle::c::reach::Reached;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub fn type_name(ctype: impl Into<CType>) -> &'static str {
    match ctype.into() {
        CType::I8 => "signed char",
        CType::I16 => "short",
        CType::Small | CType::I32 => "I",
        CType::U32 => "U",
        CType::I64 => "J",
        CType::U64 => "W",
        CType::F32 => "float",
        CType::F64 => "double",
    }
}

/// A name for a variable or a label: a letter, then a letter and a number.
pub fn short_name(rank: usize) -> String {
    // No `f` or `i`, which start the names of functions.
    const STEMS: &[u8] = b"abcdeghkmnpqrstuvwxz";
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

pub struct Functions(BTreeMap<FunctionId, usize>);

impl Functions {
    pub fn new(bodies: &Bodies, reached: &Reached) -> Functions {
        let forms = reached.functions.iter().flat_map(|id| bodies[id].forms());
        let calls = forms.filter_map(|form| match form {
            Form::Call(Callee::Function(id)) => Some(*id),
            _ => None,
        });
        Functions(ranks(calls.chain(reached.functions.iter().copied())))
    }

    pub fn name(&self, callee: Callee) -> String {
        match callee {
            Callee::Function(id) => format!("f{}", self.0[&id]),
            Callee::Indirect(ty) => format!("i{}", ty.0),
            Callee::Import(name) | Callee::Runtime(name) => name.to_owned(),
        }
    }
}
