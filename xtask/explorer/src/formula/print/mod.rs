//! Prints an expression as a function. All three languages go through the same steps: [`block`]
//! writes the cases, [`bindings`] the statements before them, and [`expr`] the rest.

mod bindings;
mod block;
mod expr;
mod writer;

use super::bounds::{Width, LARGEST_ARGUMENT};
use super::helpers::{self, Helper};
use super::Expr;
use crate::text::{joined, mentions};
use writer::Writer;

/// The headers of the C++ library, each with the names that need it.
const HEADERS: [(&str, &[&str]); 4] = [
    (
        "algorithm",
        &[
            "all_of",
            "binary_search",
            "lower_bound",
            "max",
            "max_element",
            "min",
            "min_element",
            "remove",
            "reverse",
            "sort",
            "unique",
        ],
    ),
    ("cmath", &["sqrt"]),
    ("map", &["map"]),
    ("vector", &["vector"]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Text,
    /// Rust 1.63.
    Rust,
    /// C++11, with the builtins and the `__int128` of GCC and Clang.
    Cpp,
}

/// What a function returns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A value that fits in 63 bits.
    Value,
    WideValue,
    /// Whether the position loses.
    Loses,
    /// The same, in a game whose only values are 0 and 1. Its code also has a `value`.
    LosesOrIsOne,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Parameters {
    Named(Vec<String>),
    Heaps,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub parameters: Parameters,
    pub kind: Kind,
    pub body: Expr,
}

impl Kind {
    pub fn is_condition(self) -> bool {
        matches!(self, Kind::Loses | Kind::LosesOrIsOne)
    }
}

impl Parameters {
    /// Whether a position is a single heap.
    pub fn is_one_heap(&self) -> bool {
        matches!(self, Parameters::Named(names) if names.len() == 1)
    }

    pub fn names(&self) -> Vec<String> {
        match self {
            Parameters::Named(names) => names.clone(),
            Parameters::Heaps => vec!["heaps".into()],
        }
    }
}

impl Function {
    /// Its definition, with everything that it calls.
    pub fn print(&self, language: Language) -> String {
        let is_wide = language != Language::Text
            && (self.kind == Kind::WideValue || self.body.width(LARGEST_ARGUMENT) != Width::Narrow);
        let writer = Writer::new(self, language, is_wide);
        // A function that only calls another of the same type is that function.
        let body = match &self.body {
            Expr::Call(body, argument)
                if !is_wide && writer.variables.len() == 1 && **argument == Expr::Variable(0) =>
            {
                body
            }
            body => body,
        };
        let main = writer.function(body);
        let mut parts = writer.shared_definitions();
        match language {
            Language::Text => {
                parts.insert(0, main);
                let text = parts.concat();
                let used = helpers::ALL.iter().filter(|helper| mentions(&text, helper.name));
                used.filter_map(Helper::explanation).fold(text.clone(), |all, line| all + &line)
            }
            Language::Rust => {
                parts.splice(..0, self.value_from_loses(&writer).into_iter().chain([main]));
                let helpers = called_helpers(&parts.concat(), |helper| helper.rust);
                parts.extend(helpers.iter().map(|source| source.replace("pub fn", "fn")));
                parts.join("\n")
            }
            Language::Cpp => {
                parts.extend([main].into_iter().chain(self.value_from_loses(&writer)));
                let helpers = called_helpers(&parts.concat(), |helper| helper.cpp);
                parts.splice(..0, helpers.into_iter().rev().map(String::from));
                with_headers(&parts.join("\n"))
            }
        }
    }

    fn value_from_loses(&self, writer: &Writer) -> Option<String> {
        (self.kind == Kind::LosesOrIsOne).then_some(())?;
        let arguments = &writer.arguments;
        let body = match writer.language {
            Language::Rust => format!("u64::from(!loses({arguments}))\n"),
            _ => format!("return !loses({arguments});\n"),
        };
        let (name, kind) = ("value".into(), Kind::Value);
        Some(Writer { name, kind, is_wide: false, ..writer.clone() }.with_signature(&body))
    }
}

impl Helper {
    /// The first line of its documentation, if it has any.
    fn explanation(&self) -> Option<String> {
        let meaning = self.rust.strip_prefix("/// ")?.lines().next()?.replace('`', "");
        let parameters = self.rust.split_once("pub fn ")?.1.split(['(', ')']).nth(1)?.split(", ");
        let names = parameters.filter_map(|it| it.trim_start_matches("mut ").split(':').next());
        Some(format!("{}({}): {meaning}\n", self.name, joined(names, ", ")))
    }
}

/// The sources of the helpers that `code` needs, each before those that it calls.
fn called_helpers(code: &str, source: fn(&Helper) -> &'static str) -> Vec<&'static str> {
    let mut called: Vec<&str> = Vec::new();
    for helper in helpers::ALL.iter().filter(|helper| !source(helper).is_empty()) {
        let lines = [code].into_iter().chain(called.iter().copied()).flat_map(str::lines);
        if lines.filter(|line| !line.starts_with("//")).any(|line| mentions(line, helper.name)) {
            called.push(source(helper));
        }
    }
    called
}

fn with_headers(code: &str) -> String {
    let is_used = |name: &&str| code.contains(&format!("std::{name}"));
    let headers = HEADERS.iter().filter(|(_, names)| names.iter().any(is_used));
    let lines: String = headers.map(|(header, _)| format!("#include <{header}>\n")).collect();
    format!("{lines}\n{code}").trim_start().into()
}
