//! Reads the values from g(0) on. A missing one would shift all the others, so the layout is checked.

use super::records::{Record, Records};
use super::words::expected;
use super::{check_room, LONGEST_ROW};
use crate::source::sequence::free_memory;
use anyhow::{bail, ensure, Result};
use sg_core::Nimber;
use std::io::BufRead;

/// The memory for one value, with room to grow and to search.
const VALUE_BYTES: u64 = 24;

/// What the first lines are like, and so the others must be.
#[derive(Default)]
struct Layout {
    width: Option<usize>,
    blank_lines: Option<usize>,
}

pub fn read(records: &mut Records<impl BufRead>, last: u64) -> Result<Vec<Nimber>> {
    let (mut values, room, mut layout) =
        (Vec::new(), free_memory() / VALUE_BYTES, Layout::default());
    let wanted = usize::try_from(last).unwrap_or(usize::MAX).saturating_add(1);
    while values.len() < wanted {
        let Some(record) = records.next()? else { break };
        for word in record.words.iter().take(wanted - values.len()) {
            check_room(values.len(), room)?;
            values.push(Nimber(word.number("a value")?));
        }
        layout.check(&record)?;
    }
    ensure!(!values.is_empty(), expected(records.line(), "a value", "the end of the input"));
    Ok(values)
}

impl Layout {
    fn check(&mut self, record: &Record) -> Result<()> {
        let (line, count) = (record.line(), record.words.len());
        for word in &record.words[1..] {
            let (line, gap) = (word.line, word.before);
            ensure!(
                !gap.has_empty_tab_cell,
                "standard input, line {line}: a cell before {:?} is empty",
                word.text
            );
            if gap.closes_group || gap.has_colon && record.is_marked {
                bail!(
                    "standard input, line {line}: {} is no plain list; give --columns or --heaps",
                    record.quoted()
                );
            }
        }
        let Some(width) = self.width else {
            self.width = Some(count);
            return Ok(());
        };
        let gap = record.words[0].before;
        let blank_lines = *self.blank_lines.get_or_insert(gap.blank_lines);
        ensure!(
            width > 1 || gap.blank_lines == blank_lines,
            "standard input, line {line}: an empty line near it may be a missing value; remove it"
        );
        // Brackets show where a list ends, and long lines may be wrapped by their characters.
        let is_last = record.ends_with_separator.is_none();
        let is_regular = count == width
            || count < width && is_last
            || gap.depth > 0
            || width.min(count) > LONGEST_ROW
            || width > 2 * LONGEST_ROW;
        ensure!(
            is_regular,
            "standard input, line {line}: it has {count} numbers, but the first line has {width}; put one \
             value on each line, or give --heaps for lists of any length"
        );
        Ok(())
    }
}
