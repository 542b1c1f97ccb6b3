//! Solvers with Cargo features, and with the crates of their judge.

use crate::copy::in_a_copy;
use crate::scratch::{expect, Scratch, ECHO_MAIN, ECHO_MANIFEST};

const MANIFEST: &str = "crates/abc-1a/Cargo.toml";
const MAIN: &str = "crates/abc-1a/src/main.rs";

/// Nim in the format of the template.
const WITH_PROCONIO: &str = r#"use itertools::Itertools;
use proconio::{fastout, input};
use sg_core::prelude::*;

#[fastout]
fn main() {
    input! { cases: [[u64]] }
    for heaps in cases {
        let sum: Option<Nimber> = heaps.into_iter().map(Nimber).sum1();
        println!("{}", if sum.is_some_and(|sum| sum.is_win()) { "First" } else { "Second" });
    }
}
"#;

fn on_atcoder(dependencies: &str) -> Scratch {
    let scratch = Scratch::with_cases(&[("a.in", "1\n"), ("a.out", "1\n")]);
    scratch.set(&format!("judge = 'AtCoder'\n[dependencies]\n{dependencies}"));
    scratch
}

/// Runs `test` on a new problem of AtCoder that has these `dependencies`.
fn with_new_problem(dependencies: &str, test: impl FnOnce(&Scratch)) {
    in_a_copy(|scratch| {
        expect(0, &mut scratch.xtask("new abc-1a")).shows("cargo add -p abc-1a proconio@0.5.0");
        scratch.edit(MANIFEST, "\n[dependencies]", &format!("\n[dependencies]\n{dependencies}"));
        scratch.edit("crates/abc-1a/tests/stress.rs", "0..100_000", "0..99_999");
        test(scratch);
    });
}

#[test]
fn a_crate_that_the_judge_lacks_is_refused_with_the_cause() {
    let remedy = "; write `proconio = \"0.5.0\"`";
    for (dependency, judge, cause) in [
        ("proconio = '0.4'", "AtCoder", format!("asks for ^0.4, and AtCoder has 0.5.0{remedy}")),
        ("proconio = '0.6.0'", "AtCoder", "asks for ^0.6.0, and AtCoder has 0.5.0".into()),
        ("proconio = '>=0.4, <0.5'", "AtCoder", "AtCoder has 0.5.0".into()),
        ("proconio.git = 'file:///none'", "AtCoder", "does not come from crates.io".into()),
        ("io = { package = 'proconio', version = '0.5' }", "AtCoder", "renames it".into()),
        ("proconio = '0.5'", "Codeforces", "Codeforces is not known to offer it".into()),
        ("proconio = '0.5'\ntokio = '1'", "AtCoder", "`tokio`: it is not in the workspace".into()),
    ] {
        let scratch = on_atcoder(dependency);
        scratch.write(ECHO_MAIN, "\nuse proconio::input; use tokio::io;\nfn main() {}");
        let printed = expect(2, &mut scratch.xtask(&format!("bundle echo-1 --judge {judge}")));
        assert_eq!(printed.shows("main.rs:2: cannot bundle").shows(&cause).stdout, "");
    }
}

#[test]
fn the_features_of_a_solver_are_off_and_those_of_a_library_are_as_asked_for() {
    let scratch = on_atcoder(
        "helper = { path = '../helper', features = ['wide'] }\n\
         debug = { path = '../debug', optional = true }\n\
         [features]\ndefault = ['local']\nlocal = ['dep:debug']",
    );
    let library = |name: &str, more: &str, source: &str| {
        let manifest = format!("[package]\nname = '{name}'\nedition = '2021'\n{more}");
        scratch.write(&format!("crates/{name}/Cargo.toml"), manifest);
        scratch.write(&format!("crates/{name}/src/lib.rs"), source);
    };
    library("debug", "", "pub fn show() { eprintln!(env!(\"CARGO_PKG_NAME\")) }");
    library("inner", "[features]\non = []", "pub const IS_ON: bool = cfg!(feature = \"on\");");
    library(
        "helper",
        "[dependencies]\ninner = { path = '../inner', optional = true }\n\
         [features]\ndefault = ['fast']\nfast = []\nwide = ['inner/on']\nodd = []",
        "pub const ALL: bool = inner::IS_ON && \
         cfg!(all(feature = \"fast\", feature = \"wide\", feature = \"inner\", not(feature = \"odd\")));",
    );
    scratch.write(
        ECHO_MAIN,
        "fn main() { #[cfg(feature = \"local\")] debug::show(); print!(\"{}\", helper::ALL as u8) }",
    );
    expect(0, &mut scratch.xtask("verify echo-1"));
    assert!(!expect(0, &mut scratch.xtask("bundle echo-1")).stdout.contains("debug"));
}

