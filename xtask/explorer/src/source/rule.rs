//! The games that can be named on the command line.

use super::compiled::Snippet;
use anyhow::{bail, ensure, Context, Result};
use sg_core::heap::{Octal, Subtraction};
use std::fmt;

/// The most amounts that ranges such as `2-7` may spell out.
const MOST_AMOUNTS: usize = 1_000_000;

struct Named {
    name: &'static str,
    title: &'static str,
    code: &'static str,
    /// What a heap of n stands for.
    heap: &'static str,
}

const NAMED: &[Named] = &[
    Named { name: "kayles", title: "Kayles", code: "0.77", heap: "a row of n pins" },
    Named {
        name: "dawson",
        title: "Dawson's chess",
        code: "0.137",
        heap: "a board of n files, or a row of n free cells",
    },
    Named {
        name: "dawsons-kayles",
        title: "Dawson's Kayles",
        code: "0.07",
        heap: "a row of n pins, which fall in pairs",
    },
    Named {
        name: "treblecross",
        title: "Treblecross",
        code: "0.007",
        heap: "an empty strip of n - 2 cells, so n is cells + 2",
    },
    Named { name: "officers", title: "Officers", code: "0.6", heap: "a pile of n counters" },
];

pub enum Rule {
    Octal(Octal),
    Grundy,
    Subtraction(Subtraction),
    /// A subtraction game with endlessly many amounts, which no finite table can prove periodic.
    Endless(Family),
    /// Code that lists the moves.
    Rust(Snippet),
    /// Only values are given, on standard input.
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Squares,
    PowersOfTwo,
    Primes,
    Fibonacci,
}

impl Rule {
    pub fn parse(text: &str) -> Result<Rule> {
        let (kind, rest) = text.split_once(':').unwrap_or_default();
        if kind.trim().eq_ignore_ascii_case("rust") {
            return Ok(Rule::Rust(Snippet::of_rule(rest)?));
        }
        let name = text.trim().to_lowercase();
        if let Some(set) = name.strip_prefix("sub:") {
            return parse_set(set).with_context(|| format!("bad subtraction set {text:?}"));
        }
        let code = NAMED.iter().find(|game| game.name == name).map_or(&*name, |game| game.code);
        Ok(match code {
            "-" => Rule::Given,
            "grundy" => Rule::Grundy,
            _ if code.starts_with(|c: char| c == '.' || c.is_ascii_digit()) => {
                Rule::Octal(Octal::parse(code)?)
            }
            _ => bail!(
                "unknown rule {text:?}: give an octal code, sub:AMOUNTS, rust:BODY, - or one of {}, grundy",
                NAMED.iter().map(|game| game.name).collect::<Vec<_>>().join(", ")
            ),
        })
    }

    fn named(&self) -> Option<&'static Named> {
        let Rule::Octal(code) = self else { return None };
        NAMED.iter().find(|game| game.code == code.to_string())
    }

    /// What a heap stands for, if the game has a name.
    pub fn meaning(&self) -> Option<String> {
        let heap =
            if let Rule::Grundy = self { "a pile of n counters" } else { self.named()?.heap };
        Some(format!("a heap of n stands for {heap}"))
    }

    /// The text of a rule in Rust.
    pub fn code(&self) -> Option<&str> {
        let Rule::Rust(body) = self else { return None };
        Some(body.text())
    }

    /// The lines of the comment that opens a rule in Rust: the game's name, and then its rules.
    pub fn comment(&self) -> impl Iterator<Item = &str> {
        let lines = self.code().unwrap_or_default().trim_start().lines();
        let comment = lines.map_while(|line| line.trim().strip_prefix("//"));
        comment.map(|line| line.trim_start_matches('/').trim()).filter(|line| !line.is_empty())
    }

    /// Whether a heap is not the number that a player of the game would count.
    pub fn is_shifted(&self) -> bool {
        self.named().is_some_and(|game| game.name == "treblecross")
    }

    /// The moves from `n`, for what the library's engines do not compute.
    pub(super) fn in_rust(&self) -> Snippet {
        let subtract = |amounts: &str| {
            format!("({amounts}).take_while(|&take| take <= n).for_each(|take| moves.to(n - take))")
        };
        let text = match self {
            Rule::Rust(body) => return body.clone(),
            Rule::Given => String::new(),
            Rule::Octal(code) => format!(
                "for (take, digit) in {:?}.into_iter().enumerate().take(n + 1) {{
                    if digit & if take == n {{ 1 }} else {{ 2 }} != 0 {{ moves.to(n - take) }}
                    if digit & 4 != 0 {{ moves.split_anywhere(n - take) }}
                }}",
                code.digits()
            ),
            Rule::Grundy => "(1..(n + 1) / 2).for_each(|part| moves.split([part, n - part]))".into(),
            Rule::Subtraction(set) => {
                let runs = set.amounts().chunk_by(|a, b| a + 1 == *b);
                let runs = Vec::from_iter(runs.map(|run| run[0]..=run[run.len() - 1]));
                subtract(&format!("{runs:?}.into_iter().flatten()"))
            }
            Rule::Endless(family) => subtract(match family {
                Family::Squares => "(1..).map(|root| root * root)",
                Family::PowersOfTwo => "(0..).map(|bit| 1 << bit)",
                Family::Primes => "(2..).filter(|p| (2..).take_while(|d| d * d <= *p).all(|d| p % d != 0))",
                Family::Fibonacci => "std::iter::successors(Some([1, 2]), |&[a, b]| Some([b, a + b])).map(|[a, _]| a)",
            }),
        };
        Snippet::new(&text, "rule")
    }
}

