//! What `new` tells the user to do next.

use super::template::Template;
use super::Statement;
use crate::judges::{self, OfferedCrate, Rust};

pub fn text(id: &str, statement: &Statement, template: &Template) -> String {
    let limits = match &*statement.url {
        "" => "Put the title, URL and limits in",
        _ => "Check the limits in",
    };
    let samples = match statement.samples.as_deref() {
        Some([_, ..]) => format!("the samples in testdata/{id}/"),
        _ => format!("put a case of the judge's in testdata/{id}/sample-1.in and sample-1.out"),
    };
    let jury_file =
        template.jury.as_ref().map(|it| format!(" and the {0} in tests/{0}.rs", it.name));
    let jury_file = jury_file.unwrap_or_default();
    let judge = judges::named(statement.judge_name(id));
    let proconio =
        judge.and_then(|it| Some((it.name, it.crates.iter().find(|it| it.name == "proconio")?)));
    let crates = proconio.map_or(String::new(), |(judge, OfferedCrate { name, version, .. })| {
        format!("     It may use the crates that {judge} offers, at the same versions:\n       cargo add -p {id} {name}@{version}\n")
    });
    let bundle = match judge.map(|judge| judge.rust) {
        Some(Rust::Yes(_)) => format!(":\n       cargo xtask bundle {id} -o submission.rs"),
        Some(_) => format!(", in C for this judge:\n       cargo xtask bundle {id} -o submission.c"),
        None => format!(
            ", named submission.c if the judge has no Rust:\n       cargo xtask bundle {id} -o submission.rs"
        ),
    };
    format!(
        "Created crates/{id} and testdata/{id}. The code plays plain Nim until you change it.

  1. {limits} crates/{id}/Cargo.toml,
     and {samples}.
  2. Write the solver in crates/{id}/src/main.rs{jury_file}, then run
       cargo xtask verify {id}
       cargo xtask run {id} sample-1    # one case, with its debug output
{crates}  3. Write the generator and the brute force in crates/{id}/tests/stress.rs, then run
       cargo xtask stress {id}
       cargo xtask bench {id}
  4. Make the file to submit{bundle}
"
    )
}
