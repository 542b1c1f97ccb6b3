//! The stored cases and the largest input reject a program that is right but too slow.

use crate::scratch::{expect, repository, xtask, Scratch};

/// Strange Nim by the right recurrence, but one step at a time.
const SINGLE_STEPS: &str = r#"#include <stdio.h>
int main(void) {
    int heaps, a, k, sum = 0;
    if (scanf("%d", &heaps) != 1) return 1;
    while (heaps-- && scanf("%d %d", &a, &k) == 2) {
        while (a > k && a % k != 0) a -= a / k + 1;
        sum ^= a / k;
    }
    puts(sum ? "Takahashi" : "Aoki");
    return 0;
}
"#;

fn on_arc_091f(scratch: &Scratch, arguments: &str) -> std::process::Command {
    scratch.write("single_steps.c", SINGLE_STEPS);
    let mut command = xtask(repository(), arguments);
    command.args(["arc-091f", "--program"]).arg(scratch.path("single_steps.c")).env("CI", "true");
    command
}

#[test]
fn a_stored_case_rejects_single_steps() {
    let scratch = Scratch::empty();
    let verdicts = expect(1, &mut on_arc_091f(&scratch, "verify --format json")).verdicts();
    for verdict in ["sample AC", "slow-single-steps TLE"] {
        assert!(verdicts.iter().any(|it| it == verdict), "no {verdict:?} in {verdicts:?}");
    }
}

#[test]
fn the_largest_input_rejects_single_steps() {
    let scratch = Scratch::empty();
    expect(1, &mut on_arc_091f(&scratch, "bench")).shows("TLE").shows("1 passed, 1 failed");
}
