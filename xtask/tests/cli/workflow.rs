//! From a new problem to a submission, in a copy of the repository.

use crate::copy::in_a_copy;
use crate::new::statement;
use crate::scratch::{expect, Scratch};

const PLAIN: &str = "crates/plain-1/src/main.rs";
const PLAIN_TESTS: &str = "crates/plain-1/tests/stress.rs";

/// Runs `test` on the new problem `plain-1`, whose generator counts as edited.
fn with_edited_generator(test: impl FnOnce(&Scratch)) {
    in_a_copy(|scratch| {
        expect(0, &mut scratch.xtask("new plain-1"));
        scratch.edit(PLAIN_TESTS, "0..100_000", "0..99_999");
        test(scratch);
    });
}

#[test]
#[ignore = "builds a second workspace, and needs clippy, rustfmt and rust-src"]
fn every_template_passes_every_check() {
    in_a_copy(|scratch| {
        scratch.write("it.json", statement().to_string());
        for arguments in
            ["plain-1", "odd-2 --from it.json", "moves-3 --checker", "talks-4 --interactive"]
        {
            expect(0, &mut scratch.xtask(&format!("new {arguments}")));
        }
        let new = "-p plain-1 -p odd-2 -p moves-3 -p talks-4";
        expect(0, &mut scratch.cargo(&format!("fmt {new} --check")));
        expect(
            0,
            &mut scratch.cargo(&format!("clippy {new} --all-targets --test * -- -D warnings")),
        );
        expect(0, &mut scratch.cargo(&format!("doc {new} --no-deps")));
        expect(0, &mut scratch.cargo(&format!("test {new}")));
        expect(0, &mut scratch.xtask("verify"));
        for id in ["plain-1", "moves-3", "talks-4"] {
            expect(0, &mut scratch.xtask(&format!("stress {id} --runs 100 --seed 1")))
                .shows("second player wins");
            expect(0, &mut scratch.xtask(&format!("bench {id}"))).shows("1 passed, 0 failed");
            expect(0, &mut scratch.xtask(&format!("bundle {id}")))
                .shows("mod sg_core")
                .shows("21 generated");
        }
        for language in ["rust", "c"] {
            expect(0, &mut scratch.xtask(&format!("bundle plain-1 --judge PTA --lang {language}")))
                .shows("21 generated");
        }
        let loses = "best.take + u64::from(n != 3 && best.take < heaps[best.index])";
        let (main, original) =
            ("crates/moves-3/src/main.rs", scratch.read("crates/moves-3/src/main.rs"));
        scratch.edit(main, "best.take", loses);
        scratch.edit("crates/moves-3/tests/stress.rs", "..=1_000_000_000", "..=999_999_999");
        expect(1, &mut scratch.xtask("bundle moves-3"))
            .shows("on a generated input")
            .shows("the move loses");
        scratch.write(main, original);
        expect(0, &mut scratch.xtask("stress talks-4 --runs 20 --bundled c"));
        expect(0, &mut scratch.xtask("bench moves-3 --bundled rust")).shows("moves-3 as Rust");
    });
}

#[test]
#[ignore = "builds a second workspace"]
fn only_a_winning_move_passes() {
    in_a_copy(|scratch| {
        scratch.copy("crates/cf-1149e");
        scratch.copy("testdata/cf-1149e");
        let main = "crates/cf-1149e/src/main.rs";
        let (original, stored) = (scratch.read(main), scratch.tree("testdata"));
        for (old, new, status, message) in [
            ("(0..numbers.len()).filter", "(0..numbers.len()).rev().filter", 0, "passed"),
            (".max_by_key(", ".min_by_key(", 1, "the move loses"),
            ("] < numbers[node]", "] != numbers[node]", 1, "illegal move"),
        ] {
            scratch.edit(main, old, new);
            for command in ["verify", "stress --seed 1 --runs 200", "bundle"] {
                expect(status, scratch.xtask(command).arg("cf-1149e").env("CI", "true"))
                    .shows(message);
            }
            scratch.write(main, &original);
        }
        assert!(scratch.tree("testdata") == stored);
    });
}

#[test]
#[ignore = "builds a second workspace"]
fn a_trusting_solver_passes_until_damaged_inputs_are_asked_for() {
    with_edited_generator(|scratch| {
        scratch.edit(PLAIN, "io.vec(n)?", "io.vec(n).unwrap()");
        expect(0, &mut scratch.cargo("test -p plain-1"));
        scratch.edit(PLAIN_TESTS, "(Heaps, trusted_input)", "(Heaps)");
        expect(101, &mut scratch.cargo("test -p plain-1")).shows("\\n\": exit status 101");
    });
}

