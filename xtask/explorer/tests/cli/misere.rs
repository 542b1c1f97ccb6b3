//! Misère play, against the library's solver on whole positions.

use crate::run::{explore, rule};
use serde_json::json;
use sg_core::search::Misere;

/// What the moves from one heap may leave.
type Options = fn(usize) -> Vec<[usize; 2]>;

/// Whether the first player wins a sum of heaps.
fn solver(options: Options) -> impl FnMut(&[usize]) -> bool {
    let mut game = Misere::new(move |heaps: &Vec<usize>, moves| {
        for (at, &heap) in heaps.iter().enumerate() {
            for parts in options(heap) {
                let mut next = [&heaps[..at], &heaps[at + 1..], &parts].concat();
                next.retain(|&heap| heap > 0);
                next.sort();
                moves.to(next);
            }
        }
    });
    move |heaps| game.is_win(&heaps.to_vec()).unwrap()
}

fn kayles(n: usize) -> Vec<[usize; 2]> {
    (n.saturating_sub(2)..n)
        .flat_map(|rest| (0..=rest).map(move |left| [left, rest - left]))
        .collect()
}

#[test]
fn named_games_have_the_winners_of_whole_positions() {
    let games: [(&str, Options); 4] = [
        ("kayles", kayles),
        ("grundy", |n| (1..n).filter(|left| 2 * left != n).map(|left| [left, n - left]).collect()),
        ("sub:1,3-4", |n| {
            [1, 3, 4].iter().filter_map(|&take| Some([n.checked_sub(take)?, 0])).collect()
        }),
        ("sub:primes", |n| {
            [2, 3, 5, 7].iter().filter_map(|&take| Some([n.checked_sub(take)?, 0])).collect()
        }),
    ];
    for (name, options) in games {
        let rows =
            explore(0, &format!("{name} --misere --heaps 1..3 --each 0..9 --format values")).stdout;
        let mut wins = solver(options);
        assert_eq!(rows.lines().count(), 1110);
        for row in rows.lines() {
            let mut heaps: Vec<usize> = row.split(' ').map(|word| word.parse().unwrap()).collect();
            assert_eq!(heaps.pop(), Some(wins(&heaps).into()), "{name}: {row}");
        }
    }
}

#[test]
fn kayles_has_winners_and_no_proof() {
    let report = explore(0, "kayles --misere --to 30");
    report.shows("misère play: winners for n = 0 to 30").shows("losing positions: 1 4 9 12 20\n");
    report.lacks("proved period").lacks("largest value");
    let object = explore(0, "kayles --misere --to 30 --at 9 --search 0 --format json").json();
    assert_eq!(
        (&object["period"], &object["at"]),
        (&json!(null), &json!({"heap": 9, "wins": false}))
    );
    assert_eq!(
        explore(0, "kayles --misere --moves 1 5").stdout,
        "1 + 5 in misère play: the second player wins\n\
         every move leaves a whole position that is a win for the opponent\n"
    );

    let mut wins = solver(kayles);
    let winning =
        kayles(6).into_iter().filter(|&[left, right]| left <= right && !wins(&[2, left, right]));
    assert_eq!(Vec::from_iter(winning), [[1, 3]]);
    explore(0, "kayles --misere --moves 2 6")
        .shows("is a loss:\n  heap 2 (6): take 2, leave 1 and 3; the position becomes 2 + 1 + 3\n");
    explore(0, "kayles --misere --moves 0").shows("first player wins\nthere is no move");
}

#[test]
fn a_pattern_is_one_of_winners_and_is_not_proved() {
    let code = explore(0, "sub:1-3 --misere --format rust");
    code.shows("not proved")
        .shows("fn loses(n: u64) -> bool {\n    n % 4 == 1\n}")
        .lacks("fn value");
}

#[test]
fn a_rule_cannot_use_values() {
    rule(2, "if n > 0 { moves.to_value(Nimber(0)) }", "--misere")
        .shows("misère play has no Grundy values");
    explore(2, "- --misere").shows("--misere needs a rule");
}
