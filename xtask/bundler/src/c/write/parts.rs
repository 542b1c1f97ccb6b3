//! Tells what makes a bundle large.

use super::shorten::Sections;
use crate::c::ir::program::Function;
use crate::Part;
use std::collections::BTreeMap;

/// The sizes of `sections`, whose first functions are `functions`, with those grouped by module.
pub fn parts(sections: &Sections, functions: &[Function]) -> Vec<Part> {
    let mut sizes = BTreeMap::from([
        ("static data".to_owned(), sections.main.len()),
        ("the runtime and macros".to_owned(), sections.runtime.len() + sections.macros.len()),
    ]);
    for (function, text) in functions.iter().zip(&sections.functions) {
        *sizes.entry(module(&function.symbol)).or_default() += text.len();
    }
    sizes.into_iter().map(|(name, bytes)| Part { name, bytes }).collect()
}

/// The first modules on the path of the function `symbol`, or of the type whose method it is.
fn module(symbol: &str) -> String {
    let name = format!("{:#}", rustc_demangle::demangle(symbol));
    let is_in_path = |it: char| it.is_alphanumeric() || "_:".contains(it);
    let path = name.split(|it| !is_in_path(it)).find(|it| it.contains("::")).unwrap_or_default();
    // The Rust bundle is compiled as the crate `main`.
    let mut segments: Vec<_> = path.strip_prefix("main::").unwrap_or(path).split("::").collect();
    segments.pop();
    let modules = segments.into_iter().take_while(|it| it.starts_with(char::is_lowercase));
    match modules.take(3).collect::<Vec<_>>()[..] {
        [] if name.starts_with("__") => "the compiler's support code".into(),
        [] | ["solve" | "main", ..] => "the solver, with what is inlined into it".into(),
        ["sg_guest", ..] => "the allocator".into(),
        ref modules => modules.join("::"),
    }
}

#[cfg(test)]
mod tests {
    use super::module;

    #[test]
    fn functions_are_grouped_by_their_modules() {
        for (symbol, expected) in [
            ("_ZN4core3num7flt2dec8strategy6dragon15format_shortest17h0123456789abcdefE", "core::num::flt2dec"),
            ("_ZN4main7sg_core2io2Io4peek17h0123456789abcdefE", "sg_core::io"),
            ("_ZN58_$LT$alloc..string..String$u20$as$u20$core..fmt..Write$GT$9write_str17h0123456789abcdefE", "alloc::string"),
            ("_ZN4main5solve17h0123456789abcdefE", "the solver, with what is inlined into it"),
            ("sg_start", "the solver, with what is inlined into it"),
        ] {
            assert_eq!(module(symbol), expected);
        }
    }
}
