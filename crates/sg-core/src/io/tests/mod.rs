//! The reader against a plain model, under every way of cutting the input into reads.

mod printing;
mod short_reads;

use super::{drive, run_on, Channel, Error, Io, Result};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Hands out its input in pieces, and notes how much was printed before each read.
struct Pieces<'a> {
    unread: &'a [u8],
    sizes: &'a [usize],
    printed: Vec<u8>,
    printed_at_read: Vec<usize>,
}

impl<'a> Pieces<'a> {
    fn new(unread: &'a [u8], sizes: &'a [usize]) -> Pieces<'a> {
        Pieces { unread, sizes, printed: Vec::new(), printed_at_read: Vec::new() }
    }
}

impl Channel for Pieces<'_> {
    fn receive(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let size = self.sizes[self.printed_at_read.len() % self.sizes.len()].min(buffer.len());
        self.printed_at_read.push(self.printed.len());
        Ok(std::io::Read::read(&mut self.unread, &mut buffer[..size])?)
    }

    fn send(&mut self, bytes: &[u8]) {
        self.printed.extend_from_slice(bytes);
    }
}

type Solver = fn(&mut Io) -> Result<()>;

fn echo(io: &mut Io) -> Result<()> {
    while io.has_more()? {
        let number = io.read("n", 0..=u64::MAX)?;
        io.println(number);
    }
    Ok(())
}

fn echo_lists(io: &mut Io) -> Result<()> {
    let mut list = Vec::new();
    while io.has_more()? {
        let count = io.read("a count", 0..=usize::MAX)?;
        io.read_list(count, "n", -50..=1_000_000_i64, &mut list)?;
        writeln!(io, "{:?}", list);
    }
    Ok(())
}

fn echo_products(io: &mut Io) -> Result<()> {
    while io.has_more()? {
        let left = io.read_before(b'*', "l", 0..=u32::MAX)?;
        let right = io.read("w", 0..=usize::MAX)?;
        io.print(left).print("x").println(right);
    }
    Ok(())
}

fn echo_words(io: &mut Io) -> Result<()> {
    while io.has_more()? {
        let length = io.read("a length", 0..=99)?;
        let word = io.read_word("a word", length..=length, |byte| byte != b'x')?.to_vec();
        io.println(String::from_utf8_lossy(&word).as_ref());
    }
    Ok(())
}

fn echo_mixed(io: &mut Io) -> Result<()> {
    while io.has_more()? {
        let tokens: (String, char, i64) = io.next()?;
        let lines = (io.line()?, io.line()?);
        writeln!(io, "{:?} {:?}", tokens, lines);
    }
    Ok(())
}

/// Everything that a user would see.
fn transcript(input: &[u8], sizes: &[usize], solve: Solver) -> String {
    let mut pieces = Pieces::new(input, sizes);
    let ending = drive(&mut pieces, solve).map(|warning| warning.map(|text| text.to_string()));
    let ending = ending.unwrap_or_else(|error| Some(error.to_string())).unwrap_or_default();
    String::from_utf8(pieces.printed).unwrap() + &ending
}

#[track_caller]
fn check(solve: Solver, input: impl AsRef<[u8]>, expected: &str) {
    for size in [1, 2, 3, usize::MAX] {
        assert_eq!(transcript(input.as_ref(), &[size], solve), expected, "reads of {}", size);
    }
}

#[test]
fn pasted_text_changes_nothing() {
    let texts = [
        "7 8",
        "\u{feff}7\r\n8\r\n",
        "\t+7\u{a0}008\u{3000}",
        "7\r8\x1a",
        "7\n8\x1a\n",
        "\n\n7  8\r\n\x1a\r\n",
        "7\u{a0}\u{3000} 8",
    ];
    for text in texts {
        check(echo, text, "7\n8\n");
    }
    check(echo, "0".repeat(100_000) + "7", "7\n");
    check(echo, "\u{feff}", "");
}

