//! What `bundle` checks before it emits anything.

use crate::scratch::{expect, repository, xtask, Scratch, ECHO_MAIN, ECHO_MANIFEST};

fn passing() -> Scratch {
    Scratch::with_cases(&[("a.in", "a\n"), ("a.out", "a\n")])
}

#[test]
fn a_bundle_is_emitted_only_if_it_passes() {
    let scratch = Scratch::with_cases(&[("a.in", "a\n"), ("a.out", "b\n")]);
    scratch.write("kept.rs", "old");
    assert_eq!(expect(1, &mut scratch.xtask("bundle echo-1")).shows("WA echo-1/a").stdout, "");
    expect(1, &mut scratch.xtask("bundle echo-1 -o kept.rs"));
    assert_eq!(scratch.read("kept.rs"), "old");
    expect(0, &mut scratch.xtask("bundle echo-1 --no-check"))
        .shows("fn main()")
        .shows("not checked");
    scratch.write("testdata/echo-1/a.out", "a\n");
    let printed = expect(0, &mut scratch.xtask("bundle echo-1"));
    printed.shows("fn main()").shows(&format!("{} bytes of Rust", printed.stdout.len()));
    printed.shows("warning: only the stored cases were run: it has no tests/stress.rs");
    assert_eq!(expect(0, &mut scratch.xtask("bundle echo-1 -o kept.rs")).stdout, "");
    assert_eq!(scratch.read("kept.rs"), printed.stdout);
}

#[test]
fn its_libraries_are_bundled_and_no_source_is_replaced() {
    let scratch = passing();
    scratch.set("[dependencies]\nmine = { package = 'my-lib', path = '../my-lib' }");
    scratch.write("crates/my-lib/Cargo.toml", "[package]\nname = 'my-lib'\nedition = '2021'\n");
    scratch.write("crates/my-lib/src/lib.rs", "pub const TEXT: &str = \"a\";");
    scratch.write("crates/echo-1/src/lib.rs", "pub fn text() -> &'static str { mine::TEXT }");
    scratch.write("far.rs", "pub fn print(text: &str) { println!(\"{text}\") }");
    scratch.write(
        ECHO_MAIN,
        "#[path = \"../../../far.rs\"]\nmod far;\nfn main() { far::print(echo_1::text()) }",
    );
    expect(0, &mut scratch.xtask("bundle echo-1")).shows("1 case passed");
    let before = scratch.tree("crates");
    for file in ["main.rs", "lib.rs", "../Cargo.toml", "../../my-lib/src/lib.rs", "../../../far.rs"]
    {
        let mut bundle = scratch.xtask(&format!("bundle echo-1 --no-check -o {file}"));
        expect(2, bundle.current_dir(scratch.path("crates/echo-1/src")))
            .shows("would replace a source");
    }
    assert!(scratch.tree("crates") == before);
    for _ in 0..2 {
        expect(0, &mut scratch.xtask("bundle echo-1 --no-check -o crates/echo-1/src/submit.rs"));
    }
}

#[test]
fn it_is_compiled_in_the_judges_edition() {
    let scratch = passing();
    scratch.set("judge = 'Library Checker'");
    scratch.write(
        ECHO_MAIN,
        "extern \"C\" {} fn main() { println!(\"{}\", u8::try_from(97).unwrap() as char) }",
    );
    expect(2, &mut scratch.xtask("bundle echo-1")).shows("does not compile in edition 2024");
    expect(2, &mut scratch.xtask("bundle echo-1 --judge yukicoder"))
        .shows("does not compile in edition 2024");
    expect(2, &mut scratch.xtask("bundle echo-1 --judge zoj --lang rust"))
        .shows("does not compile in edition 2018");
    expect(0, &mut scratch.xtask("bundle echo-1 --judge Codeforces"))
        .shows("Codeforces takes 64000 (assumed)");
    expect(2, &mut scratch.xtask("bundle echo-1 --judge Nowhere")).shows("the judges are POJ, HDU");
    scratch.edit(ECHO_MANIFEST, "Library Checker", "HDOJ");
    expect(0, &mut scratch.xtask("bundle echo-1 --no-check -o a.rs")).shows("HDU takes no Rust");
}

