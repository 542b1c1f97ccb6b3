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
    .shows("bundle hdu-1000 -o submission.c");
    let expected = json!({"title": "A", "judge": "HDU", "url": url, "time-limit-ms": 1000, "memory-limit-kib": 32000, "limits-assumed": true, "input-file": "a.in"});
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

/// The metadata of a new problem from a statement with these fields, and what `new` printed.
fn created(mut fields: serde_json::Value) -> (serde_json::Value, String) {
    let scratch = workspace();
    fields["name"] = json!("A");
    scratch.write("it.json", fields.to_string());
    let printed = expect(0, &mut scratch.xtask("new it --from it.json"));
    (metadata(&scratch, "it"), printed.stderr)
}

#[test]
fn limits_that_the_extension_invents_or_takes_from_java_are_assumed() {
    for (group, time, memory, kib, doubt) in [
        ("HDOJ", 2000, 65, 65_000, Some("limits for Java")),
        ("HDOJ", 4000, 524_288, 524_288, Some("limits for Java")),
        ("CSES - Games", 1000, 1024, 1 << 20, Some("a page without limits")),
        ("UVa Online Judge", 3000, 32, 32 << 10, Some("always sends 32 MB")),
        ("Virtual Judge - HDU", 1000, 32, 32 << 10, None),
        ("AtCoder - ABC 1", 2000, 1024, 1 << 20, None),
    ] {
        let (metadata, warnings) =
            created(json!({"group": group, "timeLimit": time, "memoryLimit": memory}));
        assert_eq!(metadata["memory-limit-kib"], kib, "{group}");
        assert_eq!(metadata["limits-assumed"] == true, doubt.is_some(), "{group}");
        assert!(warnings.contains(doubt.unwrap_or_default()), "{warnings}");
    }
}

#[test]
fn only_the_problems_of_zoj_on_pintia_get_its_rules() {
    let url = "https://pintia.cn/problem-sets/9/exam/problems/91";
    for (group, judge) in [("PTA - ZOJ Problem Set", "ZOJ"), ("ZOJ", "ZOJ"), ("PTA - Trees", "PTA")]
    {
        assert_eq!(created(json!({"group": group, "url": url})).0["judge"], judge);
    }
}

#[test]
fn the_names_of_a_problems_files_are_stored() {
    let input = json!({"type": "regex", "pattern": "\"a.*\\.txt"});
    let output = json!({"type": "file", "fileName": "output.txt"});
    let (metadata, _) = created(json!({"input": input, "output": output}));
    assert_eq!([&metadata["input-file"], &metadata["output-file"]], ["\"a.*\\.txt", "output.txt"]);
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
    sg_common::testing::eventually(|| count() > entries);
    sg_common::testing::send_signal("INT", &run);
    assert_eq!(run.wait().unwrap().code(), Some(130));
    assert!(scratch.tree("") == before);
}

#[test]
fn different_problems_get_different_ids_and_the_same_problem_the_same() {
    let scratch = workspace();
    let create = |status, name: &str, url: &str| {
        scratch.write("it.json", json!({"name": name, "url": url}).to_string());
        expect(status, &mut scratch.xtask("new --from it.json"))
    };
    let long = |end| format!("https://example.org/{}/{end}", "long-".repeat(20));
    let problems = [
        ("돌 게임", "https://www.acmicpc.net/problem/9655"),
        ("돌 게임 2", "https://www.acmicpc.net/problem/9656"),
        ("님 게임 2", "https://www.acmicpc.net/problem/11868"),
        ("Nim", "https://cses.fi/301/task/A"),
        ("Nim", "https://cses.fi/302/task/A"),
        ("Nim", "https://codeforces.net/contest/1/problem/A"),
        ("Nim", "https://codeforces.net/contest/2/problem/A"),
        ("Nim", "https://example.org/a_b"),
        ("Nim", "https://example.org/A-b"),
        ("Nim", "https://example.com/a_b"),
        ("Nim", "https://example.org/石"),
        ("Nim", "https://example.org/子"),
        ("Nim", "https://test.org/"),
        ("Nim", &long(1)),
        ("Nim", &long(2)),
        ("돌 게임 2", ""),
        ("님 게임 2", ""),
        ("石", ""),
    ];
    for status in [0, 2] {
        for (name, url) in problems {
            create(status, name, url).shows(if status == 0 { "Created" } else { "exists already" });
        }
    }
    create(2, "Nim", "https://vjudge.net/problem/CodeForces-1A").shows("cf-1a exists already");
    expect(0, &mut scratch.xtask("new poj-1000"));
    create(2, "A+B", "http://poj.org/problem?id=1000").shows("poj-1000 exists already");
}
