//! Writes the statements that put static data into memory, which starts as zeros.
//!
//! Bytes that repeat earlier ones, as in a filled array, become one `init_repeat`. Others become a
//! string: as text, or packed at 13 bits to two characters if that is shorter.

use crate::c::ir::program::Data;
use std::collections::HashMap;

/// In bytes of data. Packed, it stays within the 509 characters that C89 promises for a string.
const LONGEST_STRING: usize = 400;
/// A string is written in pieces of about this many characters, so that it can span lines.
const PIECE: usize = 110;
/// A longer run of zeros costs more than a new statement.
const MOST_ZEROS: usize = 8;
/// A repeat with fewer bytes than this that are not zero costs more than a string.
const SHORTEST_REPEAT: usize = 24;
/// Repeats are looked up by this many bytes.
const KEY: usize = 8;
/// How many of the latest places with the same key are tried.
const MOST_CANDIDATES: usize = 8;
/// What packing must save in one string, since it needs a decoder.
const LEAST_GAIN: usize = 40;

pub fn statements(data: &Data) -> String {
    let Data { address, bytes } = data;
    let address = |at| *address as usize + at;
    let mut text = String::new();
    let mut earlier = Earlier { bytes, places: HashMap::new() };
    // The bytes that wait to be written as a string.
    let mut pending = 0..0;
    let mut at = 0;
    while let Some(zeros) = bytes[at..].iter().position(|&byte| byte != 0) {
        at += zeros;
        let repeat = earlier.longest_repeat(at);
        let is_far = zeros > MOST_ZEROS || at - pending.start >= LONGEST_STRING;
        if repeat.is_some() || is_far || pending.is_empty() {
            text += &string(address(pending.start), &bytes[pending]);
            pending = at..at;
        }
        if let Some(Repeat { distance, length }) = repeat {
            text += &format!("init_repeat({},{distance},{length});", address(at));
            at += length;
        } else {
            at += 1;
            pending.end = at;
        }
    }
    text + &string(address(pending.start), &bytes[pending])
}

struct Repeat {
    distance: usize,
    length: usize,
}

/// The places that have been passed, by the bytes that start there.
struct Earlier<'a> {
    bytes: &'a [u8],
    places: HashMap<&'a [u8], Vec<usize>>,
}

impl Earlier<'_> {
    fn longest_repeat(&mut self, at: usize) -> Option<Repeat> {
        let rest = &self.bytes[at..];
        let places = self.places.entry(rest.get(..KEY)?).or_default();
        // In an array of equal rows, the first place is the start of a row.
        let candidates = places.iter().rev().take(MOST_CANDIDATES).chain(places.first());
        let repeats = candidates.map(|&from| {
            let equal = self.bytes[from..].iter().zip(rest).take_while(|(a, b)| a == b).count();
            let length = rest[..equal].iter().rposition(|&byte| byte != 0).map_or(0, |it| it + 1);
            Repeat { distance: at - from, length }
        });
        let longest = repeats.max_by_key(|repeat| repeat.length);
        places.push(at);
        longest.filter(|repeat| {
            rest[..repeat.length].iter().filter(|&&byte| byte != 0).nth(SHORTEST_REPEAT).is_some()
        })
    }
}

fn string(address: usize, bytes: &[u8]) -> String {
    if bytes.is_empty() {
        return String::new();
    }
    let text = format!("init_text({address},{},{});", literal(bytes), bytes.len());
    let packed = format!("init_packed({address},{},{});", literal(&packed(bytes)), bytes.len());
    if packed.len() + LEAST_GAIN < text.len() {
        packed
    } else {
        text
    }
}

/// The characters that `init_packed` turns into `bytes`.
fn packed(bytes: &[u8]) -> Vec<u8> {
    let bit = |at: usize| bytes.get(at / 8).map_or(0, |&byte| u32::from(byte >> (at % 8) & 1));
    let digits = (0..8 * bytes.len()).step_by(13).flat_map(|start| {
        let value: u32 = (0..13).map(|offset| bit(start + offset) << offset).sum();
        [value % 91, value / 91]
    });
    digits.map(|digit| b'#' + digit as u8).map(|it| it + u8::from(it >= b'\\')).collect()
}

fn literal(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    let mut piece_start = 0;
    for (at, &byte) in bytes.iter().enumerate() {
        if text.len() - piece_start >= PIECE {
            text += "\"\"";
            piece_start = text.len();
        }
        let before_digit = bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
        match byte {
            // Two question marks may start a trigraph.
            b'"' | b'\\' | b'?' => text.extend(['\\', byte.into()]),
            b' '..=b'~' => text.push(byte.into()),
            _ if before_digit => text += &format!("\\{byte:03o}"),
            _ => text += &format!("\\{byte:o}"),
        }
    }
    text + "\""
}

#[cfg(test)]
mod tests {
    use super::{literal, packed, statements, Data};

    fn written(bytes: Vec<u8>) -> String {
        statements(&Data { address: 100, bytes })
    }

    #[test]
    fn a_literal_has_no_trigraph_and_no_escape_that_runs_on() {
        assert_eq!(literal(b"??/\"\\\x01a\x017\xff"), r#""\?\?/\"\\\1a\0017\377""#);
    }

    #[test]
    fn zeros_are_left_out() {
        let bytes = [&[0; 3][..], b"a\0b", &[0; 50], b"c", &[0; 50]].concat();
        assert_eq!(written(bytes), r#"init_text(103,"a\0b",3);init_text(156,"c",1);"#);
        assert_eq!(written(vec![0; 50]), "");
    }

    #[test]
    fn a_fill_costs_the_same_at_any_length() {
        assert_eq!(
            written(vec![255; 40_000]),
            r#"init_text(100,"\377",1);init_repeat(101,1,39999);"#
        );
        assert_eq!(
            written([1, 0, 0, 0].repeat(1000)),
            r#"init_text(100,"\1",1);init_repeat(104,4,3993);"#
        );
        let row = [vec![7; 100], vec![0, 1]].concat();
        assert!(written(row.repeat(500)).ends_with("init_repeat(202,102,50898);"));
    }

    #[test]
    fn binary_data_is_packed_in_strings_that_c89_takes() {
        assert_eq!(packed(&[57, 0b0110_0000, 0b0001_0000]), b"]#K$");
        let text = written(
            (1..=3600u32).map(|n| (n.pow(2).wrapping_mul(2_654_435_761) >> 24) as u8).collect(),
        );
        assert!(text.len() < 3600 * 4 / 3, "{}", text.len());
        assert_eq!(text.matches("init_packed").count(), 9);
    }
}
