//! Reads by type, and words, grids and lines.

use super::check;
use crate::io::{run_on, Error, Result};
use crate::prelude::*;
use std::fmt::Debug;

fn show<T: FromInput + Debug>(io: &mut Io) -> Result<()> {
    let value: T = io.next()?;
    write!(io, "{:?}", value);
    Ok(())
}

fn show_lines(io: &mut Io) -> Result<()> {
    while io.has_more()? {
        let line = io.line()?;
        write!(io, "[{}]", line);
    }
    Ok(())
}

#[test]
fn every_integer_type_is_read_to_its_limits_and_no_further() {
    macro_rules! check_type {
        ($($integer:ty)*) => {$(
            let (least, most) = (<$integer>::MIN, <$integer>::MAX);
            let limits = format!("{} {} +007", least, most);
            check(show::<[$integer; 3]>, limits, &format!("[{}, {}, 7]", least, most));
            // No limit ends in 9, so this is one step further from 0.
            let beyond = |limit: $integer| {
                let mut digits = limit.to_string();
                let last = digits.pop().unwrap();
                if limit == 0 { "-1".into() } else { format!("{}{}", digits, (last as u8 + 1) as char) }
            };
            for bad in [beyond(least), beyond(most), "1.0".into(), "-".into()] {
                let error = format!("line 2: expected an integer in {}..={}, found {:?}", least, most, bad);
                check(show::<$integer>, format!("\n{}\n", bad), &error);
            }
        )*};
    }
    check_type!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn floats_are_finite_numbers() {
    check(show::<(f64, f64, f32, f64)>, "3 -.5 0.1\r\n+1e-9", "(3.0, -0.5, 0.1, 1e-9)");
    for bad in ["1,5", "nan", "inf", "1e999"] {
        check(show::<f64>, bad, &format!("line 1: expected a number, found {:?}", bad));
    }
    check(show::<f32>, " ", "line 1: expected a number, found the end of the input");
}

#[test]
fn characters_need_no_separator() {
    let input = "\u{feff}a1 \u{a0}é😀\r\n5 x";
    let expected = "('a', 1, 'é', '😀', Nimber(5), \"x\")";
    check(show::<(char, u8, char, char, Nimber, String)>, input, expected);
    check(show::<char>, "\n\x1a", "line 2: expected a character, found the end of the input");
    check(show::<char>, b"\xC3 ", "line 1: expected a character, found \"\\xc3\"");
}

#[test]
fn text_in_another_encoding_is_refused() {
    let grid = |io: &mut Io| io.grid(1).map(drop);
    for solve in [show::<String>, show::<[char; 2]>, show::<f64>, show_lines, grid] {
        for text in [&b"\xFF\xFEa\0b\0"[..], b"\xFE\xFF\0a\0b", b"\0a\0b"] {
            let error = run_on(text, solve).unwrap_err().to_string();
            assert!(error.ends_with("found UTF-16 text; save the input as UTF-8"), "{}", error);
        }
    }
    check(show::<String>, b"caf\xE9", "line 1: expected UTF-8 text, found \"caf\\xe9\"");
}

#[test]
fn vectors_trust_no_count() {
    let solve = |io: &mut Io| {
        let (rows, columns) = io.next()?;
        let matrix: Vec<Vec<char>> = io.matrix(rows, columns)?;
        write!(io, "{:?}", matrix);
        Ok(())
    };
    check(solve, "2 2\nab\nc d\n", "[['a', 'b'], ['c', 'd']]");
    let error = "line 2: expected a character, found the end of the input";
    check(solve, "4000000000 4000000000\nab", error);
}

#[test]
fn a_list_starts_with_its_length() {
    let solve = |io: &mut Io| {
        let lists: [Vec<(i8, char)>; 2] = [io.list()?, io.list()?];
        write!(io, "{:?}", lists);
        Ok(())
    };
    check(solve, "0\n2 -1 a\n3 b", "[[], [(-1, 'a'), (3, 'b')]]");
    let error = format!("line 2: expected a length in 0..={}, found \"-1\"", usize::MAX);
    check(solve, "0\n-1", &error);
    check(solve, "4000000000 1", "line 1: expected a character, found the end of the input");
}

#[test]
fn edges_are_counted_from_one() {
    let solve = |io: &mut Io| {
        let count = io.next()?;
        let edges = io.edges(count)?;
        io.println_all(edges);
        Ok(())
    };
    check(solve, "2\n1 2\n7 1\n", "0 1 6 0\n");
    let error = |found| format!("line 3: expected a node in 1..={}, found {}", usize::MAX, found);
    check(solve, "2\n1 2\n0 1\n", &error("\"0\""));
    check(solve, "2\n1 2\n1 0\n", &error("\"0\""));
    check(solve, "4000000000\n1 2\n1", &error("the end of the input"));
}

#[test]
fn a_grid_has_rows_of_one_length() {
    let solve = |io: &mut Io| {
        let rows = io.next()?;
        io.grid(rows)?.iter().for_each(|row| io.println_bytes(row));
        Ok(())
    };
    check(solve, "2\r\n0.#\u{a0}\r\n123\x1a", "0.#\n123\n");
    check(solve, "2\n..#\n.#\n", "line 3: expected a row of length 3, found \".#\"");
    check(solve, "2\n..#", "line 2: expected a row of the grid, found the end of the input");
    let long = "#".repeat(70_000);
    check(solve, format!("1 {}", long), &(long + "\n"));
}

#[test]
fn lines_are_the_same_however_the_file_was_saved() {
    for text in [
        "\n a b \n\n1\n",
        "\u{feff}\r\n a\u{a0}b\u{3000}\r\n\r\n1",
        "\r a b \r\r1\r\r",
        "\n a b \n\n1\x1a",
        "\n a b \n\n1\r\n\x1a\r\n",
    ] {
        check(show_lines, text, "[][ a b][][1]");
    }
    check(show_lines, "\u{feff}é à", "[é à]");
    check(show_lines, " ".repeat(70_000) + "\n", "");
}

#[test]
fn a_line_follows_tokens_as_it_would_in_the_statement() {
    let solve = |io: &mut Io| {
        let (before, line, after) = (io.next::<u8>()?, io.line()?, io.next::<u8>()?);
        write!(io, "{}[{}]{}", before, line, after);
        Ok(())
    };
    check(solve, "1\n2 3\n4\n", "1[2 3]4");
    check(solve, "1 \t\u{a0}\r\n 2 3\r\n4\r\n", "1[ 2 3]4");
    check(solve, "1  2 3\n4\n", "1[2 3]4");
    check(solve, "1\n\n4\n", "1[]4");
    for end in ["1\n", "1\r\n\x1a"] {
        check(solve, end, "line 2: expected a line, found the end of the input");
    }
    let refuse = |io: &mut Io| io.line().and(io.line()).and(Err(Error::new("no")));
    check(refuse, "a\nb\nc\n", "line 2: no");
}
