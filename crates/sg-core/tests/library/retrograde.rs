use crate::seeded;
use proptest::prelude::*;
use sg_core::graph::Outcome::{self, Draw, Lose, Win};
use sg_core::search::Retrograde;

const NODES: usize = 12;

/// The outcomes if play is stopped, as a draw, after 0, 1, 2, ... moves.
fn by_deepening(options: &[Vec<usize>], ends: &[Option<Outcome>]) -> Vec<Vec<Outcome>> {
    let mut levels = vec![vec![Draw; NODES]];
    for _ in 0..=NODES {
        let after = &levels[levels.len() - 1];
        let searched = |options: &[usize]| match options.iter().any(|&next| after[next] == Lose) {
            true => Win,
            false if options.iter().all(|&next| after[next] == Win) => Lose,
            false => Draw,
        };
        levels
            .push((0..NODES).map(|node| ends[node].unwrap_or(searched(&options[node]))).collect());
    }
    levels.split_off(1)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn outcomes_and_lengths_agree_with_deepening_search(
        options in prop::collection::vec(prop::collection::vec(0..NODES, 0..4), NODES),
        ends in prop::collection::vec(prop::option::weighted(0.15, prop::sample::select(&[Win, Lose, Draw][..])), NODES),
    ) {
        let (pair, node) = (|node: usize| [node / 4, node % 4], |[a, b]: [usize; 2]| 4 * a + b);
        let game = Retrograde::with_ends([3, 4], |at| ends[node(at)], |at| options[node(at)].len(), |at, moves| {
            for (from, options) in options.iter().enumerate() {
                options.iter().filter(|&&next| next == node(at)).for_each(|_| moves.from(pair(from)));
            }
            moves.from([0, 4]); // Outside the sizes.
        });
        let levels = by_deepening(&options, &ends);
        for from in 0..NODES {
            let length = levels.iter().position(|level| level[from] != Draw).map(|length| length as u32);
            prop_assert_eq!((game.outcome(pair(from)), game.length(pair(from))), (levels[NODES][from], length));
            let best = game.best_move(pair(from));
            prop_assert_eq!(best.is_some(), length > Some(0));
            if let Some(next) = best {
                prop_assert!(options[from].contains(&node(next)) && game.outcome(next) != levels[NODES][from]);
                prop_assert_eq!(game.length(next).map(|length| length + 1), length);
            }
        }
    }
}
