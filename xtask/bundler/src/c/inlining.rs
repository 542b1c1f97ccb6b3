//! Withdraws forced inlining, for a bundle that must be small.

use proc_macro2::{TokenStream, TokenTree};

/// `source` with `#[inline]` for every `#[inline(always)]`. No token moves.
pub fn without_forced_inlining(source: &str) -> String {
    let mut text = source.to_owned();
    // What does not parse is left for rustc to report.
    blank_always(source.parse().unwrap_or_default(), &mut text);
    text
}

fn blank_always(tokens: TokenStream, text: &mut String) {
    for token in tokens {
        let TokenTree::Group(group) = token else { continue };
        let range = group.span().byte_range();
        if &text[range.clone()] == "[inline(always)]" {
            text.replace_range(range, "[inline        ]");
        } else {
            blank_always(group.stream(), text);
        }
    }
}

#[test]
fn attributes_change_and_strings_do_not() {
    let source =
        |attribute| format!("impl A {{ {attribute} fn é() {{ \"#[inline(always)]\"; }} }}");
    assert_eq!(without_forced_inlining(&source("#[inline(always)]")), source("#[inline        ]"));
}
