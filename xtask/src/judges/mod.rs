//! What judges take, as their own repositories and submission tools state it. No other module
//! knows a judge's size limit, edition or crates.

mod crates;

pub use crates::OfferedCrate;

use cargo_metadata::semver::Version;
use cargo_metadata::Edition::{self, E2018, E2021, E2024};
use sg_runner::Kib;

pub struct Judge {
    pub name: &'static str,
    /// What the ids of its problems start with.
    pub prefix: &'static str,
    /// Its other names, among them those that Competitive Companion sends.
    aliases: &'static [&'static str],
    domains: &'static [&'static str],
    pub rust: Rust,
    pub source_limit: Option<SourceLimit>,
    /// The size of the stack, where the memory limit does not set it.
    pub stack: Option<Kib>,
    /// The `cfg`s with which it compiles Rust.
    pub cfgs: &'static [&'static str],
    pub crates: &'static [OfferedCrate],
}

#[derive(Clone, Copy)]
pub enum Rust {
    No,
    /// Its problems may not be open to the compiler that its host has.
    Unlikely(Compiler),
    Yes(Compiler),
    /// It has only this version, which cannot build `sg-core`.
    TooOld(RustVersion),
}

#[derive(Clone, Copy)]
pub struct Compiler {
    pub version: Option<RustVersion>,
    pub edition: Edition,
}

/// The minor version of Rust 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RustVersion(pub u64);

impl From<Version> for RustVersion {
    fn from(version: Version) -> RustVersion {
        RustVersion(version.minor)
    }
}

impl std::fmt::Display for RustVersion {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "1.{}", self.0)
    }
}

#[derive(Clone, Copy)]
pub struct SourceLimit {
    pub bytes: usize,
    pub is_assumed: bool,
}

const fn compiler(minor: u64, edition: Edition) -> Compiler {
    Compiler { version: Some(RustVersion(minor)), edition }
}

const fn known(bytes: usize) -> Option<SourceLimit> {
    Some(SourceLimit { bytes, is_assumed: false })
}

const fn assumed(bytes: usize) -> Option<SourceLimit> {
    Some(SourceLimit { bytes, is_assumed: true })
}

const ANY_2021: Rust = Rust::Yes(Compiler { version: None, edition: E2021 });

/// What most judges have.
#[rustfmt::skip]
const USUAL: Judge = Judge { name: "", prefix: "", aliases: &[], domains: &[], crates: &[],
                             rust: Rust::No, source_limit: None, stack: None, cfgs: &[] };

/// Where a judge offers several editions, this has the workspace's own.
#[rustfmt::skip]
const JUDGES: &[Judge] = &[
    Judge { name: "POJ", prefix: "poj", aliases: &["PKU"], domains: &["poj.org"],
            rust: Rust::No, source_limit: assumed(64_000), ..USUAL },
    Judge { name: "HDU", prefix: "hdu", aliases: &["HDOJ"], domains: &["hdu.edu.cn"],
            rust: Rust::No, source_limit: known(65_536), ..USUAL },
    Judge { name: "ZOJ", prefix: "zoj", aliases: &[], domains: &["zoj.pintia.cn"],
            rust: Rust::Unlikely(compiler(79, E2018)), source_limit: assumed(32_000), ..USUAL },
    Judge { name: "PTA", prefix: "pta", aliases: &["Pintia"], domains: &["pintia.cn"],
            rust: Rust::Yes(compiler(79, E2018)), source_limit: assumed(16_000),
            stack: Some(Kib(8 << 10)), ..USUAL },
    Judge { name: "UVa", prefix: "uva", aliases: &["UVa Online Judge"],
            domains: &["onlinejudge.org"],
            rust: Rust::No, source_limit: None, ..USUAL },
    Judge { name: "Luogu", prefix: "luogu", aliases: &["洛谷"],
            domains: &["luogu.com.cn", "luogu.com"],
            rust: Rust::Yes(compiler(88, E2024)), source_limit: None, ..USUAL },
    Judge { name: "AtCoder", prefix: "atcoder", aliases: &["abc", "arc", "agc"],
            domains: &["atcoder.jp"],
            rust: Rust::Yes(compiler(89, E2024)), source_limit: assumed(512 << 10),
            stack: Some(Kib(1 << 20)), crates: crates::ATCODER, ..USUAL },
    Judge { name: "Codeforces", prefix: "cf", aliases: &["Gym"],
            domains: &["codeforces.com", "codeforces.net"],
            rust: Rust::Yes(compiler(89, E2021)), source_limit: assumed(64_000),
            stack: Some(Kib(256 << 10)), cfgs: &["ONLINE_JUDGE"], ..USUAL },
    Judge { name: "Library Checker", prefix: "lc", aliases: &["yosupo"],
            domains: &["judge.yosupo.jp"],
            rust: Rust::Yes(compiler(94, E2024)), source_limit: known(1 << 20), ..USUAL },
    Judge { name: "CSES", prefix: "cses", aliases: &[], domains: &["cses.fi"],
            rust: Rust::Yes(compiler(75, E2021)), source_limit: assumed(128_000), ..USUAL },
    Judge { name: "Kattis", prefix: "kattis", aliases: &[], domains: &["kattis.com"],
            rust: ANY_2021, source_limit: known(128 << 10), ..USUAL },
    Judge { name: "DMOJ", prefix: "dmoj", aliases: &[], domains: &["dmoj.ca"],
            rust: ANY_2021, source_limit: known(65_536), ..USUAL },
    Judge { name: "yukicoder", prefix: "yukicoder", aliases: &[], domains: &["yukicoder.me"],
            rust: Rust::Yes(compiler(97, E2024)), source_limit: assumed(131_072), ..USUAL },
    Judge { name: "SPOJ", prefix: "spoj", aliases: &[], domains: &["spoj.com"],
            rust: Rust::TooOld(RustVersion(33)), source_limit: assumed(50_000), ..USUAL },
];

