use crate::scratch::{expect, Scratch};
use serde_json::json;

pub const TITLE: &str =
    "A. \"Nim\" '''\\ {id}\n[dependencies]\u{1} */ ```<b> [x] http://a.b \u{202e}石";

pub fn statement() -> serde_json::Value {
    let tests =
        [json!({"input": "1\n1\n5\n", "output": "First\n"}), json!({"input": "0", "output": ""})];
    json!({"name": TITLE, "group": "AtCoder - ABC 1", "url": "\"", "timeLimit": 2500.0, "memoryLimit": 256, "tests": tests})
}

/// A workspace in which cargo can read a new crate's manifest.
pub fn workspace() -> Scratch {
    let scratch = Scratch::with_cases(&[]);
    let shared =
        "[workspace.package]\nversion = '0.1.0'\nedition = '2021'\nrust-version = '1.63'\n\
                  [workspace.dependencies]\nsg-core = '1'\nharness = '1'\n[workspace.lints]\n";
    scratch.write("Cargo.toml", scratch.read("Cargo.toml") + shared);
    scratch
}

fn metadata(scratch: &Scratch, id: &str) -> serde_json::Value {
    let workspace =
        cargo_metadata::MetadataCommand::new().current_dir(scratch.path("")).no_deps().exec();
    workspace.unwrap().packages.into_iter().find(|it| it.name == id).unwrap().metadata
}

#[test]
fn text_from_a_statement_stays_text() {
    let scratch = workspace();
    scratch.write("it.json", format!("\u{feff}{}", statement()));
    expect(0, &mut scratch.xtask("new abc-1a --from it.json")).shows("cargo xtask verify abc-1a");
    let expected = json!({"title": TITLE, "judge": "AtCoder", "url": "\"", "time-limit-ms": 2500, "memory-limit-kib": 262144});
    assert_eq!(metadata(&scratch, "abc-1a"), expected);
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
    scratch.write("word.json", statement().to_string().replace("2500.0", "\"2s\""));
    let before = scratch.tree("");
    for (arguments, cause) in [
        ("echo-1", "exists already"),
        ("left-over", "exists already"),
        ("echo_1", "already uses that name"),
        ("syn", "already uses that name"),
        ("fn", "already uses that name"),
        ("build", "already uses that name"),
        ("com1", "already uses that name"),
        ("../up", "bad id"),
        ("POJ-1", "bad id"),
        ("1704", "bad id"),
        ("a-", "bad id"),
        ("fine --from cut.json", "cut.json: EOF while parsing a value at line 2"),
        ("fine --from zero.json", "zero.json: timeLimit must be"),
        ("fine --from word.json", "word.json: in timeLimit: invalid type"),
        ("fine --from none.json", "cannot read none.json"),
    ] {
        expect(2, &mut scratch.xtask(&format!("new {arguments}"))).shows(cause);
        assert!(scratch.tree("") == before, "{arguments}");
    }
}

#[test]
fn what_the_json_lacks_or_cannot_give_is_named() {
    let scratch = workspace();
    let url = "https://acm.hdu.edu.cn/showproblem.php?pid=1000";
    let tests = [json!({"input": "1\u{a0}2\n", "output": "a\u{a0}b\n"})];
    let input = json!({"type": "file", "fileName": "a.in"});
    let json = json!({"name": "A", "group": "HDOJ", "url": url, "timeLimit": null, "memoryLimit": 32, "tests": tests, "input": input});
    scratch.write("it.json", json.to_string());
    expect(
        0,
        scratch.xtask("new --from -").stdin(std::fs::File::open(scratch.path("it.json")).unwrap()),
    )
    .shows("warning: hdu-1000: timeLimit is not given, so 1000 ms is assumed")
    .shows("the judge's input is a file")
    .shows("bundle hdu-1000 --lang c");
    let expected = json!({"title": "A", "judge": "HDU", "url": url, "time-limit-ms": 1000, "memory-limit-kib": 32000, "limits-assumed": true});
    assert_eq!(metadata(&scratch, "hdu-1000"), expected);
    assert_eq!(scratch.read("testdata/hdu-1000/sample-1.out"), "a b\n");

    scratch.write("it.json", json!({"name": "B", "tests": []}).to_string());
    expect(0, &mut scratch.xtask("new --from it.json")).shows("problem-b: it has no tests");
    scratch.write("it.json", json!({"name": "C", "interactive": true, "tests": tests}).to_string());
    expect(0, &mut scratch.xtask("new --from it.json")).shows("its tests are dialogues");
    assert!(scratch.path("crates/problem-c/tests/interactor.rs").exists());

    expect(0, &mut scratch.xtask("new arc-091f"));
    assert_eq!(metadata(&scratch, "arc-091f")["judge"], "AtCoder");
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_draft() {
    let scratch = workspace();
    let tests = vec![json!({"input": "1", "output": "1"}); 20_000];
    scratch.write("it.json", json!({"name": "A", "tests": tests}).to_string());
    let (before, count) = (scratch.tree(""), || scratch.path("").read_dir().unwrap().count());
    let entries = count();
    let mut run =
        scratch.xtask("new --from it.json").stderr(std::process::Stdio::null()).spawn().unwrap();
    crate::scratch::eventually(|| count() > entries);
    crate::scratch::send_signal(&run, "INT");
    assert_eq!(run.wait().unwrap().code(), Some(130));
    assert!(scratch.tree("") == before);
}
