use crate::{octal, table};
use sg_core::prelude::*;
use sg_core::study::{Grid, Report};

fn proved_report(code: &str, last: usize) -> String {
    let mut table = Table::of(octal(code));
    table.value(last);
    Report::new(table.values(), table.proved_period()).to_string()
}

fn report_of(values: impl Iterator<Item = u64>) -> String {
    Report::new(values.map(Nimber).collect::<Vec<_>>()[..].into(), None).to_string()
}

/// The fourteen marked heaps are those that Winning Ways lists as exceptions.
#[test]
fn kayles_wraps_at_its_period() {
    let expected = "\
values for n = 0 to 200 (. is 0, * breaks the period)
  0 |  .* 1  2  3* 1  4  3* 2  1  4* 2  6*
 12 |  4  1  2  7* 1  4  3* 2  1  4* 6* 7
 24 |  4  1  2  8  5* 4  7  2  1  8  6* 7
 36 |  4  1  2  3* 1  4  7  2  1  8  2  7
 48 |  4  1  2  8  1  4  7  2  1  4* 2  7
 60 |  4  1  2  8  1  4  7  2  1  8  6* 7
 72 |  4  1  2  8  1  4  7  2  1  8  2  7
 84 |  4  1  2  8  1  4  7  2  1  8  2  7
losing heaps: 0
  from n = 71 on, no heap loses
largest value: 8, first at n = 27
proved period 12 from n = 71
";
    assert_eq!(proved_report("0.77", 200), expected);
}

#[test]
fn a_short_period_is_repeated_along_the_row() {
    let expected = "\
values for n = 0 to 30 (. is 0)
  0 |  .  1  2  .  1  2  .  1  2  .  1  2
 12 |  .  1  2  .  1  2  .  1  2  .  1  2
losing heaps: 0 3 6 9 12 15 18 21 24 27 30 (11 in all, the last at 30)
observed period 3 from n = 0 to 30 (not proved)
";
    let report = report_of((0..=30).map(|n| n % 3));
    let guess = "guess (not proved): g(n) = n mod 3, for n = 1 to 30\n";
    assert_eq!(
        report.replace("largest value: 2, first at n = 2\n", ""),
        format!("{}{}", expected, guess)
    );
}

#[test]
fn a_step_is_carried_backwards_to_find_exceptions() {
    let lasker = table(octal(&format!("4.{}", "3".repeat(30))), 20).report().to_string();
    assert!(
        lasker.contains("\n  0 |   .*  1   2   4   3   5   6   8   7   9  10  12\n"),
        "{}",
        lasker
    );
    let seen = table(octal(&format!("4.{}", "3".repeat(30))), 20).observed_period().unwrap();
    assert_eq!((seen.preperiod(), seen.length(), seen.step()), (1, 4, 4));
    assert!(lasker.contains("observed period 4 with step +4 from n = 1 to 20"), "{}", lasker);
}

/// Each row must start where the one before ended, and show the values that its label promises.
#[test]
fn every_report_fits_a_screen_and_tells_the_truth() {
    for (code, last) in [
        ("0.137", 300),
        ("0.156", 8000),
        ("0.007", 3000),
        ("0.007", 279),
        ("0.017", 200),
        ("0.0", 0),
    ] {
        let (report, mut table) = (proved_report(code, last), Table::of(octal(code)));
        assert!(report.lines().count() <= 24, "{}", report);
        let mut next = Some(0);
        for row in report.lines().skip(1).take_while(|line| line.starts_with(|c| c != 'l')) {
            assert!(row.len() <= 80, "{}", report);
            next = row.split_once('|').map(|(label, cells)| {
                let mut heap = label.trim().parse().unwrap();
                assert_eq!(heap, next.unwrap_or(heap), "{}", report);
                for cell in cells.replace('*', " ").replace('.', "0").split_whitespace() {
                    assert_eq!(cell, table.value(heap).to_string());
                    heap += 1;
                }
                heap
            });
        }
        assert!(next == Some(last + 1) || report.contains("proved period"), "{}", report);
    }
}

#[test]
fn losing_heaps_are_given_by_their_remainders() {
    let expected = "from n = 52 on, n loses if n mod 34 is in: 4 8 20 24 28\n";
    assert!(proved_report("0.137", 200).contains(expected));
}

#[test]
fn fourteen_rows_are_shown_whole_and_fifteen_are_cut() {
    let labels = |heaps: u64| -> Vec<String> {
        let report = report_of((0..heaps).map(|n| n * n % 997 % 100));
        let rows = report.lines().skip(1).take_while(|line| !line.starts_with("losing"));
        rows.map(|row| row.split_whitespace().next().unwrap().into()).collect()
    };
    assert_eq!(labels(280), (0..14).map(|row| (20 * row).to_string()).collect::<Vec<_>>());
    assert_eq!(labels(281).join(" "), "0 20 40 60 80 100 120 140 160 ... 220 240 260 280");
}