/// The judge with this name, alias or prefix. Letter case, spaces and dashes do not count.
pub fn named(name: &str) -> Option<&'static Judge> {
    let letters = |name: &str| name.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    JUDGES.iter().find(|judge| {
        let names = [judge.name, judge.prefix];
        names.iter().chain(judge.aliases).any(|known| letters(known) == letters(name))
    })
}

/// The judge of a group of problems, such as `AtCoder - ABC 1` or `Virtual Judge - POJ`.
pub fn of_group(group: &str) -> Option<&'static Judge> {
    let mut parts = group.split(['-', '–', '—']).map(str::trim);
    let judge = named(group).or_else(|| named(parts.find(|&part| part != "Virtual Judge")?))?;
    Some(judge.in_group(group))
}

/// The judge that an id such as `poj-1704` or `abc297g` starts with.
pub fn of_problem(id: &str) -> Option<&'static Judge> {
    named(id.split(|symbol: char| !symbol.is_ascii_alphabetic()).next()?)
}

pub fn of_host(host: &str) -> Option<&'static Judge> {
    let is_in = |domain: &&str| format!(".{host}").ends_with(&format!(".{domain}"));
    JUDGES.iter().find(|judge| judge.domains.iter().any(is_in))
}

pub fn names() -> Vec<&'static str> {
    JUDGES.iter().map(|judge| judge.name).collect()
}

impl Judge {
    /// The judge whose rules hold for its problems in `group`. PTA also hosts those of ZOJ.
    pub fn in_group(&'static self, group: &str) -> &'static Judge {
        named("ZOJ").filter(|_| self.name == "PTA" && group.contains("ZOJ")).unwrap_or(self)
    }

    pub fn compiler(&self) -> Option<Compiler> {
        match self.rust {
            Rust::Yes(compiler) | Rust::Unlikely(compiler) => Some(compiler),
            Rust::No | Rust::TooOld(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{of_group, of_host, of_problem, Judge};

    fn name(judge: Option<&'static Judge>) -> &'static str {
        judge.map_or("none", |judge| judge.name)
    }

    #[test]
    fn a_judge_is_known_by_what_the_extension_sends() {
        for (group, judge) in [
            ("HDOJ", "HDU"),
            ("Virtual Judge - POJ", "POJ"),
            ("Virtual Judge - CodeForces", "Codeforces"),
            ("POJ – POJ Monthly--2004.07.18", "POJ"),
            ("PTA - ZOJ Problem Set", "ZOJ"),
            ("PTA - Data Structures", "PTA"),
            ("library-checker", "Library Checker"),
            ("Timus - POJ", "none"),
            ("", "none"),
        ] {
            assert_eq!(name(of_group(group)), judge, "{group}");
        }
    }

    #[test]
    fn a_judge_is_known_by_an_id_or_a_host() {
        let ids = ["arc-091f", "abc297g", "cf-118a", "lc-nim-product", "pojx-1"];
        let judges = ["AtCoder", "AtCoder", "Codeforces", "Library Checker", "none"];
        assert_eq!(ids.map(|id| name(of_problem(id))), judges);
        let hosts = ["poj.org", "www.spoj.com", "open.kattis.com", "notpoj.org"];
        assert_eq!(hosts.map(|host| name(of_host(host))), ["POJ", "SPOJ", "Kattis", "none"]);
    }
}
