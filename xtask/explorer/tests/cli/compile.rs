//! Compiles printed code, and compares its results with the right ones.

use crate::run::expect;
use std::fmt::Write;
use std::process::Command;

pub struct Program {
    pub code: String,
    pub cases: Vec<Case>,
}

pub struct Case {
    pub position: Vec<u64>,
    /// The value or, if the code has only `loses`, 0 for a loss and 1 for a win.
    pub value: u128,
}

fn joined(numbers: &[u64], separator: &str) -> String {
    Vec::from_iter(numbers.iter().map(u64::to_string)).join(separator)
}

/// A table for standard input.
pub fn rows(positions: &[Vec<u64>], value: impl Fn(&[u64]) -> u64) -> String {
    positions
        .iter()
        .map(|position| format!("{} {}\n", joined(position, " "), value(position)))
        .collect()
}

impl Program {
    pub fn new(code: &str, positions: &[Vec<u64>], value: impl Fn(&[u64]) -> u64) -> Program {
        let most = if has_values(code) { u64::MAX } else { 1 };
        let case = |position: &Vec<u64>| Case {
            position: position.clone(),
            value: value(position).min(most).into(),
        };
        Program { code: code.into(), cases: positions.iter().map(case).collect() }
    }

    /// The call for the position `p`, which is `list` as a whole.
    fn call(&self, list: &str) -> String {
        let numbers =
            Vec::from_iter((0..self.cases[0].position.len()).map(|at| format!("p[{at}]")));
        let takes_list = self.code.contains("heaps: &[u64]")
            || self.code.contains(">& heaps")
            || self.code.contains("/* heaps */");
        let arguments = if takes_list { list.into() } else { numbers.join(", ") };
        format!("{}({arguments})", if has_values(&self.code) { "value" } else { "!loses" })
    }
}

fn has_values(code: &str) -> bool {
    code.contains(" value(")
}

/// Any warning fails, unless the code allows it. So does an overflow.
#[track_caller]
pub fn check_rust(programs: &[Program]) {
    let (mut source, mut runs) = (String::new(), String::new());
    for (at, program) in programs.iter().enumerate() {
        let run = format!("pub fn run(p: &[u64]) -> u128 {{ ({}).into() }}", program.call("p"));
        writeln!(source, "mod game{at} {{\n{}\n{run}\n}}", program.code).unwrap();
        write!(runs, "game{at}::run, ").unwrap();
    }
    let main = r#"for line in std::io::stdin().lines() {
        let numbers: Vec<u64> = line.unwrap().split_whitespace().map(|it| it.parse().unwrap()).collect();
        println!("{}", runs[numbers[0] as usize](&numbers[2..]));
    }"#;
    writeln!(source, "fn main() {{ let runs: &[fn(&[u64]) -> u128] = &[{runs}]; {main} }}")
        .unwrap();
    let rustc = std::env::var_os("SG_TEST_OLDEST_RUSTC").unwrap_or("rustc".into());
    check(programs, "main.rs", &source, Command::new(rustc).args(["--edition=2021", "-Dwarnings"]));
}

/// The same for C++11, where undefined behaviour fails.
#[track_caller]
pub fn check_cpp(programs: &[Program]) {
    let (mut headers, mut source, mut runs) = (String::new(), String::new(), String::new());
    for (at, program) in programs.iter().enumerate() {
        let (includes, code): (Vec<_>, Vec<_>) =
            program.code.lines().partition(|line| line.starts_with("#include"));
        headers += &(includes.join("\n") + "\n");
        let run = format!(
            "__int128 run(const long long* p, int n) {{ (void)n; return {}; }}",
            program.call("{p, p + n}")
        );
        writeln!(source, "namespace game{at} {{\n{}\n{run}\n}}", code.join("\n")).unwrap();
        write!(runs, "game{at}::run, ").unwrap();
    }
    let main = r#"#include <cstdio>
        void print(__int128 x) { if (x > 9) print(x / 10); std::putchar('0' + x % 10); }
        int main() {
            long long p[100];
            for (int at, n; std::scanf("%d %d", &at, &n) == 2; std::putchar('\n')) {
                for (int i = 0; i < n; i++) if (std::scanf("%lld", p + i) != 1) return 1;
                print(runs[at](p, n));
            }
        }"#;
    let source = format!(
        "{headers}{source}__int128 (*runs[])(const long long*, int) = {{{runs}}};\n{main}\n"
    );
    let options =
        "-std=c++11 -Wall -Wextra -Wshadow -Werror -fsanitize=undefined -fno-sanitize-recover";
    check(programs, "main.cpp", &source, Command::new("g++").args(options.split(' ')));
}

#[track_caller]
fn check(programs: &[Program], file: &str, source: &str, compiler: &mut Command) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file), source).unwrap();
    expect(0, compiler.args([file, "-o", "main.exe"]).current_dir(&folder), "");
    let cases = || {
        programs.iter().enumerate().flat_map(|(at, it)| it.cases.iter().map(move |case| (at, case)))
    };
    let line = |(at, Case { position, .. }): (usize, &Case)| {
        format!("{at} {} {}\n", position.len(), joined(position, " "))
    };
    let input = folder.path().join("input");
    std::fs::write(&input, String::from_iter(cases().map(line))).unwrap();
    let output = Command::new(folder.path().join("main.exe"))
        .stdin(std::fs::File::open(input).unwrap())
        .output()
        .unwrap();
    let [values, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    let mut values = values.lines();
    for (at, Case { position, value }) in cases() {
        assert_eq!(
            values.next(),
            Some(&*value.to_string()),
            "at {position:?} in\n{}{errors}",
            programs[at].code
        );
    }
}
