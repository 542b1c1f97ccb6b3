//! Writes the statements that copy the reached data into memory, which starts as zeros.

use super::WIDTH;
use crate::bundle::c::module::{Module, Referent, Segment};
use crate::bundle::c::reach::Reached;

/// C89 promises string literals of 509 bytes, once their pieces are joined.
const LONGEST_STRING: usize = 500;
/// A longer run of zeros costs more than a new statement.
const MOST_ZEROS: usize = 12;

pub fn statements(module: &Module, reached: &Reached) -> String {
    let mut text = String::new();
    for segment in &module.segments {
        let bytes = reached_bytes(segment, reached);
        let mut done = 0;
        while let Some(start) = (done..bytes.len()).find(|&at| bytes[at] != 0) {
            done = start + 1;
            for at in (start..bytes.len()).take(LONGEST_STRING).filter(|&at| bytes[at] != 0) {
                if at <= done + MOST_ZEROS {
                    done = at + 1;
                }
            }
            let (address, string) =
                (segment.address as usize + start, literal(&bytes[start..done]));
            text += &format!("memcpy(M+{address},{string},{});\n", done - start);
        }
    }
    text
}

/// The bytes of `segment`, with zeros for those that nothing reaches.
fn reached_bytes(segment: &Segment, reached: &Reached) -> Vec<u8> {
    let mut bytes = vec![0; segment.bytes.len()];
    let index =
        |address: u32| (address.saturating_sub(segment.address) as usize).min(segment.bytes.len());
    for referent in &reached.referents {
        if let Referent::Data { start, end } = *referent {
            let range = index(start)..index(end);
            bytes[range.clone()].copy_from_slice(&segment.bytes[range]);
        }
    }
    bytes
}

fn literal(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    let mut line_start = 0;
    for (at, &byte) in bytes.iter().enumerate() {
        if text.len() - line_start >= WIDTH {
            text += "\"\n\"";
            line_start = text.len();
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
