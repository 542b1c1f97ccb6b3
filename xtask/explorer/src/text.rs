//! Lists and blocks as text.

use std::fmt::Display;

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The items on as many lines as they need.
pub fn wrapped(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    const WIDTH: usize = 76;
    let mut lines = vec![String::new()];
    for item in items.into_iter().map(|item| item.to_string()) {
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

/// Every line gets `spaces` before it, and a line break after it.
pub fn indented(text: &str, spaces: usize) -> String {
    text.lines().map(|line| format!("{:spaces$}{line}\n", "")).collect()
}

/// At most the first `most_characters`, and an ellipsis if there were more.
pub fn shortened(text: &str, most_characters: usize) -> String {
    let cut = text.char_indices().nth(most_characters);
    cut.map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters
        .next()
        .map(|first| first.to_ascii_uppercase())
        .into_iter()
        .chain(characters)
        .collect()
}

/// Whether `name` is a word of `code`.
pub fn mentions(code: &str, name: &str) -> bool {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name)
}
