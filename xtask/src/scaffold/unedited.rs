//! Tells whether a problem's code is still as `new` wrote it.

use super::template::{Template, CHECKER, INTERACTIVE, PLAIN};
use crate::workspace::Problem;
use std::fs::read_to_string;

/// The generator of a template makes games of Nim, so it can test only that template's solver.
/// Returns whether `problem` has such a generator and another program: an edited solver, or
/// `is_own_program` in its place.
pub fn has_unrelated_generator(problem: &Problem, is_own_program: bool) -> bool {
    let path = problem.package.manifest_path.with_file_name("tests/stress.rs");
    let (stress, main) = (read_to_string(path), read_to_string(&problem.main));
    let (stress, main) = (generator(&stress.unwrap_or_default()), code(&main.unwrap_or_default()));
    let has_generator = |template: &Template| generator(template.stress) == stress;
    let template = [PLAIN, CHECKER, INTERACTIVE].into_iter().find(has_generator);
    template.is_some_and(|template| is_own_program || code(template.main) != main)
}

/// The code of a `tests/stress.rs`, without the line that chooses its tests.
fn generator(text: &str) -> String {
    code(text.split("harness::stress_tests!").next().unwrap_or_default())
}

/// `text` without what an editor or rustfmt may change: comments, white space and commas.
fn code(text: &str) -> String {
    let lines = text.lines().filter_map(|line| line.split("//").next());
    let is_layout = |symbol: char| symbol.is_whitespace() || [',', '\u{feff}'].contains(&symbol);
    lines.flat_map(str::chars).filter(|&symbol| !is_layout(symbol)).collect()
}