/// Makes the answer depend on a sum of `kind` that only the largest input takes past 32 bits.
fn sum_heaps_as(scratch: &Scratch, kind: &str) {
    let sum = format!("heaps.iter().fold(0, |sum, &heap| sum + heap as {kind}) as u64");
    let is_whole = format!("({sum} == heaps.iter().sum::<u64>() && nim::value(&heaps).is_win())");
    scratch.edit(PLAIN, "nim::value(&heaps).is_win()", &is_whole);
}

#[test]
#[ignore = "builds a second workspace"]
fn an_overflow_on_the_largest_input_is_named() {
    with_edited_generator(|scratch| {
        sum_heaps_as(scratch, "u32");
        expect(1, &mut scratch.xtask("stress plain-1 --runs 20"))
            .shows("RE plain-1: on the largest input")
            .shows("attempt to add with overflow");
    });
}

#[test]
#[ignore = "builds a second workspace, and needs rust-src"]
fn a_wide_usize_passes_as_c() {
    with_edited_generator(|scratch| {
        sum_heaps_as(scratch, "usize");
        expect(0, &mut scratch.xtask("bundle plain-1 --lang c")).shows("21 generated");
    });
}

#[test]
#[ignore = "builds a second workspace"]
fn a_solver_that_rejects_a_generated_input_is_refused() {
    with_edited_generator(|scratch| {
        scratch.edit(PLAIN, "let n = io.next()?", "let n = io.read(\"a count\", 1..=9)?");
        expect(1, &mut scratch.xtask("bundle plain-1"))
            .shows("on the largest input")
            .shows("the solver itself fails");
    });
}

#[test]
#[ignore = "builds a second workspace"]
fn the_templates_generator_tests_only_the_templates_solver() {
    in_a_copy(|scratch| {
        expect(0, &mut scratch.xtask("new plain-1"));
        let (solver, generator) = (scratch.read(PLAIN), scratch.read(PLAIN_TESTS));
        let stored = scratch.tree("testdata");
        let refuses = |arguments: &str| {
            for command in ["stress", "bench"] {
                expect(2, &mut scratch.xtask(&format!("{command} plain-1 {arguments}")))
                .shows("edit `small`, `largest`, `input` and `brute_force` in crates/plain-1/tests")
                .shows("0 passed");
            }
        };
        // Saving a file in another editor, or with a comment, is no change.
        let saved = |text: &str| format!("\u{feff}{}// A note.\r\n", text.replace('\n', "\r\n"));
        scratch.write(PLAIN, saved(&solver));
        scratch.write(PLAIN_TESTS, saved(&generator));
        expect(0, &mut scratch.xtask("stress plain-1 --runs 20"));
        refuses("--program cat");
        scratch.edit(PLAIN, "(&heaps).is_win()", "(&heaps).0 > 1");
        refuses("");
        let printed = expect(0, &mut scratch.xtask("bundle plain-1"));
        assert!(!printed.shows("only the stored cases were run").stderr.contains("generated"));
        assert!(scratch.tree("testdata") == stored);
    });
}

#[test]
#[ignore = "builds a second workspace"]
fn a_planted_bug_is_shrunk_and_saved() {
    with_edited_generator(|scratch| {
        scratch.edit(PLAIN, "(&heaps).is_win()", "(&heaps).0 > 1");
        expect(0, &mut scratch.xtask("verify plain-1"));
        for _ in 0..2 {
            expect(1, &mut scratch.xtask("stress plain-1 --seed 5")).shows("stress-5.in");
        }
        assert_eq!(scratch.read("testdata/plain-1/stress-5.out"), "First\n");
        assert!(scratch.read("testdata/plain-1/stress-5.in").len() <= 8);
        expect(1, &mut scratch.xtask("verify plain-1")).shows("1 passed, 1 failed");
    });
}

#[test]
#[ignore = "builds a second workspace"]
fn a_generator_may_name_proptest_and_its_answers_may_be_counts() {
    with_edited_generator(|scratch| {
        let heap = "proptest::bool::weighted(0.7).prop_map(u32::from)";
        scratch.edit(PLAIN_TESTS, "0..=7u32", heap);
        scratch.edit(
            PLAIN,
            "io.answer(nim::value(&heaps).is_win(), \"First\", \"Second\")",
            "io.println(heaps.len())",
        );
        let winner = "Answer::winner(brute::search(moves).wins(&self.0), \"First\", \"Second\")";
        scratch.edit(PLAIN_TESTS, winner, "Answer::line(\"a count\", self.0.len().to_string())");
        expect(0, &mut scratch.cargo("test -p plain-1"));
        assert!(!expect(0, &mut scratch.xtask("stress plain-1")).stdout.contains("one-sided"));
        scratch.edit(PLAIN_TESTS, "1..=4", "4");
        expect(0, &mut scratch.xtask("stress plain-1")).shows("one-sided");
    });
}
