//! ZOJ 3529 against a search over all the numbers at once.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Numbers(Vec<u32>);

fn smaller_divisors(number: u32) -> Vec<u32> {
    let low = (1..).take_while(|low| low * low <= number).filter(|&low| number % low == 0);
    low.flat_map(|low| [low, number / low]).filter(|&divisor| divisor < number).collect()
}

fn answer(first_winning: Option<usize>, number: usize) -> Answer {
    let alice = format!("Test #{number}: Alice {}", first_winning.unwrap_or(0) + 1);
    Answer::winner(first_winning.is_some(), alice, format!("Test #{number}: Bob"))
}

impl Case for Numbers {
    const FRAMING: Framing = Framing::UntilEnd;

    fn small() -> impl Strategy<Value = Self> {
        let large = prop_oneof![1..=5_000_000u32, (1..=2236u32).prop_map(|root| root * root)];
        prop_oneof![vec(1..=130u32, 1..=4), vec(large, 1..=2), vec(1..=4u32, 1..=9)]
            .prop_map(Numbers)
    }

    /// The statement does not bound the number of cases. Two are random. The others defeat trial
    /// division with large primes, and only their last number can have a winning move.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let is_prime = |&n: &u32| (2..=2236).all(|divisor| n % divisor != 0);
        let primes: Vec<_> = (4_900_000..5_000_000).filter(is_prime).collect();
        let mut number = |case, index| {
            if case < 2 || index == 99_999 {
                rng.random_range(1..=5_000_000)
            } else {
                primes[rng.random_range(0..primes.len())]
            }
        };
        (0..20).map(|case| Numbers((0..100_000).map(|at| number(case, at)).collect())).collect()
    }

    fn input(&self) -> String {
        format!("{}\n{}\n", self.0.len(), spaced(&self.0))
    }

    fn brute_force(&self, number: usize) -> Answer {
        let mut game = brute::search(|all: &Vec<u32>| brute::change_one(all, smaller_divisors));
        let first_winning = (0..self.0.len()).find(|&index| {
            smaller_divisors(self.0[index]).into_iter().any(|divisor| {
                let mut after = self.0.clone();
                after[index] = divisor;
                !game.wins(&after)
            })
        });
        answer(first_winning, number)
    }
}

harness::stress_tests!(Numbers);

/// A case that pairs each number with the power of two that has as many prime factors is lost.
/// A wrong count makes its case a win, unless another in the same case happens to cancel it.
fn check_counts(numbers: &[u32], count: impl Fn(u32) -> u32, per_case: usize) {
    let paired = |case: &[u32]| case.iter().flat_map(|&n| [n, 1 << count(n)]).collect();
    let cases = numbers.chunks(per_case).map(paired).map(Numbers);
    check_all(cases.zip(1..).map(|(case, number)| (case, answer(None, number))));
}

#[test]
fn every_number_in_the_statement() {
    let mut counts = vec![0; 5_000_001];
    for prime in 2..counts.len() {
        if counts[prime] == 0 {
            (prime..counts.len()).step_by(prime).for_each(|n| counts[n] = counts[n / prime] + 1);
        }
    }
    check_counts(&(1..=5_000_000).collect::<Vec<_>>(), |number| counts[number as usize], 25);
}

#[test]
fn numbers_past_the_sieve() {
    fn count(number: u32) -> u32 {
        smaller_divisors(number).into_iter().max().map_or(0, |rest| 1 + count(rest))
    }
    let hard = [31_607 * 31_607, 31_607 * 31_627, 3u32.pow(18), 997u32.pow(3), 999_999_937];
    let numbers: Vec<u32> = hard.into_iter().chain(999_999_700..=1_000_000_000).collect();
    check_counts(&numbers, count, 1);
}
