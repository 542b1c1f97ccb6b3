//! AtCoder ABC 209 E, Shiritori. The time and memory limits are assumed.
//!
//! **Rules.** Players take turns saying a word that begins with the last three letters of the word
//! before. Words may repeat. Whoever cannot loses, and endless play is a draw. For each word, say
//! who wins if Takahashi opens with it.
//!
//! **Method.** Only the last three letters matter, so they are the position, and a word is an edge
//! from its first three to its last three. The graph has cycles, so work back from the positions
//! that have no move.
//!
//! **Cost.** O(N + 52³) time and memory.

use sg_core::prelude::*;

const LETTERS: u32 = 52;

fn node(letters: &[u8]) -> u32 {
    let index = |letter: u8| if letter < b'a' { letter - b'A' } else { letter - b'a' + 26 };
    letters.iter().fold(0, |node, &letter| node * LETTERS + u32::from(index(letter)))
}

fn solve(io: &mut Io) -> io::Result<()> {
    let mut words = Vec::new();
    for _ in 0..io.read("a number of words", 0..=2_000_000)? {
        let word = io.read_word("a word in letters", 3..=8, |byte| byte.is_ascii_alphabetic())?;
        words.push((node(&word[..3]), node(&word[word.len() - 3..])));
    }
    let outcomes = graph::outcomes(LETTERS.pow(3) as usize, &words);
    for &(_, ending) in &words {
        // Aoki is to move.
        match outcomes[ending as usize] {
            Outcome::Draw => io.println("Draw"),
            outcome => io.answer(outcome == Outcome::Win, "Aoki", "Takahashi"),
        }
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
