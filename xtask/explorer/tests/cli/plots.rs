//! The pictures of `--plot`.

use crate::run::{command, expect};
use std::process::Command;

fn plot(mut command: Command, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    expect(0, command.args(["--plot", "a.svg", "--search", "0"]).current_dir(&folder), input);
    std::fs::read_to_string(folder.path().join("a.svg")).unwrap()
}

/// Every piece of text, in the order of drawing.
fn texts(svg: &str) -> Vec<&str> {
    let starts = svg.split("</text>").filter_map(|before| before.rsplit_once('>'));
    starts.map(|(_, text)| text.trim()).filter(|text| !text.is_empty()).collect()
}

#[test]
fn a_plot_of_noise_stays_under_two_megabytes() {
    let noise: String =
        (0..60_000u64).map(|n| format!("{} ", n.pow(3) % 1_000_003 % 140)).collect();
    let svg = plot(command("-"), &noise);
    assert!(svg.len() < 2_000_000 && svg.matches("<rect").count() > 4000, "{}", svg.len());
    assert_eq!(plot(command("0.007 --to 99"), "").matches("<circle").count(), 100);
}

#[test]
fn only_a_proved_period_is_marked() {
    let svg = plot(command("kayles"), "");
    assert_eq!(
        texts(&svg)[..4],
        ["Kayles (0.77)", "loses", "wins", "proved period 12 from n = 71"]
    );
    assert!(!plot(command("sub:1,2,300 --to 299"), "").contains("period"));
}

#[test]
fn a_small_grid_has_a_scale_and_its_numbers() {
    let svg = plot(command("- --columns a,b"), "1 1 0\n1 2 3\n1 3 2\n2 2 0\n2 3 1\n");
    assert!(texts(&svg).starts_with(&["Given values", "0, loses", "1", "2", "3"]));
    assert!(texts(&svg).ends_with(&["0", "3", "2", "0", "1"]));
    let far_apart = plot(command("- --columns a,b"), "0 0 0\n900 900 77\n");
    assert_eq!(texts(&far_apart).iter().filter(|&&text| text == "77").count(), 1);
}

#[test]
fn the_title_is_the_games_own() {
    let title = |arguments: &[&str]| {
        let mut command = command("");
        command.args(arguments);
        texts(&plot(command, "0 1"))[0].to_string()
    };
    assert_eq!(title(&["rust: moves.to_range(0..n)"]), "moves.to_range(0..n)");
    assert_eq!(title(&["rust:// Nim\r\nmoves.to_range(0..n)", "--misere"]), "Nim, misère play");
    assert_eq!(title(&["-", "--title", "<Tom &\u{1}\nJerry>"]), "&lt;Tom &amp; Jerry&gt;");
}
