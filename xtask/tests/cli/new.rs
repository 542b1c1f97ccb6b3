use crate::scratch::{expect, Scratch};
use serde_json::json;

pub const TITLE: &str =
    "A. \"Nim\" '''\\ {id}\n[dependencies]\u{1} */ ```<b> [x] http://a.b \u{202e}石";

pub fn statement() -> serde_json::Value {
    let tests =
        [json!({"input": "1\n1\n5\n", "output": "First\n"}), json!({"input": "0", "output": ""})];
    json!({"name": TITLE, "group": "AtCoder - ABC 1", "url": "\"", "timeLimit": 2500.0, "memoryLimit": 256, "tests": tests})
}

#[test]
fn text_from_a_statement_stays_text() {
    let scratch = Scratch::with_cases(&[]);
    let shared =
        "[workspace.package]\nversion = '0.1.0'\nedition = '2021'\nrust-version = '1.63'\n\
                  [workspace.dependencies]\nsg-core = '1'\nharness = '1'\n[workspace.lints]\n";
    scratch.write("Cargo.toml", scratch.read("Cargo.toml") + shared);
    scratch.write("it.json", format!("\u{feff}{}", statement()));
    expect(0, &mut scratch.xtask("new abc-1a --from it.json")).shows("cargo xtask verify abc-1a");
    let workspace =
        cargo_metadata::MetadataCommand::new().current_dir(scratch.path("")).no_deps().exec();
    let package = workspace.unwrap().packages.into_iter().find(|it| it.name == "abc-1a").unwrap();
    let expected = json!({"title": TITLE, "judge": "AtCoder", "url": "\"", "time-limit-ms": 2500, "memory-limit-kib": 262144});
    assert_eq!(package.metadata, expected);
    assert_eq!(scratch.read("crates/abc-1a/src/main.rs").lines().nth(1), Some("//!"));
    assert_eq!(scratch.read("testdata/abc-1a/sample-1.out"), "First\n");
    assert_eq!(scratch.read("testdata/abc-1a/sample-2.in"), "0");
}

#[test]
fn a_refusal_changes_nothing() {
    let scratch = Scratch::with_cases(&[]);
    scratch.write("testdata/left-over/a.in", "");
    scratch
        .write("Cargo.lock", "version = 4\n\n[[package]]\nname = \"syn\"\nsource = \"registry\"\n");
    scratch.write("cut.json", "{\n\"name\": ");
    scratch.write("zero.json", statement().to_string().replace("2500.0", "0"));
    let before = scratch.tree("");
    for (arguments, cause) in [
        ("echo-1", "exists already"),
        ("left-over", "exists already"),
        ("echo_1", "already uses that name"),
        ("syn", "already uses that name"),
        ("fn", "already uses that name"),
        ("build", "already uses that name"),
        ("../up", "bad id"),
        ("POJ-1", "bad id"),
        ("1704", "bad id"),
        ("a-", "bad id"),
        ("fine --from cut.json", "cut.json: EOF while parsing a value at line 2"),
        ("fine --from zero.json", "zero.json: timeLimit must be"),
        ("fine --from none.json", "cannot read none.json"),
    ] {
        expect(2, &mut scratch.xtask(&format!("new {arguments}"))).shows(cause);
        assert!(scratch.tree("") == before, "{arguments}");
    }
}
