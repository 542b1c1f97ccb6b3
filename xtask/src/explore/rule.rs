//! The games that can be named on the command line.

use anyhow::{bail, ensure, Context, Result};
use sg_core::heap::{Octal, Subtraction};
use std::fmt;

/// The most amounts that ranges such as `2-7` may spell out.
const MOST_AMOUNTS: usize = 1_000_000;

struct Named {
    name: &'static str,
    title: &'static str,
    code: &'static str,
}

const NAMED: &[Named] = &[
    Named { name: "kayles", title: "Kayles", code: "0.77" },
    Named { name: "dawson", title: "Dawson's chess", code: "0.137" },
    Named { name: "dawsons-kayles", title: "Dawson's Kayles", code: "0.07" },
    Named { name: "treblecross", title: "Treblecross", code: "0.007" },
    Named { name: "officers", title: "Officers", code: "0.6" },
];

#[derive(Debug, PartialEq)]
pub enum Rule {
    Octal(Octal),
    Grundy,
    Subtraction(Subtraction),
    /// A subtraction game with endlessly many amounts, which no finite table can prove periodic.
    Endless(Family),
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
                "unknown rule {text:?}: give an octal code, sub:AMOUNTS, - or one of {}, grundy",
                NAMED.iter().map(|game| game.name).collect::<Vec<_>>().join(", ")
            ),
        })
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

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Rule::Octal(code) => match NAMED.iter().find(|game| game.code == code.to_string()) {
                Some(game) => write!(f, "{} ({code})", game.title),
                None => write!(f, "Octal game {code}"),
            },
            Rule::Grundy => write!(f, "Grundy's game"),
            Rule::Subtraction(set) => match set.amounts() {
                [a, b, c, _, _, _, _, _, _, .., z] => write!(f, "Subtract {a}, {b}, {c}, ..., {z}"),
                all => write!(f, "Subtract {}", harness::stress::spaced(all).replace(' ', ", ")),
            },
            Rule::Endless(Family::Squares) => write!(f, "Subtract a square"),
            Rule::Endless(Family::PowersOfTwo) => write!(f, "Subtract a power of two"),
            Rule::Endless(Family::Primes) => write!(f, "Subtract a prime"),
            Rule::Endless(Family::Fibonacci) => write!(f, "Subtract a Fibonacci number"),
            Rule::Given => write!(f, "Given values"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Rule;
    use harness::prelude::*;

    #[test]
    fn sets_hold_what_their_names_say() {
        let sets: [(&str, &[usize]); 6] = [
            ("sub:squares", &[1, 4, 9, 16, 25]),
            ("sub:pow2", &[1, 2, 4, 8, 16]),
            ("sub:primes", &[2, 3, 5, 7, 11, 13, 17, 19, 23]),
            ("SUB:Fib", &[1, 2, 3, 5, 8, 13, 21]),
            ("sub:2-4", &[2, 3, 4]),
            ("sub:9, 1-2,2", &[1, 2, 9]),
        ];
        for (text, amounts) in sets {
            match Rule::parse(text).unwrap() {
                Rule::Endless(family) => assert_eq!(family.up_to(25).amounts(), amounts),
                Rule::Subtraction(set) => assert_eq!(set.amounts(), amounts),
                other => panic!("{text} is {other}"),
            }
        }
    }

    fn rules() -> impl Strategy<Value = Vec<u8>> {
        let rules = vec!["0.137", "4.07", ".6", "kayles", "sub:1,3,4", "sub:2-7", "sub:fib", "-"];
        prop::sample::select(rules).prop_map(Vec::from)
    }

    proptest! {
        #![proptest_config(harness::seeded(3000))]

        #[test]
        fn any_text_gives_a_rule_or_an_error_that_quotes_it(bytes in harness::stress::damaged(rules())) {
            match Rule::parse(&String::from_utf8_lossy(&bytes)) {
                Ok(rule) => prop_assert!(!rule.to_string().is_empty()),
                Err(error) => prop_assert!(error.to_string().contains('"'), "{error:#}"),
            }
        }
    }
}
