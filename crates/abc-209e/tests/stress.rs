//! ABC 209 E against a search over the words said, to a bounded depth.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Words(Vec<String>);

/// Few enough that words often link, and alike enough to catch an encoding that merges two of them.
const ENDS: [&str; 8] = ["aaa", "aab", "Aaa", "baa", "aaZ", "aAz", "aBA", "zzz"];

/// The word `last` has been said, and `words_left` more may follow.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Turn {
    last: usize,
    words_left: usize,
}

impl Words {
    /// Whether Aoki wins if play stops after `words_left` words, and the player to move then loses.
    fn aoki_wins(&self, last: usize, words_left: usize) -> bool {
        let reply = |&Turn { last, words_left }: &Turn| {
            let ending = &self.0[last][self.0[last].len() - 3..];
            let allowed = |&next: &usize| words_left > 0 && self.0[next].starts_with(ending);
            let replies = (0..self.0.len()).filter(allowed);
            replies.map(|last| Turn { last, words_left: words_left - 1 }).collect()
        };
        brute::search(reply).wins(&Turn { last, words_left })
    }
}

impl Case for Words {
    const FRAMING: Framing = Framing::Single;

    fn small() -> impl Strategy<Value = Self> {
        let word =
            (0..ENDS.len(), 0..ENDS.len(), 0..4usize).prop_map(|(from, to, shape)| match shape {
                0 if from == to => ENDS[from].to_string(),
                _ => [ENDS[from], &"xy"[..shape % 3], ENDS[to]].concat(),
            });
        vec(word, 1..=12).prop_map(Words)
    }

    /// A long chain in random order defeats a program that sweeps until nothing changes. Many words
    /// into and out of one ending defeat a program that links words to words. Only the chain's
    /// endings start with a small letter, so no other word shortens it.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let letters: Vec<char> = ('A'..='Z').chain('a'..='z').collect();
        let ending = |n: usize| [n / 52 / 52, n / 52 % 52, n % 52].map(|at| letters[at]);
        let half = 26 * 52 * 52;
        let mut chain: Vec<_> = (half..2 * half).collect();
        chain.sort_by_cached_key(|_| rng.random::<u64>());
        let mut links: Vec<_> = chain.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        while links.len() < 200_000 {
            let other = rng.random_range(1..half);
            links.push(if rng.random() { [0, other] } else { [other, 0] });
        }
        links.sort_by_cached_key(|_| rng.random::<u64>());
        let word = |[from, to]: [usize; 2]| {
            let middle = [(); 2].map(|()| letters[rng.random_range(0..52)]);
            ending(from).into_iter().chain(middle).chain(ending(to)).collect()
        };
        vec![Words(links.into_iter().map(word).collect())]
    }

    fn input(&self) -> String {
        format!("{}\n{}\n", self.0.len(), self.0.join("\n"))
    }

    /// A forced win never needs a word twice, so it does not matter who is to move when a longer
    /// play is stopped. Where that does matter, the game is a draw.
    fn brute_force(&self, _: usize) -> Answer {
        let enough = self.0.len() + 1;
        let winner = |word| match [enough, enough + 1].map(|words| self.aoki_wins(word, words)) {
            [true, true] => "Aoki",
            [false, false] => "Takahashi",
            _ => "Draw",
        };
        (0..self.0.len()).map(winner).map(|name| Answer::line(name, name)).collect()
    }
}

harness::stress_tests!(Words);
