use crate::scratch::{expect, repository, xtask, Printed, Scratch};
use serde_json::json;

#[track_caller]
fn explore(status: i32, arguments: &str) -> Printed {
    expect(status, &mut xtask(repository(), &format!("explore {arguments}")))
}

#[track_caller]
fn explore_given(status: i32, values: &str, arguments: &str) -> Printed {
    let scratch = Scratch::empty();
    scratch.write("values", values);
    let input = std::fs::File::open(scratch.path("values")).unwrap();
    expect(status, scratch.xtask(&format!("explore - {arguments}")).stdin(input))
}

#[test]
fn a_period_is_proved_observed_or_missing() {
    explore(0, "kayles").shows("Kayles (0.77)").shows("\nproved period 12 from n = 71\n");
    explore(0, "sub:1,2,300 --to 1000").shows("\nproved period 301 from n = 0\n");
    explore(0, "sub:1,2,300 --to 299").shows("observed period 3 from n = 0 to 299 (not proved)");
    explore(0, "sub:pow2 --to 5000").shows("(not proved): g(n) = n mod 3");
    explore(0, "grundy --to 1500 --threads 1")
        .shows("the last at 1222")
        .shows("no period found up to n = 1500");
}

#[test]
fn json_has_the_promised_fields() {
    let dawson = explore(0, "dawson --format json").json();
    assert_eq!(dawson["period"], json!({"preperiod": 52, "length": 34, "step": 0, "proved": true}));
    assert_eq!(dawson["largest"], 9);
    let early = explore(0, "0.004 --to 4 --format json").json();
    assert_eq!(early["computed_to"], 4);
    assert_ne!(early["period"]["proved"], true);
    assert_eq!(explore(0, "officers --to 99 --format json").json()["period"], json!(null));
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
    let moves = "10 + 7 has value 1: the first player wins\n  heap 1 (10): take 1, leave 9\n  \
                 heap 1 (10): take 3, leave 7\n  heap 2 (7): take 4, leave 3\n";
    assert_eq!(explore(0, "sub:1,3,4 --moves 10 7").stdout, moves);
    assert_eq!(
        explore(0, "kayles --moves 9 9").stdout,
        "9 + 9 has value 0: the second player wins\n"
    );
    explore(0, "4.0 --moves 1000000").shows("leave 1 + 2k and 999999 - 2k, for k = 0 to 249999\n");
}

#[test]
fn values_from_any_language_get_the_same_report() {
    let ours = explore(0, "sub:primes --to 200").stdout.replace("Subtract a prime", "Given values");
    let lines = explore(0, "sub:primes --to 200 --format values").stdout;
    let list = format!("\u{feff}[{}]\r\n", lines.trim().replace('\n', ", "));
    for text in [lines, list] {
        assert_eq!(explore_given(0, &text, "").stdout, ours);
    }
    explore_given(2, "0,1\n,,2", "").shows("standard input, line 2: expected a value");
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
fn a_plot_of_noise_stays_under_two_megabytes() {
    let scratch = Scratch::empty();
    let noise: String =
        (0..60_000u64).map(|n| format!("{} ", n.pow(3) % 1_000_003 % 140)).collect();
    scratch.write("values", noise);
    let input = std::fs::File::open(scratch.path("values")).unwrap();
    expect(0, scratch.xtask("explore - --plot noise.svg").stdin(input));
    let svg = scratch.read("noise.svg");
    assert!(svg.len() < 2_000_000 && svg.matches("<rect").count() > 4000, "{}", svg.len());
    expect(0, &mut scratch.xtask("explore 0.007 --to 99 --plot dots.svg"));
    assert_eq!(scratch.read("dots.svg").matches("<circle").count(), 100);
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_prints_the_report_so_far() {
    use crate::scratch::{eventually, press_ctrl_c};
    let mut command = xtask(repository(), "explore 0.007 --to 10000000");
    let run = command
        .stdout(std::process::Stdio::piped())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    eventually(|| {
        let status = std::fs::read_to_string(format!("/proc/{}/status", run.id())).unwrap();
        let caught = status.split_once("SigCgt:").unwrap().1.split_whitespace().next().unwrap();
        u64::from_str_radix(caught, 16).unwrap() & 0b10 != 0
    });
    press_ctrl_c(&run);
    let output = run.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stdout).contains("largest value: "));
}
