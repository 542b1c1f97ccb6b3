//! What the page of `--html` holds. `page/test/` plays it in a browser.

use crate::run::{command, expect, explore, with_rule, WYTHOFF};
use serde_json::{json, Value};
use std::process::Command;

/// The game in the page that `command` writes.
fn game(mut command: Command) -> Value {
    let folder = tempfile::tempdir().unwrap();
    expect(0, command.args(["--html", "a.html", "--search", "0"]).current_dir(&folder), "");
    let page = std::fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert!(page.len() < 2_000_000, "{}", page.len());
    assert!(!page.contains("<script src") && !page.contains("stylesheet"));
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn text<'a>(game: &'a Value, field: &str) -> &'a str {
    game[field].as_str().unwrap()
}

#[test]
fn a_page_has_the_values_of_the_report() {
    for arguments in ["dawson --to 300", "grundy --to 90", "sub:primes --to 90", "4.07 --to 90"] {
        let game = game(command(arguments));
        let rows = game["rows"].as_array().unwrap().iter().map(|id| id.as_u64().unwrap() as usize);
        let values =
            String::from_iter(rows.map(|id| format!("{}\n", game["positions"][id]["value"])));
        assert_eq!(values, explore(0, &format!("{arguments} --format values")).stdout);
    }
}

#[test]
fn a_named_game_has_its_rules_in_words() {
    assert_eq!(
        game(command("sub:1,3-5,8,9"))["rules"],
        "A move takes 1, 3 to 5, 8 or 9 from a heap. Whoever cannot move loses."
    );
    assert_eq!(
        game(command("0.161"))["rules"],
        "A move takes 1 or 3 from a heap, and leaves nothing in its place; or it takes 2 from a heap, \
         and leaves one heap or two heaps in its place. Whoever cannot move loses."
    );
}

#[test]
fn a_large_table_is_cut_and_the_page_says_so() {
    for command in [command("kayles --to 100000"), with_rule(WYTHOFF, "--columns a=0..99,b=0..99")]
    {
        assert!(text(&game(command), "limits").contains("left out to keep the file under 2 MB"));
    }
    assert!(!text(&game(command("kayles")), "limits").contains("left out"));
}

#[test]
fn a_period_is_called_proved_only_if_it_is() {
    assert!(text(&game(command("sub:1,2,300")), "pattern").contains("period 301. This is proved"));
    let observed = game(command("sub:1,2,300 --to 299"));
    assert!(text(&observed, "pattern").ends_with("period 3 from n = 0 to 299 (not proved)."));
}

#[test]
fn misere_play_has_every_sum_up_to_the_total_that_it_states() {
    let game = game(with_rule("moves.to_range(0..n)", "--misere"));
    let total = text(&game, "limits").trim_end_matches('.').rsplit(' ').next().unwrap();
    let total: usize = total.parse().unwrap();
    assert!(total >= 40);
    // The ids are the heaps. `ways[parts][sum]` counts the sums of at most that many heaps.
    let mut ways = vec![vec![0; total + 1]; 7];
    ways[0][0] = 1;
    for (parts, sum) in (1..=6).flat_map(|parts| (0..=total).map(move |sum| (parts, sum))) {
        ways[parts][sum] =
            ways[parts - 1][sum] + sum.checked_sub(parts).map_or(0, |it| ways[parts][it]);
    }
    let mut count = 0;
    for (field, wins) in [("winningSums", true), ("losingSums", false)] {
        for heaps in serde_json::from_value::<Vec<Vec<usize>>>(game[field].clone()).unwrap() {
            assert_eq!(sg_core::classic::misere_nim::is_win(&heaps), wins, "{heaps:?}");
            count += usize::from(heaps.iter().sum::<usize>() <= total);
        }
    }
    assert_eq!(count, ways[6].iter().sum::<usize>());
}

#[test]
fn numbers_keep_all_their_digits() {
    let game = game(with_rule("()", "--columns n=18446744073709551615..18446744073709551615"));
    assert_eq!(game["positions"][0]["numbers"], json!(["18446744073709551615"]));
}

#[test]
fn a_page_that_cannot_be_made_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.html");
    std::fs::write(&file, "old").unwrap();
    for (mut command, cause) in [
        (command("-"), "--html needs a rule"),
        (with_rule("moves.to_value(Nimber(0))", ""), "at 0 to_value does not say"),
        (
            with_rule("moves.to_range(0..n)", "--columns n=2000..2001"),
            "play from 2000 reaches more",
        ),
        // The table's search is done with 2 at its first move, and never sees the cycle.
        (
            with_rule(
                "if n > 0 { moves.to([0, 0, 1, 2][n]) } if n == 2 { moves.to(3) }",
                "--misere --to 2",
            ),
            "cycle",
        ),
    ] {
        expect(2, command.arg("--html").arg(&file), "").shows(cause);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), "old");
    }
    explore(2, "kayles --html rule.rs").shows("must end in .html");
}