#[test]
fn a_long_period_starts_each_lap_on_a_new_row() {
    let report = proved_report("0.017", 200);
    let labels: Vec<_> =
        report.lines().filter_map(|row| row.split_once(" |")).map(|it| it.0.trim()).collect();
    assert_eq!(labels.join(" "), "0 20 40 60 80 100 120 140 160");
}

#[test]
fn one_whole_period_is_enough_for_a_report() {
    let proof = octal("0.1").prove_period(20).unwrap().period();
    let report = Report::new([0u8, 1, 0][..].into(), Some(proof)).to_string();
    assert!(report.contains("\n  0 |  .  1* .\n"), "{}", report);
}

#[test]
fn long_lists_are_cut() {
    // This list is exactly as wide as allowed after 108, so one more is shown.
    let thirds = table(Subtraction::new([1, 2]).unwrap(), 999).report().to_string();
    assert!(thirds.contains(" 108 111 ... (334 in all, the last at 999)\n"), "{}", thirds);
    let table = table(Subtraction::new([1]).unwrap(), 999);
    assert_eq!(table.report().first_losing_heaps(), (0..200).step_by(2).collect::<Vec<_>>());
    assert!(table.report().to_string().contains(" 74 76 ... (500 in all, the last at 998)\n"));
    let seen = table.report().observed_period().unwrap();
    assert_eq!((seen.preperiod(), seen.length(), seen.step()), (0, 2, 0));
    assert!(report_of(1..3).contains("losing heaps: none\n"));
    assert_eq!(report_of(0..0), "no values\n");
}

