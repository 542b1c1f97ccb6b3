//! Refuses what would fail on a judge, or would silently mean something else there.
//!
//! That is: a dependency other than `sg-core`; `include!` and its relatives; `env!`; Cargo
//! features; a macro that the library exports; and, for C, the standard streams and `exit`, which
//! lead nowhere in WebAssembly. Library code is refused only if the solver reaches it.

use super::reach::Kept;
use super::tokens::{Class, Cursor};
use super::tree::{Origin, Tree};
use super::{Platform, Solver};
use anyhow::{bail, Result};

pub fn other_dependencies(tree: &Tree, solver: &Solver) -> Result<()> {
    let cause = |name| format!("cannot bundle the dependency `{name}`; a judge has only std");
    for name in &solver.other_dependencies {
        let word = name.replace('-', "_");
        for id in tree.ids().filter(|&id| tree[id].origin == Origin::Solver) {
            let names_crate = |at: &Cursor| {
                at.text(0) == word && (at.text(1) == "::" || matches!(at.text(-1), "use" | "crate"))
            };
            if let Some(at) = Cursor::over(tree.tokens(id)).find(names_crate) {
                return Err(tree[tree[id].file].error(at.token().range.start, cause(name)));
            }
        }
    }
    if let Some(name) = solver.other_dependencies.first() {
        bail!("the Cargo.toml of {}: {}", solver.name, cause(name));
    }
    Ok(())
}

pub fn unportable_code(tree: &Tree, kept: &Kept, platform: Platform) -> Result<()> {
    for &id in kept {
        let mut cfg_until = 0;
        for at in Cursor::over(tree.tokens(id)).filter(|at| at.is(0, Class::Word)) {
            let start = at.token().range.start;
            if matches!(at.text(0), "cfg" | "cfg_attr") && matches!(at.text(1), "(" | "!") {
                cfg_until = at.end_of_group();
            }
            if let Some(cause) = objection(at, tree[id].origin, platform, start < cfg_until) {
                return Err(tree[tree[id].file].error(start, cause));
            }
        }
    }
    Ok(())
}

fn objection(at: Cursor, origin: Origin, platform: Platform, in_cfg: bool) -> Option<String> {
    let for_c = platform == Platform::Wasm && origin == Origin::Solver;
    let calls_function = at.text(1) == "(" && at.text(2) == ")" && at.text(-1) != ".";
    let word = at.text(0);
    Some(match word {
        "include" | "include_str" | "include_bytes" if at.calls_macro() => {
            format!("cannot bundle `{word}!`: a judge gets no other file; paste its contents in")
        }
        "env" if at.calls_macro() => "cannot bundle `env!`: a judge lacks the variable".into(),
        "feature" if in_cfg && at.text(1) == "=" => {
            "cannot bundle a Cargo feature: a judge compiles without Cargo".into()
        }
        "macro_export" if origin == Origin::Library && at.text(-1) == "[" => {
            "cannot bundle an exported macro: it would leave the library's module".into()
        }
        "print" | "println" if for_c && at.calls_macro() => {
            format!("`{word}!` prints nothing in a C bundle; write to the solver's `Io`")
        }
        "stdin" | "stdout" if for_c && calls_function => {
            format!("`{word}()` leads nowhere in a C bundle; use the solver's `Io`")
        }
        "exit" if for_c && at.continues_path() && at.text(-2) == "process" => {
            "`process::exit` is a trap in a C bundle; return from the solver".into()
        }
        _ => return None,
    })
}