#[test]
fn bad_numbers_are_shown_with_their_line() {
    let cases: [(&[u8], &str); 14] = [
        (b"x", "\"x\""),
        (b"12x", "\"12x\""),
        (b"1.5", "\"1.5\""),
        (b"-0", "\"-0\""),
        (b"+", "\"+\""),
        (b"1+1", "\"1+1\""),
        (b"3*4", "\"3*4\""),
        (b"18446744073709551616 ", "\"18446744073709551616\""),
        (b"100000000000000000000 ", "\"100000000000000000000\""),
        (b"\x1a 5", "\"\\x1a\""),
        (b"\xEF\xBB\xBF5", "\"\\xef\\xbb\\xbf5\""),
        (b"1\xC2 ", "\"1\\xc2\""),
        (b"\xFF\xFE5\0", "UTF-16 text; save the input as UTF-8"),
        (b"5\0\n\0", "UTF-16 text; save the input as UTF-8"),
    ];
    for (token, shown) in cases {
        for start in ["5\n\n", "5\r\n\r\n", "5\r\r"] {
            let expected = format!("5\nline 3: expected n in 0..={}, found {}", u64::MAX, shown);
            check(echo, [start.as_bytes(), token].concat(), &expected);
        }
    }
}

#[test]
fn a_long_bad_token_is_cut_and_not_read_to_its_end() {
    let input = vec![b'9'; 1000];
    for solve in [echo, |io: &mut Io| io.read_word("w", 1..=5, |_| true).map(drop)] {
        let mut pieces = Pieces::new(&input, &[1]);
        let error = drive(&mut pieces, solve).unwrap_err().to_string();
        assert!(error.ends_with(&format!("found \"{}...\"", "9".repeat(40))), "{}", error);
        assert!(pieces.unread.len() > 900);
    }
    let whole = "x".repeat(40);
    assert!(run_on(&whole, echo).unwrap_err().to_string().ends_with(&format!("\"{}\"", whole)));
}

#[test]
fn lists_check_every_item() {
    check(echo_lists, "3 -50 0 1000000 0", "[-50, 0, 1000000]\n[]\n");
    let wanted = "expected n in -50..=1000000, found";
    check(echo_lists, "4 1 2\n1000001 3 ", &format!("line 2: {} \"1000001\"", wanted));
    check(echo_lists, "2 1 -51", &format!("line 1: {} \"-51\"", wanted));
    check(echo_lists, "2 1 5-", &format!("line 1: {} \"5-\"", wanted));
    check(echo_lists, "4000000000 1 2", &format!("line 1: {} the end of the input", wanted));
}

/// These lists lie whole in one batch, so they meet the check of many items at once.
#[test]
fn items_taken_together_are_checked_too() {
    let digits = |io: &mut Io| io.read_list(5, "n", 3..=7u64, &mut Vec::new());
    check(digits, "3 3 7 5 7 ", "");
    for (list, bad) in [
        ("2 5 5", "2"),
        ("8 5 5", "8"),
        ("5 8 8", "8"),
        ("5 2 9", "2"),
        ("5 4294967301 5", "4294967301"),
    ] {
        let expected = format!("line 1: expected n in 3..=7, found \"{}\"", bad);
        check(digits, format!("5 5 {} ", list), &expected);
    }
    let wide = |io: &mut Io| {
        let mut list = Vec::new();
        io.read_list(3, "n", 0..=u64::MAX, &mut list)?;
        write!(io, "{:?}", list);
        Ok(())
    };
    check(wide, "1 2 4294967296 ", "[1, 2, 4294967296]");
}

/// Whatever the batch misses is read byte by byte, so only this notices if it does nothing.
#[test]
fn plain_numbers_take_the_fast_path() {
    let numbers: Vec<u64> = (0..64).map(|shift| u64::MAX >> shift).collect();
    let text: String = numbers.iter().map(|number| format!("{}\r\n", number)).collect();
    let solve = |io: &mut Io| {
        io.has_more()?;
        for (&number, index) in numbers.iter().zip(1..) {
            assert_eq!((io.read("n", 0..=u64::MAX)?, io.batch.next), (number, index));
        }
        assert_eq!((io.read_before(b'*', "l", 0..=9)?, io.read("w", 0..=9)?), (1, 2));
        assert!(io.token.is_empty());
        Ok(())
    };
    run_on(text + "1*2 ", solve).unwrap();
}

