//! What the bundler returns.

use std::cmp::Reverse;
use std::path::PathBuf;

/// How many parts a message names.
const LARGEST_SHOWN: usize = 5;

/// One file for a judge. If it is over the limit, it is the smallest form that the bundler has.
#[derive(Clone, Debug)]
pub struct Bundle {
    pub source: String,
    /// What the source is made of, in any order.
    pub parts: Vec<Part>,
    /// The source files that were read to make it.
    pub files: Vec<PathBuf>,
}

/// A piece of a bundle that its author would recognise, such as a module or a function.
#[derive(Clone, Debug)]
pub struct Part {
    pub name: String,
    pub bytes: usize,
}

/// A browser sends each line end of a pasted text as CRLF.
pub(crate) fn size_as_pasted(source: &str) -> usize {
    source.len() + source.matches('\n').count()
}

impl Bundle {
    /// Its bytes as a judge receives them.
    pub fn size(&self) -> usize {
        size_as_pasted(&self.source)
    }

    pub(crate) fn fits(&self, limit: Option<usize>) -> bool {
        limit.is_none_or(|limit| self.size() <= limit)
    }

    /// If the source has more than `limit` bytes, says by how many, and which parts are largest.
    pub fn excess(&self, limit: usize) -> Option<String> {
        let size = self.size();
        let excess = size.checked_sub(limit).filter(|&excess| excess > 0)?;
        let mut text = format!(
            "the bundle has {size} bytes with CRLF line ends, {excess} over the limit of {limit}"
        );
        let mut parts: Vec<_> = self.parts.iter().collect();
        parts.sort_by_key(|part| Reverse(part.bytes));
        if !parts.is_empty() {
            text += "; its largest parts, in bytes:";
        }
        for Part { name, bytes } in parts.into_iter().take(LARGEST_SHOWN) {
            text += &format!("\n{bytes:>9}  {name}");
        }
        Some(text)
    }
}
