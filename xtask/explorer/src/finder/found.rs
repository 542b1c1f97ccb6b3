//! The finder's result, as text, as Rust and as JSON.

use super::helpers;
use super::pattern::{indented, mentions, Goal, Pattern, Scope};
use serde_json::{json, Value};

pub struct Found {
    pub(super) pattern: Box<dyn Pattern>,
    pub(super) scope: Scope,
    /// False if it tells only which positions lose.
    pub(super) gives_values: bool,
    pub(super) evidence: Evidence,
    /// The ranges of the parameters, if there are several. A pattern may not hold below them.
    pub(super) extent: Option<String>,
    /// The largest safe parameter, where that is less than promised.
    pub(super) safe_up_to: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Evidence {
    Proved,
    Fits { values: usize },
}

/// Whether a parameter of this name would hide a function that printed code calls.
pub fn is_reserved(name: &str) -> bool {
    ["value", "loses", "recurrence", "periodic"].contains(&name)
        || helpers::ALL.iter().any(|it| it.name == name)
}

impl Found {
    pub fn is_proved(&self) -> bool {
        self.evidence == Evidence::Proved
    }

    pub fn text(&self) -> String {
        let heading = match self.evidence {
            Evidence::Proved => "proved:".into(),
            Evidence::Fits { values } if self.gives_values => {
                format!("fits all {values} values, not proved:")
            }
            Evidence::Fits { values } => {
                format!("fits the losing positions among all {values} values, not proved:")
            }
        };
        [heading].into_iter().chain(indented(self.lines())).map(|line| line + "\n").collect()
    }

    pub fn rust(&self) -> String {
        let mut comment = self.text();
        comment[..1].make_ascii_uppercase();
        comment.extend(self.extent.iter().map(|extent| format!("The table had {extent}.\n")));
        if let Some(bound) = self.safe_up_to {
            comment += &format!("It may overflow or be slow past 10^{}.\n", bound.ilog10());
        }
        let mut code: String = comment.lines().map(|line| format!("// {line}\n")).collect();
        if self.gives_values && self.scope.goal == Goal::Loses {
            let arguments = self.scope.names.join(", ");
            let parameters = self.scope.names.join(": u64, ");
            code += &format!("fn value({parameters}: u64) -> u64 {{\n");
            code += &format!("    u64::from(!loses({arguments}))\n}}\n\n");
        }
        let mut functions = indent_blocks(&self.scope.definition(&*self.pattern));
        for helper in helpers::ALL {
            if mentions(&functions, helper.name) {
                functions += &format!("\n{}", helper.source.replace("pub fn", "fn"));
            }
        }
        code + &functions
    }

    pub fn json(&self) -> Value {
        json!({
            "of": if self.gives_values { "values" } else { "losing_positions" },
            "parameters": self.scope.names,
            "lines": self.lines(),
            "rust": self.rust(),
            "proved": self.is_proved(),
        })
    }

    fn lines(&self) -> Vec<String> {
        self.pattern.describe(&self.scope)
    }
}

/// Indents the lines between one that ends with an opening bracket and one that starts by closing it.
fn indent_blocks(code: &str) -> String {
    let mut depth = 0;
    let indent = |line: &str| {
        depth -= usize::from(line.starts_with(['}', ']']));
        let indented = format!("{}{line}\n", "    ".repeat(depth));
        depth += usize::from(line.ends_with(['{', '[']));
        indented
    };
    code.lines().map(indent).collect()
}