#[test]
fn it_is_compiled_with_the_judges_cfg() {
    let scratch = passing();
    scratch.write(ECHO_MAIN, "fn main() { if !cfg!(ONLINE_JUDGE) { println!(\"a\") } }");
    expect(0, &mut scratch.xtask("bundle echo-1 --judge AtCoder"));
    expect(1, &mut scratch.xtask("bundle echo-1 --judge Codeforces")).shows("WA echo-1/a");
}

#[test]
fn a_file_over_the_limit_is_written_only_unchecked() {
    let scratch = passing();
    scratch.write(ECHO_MAIN, scratch.read(ECHO_MAIN) + &"// A comment.\n".repeat(1200));
    for output in ["", "-o main.rs"] {
        let printed = expect(1, &mut scratch.xtask(&format!("bundle echo-1 --judge PTA {output}")));
        printed.shows("over the limit of 16000").shows("the solver, as written");
        assert!(printed.stdout.is_empty() && !scratch.path("main.rs").exists());
    }
    expect(0, &mut scratch.xtask("bundle echo-1 --judge PTA -o main.rs --no-check"))
        .shows("over the limit of 16000");
    assert!(scratch.read("main.rs").len() > 16_000);
}

#[test]
fn a_problem_that_uses_files_is_refused() {
    let scratch = passing();
    scratch.set("input-file = 'input.txt'\noutput-file = 'output.txt'");
    let cause = "wants a program to read \"input.txt\" and write \"output.txt\"";
    assert_eq!(expect(2, &mut scratch.xtask("bundle echo-1")).shows(cause).stdout, "");
    expect(0, &mut scratch.xtask("verify echo-1")).shows(cause);
    expect(0, &mut scratch.xtask("bundle echo-1 --no-check")).shows("fn main()");
}

#[test]
#[ignore = "needs rust-src"]
fn the_language_is_the_one_that_the_judge_takes_unless_another_is_named() {
    let scratch = Scratch::empty();
    for (arguments, language) in [
        ("poj-1704", "C"),
        ("zoj-3529 -o submission", "C"),
        ("poj-1704 --judge Luogu", "Rust"),
        ("poj-1704 -o main.rs", "Rust"),
        ("poj-1704 --lang rust -o main.c", "Rust"),
        ("arc-091f", "Rust"),
        ("arc-091f -o MAIN.C", "C"),
    ] {
        let (arguments, output) = arguments.split_once(" -o ").unwrap_or((arguments, "any"));
        let mut bundle = xtask(repository(), &format!("bundle --no-check {arguments} -o"));
        expect(0, bundle.arg(scratch.path(output))).shows(&format!("bytes of {language};"));
        assert_eq!(scratch.read(output).starts_with("/* Generated"), language == "C");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs rust-src"]
fn c_passes_where_it_writes_crlf() {
    let scratch = Scratch::empty();
    let wrapper = "#!/bin/bash\n\"$0.real\" >\"$0.$$\" 2>\"$0.$$e\"; status=$?\n\
                   sed 's/$/\\r/' \"$0.$$\"; sed 's/$/\\r/' \"$0.$$e\" >&2; exit $status";
    scratch.write("wrapper", wrapper);
    let wrap = format!("mv main main.real && install {:?} main", scratch.path("wrapper"));
    scratch.script("cc", &format!("cc \"$@\" && {wrap}"));
    let mut bundle = xtask(repository(), "bundle poj-1704 --lang c");
    expect(0, bundle.env("CC", scratch.path("cc"))).shows(" passed, and 21 generated inputs");
}
