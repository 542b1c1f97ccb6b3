//! The parameters named by `--columns`.

use crate::table::MOST_COLUMNS;
use anyhow::{ensure, Context, Result};
use std::ops::RangeInclusive;

/// Names that Rust, or a rule's closure, already uses.
const TAKEN: &str = "as async await become box break const continue crate do dyn else enum extern \
    false final fn for gen if impl in let loop macro match mod move moves mut override priv pub ref \
    return self Self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield abstract None Some Ok Err";

#[derive(Clone)]
pub struct Columns(pub Vec<Column>);

#[derive(Clone)]
pub struct Column {
    pub name: String,
    pub range: Option<RangeInclusive<u64>>,
}

impl Default for Columns {
    fn default() -> Columns {
        Columns(vec![Column { name: "n".into(), range: None }])
    }
}

impl Columns {
    pub fn parse(text: &str) -> Result<Columns> {
        let columns = Columns(text.split(',').map(Column::parse).collect::<Result<_>>()?);
        let names = columns.names();
        ensure!(
            names.len() <= MOST_COLUMNS,
            "name at most {MOST_COLUMNS} parameters, and not the value"
        );
        for (at, name) in names.iter().enumerate() {
            ensure!(!names[..at].contains(name), "{name:?} is named twice");
        }
        Ok(columns)
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|column| column.name.clone()).collect()
    }
}

impl Column {
    fn parse(text: &str) -> Result<Column> {
        let (name, range) = text.split_once('=').map_or((text, None), |it| (it.0, Some(it.1)));
        let name = name.trim();
        let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        ensure!(is_word, "{name:?} is not a name such as n or k");
        ensure!(name != "value", "name only the parameters; the value follows them");
        let is_taken = TAKEN.split(' ').any(|word| word == name);
        ensure!(!is_taken, "the Rust code needs the name {name:?} for something else");
        Ok(Column { name: name.into(), range: range.map(parse_range).transpose()? })
    }
}

pub fn parse_range(text: &str) -> Result<RangeInclusive<u64>> {
    let (least, most) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let number = |end: &str| {
        end.trim().parse().ok().with_context(|| format!("{text:?} is not a range such as 1..50"))
    };
    let range = number(least)?..=number(most)?;
    ensure!(!range.is_empty(), "the range {text:?} is empty");
    Ok(range)
}
