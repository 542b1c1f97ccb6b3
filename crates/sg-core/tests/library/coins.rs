//! Coin-turning games against the general solver playing whole rows and grids.

use crate::panics::assert_panics;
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

/// `coin - by` in a build without overflow checks.
fn back(coin: usize, by: usize) -> usize {
    coin.wrapping_sub(by)
}

#[test]
fn a_move_lists_only_coins_before_its_head() {
    assert_panics("coin 0 lists 0..1", || Coins::new(3, |n, moves| moves.also([n])));
    assert_panics("coin 0 lists -1..0", || Coins::new(3, |n, moves| moves.also([back(n, 1)])));
    assert_panics("coin 0 lists -3..0", || Coins::new(9, |n, moves| moves.also_run(back(n, 3)..n)));
    assert_panics("coin 0 lists 0..-1", || Coins::new(9, |n, m| m.also_runs(Some(0..back(n, 1)))));
    let from_two = Coins::new(3, |coin, moves| moves.also_run(2..coin));
    assert_eq!(from_two.value(0), Nimber(1));
}

#[test]
fn a_coin_outside_the_row_is_refused() {
    let row = Coins::new(3, |_, moves| moves.alone());
    assert_panics("coin -1 is outside the coins 0..4", || row.value(usize::MAX));
    assert_panics("coin 4 is outside", || row.sum_of([0, 4]));
    assert_panics("coin 4 is outside", || row.winning_move([4]));
    assert_panics("the run -1..2 is outside the coins 0..4", || row.sum_of_run(back(2, 3)..2));
    assert_panics("the run 0..5 is outside", || row.sum_of_run(0..5));
    assert_panics("the last coin cannot be -1", || Coins::new(back(0, 1), |_, _| {}));
    let grid = Tartan::new(&row, &row);
    assert_panics("coin -1 is outside", || grid.winning_move([(0, usize::MAX)]));
    assert_panics("the run -1..2 is outside", || grid.sum_of_rectangle(0..1, back(2, 3)..2));
}
