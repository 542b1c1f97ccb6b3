//! Text that knows which line of which file each of its lines came from.

use super::tree::FileId;

/// A line of a source file, counted from 1.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub file: FileId,
    pub line: usize,
}

#[derive(Clone)]
pub struct Text {
    string: String,
    /// For each line, the first origin that anything on it has. The last line is the unfinished one.
    origins: Vec<Option<Origin>>,
}

impl Default for Text {
    fn default() -> Text {
        Text { string: String::new(), origins: vec![None] }
    }
}

impl From<&str> for Text {
    fn from(string: &str) -> Text {
        let mut text = Text::default();
        text.push(string, None);
        text
    }
}

impl Text {
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// Each line, with its line end.
    pub fn lines(&self) -> impl Iterator<Item = (&str, Option<Origin>)> {
        self.string.split_inclusive('\n').zip(self.origins.iter().copied())
    }

    /// Appends `string`, which starts at `origin`.
    pub fn push(&mut self, string: &str, origin: Option<Origin>) {
        for (index, piece) in string.split_inclusive('\n').enumerate() {
            if let Some(unknown @ None) = self.origins.last_mut() {
                let origin = origin.filter(|_| !piece.trim().is_empty());
                *unknown = origin.map(|start| Origin { line: start.line + index, ..start });
            }
            self.string += piece;
            if piece.ends_with('\n') {
                self.origins.push(None);
            }
        }
    }

    /// Inserts `string`, which has no line end, at the byte `at`.
    pub fn insert_in_line(&mut self, at: usize, string: &str) {
        self.string.insert_str(at, string);
    }

    pub fn append(&mut self, other: &Text) {
        other.lines().for_each(|(line, origin)| self.push(line, origin));
    }

    /// The text without blank lines at either end, and with a last line end.
    pub fn trimmed(&self) -> Text {
        let mut text = Text::default();
        let lines = self.lines().take(self.string.trim_end().lines().count());
        for (line, origin) in lines.skip_while(|(line, _)| line.trim().is_empty()) {
            text.push(line.trim_end_matches('\n'), origin);
            text.push("\n", None);
        }
        text
    }

    /// The unfinished last line.
    pub fn last_line(&self) -> &str {
        self.string.rsplit('\n').next().unwrap_or_default()
    }
}
