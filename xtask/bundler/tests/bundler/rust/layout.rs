//! How a bundle is laid out, and what it says of its size.

use super::{compiled, Crates};

#[test]
fn the_solver_comes_first_as_written() {
    let main = "// é\nuse sg_core::f;\n\nfn  main( ) {\n    f( ) ; /* odd */\n}\n";
    let source = Crates::new(main, "pub fn f() {}").bundle();
    assert!(source.starts_with(main), "{source}");
    let from_windows = format!("\u{feff}{}", main.replace('\n', "\r\n"));
    assert_eq!(Crates::new(from_windows, "pub fn f() {}").bundle(), source);
}

#[test]
fn a_solver_that_uses_no_library_gets_none() {
    let main = "fn main() {}\n";
    assert_eq!(Crates::new(main, "pub fn f() {}").bundle(), main);
}

#[test]
fn a_library_keeps_its_lines_its_comments_and_the_summaries_of_its_docs() {
    let library = "\
//! A library.
//!
//! More about it.

// About `gone`.
pub fn gone() {} // Also about it.

/// Doubles `x`.
///
/// # Examples
#[must_use]
pub fn double(x: u8) -> u8 {
    // Why.
    x  +  x // Aligned.
}

/// Gone too.
pub fn also_gone() {}
";
    let expected = "\
pub mod sg_core {
//! A library.

/// Doubles `x`.
pub fn double(x: u8) -> u8 {
    // Why.
    x  +  x // Aligned.
}
}
";
    let source = Crates::new("fn main() { let _ = sg_core::double(1); }", library).bundle();
    assert!(source.ends_with(expected), "{source}");
}

/// A library of `lines` pairs of statements, whose tokens must not all be joined.
fn long_library(lines: usize) -> Crates {
    let pair =
        "    let t = x < -y && &x != &&y.clone() as &i32 || x / *&y > 1 .max(x - -y); // Why.
    all += t as i32;\n";
    let body = pair.repeat(lines);
    let library =
        format!("pub fn f(x: i32, y: i32) -> i32 {{\n    let mut all = 0;\n{body}    all\n}}");
    Crates::new("fn main() { println!(\"{}\", sg_core::f(-9, 2)); }", &library)
}

#[test]
fn each_step_of_squeezing_is_taken_only_if_the_limit_demands_it() {
    let mut crates = long_library(20);
    let samples = ["; // Why.\n    all +=", ";\n    all +=", ";\n\tall +=", ";\n\tall+=", ";all+="];
    for sample in samples {
        let source = crates.bundle();
        assert!(source.contains(sample), "{sample} in {source}");
        assert!(source.lines().all(|line| line.len() <= 120), "{source}");
        assert_eq!(compiled(&source, "2024").run("").stdout, "20\n");
        let as_pasted = source.replace('\n', "\r\n").len();
        crates.solver.source_limit = Some(as_pasted);
        assert_eq!(crates.bundle(), source);
        crates.solver.source_limit = Some(as_pasted - 1);
    }
}

#[test]
fn a_long_line_of_a_library_is_broken_between_tokens() {
    let library = format!("pub const SUM: u32 = {}0;", "1 + ".repeat(100));
    let source = Crates::new("fn main() { print!(\"{}\", sg_core::SUM) }", &library).bundle();
    assert!(source.lines().all(|line| line.len() <= 120), "{source}");
    assert_eq!(compiled(&source, "2021").run("").stdout, "100");
}

#[test]
fn a_bundle_over_its_limit_gives_the_true_excess_and_its_largest_parts() {
    let main = "use sg_core::prelude::*;\nfn main() { io::run(|_| Ok(Engine::grundys_game().extend(9)?)) }";
    let mut solver = Crates::of_sg_core(main);
    solver.solver.source_limit = Some(10_000);
    let bundle = sg_bundle::rust_bundle(&solver.solver).unwrap();
    assert_eq!(bundle.parts.iter().map(|part| part.bytes).sum::<usize>(), bundle.source.len());
    let size = bundle.source.replace('\n', "\r\n").len();
    let warning = bundle.excess(10_000).unwrap();
    assert!(warning.contains(&format!(" {} over", size - 10_000)), "{warning}");
    let largest: Vec<_> = warning.lines().skip(1).take(2).collect();
    assert!(
        largest[0].ends_with("sg_core::engine") && largest[1].ends_with("sg_core::io"),
        "{warning}"
    );

    // With that many bytes more, it fits.
    solver.solver.source_limit = Some(size);
    assert_eq!(solver.bundle(), bundle.source);
}
