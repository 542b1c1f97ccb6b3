//! `cargo xtask new`.

use crate::faults::Faults;
use crate::scaffold::{self, Kind, Listener, Statement};
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use sg_common::output;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Start a problem: its crate and its folder of cases
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The name of the crate, such as poj-2960 [default: from the problem's URL]
    #[arg(required_unless_present_any = ["from", "listen"])]
    id: Option<String>,
    /// Wait for Competitive Companion, and create each problem that one click sends
    #[arg(long, conflicts_with_all = ["id", "from"])]
    listen: bool,
    /// The port for --listen [default: the first of the extension's that is free]
    #[arg(long, value_name = "N", requires = "listen", conflicts_with_all = ["id", "from"])]
    port: Option<u16>,
    /// Take the title, URL, limits and samples from Competitive Companion's JSON; - is standard input
    #[arg(long, value_name = "FILE.json")]
    from: Option<PathBuf>,
    /// Add a checker, for a problem with several right answers
    #[arg(long, conflicts_with = "interactive")]
    checker: bool,
    /// Add an interactor
    #[arg(long)]
    interactive: bool,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask new --listen
  cargo xtask new poj-2960
  cargo xtask new cf-1404d --interactive
  cargo xtask new --from problem.json --checker";

/// A problem is created whole or not at all.
pub fn run(args: Args) -> Result<ExitCode> {
    let kind = match (args.checker, args.interactive) {
        (true, _) => Kind::Checker,
        (_, true) => Kind::Interactive,
        _ => Kind::Plain,
    };
    if args.listen {
        return listen(args.port, kind);
    }
    let statement = args.from.as_deref().map(read).transpose()?.unwrap_or_default();
    scaffold::create(&Workspace::load()?, args.id.as_deref(), &statement, kind)?;
    Ok(ExitCode::SUCCESS)
}

fn read(path: &Path) -> Result<Statement> {
    let text = match path.to_str() {
        Some("-") => std::io::read_to_string(std::io::stdin()),
        _ => std::fs::read_to_string(path),
    };
    let statement = text.map_err(anyhow::Error::from).and_then(|text| Statement::parse(&text));
    statement.with_context(|| format!("cannot read {}", path.display()))
}

fn listen(port: Option<u16>, kind: Kind) -> Result<ExitCode> {
    // A broken workspace is reported before the user clicks.
    Workspace::load()?;
    let listener = Listener::start(port)?;
    let address = listener.address;
    anstream::eprintln!(
        "Listening on {address}. Click Competitive Companion on a problem or a contest."
    );
    let mut faults = Faults::default();
    listener.receive_batch(|statement| {
        let name = statement.as_ref().map_or("a problem".into(), |it| format!("{:?}", it.name));
        let created =
            statement.and_then(|it| scaffold::create(&Workspace::load()?, None, &it, kind));
        faults.catch(&name, created).map(drop)
    })?;
    output::print(&faults.text())?;
    Ok(faults.exit_code(0))
}
