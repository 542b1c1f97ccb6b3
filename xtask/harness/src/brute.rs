//! Plays a game out, move by move. It knows no theory and shares no code with `sg-core`.

use std::collections::HashMap;
use std::hash::Hash;

/// A search over a game in which the player who cannot move loses.
pub struct Search<P, F> {
    moves: F,
    known: HashMap<P, bool>,
}

/// The search for the game in which `moves` lists the positions one move away.
pub fn search<P, F: Fn(&P) -> Vec<P>>(moves: F) -> Search<P, F> {
    Search { moves, known: HashMap::new() }
}

impl<P: Clone + Eq + Hash, F: Fn(&P) -> Vec<P>> Search<P, F> {
    /// Whether the player to move wins. It recurses as deep as the longest play.
    pub fn wins(&mut self, position: &P) -> bool {
        if let Some(&wins) = self.known.get(position) {
            return wins;
        }
        let wins = (self.moves)(position).iter().any(|next| !self.wins(next));
        self.known.insert(position.clone(), wins);
        wins
    }
}

/// Every position in which one of the unordered `parts` has become one of its `options`.
pub fn change_one<T: Copy + Ord>(parts: &[T], options: impl Fn(T) -> Vec<T>) -> Vec<Vec<T>> {
    let mut positions = Vec::new();
    for (index, &part) in parts.iter().enumerate() {
        for option in options(part) {
            let mut position = parts.to_vec();
            position[index] = option;
            position.sort();
            positions.push(position);
        }
    }
    positions
}

/// The least number missing from `options`, for checks beyond the reach of a full search.
pub fn mex(options: impl IntoIterator<Item = usize>) -> usize {
    let options: Vec<usize> = options.into_iter().collect();
    let mut seen = vec![false; options.len() + 1];
    options
        .iter()
        .filter(|&&option| option < options.len())
        .for_each(|&option| seen[option] = true);
    seen.iter().take_while(|&&seen| seen).count()
}
