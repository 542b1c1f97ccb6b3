use crate::run::{explore, explore_given};
use serde_json::json;

#[test]
fn a_period_is_proved_observed_or_missing() {
    explore(0, "kayles").shows("Kayles (0.77)").shows("\nproved period 12 from n = 71\n");
    explore(0, "sub:1,2,300 --to 1000").shows("\nproved period 301 from n = 0\n");
    explore(0, "sub:1,2,300 --to 299 --search 0")
        .shows("observed period 3 from n = 0 to 299 (not proved)");
    explore(0, "sub:pow2 --to 5000 --search 0").shows("(not proved): g(n) = n mod 3");
    explore(0, "grundy --to 1500 --threads 1 --search 0")
        .shows("the last at 1222")
        .shows("no period found up to n = 1500");
}

#[test]
fn a_named_game_says_what_a_heap_stands_for() {
    for name in ["kayles", "dawson", "dawsons-kayles", "treblecross", "officers", "grundy"] {
        explore(0, &format!("{name} --to 50 --search 0")).shows("\na heap of n stands for ");
    }
    explore(0, "treblecross --moves 6").shows("the first player wins").shows("n is cells + 2");
    // A strip of 6 cells loses.
    explore(0, "treblecross --at 8").shows("g(8) = 0\n").shows("n is cells + 2");
    explore(0, "kayles --format cpp").shows("// A heap of n stands for a row of n pins.\n");
}

#[test]
fn json_has_the_promised_fields() {
    let dawson = explore(0, "dawson --format json").json();
    assert_eq!(dawson["period"], json!({"preperiod": 52, "length": 34, "step": 0, "proved": true}));
    assert_eq!(dawson["largest"], 9);
    let early = explore(0, "0.004 --to 4 --format json").json();
    assert_eq!(early["computed_to"], 4);
    assert_ne!(early["period"]["proved"], true);
    assert_eq!(
        explore(0, "officers --to 99 --format json --search 0").json()["period"],
        json!(null)
    );
}

#[test]
fn values_run_on_past_an_early_period() {
    let expected: String = (0..=1000).map(|heap| format!("{}\n", heap % 4)).collect();
    assert_eq!(explore(0, "0.333 --to 1000 --format values").stdout, expected);
    assert_eq!(explore(0, "sub:1-3 --to 1000 --format values").stdout, expected);
}

#[test]
fn questions_reach_any_heap_only_after_a_proof() {
    assert_eq!(
        explore(0, "sub:1-9 --at 18446744073709551615").stdout,
        "g(18446744073709551615) = 5\n"
    );
    assert_eq!(explore(0, "sub:squares --at 4").stdout, "g(4) = 2\n");
    explore(2, "sub:pow2 --to 500 --at 501")
        .shows("g(501) is not known: the values end at n = 500");
}

#[test]
fn values_from_any_language_get_the_same_report() {
    let ours = explore(0, "sub:primes --to 200 --search 0")
        .stdout
        .replace("Subtract a prime", "Given values");
    let lines = explore(0, "sub:primes --to 200 --format values").stdout;
    let list = format!("\u{feff}[{}]\r\n", lines.trim().replace('\n', ", "));
    for text in [lines, list] {
        assert_eq!(explore_given(0, &text, "--search 0").stdout, ours);
    }
    explore_given(2, "0,1\n,,2", "").shows("standard input, line 2: a cell before \"2\" is empty");
    explore_given(2, "", "").shows("found the end of the input");
    explore_given(2, "0 1 2", "--moves 2").shows("--moves needs a rule");
    explore_given(2, "0 1 2", "--to 5 --format values").shows("g(5) is not known");
    assert_eq!(explore_given(0, "0 1 2", "--to 1 --format values").stdout, "0\n1\n");
}

#[test]
fn bad_requests_are_refused() {
    for (arguments, cause) in [
        ("0.18", "digit 2 is '8'"),
        ("sub:", "at least one amount"),
        ("sub:0,1", "cannot hold 0"),
        ("sub:5-2", "is empty"),
        ("sub:1-99999999999", "over 1000000 amounts"),
        ("nim", "unknown rule"),
        ("0.007 --to 18446744073709551615", "MiB of memory"),
        ("sub:squares --to 18446744073709551615", "MiB of memory"),
        ("0.007 --plot nowhere/a.svg", "no such folder"),
        ("0.007 --plot README.md", "must end in .svg"),
    ] {
        assert_eq!(explore(2, arguments).shows(cause).stdout, "");
    }
}

#[test]
fn sets_hold_what_their_names_say() {
    for (name, amounts) in [
        ("squares", "1,4,9,16,25"),
        ("pow2", "1,2,4,8,16"),
        ("primes", "2,3,5,7,11,13,17,19,23,29"),
        ("Fib", "1,2,3,5,8,13,21"),
        ("2-4,9,3", "2,3,4,9"),
    ] {
        let values = |set| explore(0, &format!("SUB:{set} --to 30 --format values")).stdout;
        assert_eq!(values(name), values(amounts), "{name}");
    }
}

#[test]
fn a_long_run_of_amounts_reaches_its_proof() {
    let expected = format!("g(1000000000000) = {}\n", 10u64.pow(12) % 10_001);
    assert_eq!(explore(0, "sub:1-10000 --at 1000000000000").stdout, expected);
}

#[test]
#[cfg(target_os = "linux")]
fn a_plot_that_cannot_be_written_fails_first() {
    // Not even root can make a file here. The empty input would be refused next.
    explore(2, "- --plot /proc/a.svg").shows("--plot /proc/a.svg: cannot write in that folder");
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_to_stop_prints_the_report_so_far() {
    use crate::run::command;
    use sg_common::testing::{eventually, send_signal};
    use std::process::Stdio;
    for (signal, arguments) in [
        ("INT", "0.007 --to 10000000"),
        ("HUP", "sub:primes --to 10000000"),
        ("TERM", "0.007 --to 999 --search 600"),
    ] {
        let run = command(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        eventually(|| {
            // It has started to compute once it has used a tenth of a second.
            let status = std::fs::read_to_string(format!("/proc/{}/stat", run.id())).unwrap();
            status.split(' ').nth(13).unwrap().parse::<u32>().unwrap() >= 10
        });
        send_signal(signal, &run);
        let output = run.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        assert!(String::from_utf8_lossy(&output.stdout).contains("largest value: "), "{arguments}");
    }
}
