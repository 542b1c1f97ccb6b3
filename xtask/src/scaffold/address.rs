//! Reads from a problem's URL which judge it is on, and which problem it is.

use crate::judges::{self, Judge};

/// Parts of a URL that tell nothing about which problem it is.
const FILLERS: [&str; 10] = [
    "aspx",
    "contest",
    "contests",
    "html",
    "php",
    "problem",
    "problems",
    "problemset",
    "task",
    "tasks",
];

/// The parts of a problem's URL.
pub struct Address<'a> {
    /// In lower case, without `www.`.
    host: String,
    path: Vec<&'a str>,
    query: &'a str,
    fragment: &'a str,
}

impl<'a> Address<'a> {
    pub fn parse(url: &'a str) -> Address<'a> {
        let url = url.split_once("://").map_or(url, |(_, rest)| rest).trim();
        let (url, fragment) = url.split_once('#').unwrap_or((url, ""));
        let (url, query) = url.split_once('?').unwrap_or((url, ""));
        let mut parts = url.split('/').filter(|part| !part.is_empty());
        let host = parts.next().unwrap_or_default().to_lowercase();
        Address {
            host: host.trim_start_matches("www.").into(),
            path: parts.collect(),
            query,
            fragment,
        }
    }

    pub fn judge(&self) -> Option<&'static Judge> {
        judges::of_host(&self.host).or_else(|| judges::named(self.mirrored()?.0))
    }

    /// A text that two URLs share only if they are of the same problem.
    pub fn identity(&self) -> String {
        let Address { host, path, query, fragment } = self;
        match (self.judge(), self.code()) {
            (Some(judge), Some(code)) => format!("{}-{code}", judge.prefix).to_lowercase(),
            _ => format!("{host}/{}?{query}#{fragment}", path.join("/")),
        }
    }

    /// What the id of a problem starts with, where the judge is not a known one.
    pub fn site(&self) -> &str {
        match self.mirrored() {
            Some((judge, _)) if judge.chars().all(|it| it.is_ascii_alphanumeric()) => judge,
            _ => self.host.rsplit_once('.').map_or(&self.host, |(site, _)| site),
        }
    }

    /// The problem's code on its judge, or else the words of the URL that may tell it from others.
    pub fn name(&self) -> String {
        self.code().unwrap_or_else(|| {
            let values = self.query.split('&').filter_map(|pair| pair.rsplit('=').next());
            let parts = self.path.iter().copied().chain(values).chain([self.fragment]);
            let words = parts.flat_map(|part| part.split(['.', '/']));
            words.filter(|word| !FILLERS.contains(word)).collect::<Vec<_>>().join("-")
        })
    }

    /// The judge and the code in vjudge's `/problem/POJ-2391`.
    fn mirrored(&self) -> Option<(&'a str, &'a str)> {
        match self.path[..] {
            ["problem", problem, ..] if self.host.contains("vjudge") => problem.split_once('-'),
            _ => None,
        }
    }

    /// The code under which the judge lists the problem, where the URL has a known form.
    fn code(&self) -> Option<String> {
        if let Some((_, code)) = self.mirrored() {
            return Some(code.into());
        }
        if let (["contest", contest], Some(letter)) =
            (&self.path[..], self.fragment.strip_prefix("problem/"))
        {
            return Some(in_contest(contest, letter));
        }
        let value = |key: &str| self.query.split('&').find_map(|pair| pair.strip_prefix(key));
        Some(match (self.judge()?.prefix, &self.path[..]) {
            ("poj", _) if value("contest_id=").is_none() => value("id=")?.into(),
            ("hdu", _) => {
                value("cid=").into_iter().chain([value("pid=")?]).collect::<Vec<_>>().join("-")
            }
            (
                "cf",
                [.., "contest" | "gym", contest, "problem", index]
                | [.., "problem" | "gymProblem", contest, index],
            ) => in_contest(contest, index),
            // These URLs hold a key of the site's database, which is not the problem's number.
            ("uva", _) => format!("id{}", value("problem=")?),
            ("yukicoder", ["problems", key]) => format!("id{key}"),
            ("zoj" | "pta", [.., "problems", key]) => format!("id{key}"),
            ("zoj" | "pta", _) => format!("id{}", value("problemSetProblemId=")?),
            ("atcoder", [.., "tasks", code])
            | ("cses", ["problemset", "task", code])
            | ("yukicoder", ["problems", "no", code])
            | ("dmoj" | "lc" | "luogu", ["problem", code])
            | ("kattis" | "spoj", [.., "problems", code]) => code.to_string(),
            _ => return None,
        })
    }
}

/// `118A`, but `921-01`, which could otherwise be a problem of another contest.
fn in_contest(contest: &str, index: &str) -> String {
    let dash = if index.starts_with(|it: char| it.is_ascii_digit()) { "-" } else { "" };
    format!("{contest}{dash}{index}")
}