#[test]
fn numbers_near_a_negative_one_are_not_read_byte_by_byte() {
    let near = ["-7", "0", "-0", "007", "999999999999999999", "-999999999999999999"];
    let text = format!("-1 {}\r\n{}", near.join(" \r\n"), "5 ".repeat(40));
    let solve = |io: &mut Io| {
        io.next::<i64>()?;
        for token in near.iter().chain(&["5"; 40]) {
            io.token.clear();
            assert_eq!((io.next::<i64>()?, io.token.len()), (token.parse()?, 0));
        }
        assert!(io.batch.len > 0, "the batch is in use again");
        Ok(())
    };
    run_on(text, solve).unwrap();
    let pair = |io: &mut Io| io.next::<(i64, i64)>().map(drop);
    for bad in ["-", "--1", "1-", "18446744073709551617", "-9223372036854775809"] {
        let error = run_on(format!("-1 {} ", bad), pair).unwrap_err().to_string();
        assert!(error.ends_with(&format!("found {:?}", bad)), "{}", error);
    }
}

#[test]
fn a_mark_may_have_blanks_around_it_but_must_be_there() {
    check(echo_products, "1*2 3 *4 5* 6 7 * 8 9*10\n", "1x2\n3x4\n5x6\n7x8\n9x10\n");
    check(echo_products, "1*2 3 4\n", "1x2\nline 1: expected \"*\", found \"4\"");
    check(echo_products, "3", "line 1: expected \"*\", found the end of the input");
    let wanted = format!("1x2\nline 1: expected w in 0..={}, found", usize::MAX);
    check(echo_products, "1*2 3*4*5 ", &format!("{} \"4*5\"", wanted));
    check(echo_products, "1*2 3**4 ", &format!("{} \"*4\"", wanted));
}

#[test]
fn every_short_list_passes_exactly_if_its_items_fit() {
    for code in 0..4i64.pow(4) {
        let items = [0, 2, 4, 6].map(|shift| (code >> shift) % 4);
        let input: String = items.iter().map(|item| format!("{} ", item)).collect();
        for range in [-1..=0, 0..=0, 0..=2, 1..=1, 1..=3, 2..=3] {
            let read = run_on(&input, |io| io.read_list(4, "n", range.clone(), &mut Vec::new()));
            let fits = items.iter().all(|item| range.contains(item));
            assert_eq!(read.is_ok(), fits, "{:?} in {:?}", items, range);
        }
    }
}

#[test]
fn a_list_after_a_mark_takes_no_marks() {
    let solve = |io: &mut Io| {
        io.read_before(b'*', "l", 0..=9)?;
        io.read_list(3, "n", 0..=9, &mut Vec::new())
    };
    check(solve, "1*2 3*4 ", "line 1: expected n in 0..=9, found \"3*4\"");
}

#[test]
fn words_are_checked_for_length_and_letters() {
    check(echo_words, "3 007 2 é 1 a", "007\né\na\n");
    check(echo_words, "2 abc", "line 1: expected a word of length 2, found \"abc\"");
    check(echo_words, "2 a", "line 1: expected a word of length 2, found \"a\"");
    check(echo_words, "2 xa", "line 1: expected a word of length 2, found \"xa\"");
    let missing = run_on("", |io| io.read_word("w", 0..=3, |_| true).map(drop)).unwrap_err();
    assert_eq!(
        missing.to_string(),
        "line 1: expected w of length 0..=3, found the end of the input"
    );
}

#[test]
fn leftover_data_and_own_errors_are_located() {
    let whole = |input: &str, solve| transcript(input.as_bytes(), &[usize::MAX], solve);
    let one = |io: &mut Io| io.read("n", 0..=9).map(drop);
    assert_eq!(whole("1\n2 3\n", one), "line 2: ignored data after the last case");
    assert_eq!(whole("1\r\n\u{a0}\r\n\x1a", one), "");
    let list = |io: &mut Io| io.read_list(2, "n", 0..=9, &mut Vec::new());
    assert_eq!(whole("1 2\n\n3\n", list), "line 3: ignored data after the last case");
    check(|io| io.read("n", 0..=9).and(Err(Error::new("no"))), "\n1\n2\n", "line 2: no");
}

