use crate::seeded;
use proptest::prelude::*;
use sg_core::search::{Game, Misere, WinLose};
use std::collections::HashMap;

/// The positions that each position's moves lead to, all of them a little earlier.
fn any_game(positions: usize) -> impl Strategy<Value = Vec<Vec<usize>>> {
    prop::collection::vec(prop::collection::vec(1..5usize, 1..4), 1..positions).prop_map(|backs| {
        let options = |(n, backs): (usize, Vec<usize>)| {
            backs.iter().filter_map(|&back| n.checked_sub(back)).collect()
        };
        backs.into_iter().enumerate().map(options).collect()
    })
}

/// The length from each position, by the definition.
fn naive_lengths(game: &[Vec<usize>], misere: bool, winner_delays: bool) -> Vec<u32> {
    let (mut wins, mut lengths): (Vec<bool>, Vec<u32>) = Default::default();
    for options in game {
        let can_win = options.iter().any(|&next| !wins[next]);
        let kept =
            options.iter().filter(|&&next| !can_win || !wins[next]).map(|&next| lengths[next] + 1);
        let length = if can_win == winner_delays { kept.max() } else { kept.min() };
        lengths.push(length.unwrap_or(0));
        wins.push(if options.is_empty() { misere } else { can_win });
    }
    lengths
}

/// Whether the player to move wins if a turn moves every token that can move.
fn wins_every(
    game: &[Vec<usize>],
    tokens: [usize; 3],
    known: &mut HashMap<[usize; 3], bool>,
) -> bool {
    if tokens.iter().all(|&token| game[token].is_empty()) {
        return false;
    }
    known.get(&tokens).copied().unwrap_or_else(|| {
        let [a, b, c] =
            tokens.map(|at| if game[at].is_empty() { vec![at] } else { game[at].clone() });
        let wins = a
            .iter()
            .any(|&a| b.iter().any(|&b| c.iter().any(|&c| !wins_every(game, [a, b, c], known))));
        known.insert(tokens, wins);
        wins
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn lengths_follow_the_definition(game in any_game(500)) {
        let options = |n: usize| game[n].iter().copied();
        let mut array = WinLose::new(game.len(), |n, moves| moves.to_range(options(n)));
        let mut misere_array = WinLose::misere(game.len(), |n, moves| moves.to_range(options(n)));
        let mut hashed = Game::new(|&n, moves| moves.to_range(options(n)));
        let mut misere_hashed = Misere::new(|&n, moves| moves.to_range(options(n)));
        let [[short, long], [misere_short, misere_long]] =
            [false, true].map(|misere| [false, true].map(|delays| naive_lengths(&game, misere, delays)));
        for n in (0..game.len()).rev() {
            prop_assert_eq!(array.length_if_winner_hurries(n), Ok(short[n]));
            prop_assert_eq!(hashed.length_if_winner_hurries(&n), Ok(short[n]));
            prop_assert_eq!(array.is_win(n), Ok(short[n] % 2 == 1));
            prop_assert_eq!(array.length_if_winner_delays(n), Ok(long[n]));
            prop_assert_eq!(hashed.length_if_winner_delays(&n), Ok(long[n]));
            prop_assert_eq!(misere_array.length_if_winner_hurries(n), Ok(misere_short[n]));
            prop_assert_eq!(misere_hashed.length_if_winner_hurries(&n), Ok(misere_short[n]));
            prop_assert_eq!(misere_array.length_if_winner_delays(n), Ok(misere_long[n]));
            prop_assert_eq!(misere_hashed.length_if_winner_delays(&n), Ok(misere_long[n]));
        }
    }

    #[test]
    fn the_longest_delayed_game_decides_every_sg(game in any_game(14)) {
        let mut solver = WinLose::new(game.len(), |n, moves| moves.to_range(game[n].iter().copied()));
        let (size, mut known) = (game.len(), HashMap::new());
        for tokens in (0..size.pow(3)).map(|code| [code / size / size, code / size % size, code % size]) {
            let longest = tokens.iter().map(|&token| solver.length_if_winner_delays(token).unwrap()).max();
            prop_assert_eq!(longest.unwrap() % 2 == 1, wins_every(&game, tokens, &mut known));
        }
    }
}
