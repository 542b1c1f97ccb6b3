//! What someone should know before submitting a bundle.

use super::{Bundle, Bundler, Target};
use crate::judges::{Judge, Rust, RustVersion};

/// A sentence on its size, and a line for each warning.
pub fn advice(bundler: &Bundler, bundle: &Bundle, judge: Option<&Judge>) -> String {
    let size = format!("{} bytes of {}", bundle.source.len(), bundler.language());
    let mut text = match judge.and_then(|judge| Some((judge.name, judge.source_limit?))) {
        Some((name, limit)) => {
            let assumed = if limit.is_assumed { " (assumed)" } else { "" };
            format!("{size}; {name} takes {}{assumed}\n", limit.bytes)
        }
        None => format!("{size}; the judge's limit is not known\n"),
    };
    text.extend(bundle.excess.iter().map(|it| format!("warning: {it}\n")));
    if let (Target::Rust(rustc), Some(judge)) = (&bundler.target, judge) {
        text.extend(about_rust(judge, rustc.version).map(|it| format!("warning: {it}\n")));
    }
    text
}

fn about_rust(Judge { name, rust, .. }: &Judge, installed: RustVersion) -> Option<String> {
    Some(match rust {
        Rust::No => format!("{name} takes no Rust; use --lang c"),
        Rust::Unlikely(_) => format!("{name} probably takes no Rust; use --lang c"),
        Rust::TooOld(version) => {
            format!("{name} has Rust {version}, which is too old; use --lang c")
        }
        Rust::Yes(compiler) => {
            let version = compiler.version.filter(|&version| version < installed)?;
            format!(
                "your rustc is {installed} and {name} has {version}; sg-core needs only 1.63, \
                 but your own code may use something newer"
            )
        }
    })
}

#[cfg(test)]
mod tests {
    use crate::judges::{named, RustVersion};

    #[test]
    fn the_judges_rust_is_held_against_the_installed_one() {
        let warning = |judge, minor| super::about_rust(named(judge).unwrap(), RustVersion(minor));
        assert_eq!(warning("poj", 95).unwrap(), "POJ takes no Rust; use --lang c");
        assert!(warning("ZOJ", 63).unwrap().contains("probably takes no Rust"));
        assert!(warning("SPOJ", 95).unwrap().contains("1.33, which is too old"));
        assert!(warning("Luogu", 89).unwrap().starts_with("your rustc is 1.89 and Luogu has 1.88"));
        assert_eq!([warning("Luogu", 88), warning("Kattis", 99)], [None, None]);
    }
}
