//! What the page says in words about the rules, the pattern and its own limits.

use crate::report::Findings;
use crate::source::{Data, Graph, Rule, MOST_PARTS};
use crate::table::{Region, Row, Shape, Table};
use crate::text::{capitalised, joined};
use indicatif::HumanCount;

pub fn rules(findings: &Findings) -> String {
    let moves = match findings.rule {
        Rule::Octal(code) => Some(octal_moves(code.digits())),
        Rule::Grundy => Some("splits a heap into two of different sizes".into()),
        Rule::Subtraction(set) => Some(format!("takes {} from a heap", amounts(set.amounts()))),
        Rule::Endless(family) => Some(format!("takes {family} from a heap")),
        Rule::Rust(_) | Rule::Given => None,
    };
    let ending = if findings.request.is_misere { "wins" } else { "loses" };
    let sentences = [
        findings.rule.meaning(),
        moves.map(|moves| format!("a move {moves}")),
        Some(format!("whoever cannot move {ending}")),
    ];
    let sentences = sentences.iter().flatten().map(|sentence| capitalised(sentence) + ".");
    joined(findings.rule.comment().skip(1).map(String::from).chain(sentences), " ")
}

/// Digit k of an octal code says how many heaps may be left when k counters are taken.
fn octal_moves(digits: &[u8]) -> String {
    let clause = |digit: u8| {
        let takes = Vec::from_iter((0..digits.len()).filter(|&take| digits[take] == digit));
        let counts = ["nothing", "one heap", "two heaps"].into_iter().enumerate();
        let left = either(counts.filter(|(bit, _)| digit >> bit & 1 == 1).map(|(_, words)| words));
        (!takes.is_empty()).then(|| {
            format!("takes {} from a heap, and leaves {left} in its place", amounts(&takes))
        })
    };
    let clauses = joined((1..8).filter_map(clause), "; or it ");
    if clauses.is_empty() {
        "is never possible".into()
    } else {
        clauses
    }
}

/// As in "1, 3 or 5 to 9".
fn amounts(sorted: &[usize]) -> String {
    either(sorted.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [least, _, .., most] => vec![format!("{least} to {most}")],
        _ => run.iter().map(usize::to_string).collect(),
    }))
}

fn either(items: impl Iterator<Item = impl std::fmt::Display>) -> String {
    let text = joined(items, ", ");
    text.rsplit_once(", ").map_or(text.clone(), |(others, last)| format!("{others} or {last}"))
}

/// The period, or else whether a pattern was found.
pub fn pattern(findings: &Findings) -> String {
    if let Some(period) = findings.data.period() {
        return format!(
            "From n = {} on, the values repeat with period {}. This is proved, so it holds for every \
             larger heap.",
            period.preperiod(),
            period.length()
        );
    }
    let parameters = &findings.request.parameters();
    let extent = match findings.data {
        Data::Heaps(sequence) => Region(vec![0..=sequence.last()]).text(parameters),
        Data::Table(table) => table.extent(parameters),
    };
    match (findings.observed_period(), &findings.pattern) {
        (_, Some(Ok(_))) => format!("This pattern was found for {extent}. It is not proved."),
        (Some(period), _) => capitalised(&period.to_string()) + ".",
        (None, Some(Err(_))) => format!("No period or pattern was found for {extent}."),
        (None, None) => "No pattern was looked for.".into(),
    }
}

/// The pattern that is not proved, with how far it was tested.
pub fn formula(findings: &Findings) -> Option<String> {
    let found = findings.pattern.iter().flatten().find(|_| findings.data.period().is_none())?;
    Some(format!("It {}", found.text()))
}

pub fn limits(findings: &Findings, graph: &Graph) -> String {
    let parameters = &findings.request.parameters();
    let rows =
        graph.rows.iter().map(|&id| Row { point: graph.positions[id].point.clone(), value: 0 });
    // Long lists are cut at smaller heaps than short ones, so each length has its own extent.
    let rows = Vec::from_iter(rows);
    let groups = rows.chunk_by(|a, b| !graph.is_cut || a.point.len() == b.point.len());
    let tables = groups.filter_map(|rows| Table::new(Shape::from(parameters), rows.to_vec()));
    let mut text = format!(
        "This page's table has {} position{}, within {}{}.",
        HumanCount(graph.rows.len() as u64),
        if graph.rows.len() == 1 { "" } else { "s" },
        joined(tables.map(|table| table.extent(parameters)), "; "),
        findings.request.condition.map_or(String::new(), |it| format!(", where {it}")),
    );
    text += match graph.is_cut {
        true => " Larger ones were left out to keep the file under 2 MB.",
        false => " The file is kept under 2 MB.",
    };
    text += &format!(" A sum may have up to {MOST_PARTS} parts");
    if let Some(total) = graph.greatest_total {
        text += &format!(
            ". Misère play has no sum rule, so each sum was solved as a whole: the page has those \
             whose numbers add up to at most {total}"
        );
    }
    text + "."
}