#[test]
fn your_own_rust_is_compiled_as_the_judge_does() {
    let scratch = on_atcoder("");
    let chain = "fn main() { if let Some(n) = Some(1) && n > 0 { println!(\"{n}\") } }";
    scratch.write("sol.rs", chain);
    expect(0, &mut scratch.xtask("verify echo-1 --program sol.rs"));
    scratch.edit(ECHO_MANIFEST, "AtCoder", "Codeforces");
    expect(2, &mut scratch.xtask("verify echo-1 --program sol.rs")).shows("let chains");
    scratch.write("sol.rs", "fn main() { println!(\"{}\", cfg!(ONLINE_JUDGE) as u8) }");
    expect(0, &mut scratch.xtask("verify echo-1 --program sol.rs"));
}

#[test]
#[ignore = "builds a second workspace, downloads crates, and needs rust-src"]
fn the_judges_crates_stay_imports_and_the_check_compiles_against_them() {
    let dependencies = "proconio = { version = '0.5', features = ['derive'] }\nitertools = '0.14'";
    with_new_problem(dependencies, |scratch| {
        scratch.write(MAIN, WITH_PROCONIO);
        let printed = expect(0, &mut scratch.xtask("bundle abc-1a"));
        assert!(printed.shows("21 generated").stdout.starts_with(WITH_PROCONIO));
        expect(0, &mut scratch.xtask("verify abc-1a --bundled rust"));
        expect(2, &mut scratch.xtask("bundle abc-1a --lang c"))
            .shows("main.rs:1: cannot bundle the dependency `itertools`: a C bundle cannot");
    });
}

#[test]
#[ignore = "builds a second workspace, and downloads crates"]
fn what_only_a_later_release_has_fails_the_check() {
    with_new_problem("indexmap = '2.12'", |scratch| {
        let call = "indexmap::IndexSet::<u8>::new().pop_if(|_| true); io::run(solve);";
        scratch.edit(MAIN, "io::run(solve);", call);
        expect(0, &mut scratch.xtask("verify abc-1a"));
        expect(2, &mut scratch.xtask("bundle abc-1a"))
            .shows("with the judge's crates")
            .shows("pop_if");
        scratch.edit(MAIN, "pop_if(|_| true)", "pop()");
        expect(0, &mut scratch.xtask("bundle abc-1a"));
    });
}

#[test]
#[ignore = "builds a second workspace, and downloads crates"]
fn proconio_may_not_share_standard_input_with_io() {
    with_new_problem("proconio = '0.5'", |scratch| {
        scratch.edit(MAIN, "let cases: usize = io.next()?;", "proconio::input! { cases: usize }");
        expect(2, &mut scratch.xtask("bundle abc-1a")).shows("`input!` could miss the input");
        scratch.edit(MAIN, "let n = io.next()?;", "proconio::input! { heaps: [u64] }");
        scratch.edit(MAIN, "let heaps: Vec<u64> = io.vec(n)?;", "");
        expect(0, &mut scratch.xtask("bundle abc-1a")).shows("21 generated");
    });
}

#[test]
#[ignore = "downloads crates"]
fn your_own_rust_may_use_the_judges_crates() {
    let scratch = on_atcoder("");
    scratch.write(
        "sol.rs",
        "fn main() { proconio::input! { n: u64 } println!(\"{}\", ac_library::ModInt998244353::new(n)) }",
    );
    expect(0, &mut scratch.xtask("verify echo-1 --program sol.rs"));
}
