//! Coin-turning games against the general solver playing whole rows and grids.

use crate::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use sg_core::classic::coins::{Coins, Moves, Tartan};
use sg_core::search::Game;
use sg_core::Nimber;

/// For each coin, its moves as bit masks that include the coin itself.
#[derive(Clone, Debug)]
struct Rule(Vec<Vec<u32>>);

impl Rule {
    fn any(coins: usize) -> impl Strategy<Value = Rule> {
        vec(vec(any::<u32>(), 0..7), coins).prop_map(|lists| {
            let fit = |(list, coin): (Vec<u32>, u32)| {
                list.iter().map(|others| others % (1 << coin) + (1 << coin)).collect()
            };
            Rule(lists.into_iter().zip(0..).map(fit).collect())
        })
    }

    fn coins(&self) -> Coins<impl Fn(usize, &mut Moves) + '_> {
        Coins::new(self.0.len() - 1, |coin, moves| {
            self.0[coin].iter().for_each(|turned| moves.also(bits(turned ^ 1 << coin)));
        })
    }
}

fn bits(mask: u32) -> impl Iterator<Item = usize> {
    (0..32).filter(move |bit| mask >> bit & 1 == 1)
}

fn mask(coins: &[usize]) -> u32 {
    assert!(coins.windows(2).all(|pair| pair[0] < pair[1]));
    coins.iter().map(|coin| 1 << coin).sum()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn rows(rule in Rule::any(8), heads in 0..256u32) {
        let options = |heads: u32| bits(heads).flat_map(|head| &rule.0[head]);
        let mut game = Game::new(|&heads: &u32, moves| options(heads).for_each(|turned| moves.to(heads ^ turned)));
        let coins = rule.coins();
        prop_assert_eq!(Ok(coins.sum_of(bits(heads))), game.value(&heads));
        prop_assert_eq!(Ok(coins.sum_of_run(2..7)), game.value(&0b111_1100));
        let turned = coins.winning_move(bits(heads)).map(|coins| mask(&coins));
        prop_assert!(turned.iter().all(|turned| options(heads).any(|legal| legal == turned)));
        prop_assert_eq!(game.value(&(heads ^ turned.unwrap_or(0))), Ok(Nimber::ZERO));
    }

    #[test]
    fn grids(rows in Rule::any(3), columns in Rule::any(3), heads in 0..512u32) {
        let cells = |heads: u32| bits(heads).map(|cell| (cell / 3, cell % 3));
        let cross = |rows: u32, columns: u32| bits(rows).map(|row| columns << (3 * row)).sum::<u32>();
        let options = |heads: u32| {
            let pairs = cells(heads).map(|(row, column)| (&rows.0[row], &columns.0[column]));
            pairs.flat_map(|(down, across)| down.iter().flat_map(|&d| across.iter().map(move |&a| cross(d, a))))
        };
        let mut game = Game::new(|&heads: &u32, moves| options(heads).for_each(|turned| moves.to(heads ^ turned)));
        let (down, across) = (rows.coins(), columns.coins());
        let tartan = Tartan::new(&down, &across);
        prop_assert_eq!(Ok(tartan.sum_of(cells(heads))), game.value(&heads));
        prop_assert_eq!(Ok(tartan.sum_of_rectangle(1..3, 0..2)), game.value(&0b011_011_000));
        let turned = tartan.winning_move(cells(heads)).map(|(down, across)| cross(mask(&down), mask(&across)));
        prop_assert!(turned.iter().all(|&turned| options(heads).any(|legal| legal == turned)));
        prop_assert_eq!(game.value(&(heads ^ turned.unwrap_or(0))), Ok(Nimber::ZERO));
    }
}

#[test]
fn ruler_and_mock_turtles_have_their_known_values() {
    let ruler = Coins::new(500, |coin, moves| (0..=coin).for_each(|at| moves.also_run(at..coin)));
    assert!((0..=500).all(|coin| ruler.value(coin).0 == 1 << (coin + 1).trailing_zeros()));
    let mock_turtles = Coins::new(40, |coin, moves| {
        moves.alone();
        (0..coin).for_each(|a| moves.also([a]));
        (0..coin).for_each(|a| (0..a).for_each(|b| moves.also([a, b])));
    });
    let odious = (0..82u64).filter(|number| number.count_ones() % 2 == 1);
    assert!((0..=40).map(|coin| mock_turtles.value(coin).0).eq(odious));
}

#[test]
fn a_coin_in_two_runs_is_turned_back() {
    let game = Coins::new(6, |coin, moves| {
        if coin == 6 {
            moves.also_runs([2..5, 0..3]);
        }
    });
    assert_eq!(game.winning_move([6]), Some(vec![0, 1, 3, 4, 6]));
}

#[test]
#[should_panic(expected = "only coins before its head")]
fn listing_the_head_itself_is_refused() {
    Coins::new(3, |coin, moves| moves.also([coin]));
}
