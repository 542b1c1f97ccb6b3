//! Codeforces 850 C against a search over the whole list of numbers.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct List(Vec<u32>);

/// Exponents of 2 from which 3613 sets can be reached, the most that a local search found.
const HARD_TWOS: [u32; 12] = [12, 13, 14, 15, 16, 17, 23, 24, 25, 26, 28, 29];
/// The same for 3, with 393 sets.
const HARD_THREES: [u32; 8] = [9, 10, 11, 12, 13, 16, 17, 18];

fn is_prime(number: u32) -> bool {
    (2..).take_while(|divisor| divisor * divisor <= number).all(|divisor| number % divisor != 0)
}

/// Every list that one move leads to. Small cases have no prime factor above 7.
fn moves(numbers: &[u32]) -> Vec<Vec<u32>> {
    let mut options = Vec::new();
    for prime in [2, 3, 5, 7] {
        let mut power = prime;
        while numbers.iter().any(|number| number % power == 0) {
            let divide = |&number: &u32| if number % power == 0 { number / power } else { number };
            options.push(numbers.iter().map(divide).collect());
            power *= prime;
        }
    }
    options
}

impl Case for List {
    const FRAMING: Framing = Framing::Single;

    /// Arpa wins more often where the primes have exponents of like size.
    fn small() -> impl Strategy<Value = Self> {
        let number = |[twos, threes, fives, sevens]: [u32; 4]| {
            2u32.pow(twos) * 3u32.pow(threes) * 5u32.pow(fives) * 7u32.pow(sevens)
        };
        let list = |most: [u32; 4]| vec(most.map(|most| 0..=most).prop_map(number), 1..=4);
        prop_oneof![list([8, 6, 0, 0]), list([3, 3, 0, 0]), list([2, 2, 2, 2])].prop_map(List)
    }

    /// High powers defeat a program with no memo or with an array over all sets of exponents. Large
    /// primes defeat one that tries every divisor or does not split the list by primes.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let mut numbers = HARD_TWOS.map(|exponent| 2u32.pow(exponent)).to_vec();
        numbers.extend(HARD_THREES.map(|exponent| 3u32.pow(exponent)));
        let candidates = std::iter::repeat_with(|| rng.random_range(900_000_000..=1_000_000_000));
        numbers.extend(candidates.filter(|&number| is_prime(number)).take(100 - numbers.len()));
        vec![List(numbers)]
    }

    fn input(&self) -> String {
        format!("{}\n{}\n", self.0.len(), spaced(&self.0))
    }

    fn brute_force(&self, _: usize) -> Answer {
        let mut game = brute::search(|numbers: &Vec<u32>| moves(numbers));
        Answer::winner(game.wins(&self.0), "Mojtaba", "Arpa")
    }
}

harness::stress_tests!(List);
