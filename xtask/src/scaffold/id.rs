//! A problem's id: which ones are allowed, and the one that a statement's URL gives.

use super::address::Address;
use super::Statement;
use crate::workspace::Workspace;
use anyhow::{ensure, Context, Result};
use toml::de::DeTable;

const LONGEST: usize = 64;

/// Names that cargo, Rust or Windows keeps for itself, besides `com1`, `lpt1` and their like.
const RESERVED: &str = "alloc aux build checker con core deps examples incremental interactor nul \
    prn proc-macro std stress test abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe unsized \
    use virtual where while yield";

pub fn check_form(id: &str) -> Result<()> {
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let words = id.split(['-', '_']).all(|word| !word.is_empty() && word.chars().all(plain));
    ensure!(
        words && id.len() <= LONGEST && id.starts_with(|c: char| c.is_ascii_lowercase()),
        "bad id {id:?}: use up to {LONGEST} lower-case letters, digits and single dashes, starting \
         with a letter, as in poj-2960"
    );
    Ok(())
}

pub fn check_free(workspace: &Workspace, id: &str) -> Result<()> {
    let dependencies = locked_dependencies(workspace).context("cannot read Cargo.lock")?;
    let members = workspace.packages.iter().map(|package| package.name.as_str());
    let mut taken =
        members.chain(dependencies.iter().map(String::as_str)).chain(RESERVED.split(' '));
    let is_port = matches!(id.as_bytes(), [b'c', b'o', b'm', digit] | [b'l', b'p', b't', digit] if digit.is_ascii_digit());
    ensure!(
        !is_port && !taken.any(|other| other.replace('-', "_") == id.replace('-', "_")),
        "bad id {id:?}: Rust, cargo, Windows or another package already uses that name"
    );
    Ok(())
}

/// Entries without a source are members, or problems that were deleted after the last build.
fn locked_dependencies(workspace: &Workspace) -> Result<Vec<String>> {
    let text = std::fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let lock = DeTable::parse(&text)?.into_inner();
    let packages = lock.get("package").and_then(|it| it.get_ref().as_array()).into_iter().flatten();
    let packages = packages.map(|it| it.get_ref()).filter(|it| it.get("source").is_some());
    Ok(packages.filter_map(|it| Some(it.get("name")?.get_ref().as_str()?.into())).collect())
}

/// The id that the URL of `statement` gives, or its title if it has none. The same problem gets the
/// same id again, and no other problem of `workspace` has it.
pub fn of(statement: &Statement, workspace: &Workspace) -> String {
    let id = readable(statement);
    let own = identity(&statement.url, &statement.name);
    let is_taken = match workspace.problem_packages().find(|package| package.name == id) {
        Some(other) => {
            let text = |key: &str| other.metadata[key].as_str().unwrap_or_default();
            // A problem that was created by name may well be this one.
            let is_named = text("url").is_empty() && !statement.url.trim().is_empty();
            !is_named && identity(text("url"), text("title")) != own
        }
        None => check_free(workspace, &id).is_err(),
    };
    if own.is_ascii() && id.len() <= LONGEST && !is_taken {
        return id;
    }
    let suffix = format!("-{}", &sg_common::hash(own)[..6]);
    format!("{}{suffix}", id[..id.len().min(LONGEST - suffix.len())].trim_end_matches('-'))
}

fn identity(url: &str, title: &str) -> String {
    if url.trim().is_empty() {
        title.into()
    } else {
        Address::parse(url).identity()
    }
}

/// The judge's prefix or the site, and then the problem's name. Several problems may share it.
fn readable(statement: &Statement) -> String {
    let address = Address::parse(&statement.url);
    let (site, name) = match statement.judge() {
        judge if statement.url.trim().is_empty() => {
            (judge.map_or("problem", |judge| judge.prefix), slug(&statement.name))
        }
        Some(judge) if address.judge().is_some() => (judge.prefix, slug(&address.name())),
        _ => (address.site(), slug(&address.name())),
    };
    let contest = name.split_once('-').filter(|(contest, _)| {
        let (series, number) = contest.split_at(contest.len().min(3));
        site == "atcoder"
            && ["abc", "arc", "agc"].contains(&series)
            && number.parse::<u32>().is_ok()
    });
    match (contest, slug(&format!("{site}-{name}"))) {
        (Some((contest, task)), _) => format!("{}-{}{task}", &contest[..3], &contest[3..]),
        (None, id) if id.starts_with(|it: char| it.is_ascii_lowercase()) => id,
        (None, id) => slug(&format!("problem-{id}")),
    }
}

/// The ASCII words of `text` in lower case, joined by dashes.
fn slug(text: &str) -> String {
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::Statement;

    #[test]
    fn the_url_gives_the_id() {
        for (url, id) in [
            ("http://poj.org/problem?id=1000", "poj-1000"),
            ("https://acm.hdu.edu.cn/showproblem.php?pid=1000", "hdu-1000"),
            ("https://acm.hdu.edu.cn/contest/problem?cid=7&pid=1001", "hdu-7-1001"),
            ("https://pintia.cn/problem-sets/9/exam/problems/91", "pta-id91"),
            (
                "https://pintia.cn/problem-sets/9/exam/problems/type/7?problemSetProblemId=92",
                "pta-id92",
            ),
            ("https://onlinejudge.org/index.php?option=com_onlinejudge&problem=36", "uva-id36"),
            ("https://codeforces.com/contest/118/problem/A?locale=en", "cf-118a"),
            ("https://m1.codeforces.com/problemset/problem/118/A", "cf-118a"),
            ("https://codeforces.com/gym/100001/problem/B2", "cf-100001b2"),
            ("https://atcoder.jp/contests/abc096/tasks/abc096_a", "abc-096a"),
            ("https://atcoder.jp/contests/dp/tasks/dp_k", "atcoder-dp-k"),
            ("https://www.luogu.com.cn/problem/P1001#submit", "luogu-p1001"),
            ("https://cses.fi/problemset/task/1094/", "cses-1094"),
            ("https://open.kattis.com/problems/slug", "kattis-slug"),
            ("https://yukicoder.me/problems/no/2", "yukicoder-2"),
            ("https://vjudge.net/problem/POJ-2391", "poj-2391"),
            ("https://vjudge.net/problem/AtCoder-arc091_d", "arc-091d"),
            ("https://vjudge.net/contest/123#problem/A", "vjudge-123a"),
            ("https://vjudge.net/problem/URAL-1009", "ural-1009"),
            ("https://codeforces.net/contest/118/problem/A", "cf-118a"),
            ("https://codeforces.com/problemset/gymProblem/100001/B", "cf-100001b"),
            ("https://codeforces.com/contest/921/problem/01", "cf-921-01"),
            ("https://cses.fi/301/task/A", "cses-301-a"),
            ("https://yukicoder.me/problems/2", "yukicoder-id2"),
            ("https://www.acmicpc.net/problem/9655", "acmicpc-9655"),
            ("https://acm.timus.ru/problem.aspx?space=1&num=1009", "acm-timus-1-1009"),
            ("https://www.51nod.com/problem/7", "problem-51nod-7"),
            ("https://example.org/problem/../..", "example"),
            ("", "problem-a-nim"),
        ] {
            let statement =
                Statement { name: "A. Nim 石".into(), url: url.into(), ..Statement::default() };
            assert_eq!(super::readable(&statement), id, "{url}");
        }
    }
}
