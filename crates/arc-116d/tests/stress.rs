//! ARC 116 D against counting the sequences one number at a time.

use harness::prelude::*;
use std::collections::HashMap;

#[derive(Clone, Debug)]
struct Sequences {
    length: u32,
    sum: u32,
}

impl Case for Sequences {
    const FRAMING: Framing = Framing::Single;

    fn small() -> impl Strategy<Value = Self> {
        (1..=24u32, 1..=24u32).prop_map(|(length, sum)| Sequences { length, sum })
    }

    fn largest(_: &mut TestRng) -> Vec<Self> {
        vec![Sequences { length: 5000, sum: 5000 }]
    }

    fn input(&self) -> String {
        format!("{} {}\n", self.length, self.sum)
    }

    fn brute_force(&self, _: usize) -> Answer {
        let mut by_sum_and_xor = HashMap::from([((0, 0), 1u64)]);
        for _ in 0..self.length {
            for ((sum, xor), ways) in std::mem::take(&mut by_sum_and_xor) {
                for number in 0..=self.sum - sum {
                    *by_sum_and_xor.entry((sum + number, xor ^ number)).or_default() += ways;
                }
            }
        }
        let count = by_sum_and_xor.get(&(self.sum, 0)).unwrap_or(&0);
        Answer::line(if *count == 0 { "none" } else { "some" }, (count % 998_244_353).to_string())
    }
}

harness::stress_tests!(Sequences);
