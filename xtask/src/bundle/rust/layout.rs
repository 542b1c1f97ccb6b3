//! Lays out the library without its comments, as generously as a judge's size limit allows.
//!
//! It works on tokens, so literals stay intact. A gap closes only if the tokens
//! on either side cannot be read as one: `x < -y` never becomes `x<-y`.

use super::locals;
use super::tokens::{flatten, Class, Token};
use anyhow::{anyhow, Context, Result};
use proc_macro2::TokenStream;

/// Limits on the size of a submission that judges are known for, in bytes.
const LIMITS: [usize; 3] = [16_000, 32_000, 64_000];
/// The pairs of marks that mean something as a pair.
const COMPOUNDS: &str =
    ":: .. .= -> => <- << >> && || == != <= >= += -= *= /= %= ^= &= |= // /* ##";
const BROKEN: &str = "the pruned library does not parse";
const SPACES_IN_A_TAB: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// The original lines and spaces, indented with tabs.
    Roomy,
    /// The original lines, without optional spaces.
    Tight,
    /// A line for each statement, without optional spaces.
    Statements,
    /// A line for each item or method, without optional spaces.
    Dense,
}

/// Lays out `source` to share a file with `other_bytes`. It meets the lowest of the known limits
/// that it can while keeping a statement to a line, and goes further only to meet `judge_limit`.
pub fn fit(source: &str, other_bytes: usize, judge_limit: Option<usize>) -> Result<String> {
    let stream: TokenStream = source.parse().map_err(|_| anyhow!(BROKEN))?;
    let tokens = flatten(stream.clone(), source);
    let shortened = locals::shortened(&tokens, &syn::parse2(stream).context(BROKEN)?);
    let texts = [
        Layout::Roomy.write(&tokens, source),
        Layout::Tight.write(&tokens, source),
        Layout::Statements.write(&tokens, source),
        Layout::Dense.write(&tokens, source),
        Layout::Dense.write(&shortened, source),
    ];
    let within =
        |texts: &[String], limit| texts.iter().position(|it| other_bytes + it.len() <= limit);
    let judge_limit = judge_limit.unwrap_or(usize::MAX);
    let mut limits = LIMITS.into_iter().filter(|&limit| limit <= judge_limit);
    let readable = limits.find_map(|limit| within(&texts[..3], limit));
    Ok(texts[readable.or_else(|| within(&texts, judge_limit)).unwrap_or(0)].clone())
}

impl Layout {
    fn write(self, tokens: &[Token], source: &str) -> String {
        let mut text = String::new();
        for (index, token) in tokens.iter().enumerate() {
            if let Some(before) = tokens[..index].last() {
                text += &self.gap(before, &source[before.range.end..token.range.start], token);
            }
            let is_raw =
                token.class == Class::Word && source[token.range.clone()].starts_with("r#");
            text += if is_raw { "r#" } else { "" };
            text += &token.text;
        }
        text + "\n"
    }

    /// What stands for the white space and comments in `original`.
    fn gap(self, before: &Token, original: &str, after: &Token) -> String {
        if let Some((lines, indent)) = original.rsplit_once('\n') {
            let paragraph = lines.split('\n').skip(1).any(|line| line.trim().is_empty());
            let at_edge = before.class == Class::Open || after.class == Class::Close;
            let depth = depth(indent);
            match self {
                Layout::Roomy if paragraph && !at_edge => return format!("\n\n{}", tabs(depth)),
                Layout::Roomy | Layout::Tight => return format!("\n{}", tabs(depth)),
                _ if after.class == Class::Close || before.text == "]" => {}
                _ if paragraph || depth == 0 => return "\n".into(),
                Layout::Statements if before.text == ";" => return "\n\t".into(),
                Layout::Statements | Layout::Dense => {}
            }
        }
        let spaced = !original.is_empty() && (self == Layout::Roomy || would_merge(before, after));
        if spaced { " " } else { "" }.into()
    }
}

fn tabs(depth: usize) -> String {
    "\t".repeat(depth)
}

fn depth(line: &str) -> usize {
    let widths = line.chars().map_while(|symbol| match symbol {
        ' ' => Some(1),
        '\t' => Some(SPACES_IN_A_TAB),
        _ => None,
    });
    widths.sum::<usize>() / SPACES_IN_A_TAB
}

/// Whether some edition would read the two tokens differently with nothing between them.
fn would_merge(before: &Token, after: &Token) -> bool {
    use Class::{Literal, Mark, Word};
    let (left, right) = (before.text.as_str(), after.text.as_str());
    match (before.class, after.class) {
        (Word | Literal, Word | Literal) => true,
        // A word may be taken for a prefix, and a point for part of a number.
        (Word, Mark) => matches!(right, "#" | "'"),
        (Literal, Mark) => matches!(right, "#" | "'" | "." | ".."),
        (Mark, Literal) => matches!(left, "#" | "."),
        (Mark, Mark) => {
            let seam = format!("{}{}", &left[left.len() - 1..], &right[..1]);
            COMPOUNDS.split(' ').any(|compound| compound == seam)
        }
        _ => false,
    }
}
