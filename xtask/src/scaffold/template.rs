//! The text of a new problem's files. Each template plays Nim.

use super::statement::{Sample, Statement};
use toml_writer::ToTomlValue;

pub struct Template {
    /// Without its first line, which is the title.
    pub main: &'static str,
    pub stress: &'static str,
    pub jury: Option<JuryFile>,
    input: &'static str,
    output: &'static str,
}

/// A checker or an interactor.
pub struct JuryFile {
    pub name: &'static str,
    text: &'static str,
}

pub const PLAIN: Template = Template {
    main: include_str!("templates/plain/main.rs.template"),
    stress: include_str!("templates/plain/stress.rs.template"),
    jury: None,
    input: "2\n3\n1 2 3\n2\n4 7\n",
    output: "Second\nFirst\n",
};

pub const CHECKER: Template = Template {
    main: include_str!("templates/checker/main.rs.template"),
    stress: include_str!("templates/checker/stress.rs.template"),
    jury: Some(JuryFile {
        name: "checker",
        text: include_str!("templates/checker/checker.rs.template"),
    }),
    input: "2\n3\n1 2 3\n3\n1 3 3\n",
    output: "Second\nFirst 3 1\n",
};

pub const INTERACTIVE: Template = Template {
    main: include_str!("templates/interactive/main.rs.template"),
    stress: include_str!("templates/interactive/stress.rs.template"),
    jury: Some(JuryFile {
        name: "interactor",
        text: include_str!("templates/interactive/interactor.rs.template"),
    }),
    input: "3\n3 4 5\n",
    output: "First\n",
};

/// A file to write, by its path in its folder.
pub struct NewFile {
    pub path: String,
    pub text: String,
}

impl Template {
    pub fn crate_files(&self, id: &str, statement: &Statement) -> Vec<NewFile> {
        let file = |path: &str, text: String| NewFile { path: path.into(), text };
        let (title, mut manifest) = (statement.title(id), manifest(id, statement));
        let mut files = vec![
            file("src/main.rs", format!("//! {}\n{}", markdown_text(title), self.main)),
            file("tests/stress.rs", self.stress.into()),
        ];
        if let Some(JuryFile { name, text }) = self.jury {
            manifest += &format!("\n[[test]]\nname = \"{name}\"\nharness = false\ntest = false\n");
            files.push(file(&format!("tests/{name}.rs"), text.into()));
        }
        files.push(file("Cargo.toml", manifest));
        files
    }

    /// The statement's samples, or where it cannot have any, the template's own.
    pub fn case_files(&self, statement: &Statement) -> Vec<NewFile> {
        let own = [Sample { input: self.input.into(), output: self.output.into() }];
        let files = |(sample, number): (&Sample, usize)| {
            let file = |kind, text: &str| NewFile {
                path: format!("sample-{number}.{kind}"),
                text: text.into(),
            };
            [file("in", &sample.input), file("out", &sample.output)]
        };
        statement.samples.as_deref().unwrap_or(&own).iter().zip(1..).flat_map(files).collect()
    }
}

fn manifest(id: &str, statement: &Statement) -> String {
    let mut optional = String::new();
    if statement.limits_are_assumed {
        optional += "limits-assumed = true\n";
    }
    for (key, name) in [("input", &statement.input_file), ("output", &statement.output_file)] {
        optional.extend(name.iter().map(|name| format!("{key}-file = {}\n", name.to_toml_value())));
    }
    format!(
        include_str!("templates/Cargo.toml.template"),
        id = id,
        description = format!("Solver for {}", statement.title(id)).to_toml_value(),
        title = statement.title(id).to_toml_value(),
        judge = statement.judge_name(id).to_toml_value(),
        url = statement.url.to_toml_value(),
        time = statement.limits.time.as_millis(),
        memory = statement.limits.memory.0,
        optional = optional,
    )
}

/// `text` as one line that means nothing to rustc, rustdoc or clippy.
fn markdown_text(text: &str) -> String {
    let mut line = String::new();
    for symbol in text.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
        match symbol {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '&' | '~' | ':' => {
                line.extend(['\\', symbol])
            }
            // `escape_debug` also knows the invisible characters that turn text around.
            _ if !symbol.is_ascii_graphic() && symbol.escape_debug().len() > 1 => {
                line.extend(symbol.escape_unicode())
            }
            _ => line.push(symbol),
        }
    }
    format!("Problem: {line}").trim_end().into()
}
