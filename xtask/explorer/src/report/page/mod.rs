//! Writes the page of `--html`: the files of `page/`, and the game as JSON, in one file.

mod sentences;

use super::Findings;
use crate::formula::Parameters;
use crate::source::{Data, Graph, MOST_PARTS};
use anyhow::{ensure, Result};
use serde::Serialize;
use std::num::NonZeroUsize;

const MOST_BYTES: usize = 2_000_000;
/// What the positions and their moves may take. The rest is for the files of `page/` and the texts.
pub const GRAPH_BYTES: usize = 1_840_000;
/// Of a rule's text and of a pattern, only this many characters are shown.
const MOST_SHOWN: usize = 4000;
const USUAL_WIDTH: usize = 10;
const WIDEST: usize = 20;

/// The tag in `page.html` that loads a file, and the same file written inline.
struct Inclusion {
    tag: &'static str,
    inline: &'static str,
}

macro_rules! page_file {
    ($name:literal) => {
        include_str!(concat!("../../../page/", $name))
    };
}

macro_rules! script {
    ($name:literal) => {
        Inclusion {
            tag: concat!("<script src=\"", $name, "\"></script>"),
            inline: concat!("<script>\n", page_file!($name), "</script>"),
        }
    };
}

const INCLUSIONS: [Inclusion; 10] = [
    Inclusion {
        tag: r#"<link rel="stylesheet" href="style.css" />"#,
        inline: concat!("<style>\n", page_file!("style.css"), "</style>"),
    },
    script!("game.js"),
    script!("elements.js"),
    script!("position.js"),
    script!("table.js"),
    script!("layout.js"),
    script!("graph.js"),
    script!("hint.js"),
    script!("play.js"),
    script!("main.js"),
];
const DATA_TAG: &str = r#"<script id="game" type="application/json">"#;

/// `page/game.js` describes each field.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Game<'a> {
    title: String,
    rules: String,
    code: Option<String>,
    is_misere: bool,
    parameters: Option<&'a [String]>,
    pattern: String,
    formula: Option<String>,
    limits: String,
    width: usize,
    most_parts: usize,
    exceptions: Vec<usize>,
    #[serde(flatten)]
    graph: &'a Graph,
}

pub fn html(findings: &Findings, graph: &Graph, width: Option<NonZeroUsize>) -> Result<String> {
    let parameters = findings.request.parameters();
    let game = Game {
        title: findings.title.name(),
        rules: shortened(&sentences::rules(findings)),
        code: findings.rule.code().map(shortened),
        is_misere: findings.request.is_misere,
        parameters: if let Parameters::Named(names) = &parameters { Some(names) } else { None },
        pattern: sentences::pattern(findings),
        formula: sentences::formula(findings).as_deref().map(shortened),
        limits: shortened(&sentences::limits(findings, graph)),
        width: width.map_or_else(|| usual_width(findings), NonZeroUsize::get),
        most_parts: MOST_PARTS,
        exceptions: exceptions(findings.data, graph),
        graph,
    };
    let inline = |page: String, it: &Inclusion| page.replacen(it.tag, it.inline, 1);
    let page = INCLUSIONS.iter().fold(page_file!("page.html").into(), inline);
    let page = page.replacen(DATA_TAG, &format!("{DATA_TAG}{}", json(&game)), 1);
    ensure!(page.len() < MOST_BYTES, "--html: the page would exceed 2 MB; narrow the ranges");
    Ok(page)
}

/// It has no `<`, so no text in it can end the element that holds it.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has no map").replace('<', "\\u003c")
}

fn shortened(text: &str) -> String {
    crate::text::shortened(text, MOST_SHOWN)
}

/// A multiple or a divisor of the period, so that values a period apart stand in one column.
fn usual_width(findings: &Findings) -> usize {
    let proved = findings.data.period().map(|period| period.length());
    let period = proved.or_else(|| Some(findings.observed_period()?.length())).unwrap_or(1);
    let suits = |width: &usize| width.is_multiple_of(period) || period.is_multiple_of(*width);
    (USUAL_WIDTH..=WIDEST).find(suits).unwrap_or(USUAL_WIDTH)
}

/// The rows whose values differ from what the proved period would give them.
fn exceptions(data: &Data, graph: &Graph) -> Vec<usize> {
    let (Data::Heaps(sequence), Some(period)) = (data, data.period()) else { return Vec::new() };
    let is_exception = |&id: &usize| {
        let heap = graph.positions[id].point[0];
        sequence.value(heap)
            != sequence.value(heap + period.preperiod() as u64 * period.length() as u64)
    };
    graph.rows.iter().copied().filter(is_exception).collect()
}