/// An interactor sends nothing more until it has its answer, so one byte too many is a deadlock.
#[test]
fn no_read_waits_for_more_than_its_own_token_or_line() {
    let reads: [(&str, Solver); 11] = [
        ("", |_| Ok(())),
        ("12\n", |io| io.read("n", 0..=99).map(drop)),
        ("1 2\r", |io| io.read_list(2, "n", 0..=9, &mut Vec::new())),
        ("ab\n", |io| io.read_word("w", 1..=2, |_| true).map(drop)),
        ("-1 -1\n", |io| io.next::<(i32, i128)>().map(drop)),
        ("0.5\n", |io| io.next::<f64>().map(drop)),
        (" é", |io| io.next::<char>().map(drop)),
        ("ab\ncd\n", |io| io.grid(2).map(drop)),
        ("\n", |io| io.line().map(drop)),
        ("1\r\na b\r", |io| io.next::<u8>().and(io.line()).map(drop)),
        ("\n7", |io| io.has_more().map(drop)),
    ];
    for (needed, solve) in reads {
        let input = format!("{}\n9\n", needed);
        let mut pieces = Pieces::new(input.as_bytes(), &[1]);
        drive(&mut pieces, solve).unwrap();
        assert_eq!(pieces.unread, b"\n9\n", "{:?}", needed);
    }
}

#[test]
fn answers_are_sent_before_the_next_read() {
    let mut pieces = Pieces::new(b"1\n2\n3\n", &[2]);
    drive(&mut pieces, echo).unwrap();
    assert_eq!(pieces.printed_at_read, [0, 2, 4, 6]);
}

#[test]
fn lines_are_counted_across_many_windows() {
    let error = run_on("1234\n".repeat(50_000) + "x", echo).unwrap_err();
    assert!(error.to_string().starts_with("line 50001: "), "{}", error);
}

fn fragments() -> impl Strategy<Value = Vec<u8>> {
    let odd = ["\r\n", "\u{a0}", "\u{3000}", "\u{feff}", "\x1a", "+", "-", "*", "x", "0"];
    let fragment = prop_oneof![
        12 => (0..20u64).prop_map(|number| format!("{} ", number).into_bytes()),
        4 => (0..64u32, any::<u64>()).prop_map(|(by, n)| format!("{}\n", n >> by).into_bytes()),
        4 => (0..999u64).prop_map(|number| format!("{0}*{0}\n", number).into_bytes()),
        2 => prop::sample::select(odd.to_vec()).prop_map(|text| text.as_bytes().to_vec()),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
    ];
    prop::collection::vec(fragment, 0..40).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 2000,
        ..Config::default()
    })]

    #[test]
    fn the_cut_into_reads_changes_nothing(
        input in fragments(),
        sizes in prop::collection::vec(1..30usize, 1..5),
    ) {
        for solve in [echo, echo_lists, echo_products, echo_words, echo_mixed] {
            let whole = transcript(&input, &[usize::MAX], solve);
            prop_assert_eq!(&transcript(&input, &sizes, solve), &whole);
            prop_assert_eq!(&transcript(&input, &[1], solve), &whole);
        }
    }

    #[test]
    fn long_lists_are_read_as_written(
        list in prop::collection::vec(prop_oneof![30 => 0..=1_000_000_i64, 1 => -50..0_i64], 0..600),
        blank in prop::sample::select(vec![" ", "\r\n", " \t ", "\u{a0}"]),
    ) {
        let items: String = list.iter().map(|item| format!("{}{}", item, blank)).collect();
        let input = format!("{0} {1} {0} {1}", list.len(), items);
        prop_assert_eq!(run_on(input, echo_lists).unwrap(), format!("{0:?}\n{0:?}\n", list));
    }
}

#[test]
fn only_an_error_about_the_input_names_a_line() {
    let cycle = |io: &mut Io| {
        let word = io.word()?;
        Ok(Err(crate::Cycle { position: word.as_str() })?)
    };
    check(cycle, "\nx", "the moves form a cycle through position \"x\"");
    let partisan = |io: &mut Io| Ok(Err(crate::partisan::Error::NotANumber(io.next::<u8>()?))?);
    check(partisan, "\n7", "position 7 is not a number");
    let unproved =
        |_: &mut Io| Ok(crate::heap::Octal::parse("0.007")?.prove_period(9).map(drop)?);
    assert!(!super::run_on("", unproved).unwrap_err().to_string().contains("line"));
    let parse = |io: &mut Io| Ok(io.word()?.parse::<u8>().map(drop)?);
    check(parse, "\nx", "line 2: invalid digit found in string");
}
