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
    if let ([], [first, ..]) = (&values[..], &records.header[..]) {
        bail!(
            "standard input, line {}: it has no numbers; print 0 for a loss and 1 for a win",
            first.line
        );
    }
    ensure!(!values.is_empty(), expected(records.line(), "a value", "the end of the input"));
    check_no_indices(&values, layout.width.unwrap_or(0))?;
    Ok(values)
}

/// Refuses long lines that start with their index, and a line of indices above one of values.
fn check_no_indices(values: &[Nimber], width: usize) -> Result<()> {
    if width <= LONGEST_ROW || values.len() <= width {
        return Ok(());
    }
    let rises_by = |step: usize, numbers: &[Nimber]| {
        numbers[0].0 <= 1
            && numbers.windows(2).all(|it| it[1].0.wrapping_sub(it[0].0) == step as u64)
    };
    let has_labels = rises_by(width - 1, &Vec::from_iter(values.iter().copied().step_by(width)));
    let (first, rest) = values.split_at(width);
    let has_line =
        rest.len() == width && rises_by(1, first) && rest != first && !rises_by(1, values);
    ensure!(
        !has_labels && !has_line,
        "standard input: its first {} looks like indices; leave them out, and put one value on each line",
        if has_labels { "column" } else { "line" }
    );
    Ok(())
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
        // Separators of two kinds set off indices, as in "0 0; 1 1" and "20 | 2 0 1".
        let gaps = || record.words[1..].iter().map(|word| word.before).filter(|gap| !gap.ends_line);
        let is_mixed = gaps().any(|gap| gap.has_separator) && !gaps().all(|gap| gap.has_separator);
        ensure!(
            !is_mixed,
            "standard input, line {line}: its numbers are separated in two ways, so some may be \
             indices; put one value on each line"
        );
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