#[test]
fn each_guess_is_made_for_its_own_sequence_only() {
    let sequences: [(&str, [u8; 10]); 12] = [
        ("n", [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
        ("n - 1", [0, 0, 1, 2, 3, 4, 5, 6, 7, 8]),
        ("n / 2", [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("n mod 4", [7, 1, 2, 3, 0, 1, 2, 3, 0, 1]),
        ("the trailing zeros of n", [0, 0, 1, 0, 2, 0, 1, 0, 3, 0]),
        ("1 + the trailing zeros of n", [0, 1, 2, 1, 3, 1, 2, 1, 4, 1]),
        ("the lowest set bit of n", [0, 1, 2, 1, 4, 1, 2, 1, 8, 1]),
        ("the bit count of n", [0, 1, 1, 2, 1, 2, 2, 3, 1, 2]),
        ("the bit count of n, mod 2", [0, 1, 1, 0, 1, 0, 0, 1, 1, 0]),
        ("the bit length of n", [0, 1, 2, 2, 3, 3, 3, 3, 4, 4]),
        ("floor(log2 n)", [0, 0, 1, 1, 2, 2, 2, 2, 3, 3]),
        ("the number of prime factors of n", [0, 0, 1, 1, 2, 1, 2, 1, 3, 2]),
    ];
    for (name, mut values) in sequences {
        assert_eq!(Report::new(values[..].into(), None).guesses(), [name]);
        assert_eq!(Report::new(values[..8].into(), None).guesses(), [name]);
        assert!(Report::new(values[..7].into(), None).guesses().is_empty());
        values[9] += 1;
        assert!(Report::new(values[..].into(), None).guesses().is_empty());
    }
    assert!(Report::new([0u8; 9][..].into(), None).guesses().is_empty());
}

#[test]
fn a_game_without_a_pattern_gets_none() {
    let table = table(GrundysGame, 100);
    let report = table.report();
    assert_eq!((report.largest(), report.observed_period()), (Nimber(7), None));
    assert!(report
        .to_string()
        .ends_with("largest value: 7, first at n = 87\nno period found up to n = 100\n"));
}

#[test]
#[should_panic(expected = "not that of these values")]
fn a_proof_of_another_game_is_refused() {
    let proof = octal("0.77").prove_period(200).unwrap().period();
    Report::new(table(GrundysGame, 200).values(), Some(proof));
}

#[test]
fn a_table_finds_the_least_counterexample() {
    let mut table = table(Subtraction::new([1, 2, 300]).unwrap(), 299);
    assert_eq!(table.counterexample(.., |n| n % 3), None);
    assert_eq!(table.counterexample(0..300, |n| n % 3), None);
    let wrong = table.counterexample(0..=1000, |n| n % 3).unwrap().to_string();
    assert_eq!(wrong, "g(300) = 3, not 0; its moves leave [299] = 2, [298] = 1, [0] = 0");
    assert_eq!(
        table.counterexample(.., |_| 1).unwrap().to_string(),
        "g(0) = 0, not 1; it has no moves"
    );
    let after = (std::ops::Bound::Excluded(0), std::ops::Bound::Unbounded);
    assert_eq!(table.counterexample(after, |_| 1).unwrap().position, 2);
}

#[test]
#[should_panic(expected = "no position to check")]
fn an_empty_check_does_not_pass() {
    Table::of(GrundysGame).counterexample(.., |_| 0);
}

#[test]
fn a_game_finds_the_first_counterexample() {
    let mut nim = Game::new(|&n: &u64, moves| (0..n).for_each(|less| moves.to(less)));
    assert_eq!(nim.counterexample(0..50, |&n| Nimber(n)), Ok(None));
    let wrong = nim.counterexample(0..50, |&n| n % 23).unwrap().unwrap();
    assert_eq!((wrong.position, wrong.value, wrong.guess), (23, Nimber(23), Nimber(0)));
    assert!(wrong.to_string().ends_with("[18] = 18, [19] = 19 and 3 more"));
}

#[test]
fn a_grid_is_as_wide_as_its_widest_number() {
    let grid = Grid::new(9..=10, 0..=1, |row, column| Nimber((row * column) as u64));
    assert_eq!(grid.to_string(), "   |  0  1\n 9 |  .  9\n10 |  . 10\n");
}

#[test]
fn a_bool_guesses_the_winner_alone_in_every_solver_of_wins() {
    let expected = "is_win(3) = false, not true; its moves leave [1] = true, [2] = true";
    let takes = |n: usize| n.saturating_sub(2)..n;
    let mut table = Table::new(9, |n, moves| moves.to_range(takes(n)));
    let mut dense = Dense::new(10, |n, moves| moves.to_range(takes(n)));
    let mut game = Game::new(|&n, moves| moves.to_range(takes(n)));
    let mut bits = WinLose::new(10, |n, moves| moves.to_range(takes(n)));
    let sieve = LosingSieve::new(10, |lost, moves| (1..3).for_each(|take| moves.from(lost + take)));
    assert_eq!(table.counterexample(.., |n| n % 3 != 0), None);
    assert_eq!(dense.counterexample(0..10, |n| n % 3 != 0), Ok(None));
    assert_eq!(game.counterexample(0..10, |n| n % 3 != 0), Ok(None));
    assert_eq!(bits.counterexample(0..10, |n| n % 3 != 0), Ok(None));
    assert_eq!(sieve.counterexample(0..10, |n| n % 3 != 0), None);
    let wrong = table.counterexample(.., |n| n > 0);
    assert_eq!(wrong.as_ref().unwrap().to_string(), expected);
    assert_eq!(dense.counterexample(0..10, |n| n > 0).unwrap(), wrong);
    assert_eq!(game.counterexample(0..10, |&n| n > 0).unwrap(), wrong);
    assert_eq!(bits.counterexample(0..10, |n| n > 0).unwrap(), wrong);
    let wrong = sieve.counterexample(0..10, |n| n > 0).unwrap();
    assert_eq!(wrong.to_string(), "is_win(3) = false, not true");
    let wrong = dense.counterexample(0..10, |n| n % 2).unwrap().unwrap();
    assert_eq!(wrong.to_string(), "g(2) = 2, not 0; its moves leave [0] = 0, [1] = 1");

    let mut misere = Misere::new(|&n, moves| moves.to_range(takes(n)));
    assert_eq!(misere.counterexample(0..10, |n| n % 3 != 1), Ok(None));
    assert_eq!(misere.counterexample(1..10, |n| n % 3 != 0).unwrap().unwrap().position, 1);
}

#[test]
fn scores_outcomes_and_numbers_have_counterexamples() {
    let mut points = Minimax::new(9, |n, moves| (0..n.min(1)).for_each(|_| moves.gain(5, n - 1)));
    assert_eq!(points.counterexample(0..9, |n| n as i64 % 2 * 5), Ok(None));
    let wrong = points.counterexample(0..9, |n| n as i64).unwrap().unwrap();
    assert_eq!(wrong.to_string(), "score(1) = 5, not 1; its moves leave [0] = 5");

    let ring = Retrograde::new(3, |_| 1, |cell, moves| moves.from((cell + 1) % 3));
    assert_eq!(ring.counterexample(0..3, |_| Outcome::Draw), None);
    let wrong = ring.counterexample(0..3, |_| Outcome::Win).unwrap();
    assert_eq!(wrong.to_string(), "outcome(0) = Draw, not Win");

    let mut spare =
        Partisan::new(|&n: &i64, moves| (0..n).for_each(|to| moves.to(Player::Left, to)));
    assert_eq!(spare.counterexample(0..9, |&n| Dyadic::from(n)), Ok(None));
    let wrong = spare.counterexample(0..9, |_| Dyadic::ZERO).unwrap().unwrap();
    assert_eq!(wrong.to_string(), "value(1) = 1, not 0; its moves leave [0] = 0");
}