fn parse_set(set: &str) -> Result<Rule> {
    let items = match set.trim() {
        "squares" => return Ok(Rule::Endless(Family::Squares)),
        "pow2" => return Ok(Rule::Endless(Family::PowersOfTwo)),
        "primes" => return Ok(Rule::Endless(Family::Primes)),
        "fib" => return Ok(Rule::Endless(Family::Fibonacci)),
        "" => Vec::new(),
        list => list.split(',').collect(),
    };
    let mut amounts = Vec::new();
    for item in items {
        let number = |text: &str| {
            let wanted = "a number, a range such as 2-7, squares, pow2, primes or fib";
            text.trim().parse::<usize>().ok().with_context(|| format!("{item:?} is not {wanted}"))
        };
        let (least, most) = item.split_once('-').unwrap_or((item, item));
        let (least, most) = (number(least)?, number(most)?);
        ensure!(least <= most, "the range {item:?} is empty");
        ensure!(most - least < MOST_AMOUNTS - amounts.len(), "it has over {MOST_AMOUNTS} amounts");
        amounts.extend(least..=most);
    }
    Ok(Rule::Subtraction(Subtraction::new(amounts)?))
}

impl Family {
    /// The members up to `last`, and at least one.
    pub fn up_to(self, last: usize) -> Subtraction {
        let last = last.max(2);
        let members: Box<dyn Iterator<Item = usize>> = match self {
            Family::Squares => Box::new((1..).map(|root| root * root)),
            Family::PowersOfTwo => Box::new((0..usize::BITS).map(|bit| 1 << bit)),
            Family::Fibonacci => Box::new(
                std::iter::successors(Some([1, 2]), |&[a, b]| Some([b, a + b])).map(|[a, _]| a),
            ),
            Family::Primes => {
                let mut composite = vec![false; last + 1];
                Box::new((2..=last).filter(move |&n| {
                    let prime = !composite[n];
                    if prime {
                        composite.iter_mut().step_by(n).for_each(|multiple| *multiple = true);
                    }
                    prime
                }))
            }
        };
        Subtraction::new(members.take_while(|&member| member <= last)).expect("1 or 2 is a member")
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Family::Squares => "a square",
            Family::PowersOfTwo => "a power of two",
            Family::Primes => "a prime",
            Family::Fibonacci => "a Fibonacci number",
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Rule::Octal(code) => match self.named() {
                Some(game) => write!(f, "{} ({code})", game.title),
                None => write!(f, "Octal game {code}"),
            },
            Rule::Grundy => write!(f, "Grundy's game"),
            Rule::Subtraction(set) => match set.amounts() {
                [a, b, c, _, _, _, _, _, _, .., z] => write!(f, "Subtract {a}, {b}, {c}, ..., {z}"),
                all => write!(f, "Subtract {}", crate::text::joined(all, ", ")),
            },
            Rule::Endless(family) => write!(f, "Subtract {family}"),
            Rule::Rust(body) => match body.file() {
                Some(file) => write!(f, "Rule in {file}"),
                None => write!(f, "Rust rule"),
            },
            Rule::Given => write!(f, "Given values"),
        }
    }
}
