//! The same text of a rule in the explorer, and in the solvers of `sg-core`.

use crate::run::{command, expect};
use sg_core::prelude::*;

/// The last number of each row that the explorer prints.
fn explored(body: &str, arguments: &str) -> Vec<Nimber> {
    let mut explore = command("--format values");
    let rows = expect(0, explore.arg(format!("rust:{body}")).args(arguments.split(' ')), "").stdout;
    rows.lines().map(|row| Nimber(row.rsplit(' ').next().unwrap().parse().unwrap())).collect()
}

/// The values of heaps 0 to 200, on which all four agree. Each starts from the largest heap.
macro_rules! values_of_heaps {
    (|$n:ident, $moves:ident| $rule:block) => {{
        let values = explored(stringify!($rule), "--to 200");
        let mut table = Table::new(200, |$n, $moves| $rule);
        let mut dense = Dense::new(201, |$n, $moves| $rule);
        let mut game = Game::new(|&$n: &usize, $moves| $rule);
        for heap in (0..=200).rev() {
            assert_eq!(table.value(heap), values[heap], "heap {heap}");
            assert_eq!(dense.value(heap), Ok(values[heap]), "heap {heap}");
            assert_eq!(game.value(&heap), Ok(values[heap]), "heap {heap}");
        }
        values
    }};
}

#[test]
fn one_text_works_in_table_dense_game_and_the_explorer() {
    let values = values_of_heaps!(|n, moves| {
        match n % 11 {
            _ if n < 4 => moves.to_range(..),
            0 => moves.to(n - 1),
            1 => moves.to_range(n - n / 2..n),
            2 => moves.to_range(..=n / 3),
            3 => moves.to_range(n - 3..),
            4 => moves.to_range((0..n).step_by(3)),
            5 => (1..n).for_each(|left| moves.split([left, n - 1 - left])),
            6 => moves.split_anywhere(n - 2),
            7 => moves.to_range(..n),
            8 => (0..n * 2).for_each(|value| moves.to_value(Nimber(value as u64))),
            9 => {
                moves.leave(&[]);
                moves.leave(&[n / 2, n / 3, n / 4]);
            }
            _ => {
                let mut sum = Nimber::ZERO;
                for heap in (0..n).rev() {
                    moves.to_value(sum);
                    sum += moves.value(heap) ^ moves.value(heap / 2);
                }
            }
        }
    });
    assert_eq!(values[195], Nimber(390));

    let kayles = values_of_heaps!(|n, moves| {
        for hit in 1..=n.min(2) {
            moves.labelled(0..hit, n - hit);
            (1..n - hit).for_each(|left| moves.labelled(left..left + hit, [left, n - hit - left]));
        }
    });
    assert_eq!(kayles[..12], [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6].map(Nimber));
}

#[test]
fn one_text_works_with_two_parameters() {
    macro_rules! compare {
        (|[$a:ident, $b:ident], $moves:ident| $rule:block) => {
            let values = explored(stringify!($rule), "--columns a=0..19,b=0..19");
            let mut dense = Dense::new([20, 20], |[$a, $b], $moves| $rule);
            let mut game = Game::new(|&[$a, $b]: &[usize; 2], $moves| $rule);
            for (index, &value) in values.iter().enumerate().rev() {
                let position = [index / 20, index % 20];
                assert_eq!((dense.value(position), game.value(&position)), (Ok(value), Ok(value)));
            }
            assert_eq!(values.len(), 400);
        };
    }
    compare!(|[a, b], moves| {
        moves.split_anywhere([a, b], 1, 2);
        moves.to_range((a / 2..a).map(|a| [a, b]));
        if a > 0 && b > 0 {
            moves.labelled((), [a - 1, b - 1]);
            moves.labelled((), [[a - 1, b], [a, b - 1]]);
            let value = moves.value([a - 1, b / 2]);
            moves.to_value(value + Nimber(1));
        }
    });
}
