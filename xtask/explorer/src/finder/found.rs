//! The finder's result, as text, as code and as JSON.

use crate::formula::{Function, Kind, Language};
use crate::text::{capitalised, indented, wrapped};
use serde_json::{json, Value};

pub struct Found {
    pub(super) function: Function,
    pub(super) evidence: Evidence,
    /// Sentences for the comment above the code.
    pub notes: Vec<String>,
}

pub(super) enum Evidence {
    Proved,
    Fits {
        values: usize,
        /// The boxes in which it also held, each of which goes beyond the table.
        held_for: Vec<String>,
    },
}

/// Why the finder has no pattern.
#[derive(Clone)]
pub struct Missing {
    /// The position at which the last pattern that fitted the table failed.
    pub(super) refuted_at: Option<String>,
    pub(super) obstacle: Obstacle,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Obstacle {
    /// The table is too short to show that a longer pattern is not there by chance.
    FewRows,
    /// The game is a sum of its heaps, and the table has too few sizes of one.
    FewHeaps,
    /// The search did all the work that it was given.
    Work,
    /// The time limit came before that.
    Clock,
}

impl Found {
    pub fn text(&self) -> String {
        let formula = indented(&self.function.print(Language::Text), 2);
        let Evidence::Fits { values, held_for } = &self.evidence else {
            return format!("proved:\n{formula}");
        };
        let what =
            if self.function.kind == Kind::Loses { "the losing positions among " } else { "" };
        let beyond = match &held_for[..] {
            [] => "nothing beyond the table was tested\n".into(),
            [only] => format!("beyond the table, it held for {only}\n"),
            several => {
                format!("beyond the table, it held for\n{}", indented(&wrapped(several, "; "), 2))
            }
        };
        format!("fits {what}all {values} values, not proved:\n{formula}{beyond}")
    }

    pub fn code(&self, language: Language) -> String {
        let text = self.text();
        let comment = text.lines().chain(self.notes.iter().flat_map(|note| note.lines()));
        let code: String = comment.map(|line| format!("// {}\n", capitalised(line))).collect();
        code + &self.function.print(language)
    }

    pub fn json(&self) -> Value {
        let (proved, held_for) = match &self.evidence {
            Evidence::Proved => (true, &[][..]),
            Evidence::Fits { held_for, .. } => (false, &held_for[..]),
        };
        json!({
            "of": if self.function.kind == Kind::Loses { "losing_positions" } else { "values" },
            "parameters": self.function.parameters.names(),
            "lines": Vec::from_iter(self.function.print(Language::Text).lines()),
            "rust": self.code(Language::Rust),
            "cpp": self.code(Language::Cpp),
            "proved": proved,
            "held_for": held_for,
        })
    }
}

impl Missing {
    pub fn text(&self) -> String {
        let advice = match self.obstacle {
            Obstacle::FewRows => "more rows could help, but more time would not",
            Obstacle::FewHeaps => {
                "the game is a sum of its heaps, so more rows of a single heap could help"
            }
            Obstacle::Work => "more rows or a longer --search could help",
            Obstacle::Clock => {
                "the time limit cut the search short, so a longer --search could help"
            }
        };
        let refuted =
            self.refuted_at.iter().map(|at| format!("one that fits the table fails at {at}; "));
        format!("no pattern found: {}{advice}\n", String::from_iter(refuted))
    }
}
