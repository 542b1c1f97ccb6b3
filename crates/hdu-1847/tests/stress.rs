//! HDU 1847 against a search over the number of cards left.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Cards(u32);

impl Case for Cards {
    const FRAMING: Framing = Framing::UntilEnd;

    fn small() -> impl Strategy<Value = Self> {
        (1..=1000u32).prop_map(Cards)
    }

    /// The statement does not bound the number of cases.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        (0..1_000_000).map(|_| Cards(rng.random_range(1..=1000))).collect()
    }

    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn brute_force(&self, _: usize) -> Answer {
        let take = |&cards: &u32| (0..10).rev().filter_map(|k| cards.checked_sub(1 << k)).collect();
        Answer::winner(brute::search(take).wins(&self.0), "Kiki", "Cici")
    }
}

harness::stress_tests!(Cards);

#[test]
fn every_heap_in_the_statement() {
    check_all((1..=1000).map(|cards| (Cards(cards), Cards(cards).brute_force(1))));
}
