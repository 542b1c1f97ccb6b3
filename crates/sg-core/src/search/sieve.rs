//! The losing positions, by crossing out all that can move to one.

use super::predecessors::Predecessors;
use super::store::{Coordinates, Sizes};

/// The outcome of every position below some sizes under normal play, at one bit each: 300³
/// positions take under 4 MiB.
///
/// It visits the positions in lexicographic order. One that is not crossed out yet loses, and the
/// closure crosses out its predecessors, the positions that can move to it. So the closure runs only
/// for losing positions, and the cost is one step for each of their predecessors.
///
/// ```
/// use sg_core::search::LosingSieve;
///
/// // Take from one of two heaps, or equally from both.
/// let game = LosingSieve::new([20, 20], |[a, b], moves| {
///     for take in 1..20 {
///         moves.from([a + take, b]);
///         moves.from([a, b + take]);
///         moves.from([a + take, b + take]);
///     }
/// });
/// assert!(game.is_win([3, 4]));
/// assert_eq!(game.losing().take(4).collect::<Vec<_>>(), [[0, 0], [1, 2], [2, 1], [3, 5]]);
/// ```
#[derive(Clone, Debug)]
pub struct LosingSieve<P> {
    sizes: Sizes<P>,
    /// A set bit is a win. The spare bits of the last word are set.
    wins: Vec<u64>,
}

impl<P: Coordinates> LosingSieve<P> {
    /// Solves every position. `sizes` is as for [`Dense::new`](super::Dense::new), and
    /// `predecessors` lists the moves that lead to a position.
    pub fn new(sizes: P, mut predecessors: impl FnMut(P, &mut Predecessors<P>)) -> Self {
        let sizes = Sizes(sizes);
        let mut wins = vec![0; sizes.count() / 64 + 1];
        wins[sizes.count() / 64] = !0 << (sizes.count() % 64);
        let mut start = 0;
        while let Some(target) = next_loss(&wins, start) {
            predecessors(
                sizes.position(target),
                &mut Predecessors::of_sieve(sizes, target, &mut wins),
            );
            start = target + 1;
        }
        LosingSieve { sizes, wins }
    }

    /// Whether the player to move wins.
    ///
    /// # Panics
    /// If `position` is not below the sizes.
    #[track_caller]
    pub fn is_win(&self, position: P) -> bool {
        let index = self.sizes.index(position);
        self.wins[index / 64] >> (index % 64) & 1 == 1
    }

    /// The losing positions, in lexicographic order.
    pub fn losing(&self) -> impl Iterator<Item = P> + '_ {
        let next = move |&index: &usize| next_loss(&self.wins, index + 1);
        let indices = std::iter::successors(next_loss(&self.wins, 0), next);
        indices.map(move |index| self.sizes.position(index))
    }
}

/// The first clear bit from `start` on.
#[inline]
fn next_loss(wins: &[u64], start: usize) -> Option<usize> {
    let mut word = start / 64;
    let mut losses = !wins[word] & !0 << (start % 64);
    while losses == 0 {
        word += 1;
        losses = !*wins.get(word)?;
    }
    Some(64 * word + losses.trailing_zeros() as usize)
}
