//! What every pattern can do, and the names with which it is written down.

use super::expr::{Expr, Notation, Printer};
use crate::table::Point;

/// What a pattern tells about a position.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Value,
    /// Whether it loses. In a table and a pattern, 1 says that it does.
    Loses,
}

pub trait Pattern {
    /// What the Rust code returns, or `None` where it would panic or be slow.
    fn value(&self, point: Point) -> Option<u64>;

    /// Lines for a reader.
    fn describe(&self, scope: &Scope) -> Vec<String>;

    /// The body of a function, not yet indented.
    fn rust(&self, scope: &Scope) -> String;

    /// Whether that body calls its own function.
    fn is_recursive(&self) -> bool {
        false
    }
}

/// The function that a pattern is written as.
#[derive(Clone)]
pub struct Scope {
    pub goal: Goal,
    pub function: &'static str,
    pub names: Vec<String>,
}

impl Scope {
    pub fn new(goal: Goal, names: &[String]) -> Scope {
        let function = if goal == Goal::Value { "value" } else { "loses" };
        Scope { goal, function, names: names.to_vec() }
    }

    /// A name for a local variable that hides no parameter.
    pub fn fresh(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted}{number}"));
        let mut choices = std::iter::once(wanted.to_string()).chain(numbered);
        choices.find(|name| !self.names.contains(name)).expect("there are endlessly many")
    }

    pub fn printer(&self, notation: Notation) -> Printer {
        Printer { names: self.names.clone(), notation }
    }

    /// `expr` as the function's result: a number, or a condition.
    pub fn result(&self, expr: &Expr, notation: Notation) -> String {
        match self.goal {
            Goal::Value => self.printer(notation).number(expr),
            Goal::Loses => self.printer(notation).condition(expr),
        }
    }

    pub fn literal(&self, value: u64) -> String {
        match self.goal {
            Goal::Value => value.to_string(),
            Goal::Loses => (value == 1).to_string(),
        }
    }

    pub fn result_type(&self) -> &'static str {
        match self.goal {
            Goal::Value => "u64",
            Goal::Loses => "bool",
        }
    }

    /// For a reader: `g(arguments)` or `loses(arguments)`.
    pub fn applied(&self, arguments: &str) -> String {
        format!("{}({arguments})", if self.goal == Goal::Value { "g" } else { "loses" })
    }

    /// For a reader: `g(n) = right` or `loses(n) iff right`.
    pub fn equation(&self, right: &str) -> String {
        let is_condition = self.goal == Goal::Loses && !matches!(right, "true" | "false");
        let sign = if is_condition { "iff" } else { "=" };
        format!("{} {sign} {right}", self.applied(&self.names.join(", ")))
    }

    /// The whole function, with `pattern` as its body.
    pub fn definition(&self, pattern: &dyn Pattern) -> String {
        let body = pattern.rust(self);
        let parameter =
            |name: &String| format!("{}{name}: u64", if mentions(&body, name) { "" } else { "_" });
        let parameters = crate::text::joined(self.names.iter().map(parameter), ", ");
        format!("fn {}({parameters}) -> {} {{\n{body}\n}}", self.function, self.result_type())
    }

    /// The code of `pattern` as the last part of a larger one. It gets a function of its own if it
    /// calls itself.
    pub fn part(&self, pattern: &dyn Pattern) -> String {
        if !pattern.is_recursive() {
            return pattern.rust(self);
        }
        let inner = Scope { function: "recurrence", ..self.clone() };
        format!("{}\nrecurrence({})", inner.definition(pattern), self.names.join(", "))
    }
}

/// Whether `name` is a word of `code`.
pub fn mentions(code: &str, name: &str) -> bool {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name)
}

/// `a` for one item, and `(a, b)` for more.
pub fn tuple(items: impl IntoIterator<Item = impl ToString>) -> String {
    match &items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        items => format!("({})", items.join(", ")),
    }
}

/// The items on as many lines as they need.
pub fn wrapped(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    const WIDTH: usize = 76;
    let mut lines = vec![String::new()];
    for item in items {
        let line = lines.last_mut().expect("there is one");
        match line.len() {
            0 => *line = item,
            used if used + item.len() < WIDTH => *line += &format!("{separator}{item}"),
            _ => {
                *line += separator.trim_end();
                lines.push(item);
            }
        }
    }
    lines.join("\n")
}

pub fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("  {line}"))
}

impl Pattern for Expr {
    fn value(&self, point: Point) -> Option<u64> {
        Expr::value(self, &point.0)
    }

    fn describe(&self, scope: &Scope) -> Vec<String> {
        vec![scope.equation(&scope.result(self, Notation::Text))]
    }

    fn rust(&self, scope: &Scope) -> String {
        scope.result(self, Notation::Rust)
    }
}
