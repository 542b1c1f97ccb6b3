//! A problem's id: which ones are allowed, and the one that a statement's URL gives.

use super::Statement;
use crate::judges::{self, Judge};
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

/// The judge's prefix, and the problem's code in the URL or else its name.
pub fn of(statement: &Statement) -> Result<String> {
    let address = Address::parse(&statement.url);
    let named = Some(slug(&statement.name)).filter(|name| !name.is_empty());
    let code = address.code().map(|code| slug(&code)).filter(|code| !code.is_empty()).or(named);
    let code =
        code.context("neither its URL nor its name gives an id; name one, as in `new poj-2960`")?;
    let contest = code.split_once('-').filter(|(contest, _)| {
        let (series, number) = contest.split_at(contest.len().min(3));
        ["abc", "arc", "agc"].contains(&series) && number.parse::<u32>().is_ok()
    });
    let id = match (statement.judge().map(|judge| judge.prefix), contest) {
        (Some("atcoder"), Some((contest, task))) => {
            format!("{}-{}{task}", &contest[..3], &contest[3..])
        }
        _ if code.starts_with("vjudge-") => code,
        (prefix, _) => format!("{}-{code}", prefix.unwrap_or("problem")),
    };
    Ok(id[..id.len().min(LONGEST)].trim_end_matches('-').into())
}

/// The ASCII words of `text` in lower case, joined by dashes.
fn slug(text: &str) -> String {
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

/// The parts of a problem's URL.
pub struct Address<'a> {
    host: &'a str,
    path: Vec<&'a str>,
    query: &'a str,
    fragment: &'a str,
}

impl<'a> Address<'a> {
    pub fn parse(url: &'a str) -> Address<'a> {
        let url = url.split_once("://").map_or(url, |(_, rest)| rest);
        let (url, fragment) = url.split_once('#').unwrap_or((url, ""));
        let (url, query) = url.split_once('?').unwrap_or((url, ""));
        let mut parts = url.split('/').filter(|part| !part.is_empty());
        Address { host: parts.next().unwrap_or_default(), path: parts.collect(), query, fragment }
    }

    pub fn judge(&self) -> Option<&'static Judge> {
        judges::of_host(self.host).or_else(|| judges::named(self.mirrored()?.0))
    }

    /// The judge and the code in vjudge's `/problem/POJ-2391`.
    fn mirrored(&self) -> Option<(&'a str, &'a str)> {
        match self.path[..] {
            ["problem", problem, ..] if self.host.contains("vjudge") => problem.split_once('-'),
            _ => None,
        }
    }

    fn code(&self) -> Option<String> {
        if let Some((_, code)) = self.mirrored() {
            return Some(code.into());
        }
        if let (["contest", contest], Some(letter)) =
            (&self.path[..], self.fragment.strip_prefix("problem/"))
        {
            return Some(format!("vjudge-{contest}{letter}"));
        }
        let value = |key: &str| self.query.split('&').find_map(|pair| pair.strip_prefix(key));
        Some(match (self.judge()?.prefix, &self.path[..]) {
            ("poj", _) => value("id=")?.into(),
            ("hdu", _) => {
                value("cid=").into_iter().chain([value("pid=")?]).collect::<Vec<_>>().join("-")
            }
            ("zoj" | "pta" | "uva", _) => return None,
            (
                "cf",
                [.., "contest" | "gym", contest, "problem", index]
                | [.., "problem", contest, index],
            ) => {
                format!("{contest}{index}")
            }
            (_, [.., "problem" | "problems" | "task" | "tasks" | "no", code]) => code.to_string(),
            _ => return None,
        })
    }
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
            ("https://pintia.cn/problem-sets/9/exam/problems/91", "pta-a-nim"),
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
            ("https://example.org/problem/../..", "problem-a-nim"),
        ] {
            let statement =
                Statement { name: "A. Nim 石".into(), url: url.into(), ..Statement::default() };
            assert_eq!(super::of(&statement).unwrap(), id, "{url}");
        }
        assert!(super::of(&Statement { name: "石".into(), ..Statement::default() }).is_err());
    }
}
