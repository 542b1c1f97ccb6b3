//! Codeforces 1310F against listing the powers of a until b or 1 comes up.

mod field;

use field::Field;
use harness::prelude::*;

thread_local! {
    static FIELD: Field = Field::new();
}

fn power(base: u64, exponent: u64) -> u64 {
    FIELD.with(|field| field.power(base, exponent))
}

#[derive(Clone, Debug)]
struct Equation {
    a: u64,
    b: u64,
}

impl Case for Equation {
    const FRAMING: Framing = Framing::Counted;

    /// Either a has few powers, or b is an early one.
    fn small() -> impl Strategy<Value = Self> {
        let of_order_51 = || (1..=u64::MAX).prop_map(|any| power(any, u64::MAX / 51));
        let early = (1..=u64::MAX, 0..50u64).prop_map(|(a, x)| (a, power(a, x)));
        prop_oneof![(1..256u64, 1..256u64), (of_order_51(), 1..=u64::MAX), early]
            .prop_map(|(a, b)| Equation { a, b })
    }

    /// Every equation has a solution, so no case ends early.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let equation = |_| {
            let a = rng.random_range(1..=u64::MAX);
            Equation { a, b: power(a, rng.random()) }
        };
        (0..100).map(equation).collect()
    }

    fn input(&self) -> String {
        format!("{} {}\n", self.a, self.b)
    }

    fn brute_force(&self, _: usize) -> Answer {
        let next = |&power: &u64| {
            Some(FIELD.with(|field| field.times(power, self.a))).filter(|&next| next != 1)
        };
        match std::iter::successors(Some(1), next).position(|power| power == self.b) {
            Some(x) => Answer::line("a solution", x.to_string()),
            None => Answer::line("no solution", "-1"),
        }
    }
}

harness::stress_tests!(Equation);
