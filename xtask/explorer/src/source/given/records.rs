//! Groups the words into records: the lines, or else the pairs of a dictionary or a list.

use super::words::{Word, Words};
use crate::text::joined;
use anyhow::{bail, Result};
use std::collections::VecDeque;
use std::io::BufRead;

/// A longer line is handed over in pieces.
const MOST_WORDS: usize = 6000;
/// How many lines of titles and headers may stand above the numbers.
const MOST_TITLES: usize = 20;
/// These stand for a missing number, so they do not start a title.
const MISSING: [&str; 9] = ["nan", "na", "n/a", "none", "null", "nil", "inf", "true", "false"];

pub struct Record {
    /// At least one.
    pub words: Vec<Word>,
    /// Whether brackets or a colon have ended it before the end of its line.
    pub is_marked: bool,
    /// Whether its line goes on in the next record.
    pub is_cut: bool,
    /// Whether a separator follows its last word. This is not known for the last record.
    pub ends_with_separator: Option<bool>,
}

pub struct Records<R: BufRead> {
    words: Words<R>,
    words_ahead: VecDeque<Word>,
    ahead: VecDeque<Record>,
    /// How many words a record must have before a colon can end it.
    least_words: usize,
    /// Whether the user has said that these are rows.
    has_rows: bool,
    /// The words of the last line above the numbers.
    pub header: Vec<Word>,
    /// Whether a comma without a space has been seen where it cannot group thousands.
    has_separating_comma: bool,
}

impl Record {
    pub fn line(&self) -> usize {
        self.words[0].line
    }

    /// Its start, in quotes.
    pub fn quoted(&self) -> String {
        let more = if self.words.len() > 10 { " ..." } else { "" };
        format!("{:?}", joined(self.words.iter().take(10).map(|word| &word.text), " ") + more)
    }
}

impl<R: BufRead> Records<R> {
    /// Skips the titles and the header.
    pub fn new(input: R, least_words: usize, has_rows: bool) -> Result<Records<R>> {
        let mut records = Records {
            words: Words::new(input),
            words_ahead: VecDeque::new(),
            ahead: VecDeque::new(),
            least_words,
            has_rows,
            header: Vec::new(),
            has_separating_comma: false,
        };
        for _ in 0..MOST_TITLES {
            let Some(line) = records.word(0)?.map(|word| word.line) else { break };
            let mut count = 1;
            while count < MOST_WORDS && records.word(count)?.is_some_and(|word| word.line == line) {
                count += 1;
            }
            if !is_title(&records.words_ahead.make_contiguous()[..count]) {
                break;
            }
            let title: Vec<Word> = records.words_ahead.drain(..count).collect();
            if are_rows_with_names(&records.header, &title) {
                bail!(
                    "standard input, line {}: expected a number, found {:?}; print the numbers \
                     without their names",
                    records.header[0].line,
                    records.header[0].text
                );
            }
            records.header = title;
        }
        Ok(records)
    }

    /// The line that is being read.
    pub fn line(&self) -> usize {
        self.words.line
    }

    pub fn next(&mut self) -> Result<Option<Record>> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    /// The record that comes `skipped` records after the next.
    pub fn peek(&mut self, skipped: usize) -> Result<Option<&Record>> {
        while self.ahead.len() <= skipped {
            let Some(record) = self.read()? else { break };
            self.check(&record)?;
            self.ahead.push_back(record);
        }
        Ok(self.ahead.get(skipped))
    }

    fn word(&mut self, skipped: usize) -> Result<Option<&Word>> {
        while self.words_ahead.len() <= skipped {
            let Some(word) = self.words.next()? else { break };
            self.words_ahead.push_back(word);
        }
        Ok(self.words_ahead.get(skipped))
    }

    fn read(&mut self) -> Result<Option<Record>> {
        let mut words: Vec<Word> = Vec::new();
        while let Some(gap) = self.word(0)?.map(|word| word.before) {
            if let [.., last] = &words[..] {
                let is_keyed = last.before.has_colon && words.len() >= self.least_words;
                let is_marked = gap.closes_group && gap.opens_group || is_keyed && !gap.has_colon;
                // Printers that indent put each number of an inner list on a line of its own.
                let ends_line = gap.ends_line && gap.depth < 2;
                if is_marked || ends_line || words.len() == MOST_WORDS {
                    let (is_cut, ends_with_separator) =
                        (!is_marked && !ends_line, Some(gap.follows_separator));
                    let is_marked = is_marked && (gap.depth > 0 || !gap.ends_line);
                    return Ok(Some(Record { words, is_marked, is_cut, ends_with_separator }));
                }
            }
            words.extend(self.words_ahead.pop_front());
        }
        Ok((!words.is_empty()).then_some(Record {
            words,
            is_marked: false,
            is_cut: false,
            ends_with_separator: None,
        }))
    }

    /// Refuses an empty cell, and a comma that may group thousands. Either would shift the rest.
    fn check(&mut self, record: &Record) -> Result<()> {
        if let Some(word) = record.words.iter().find(|word| word.before.has_empty_cell) {
            bail!("standard input, line {}: a cell before {:?} is empty", word.line, word.text);
        }
        let is_tight = |word: &Word| word.before.has_comma && word.before.length == 1;
        let may_group = |pair: &[Word]| {
            pair[0].text.len() <= 3
                && pair[0].text != "0"
                && pair[1].text.len() == 3
                && pair.iter().all(|word| word.text.bytes().all(|it| it.is_ascii_digit()))
        };
        let tight = || record.words.windows(2).filter(|pair| is_tight(&pair[1]));
        self.has_separating_comma |= tight().any(|pair| !may_group(pair));
        let is_row = self.has_rows && record.words[1..].iter().all(is_tight);
        let is_ambiguous = |pair: &&[Word]| {
            may_group(pair)
                && (pair[1].text.starts_with('0') || !self.has_separating_comma && !is_row)
        };
        let Some([first, second]) = tight().find(is_ambiguous) else { return Ok(()) };
        bail!(
            "standard input, line {}: \"{},{}\" may be one number or two; remove the comma, or put a \
             space after it",
            second.line,
            first.text,
            second.text
        )
    }
}

/// Whether two lines start with the same word and have numbers, as "n=0 g=0" and "n=1 g=1" do.
fn are_rows_with_names(first: &[Word], second: &[Word]) -> bool {
    let is_number = |word: &Word| word.parsed().is_some();
    first.first().zip(second.first()).is_some_and(|(a, b)| a.text == b.text)
        && [first, second].iter().all(|line| line.iter().any(is_number))
}

/// Whether a line starts with a word, and is not mostly numbers.
fn is_title(line: &[Word]) -> bool {
    let is_name = |word: &Word| {
        word.text.starts_with(char::is_alphabetic) && !MISSING.contains(&&*word.text.to_lowercase())
    };
    let numbers_at_end = line.iter().rev().take_while(|word| word.parsed().is_some()).count();
    let starts_with_year =
        line.len() > 2 && line[0].text.len() == 4 && line[1..].iter().all(is_name);
    (is_name(&line[0]) || starts_with_year) && numbers_at_end < 2
}
