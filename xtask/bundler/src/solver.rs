//! What the bundler is given.

use std::path::PathBuf;
use std::str::FromStr;

/// Where a solver's code is, and what its judge allows.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Solver {
    /// The name of the solver's crate
    #[arg(long, value_name = "ID")]
    pub name: String,
    /// Its main.rs
    #[arg(long, value_name = "PATH")]
    pub main: PathBuf,
    /// A crate to bundle with it: sg_core, the solver's own lib.rs, or a helper crate
    #[arg(long = "library", value_name = "CRATE_NAME=PATH")]
    pub libraries: Vec<Library>,
    /// A Cargo feature that is on in one of those crates; all others are off
    #[arg(long = "feature", value_name = "CRATE_NAME/FEATURE")]
    pub features: Vec<Feature>,
    /// A crate that the judge has, and its compiled library; it stays an import in Rust
    #[arg(long = "extern", value_name = "CRATE_NAME=PATH")]
    pub externs: Vec<Library>,
    /// A dependency that cannot be bundled; a solver that has one is refused
    #[arg(long = "foreign", value_name = "DEPENDENCY[=CAUSE]")]
    pub foreign_dependencies: Vec<Foreign>,
    /// The edition in which the judge compiles Rust
    #[arg(long, value_enum, default_value = "2021")]
    pub edition: Edition,
    /// A cfg that the judge sets, such as ONLINE_JUDGE
    #[arg(long = "cfg", value_name = "NAME")]
    pub cfgs: Vec<String>,
    /// The most bytes that the judge takes
    #[arg(long = "limit", value_name = "BYTES")]
    pub source_limit: Option<usize>,
    /// The size of the stack in a C bundle
    #[arg(long, value_name = "N")]
    pub stack_kib: Option<u64>,
}

/// A library crate that the solver may use.
#[derive(Clone, Debug)]
pub struct Library {
    /// The name by which code refers to it, such as `sg_core`.
    pub name: String,
    /// Its `lib.rs`, or for a crate of the judge the file that rustc made of it.
    pub root: PathBuf,
}

impl FromStr for Library {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Library, Self::Err> {
        let parts =
            text.split_once('=').filter(|(name, root)| !name.is_empty() && !root.is_empty());
        let (name, root) = parts.ok_or("expected CRATE_NAME=PATH, such as sg_core=src/lib.rs")?;
        Ok(Library { name: name.replace('-', "_"), root: root.into() })
    }
}

/// A Cargo feature of a library.
#[derive(Clone, Debug)]
pub struct Feature {
    pub library: String,
    pub name: String,
}

impl FromStr for Feature {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Feature, Self::Err> {
        let (library, name) = text.split_once('/').ok_or("expected CRATE_NAME/FEATURE")?;
        Ok(Feature { library: library.replace('-', "_"), name: name.into() })
    }
}

/// A dependency that can be neither bundled nor left to the judge.
#[derive(Clone, Debug)]
pub struct Foreign {
    pub name: String,
    pub cause: String,
}

impl From<&str> for Foreign {
    fn from(text: &str) -> Foreign {
        let (name, cause) =
            text.split_once('=').unwrap_or((text, "it is not a crate of the workspace"));
        Foreign { name: name.into(), cause: cause.into() }
    }
}

/// An edition of Rust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Edition {
    #[value(name = "2018")]
    E2018,
    #[default]
    #[value(name = "2021")]
    E2021,
    #[value(name = "2024")]
    E2024,
}

impl Edition {
    pub(crate) fn year(self) -> &'static str {
        match self {
            Edition::E2018 => "2018",
            Edition::E2021 => "2021",
            Edition::E2024 => "2024",
        }
    }
}
