//! Inputs that no judge would send.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, Index};

/// Bytes that readers often handle wrongly.
const INSERTIONS: &[&[u8]] = &[
    b"",
    b" ",
    b"\n",
    b"0",
    b"1",
    b" 0 ",
    b"-",
    b"+",
    b"*",
    b"\0",
    b"\x1a",
    b"\xc2",
    b"\xc2\xa0",
    b" 4294967296 ",
    b" 18446744073709551615 ",
    b" 18446744073709551616 ",
];

/// Replaces `removed` bytes at `place` with `inserted`.
#[derive(Clone, Debug)]
struct Edit {
    place: Index,
    removed: usize,
    inserted: Vec<u8>,
}

/// Texts from `valid` with a few edits each, and some arbitrary bytes.
pub fn damaged(valid: impl Strategy<Value = Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let inserted =
        prop_oneof![4 => select(INSERTIONS).prop_map(Vec::from), 1 => vec(any::<u8>(), 1)];
    let removed = prop_oneof![9 => 0..3usize, 1 => Just(usize::MAX)];
    let edit = (any::<Index>(), removed, inserted).prop_map(|(place, removed, inserted)| Edit {
        place,
        removed,
        inserted,
    });
    let edited = (valid, vec(edit, 1..4)).prop_map(|(mut bytes, edits)| {
        for Edit { place, removed, inserted } in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..start.saturating_add(removed).min(bytes.len()), inserted);
        }
        bytes
    });
    prop_oneof![9 => edited, 1 => vec(any::<u8>(), 0..40)]
}
