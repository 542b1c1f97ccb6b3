//! Refuses a solver that uses one stream both through `Io` and through `std`.
//!
//! `Io` buffers both streams. So what `std` prints would come out too early, `process::exit` would
//! lose the buffered output, and `stdin()` would miss the buffered input.
//!
//! The uses of `std` are found by their names. The uses of `Io` cannot be: `words.next()` and
//! `writeln!(out)` may or may not be among them. So if there is any use of `std`, rustc checks a copy
//! of the bundle in which the methods of `Io` are deprecated, and its warnings show their callers.

use super::reach::Kept;
use super::tokens::Cursor;
use super::tree::{self, NodeId, Tree};
use super::{RustBundle, SG_CORE};
use crate::{rustc, Library, Solver};
use anyhow::Result;
use std::ffi::OsString;
use std::ops::Range;
use std::process::Command;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// The modules of `sg_core::io` whose functions print. The others read.
const PRINTING_MODULES: [&str; 2] = ["writer", "print"];

/// A crate of a judge whose macros read standard input.
struct Reader {
    name: &'static str,
    macros: &'static [&'static str],
}

const READERS: [Reader; 3] = [
    Reader { name: "proconio", macros: &["input", "input_interactive", "read_value"] },
    Reader { name: "text_io", macros: &["read", "scan", "try_read", "try_scan"] },
    Reader { name: "argio", macros: &["argio"] },
];

#[derive(Clone, Copy)]
enum Direction {
    Reads,
    Prints,
}

impl Direction {
    fn through_io(self) -> &'static str {
        match self {
            Direction::Reads => "reads through `Io`",
            Direction::Prints => "prints through `Io`",
        }
    }
}

/// Code that reaches a standard stream, or ends the process, without `Io`.
pub struct StandardUse {
    node: NodeId,
    offset: usize,
    /// As a message shows it.
    name: String,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Input,
    Output,
    Exit,
}

impl StandardUse {
    /// Those in the kept code of the user's own crates.
    pub fn all(tree: &Tree, kept: &Kept, externs: &[Library]) -> Vec<StandardUse> {
        let readers =
            READERS.iter().filter(|reader| externs.iter().any(|it| it.name == reader.name));
        let reading_macros: Vec<&str> = readers.flat_map(|reader| reader.macros).copied().collect();
        let own = || kept.iter().copied().filter(|&id| tree[tree[id].krate].name != SG_CORE);
        let tokens = || own().flat_map(|id| Cursor::over(tree.tokens(id)).map(move |at| (id, at)));
        let has_own_exit = tokens()
            .any(|(_, at)| at.text(0) == "exit" && matches!(at.text(-1), "fn" | "let" | "mut"));
        let found = tokens().filter_map(|(id, at)| {
            let one = StandardUse::at(id, at, &reading_macros)?;
            // An import counts only if it hides the name, so that the call is what gets reported.
            let is_import = matches!(tree[id].kind, tree::Kind::Import(_)) || at.is_in_import();
            let is_own = at.text(0) == "exit" && has_own_exit && at.text(-2) != "process";
            (!is_own && (!is_import || at.text(1) == "as")).then_some(one)
        });
        found.collect()
    }

    fn at(node: NodeId, at: Cursor, reading_macros: &[&str]) -> Option<StandardUse> {
        let word = at.text(0);
        let is_renamed = at.text(1) == "as" && at.is_in_import();
        let is_used = at.text(1) == "(" && !matches!(at.text(-1), "." | "fn")
            || at.continues_path()
            || is_renamed;
        let is_attribute = matches!(at.text(1), "]" | "(") && at.text(0) == "argio";
        // `input! { from source, .. }` reads what it is given.
        let is_called = at.calls_macro() && at.text(3) != "from";
        let (kind, name) = match (word, at.text(2)) {
            _ if reading_macros.contains(&word) && (is_called || is_renamed || is_attribute) => {
                (Kind::Input, format!("{word}{}", if is_attribute { "" } else { "!" }))
            }
            ("print" | "println", _) if at.calls_macro() => (Kind::Output, format!("{word}!")),
            ("stdout", _) if is_used => (Kind::Output, "stdout()".into()),
            ("stdin", _) if is_used => (Kind::Input, "stdin()".into()),
            ("exit", _) if is_used => (Kind::Exit, "process::exit".into()),
            ("from_raw_fd", "1") | ("\"/dev/stdout\"", _) => (Kind::Output, word.into()),
            ("from_raw_fd", "0") | ("\"/dev/stdin\"", _) => (Kind::Input, word.into()),
            _ => return None,
        };
        Some(StandardUse { node, offset: at.token().range.start, name, kind })
    }

