//! What a game is called in the report, in a plot and on the page.

use crate::source::Rule;
use crate::text::{joined, shortened};

const MOST_CHARACTERS: usize = 100;

pub struct Title<'a> {
    /// The name that the user gave.
    pub given: Option<&'a str>,
    pub rule: &'a Rule,
    pub is_misere: bool,
}

impl Title<'_> {
    /// The name that the user gave, or else the usual one.
    pub fn name(&self) -> String {
        self.with_convention(self.given.unwrap_or(&self.rule.to_string()), MOST_CHARACTERS)
    }

    /// A picture is seen without its command, so there a rule without a name shows its text.
    pub fn in_picture(&self, most_characters: usize) -> String {
        let usual = self.rule.to_string();
        self.with_convention(self.given.or(self.rule.code()).unwrap_or(&usual), most_characters)
    }

    /// `name` on one line, and whether the play is misère.
    fn with_convention(&self, name: &str, most_characters: usize) -> String {
        let words = name.split(|c: char| c.is_whitespace() || c.is_control());
        let name = shortened(&joined(words.filter(|word| !word.is_empty()), " "), most_characters);
        name + if self.is_misere { ", misère play" } else { "" }
    }
}