    /// An error at its line: its name, the `fault`, and the way to write it.
    pub fn error(&self, tree: &Tree, fault: &str) -> anyhow::Error {
        let remedy = match self.kind {
            Kind::Input => "read with `io.next()?` or `io.line()?` instead",
            Kind::Output => "print with `writeln!(io, ...)`, or with `eprintln!` for debugging",
            Kind::Exit => "leave the solver with `return Ok(())` instead",
        };
        tree[tree[self.node].file].error(self.offset, format!("`{}` {fault}; {remedy}", self.name))
    }
}

/// Fails at the first of `uses` that conflicts with a use of `Io` in `rust`.
pub fn refuse_mixing(
    tree: &Tree,
    uses: &[StandardUse],
    rust: &RustBundle,
    solver: &Solver,
) -> Result<()> {
    if uses.is_empty() {
        return Ok(());
    }
    let mut marker = Marker::default();
    marker.visit_file(&syn::parse_file(&rust.bundle.source)?);
    // `io::run_on` alone works on text in memory.
    if !marker.runs_on_standard_streams {
        return Ok(());
    }
    let mut command = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    command.args(["-O", "--emit=metadata", "--force-warn=deprecated"]);
    command.args(["--edition", solver.edition.year()]);
    for Library { name, root } in &solver.externs {
        let root = std::path::absolute(root)?;
        let mut option = OsString::from(format!("--extern={name}="));
        option.push(&root);
        command.arg(option).arg("-L").arg(root.with_file_name(""));
    }
    let source = marker.marked(&rust.bundle.source);
    let warnings = rustc::compile(command, &source, &rust.lines, &solver.cfgs)?.warnings;
    for one in uses {
        let (direction, fault) = match one.kind {
            Kind::Input => (Direction::Reads, "could miss the input that `Io` has buffered"),
            Kind::Output => (Direction::Prints, "could print before what `Io` has buffered"),
            Kind::Exit => (Direction::Prints, "could lose the output that `Io` has buffered"),
        };
        let through_io = direction.through_io();
        let calls = warnings.iter().filter(|warning| warning.message.ends_with(through_io));
        let mut lines = calls.filter_map(rustc::line_of);
        if let Some(line) = lines.find(|line| !marker.library_lines.contains(line)) {
            let place = rust.lines.source_of(line).map(|place| format!(" at {place}"));
            let note = format!("note: the solver {through_io}{}", place.unwrap_or_default());
            anyhow::bail!("{}\n{note}", one.error(tree, fault));
        }
    }
    Ok(())
}

/// Finds the functions of `sg_core::io` with which a solver reads and prints.
#[derive(Default)]
struct Marker {
    /// The modules around what is being visited.
    path: Vec<String>,
    /// The lines of the module `sg_core`.
    library_lines: Range<usize>,
    runs_on_standard_streams: bool,
    marks: Vec<Mark>,
}

struct Mark {
    /// The byte at which the function starts.
    offset: usize,
    direction: Direction,
}

impl Marker {
    /// `source` with each function deprecated. No line moves.
    fn marked(&self, source: &str) -> String {
        let mut text = source.to_owned();
        for Mark { offset, direction } in self.marks.iter().rev() {
            text.insert_str(*offset, &format!("#[deprecated = {:?}] ", direction.through_io()));
        }
        text
    }

    fn is_in_io(&self) -> bool {
        matches!(&self.path[..], [library, module, ..] if library == SG_CORE && module == "io")
    }

    fn mark(&mut self, start: &impl Spanned) {
        let prints = self.path.last().is_some_and(|it| PRINTING_MODULES.contains(&it.as_str()));
        let direction = if prints { Direction::Prints } else { Direction::Reads };
        self.marks.push(Mark { offset: start.span().byte_range().start, direction });
    }
}

impl Visit<'_> for Marker {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.path.push(module.ident.to_string());
        if self.path == [SG_CORE] {
            self.library_lines = module.span().start().line..module.span().end().line + 1;
        }
        visit::visit_item_mod(self, module);
        self.path.pop();
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.runs_on_standard_streams |= self.is_in_io() && function.sig.ident == "run";
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        let is_io = |ty: &syn::TypePath| ty.path.segments.last().is_some_and(|it| it.ident == "Io");
        if self.is_in_io() && matches!(&*block.self_ty, syn::Type::Path(ty) if is_io(ty)) {
            visit::visit_item_impl(self, block);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if matches!(method.vis, syn::Visibility::Public(_)) && method.sig.ident != "flush" {
            self.mark(&method.vis);
        }
    }

    /// These are the methods of `Print` and `FromInput`, which take the `Io` as an argument.
    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        if self.is_in_io() {
            self.mark(&method.sig);
        }
    }
}
