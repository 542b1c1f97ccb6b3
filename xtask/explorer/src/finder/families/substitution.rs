//! New parameters, in which the table is smaller: one is dropped, two are sorted, or all are
//! replaced by one expression such as a + b. The smaller table has a pattern of any kind.

use super::expression::short_expressions;
use super::Effort;
use crate::finder::bits;
use crate::finder::expr::{Binary, Expr, Notation};
use crate::finder::pattern::{mentions, tuple, Pattern, Scope};
use crate::finder::search::Search;
use crate::table::{Point, Row, Table};
use std::collections::BTreeMap;

/// A smaller table with fewer rows fits too many patterns.
const LEAST_ROWS: usize = 12;
/// Only this many of the expressions that decide the value are tried.
const MOST_KEYS: usize = 3;

pub struct Substitution {
    pub parameters: Vec<Parameter>,
    pub inner: Box<dyn Pattern>,
}

/// A parameter of the smaller table.
pub struct Parameter {
    pub name: Name,
    pub definition: Expr,
}

pub enum Name {
    /// The name of this column of the larger table.
    Of(usize),
    New(&'static str),
}

impl Parameter {
    pub fn kept(column: usize) -> Parameter {
        Parameter { name: Name::Of(column), definition: Expr::Variable(column) }
    }
}

/// Searches the table without a parameter that does not matter. Tells whether there is one.
pub fn drop_parameter(search: &mut Search, effort: Effort) -> bool {
    let (table, columns) = (search.table, 0..search.table.columns());
    columns.len() > 1
        && columns.clone().any(|dropped| {
            let kept = columns.clone().filter(|&column| column != dropped).map(Parameter::kept);
            // Rows that never differ in it alone say nothing about a parameter, unless it is fixed.
            let share = if table.span(dropped) == 0 { 1.0 } else { 0.5 };
            try_parameters(search, kept.collect(), 0.0, share, effort)
        })
}

pub fn find(search: &mut Search, effort: Effort) {
    let (table, columns) = (search.table, 0..search.table.columns());
    if table.columns() == 1 || !search.wants(9.0) {
        return;
    }
    let keys =
        short_expressions(search).into_iter().filter(|key| key.size() > 2 && decides(key, table));
    for key in keys.take(MOST_KEYS) {
        let bits = bits::of_expr(&key);
        let key = Parameter { name: Name::New("x"), definition: key };
        try_parameters(search, vec![key], bits, 0.4, Effort::PART);
    }
    for (x, y) in columns.clone().flat_map(|y| (0..y).map(move |x| (x, y))) {
        let mut sorted: Vec<_> = columns.clone().map(Parameter::kept).collect();
        sorted[x].definition = Expr::Variable(x).binary(Binary::Min, Expr::Variable(y));
        sorted[y].definition = Expr::Variable(x).binary(Binary::Max, Expr::Variable(y));
        try_parameters(search, sorted, 4.0, 0.8, effort);
    }
}

/// Whether rows with equal `key` have equal values.
fn decides(key: &Expr, table: &Table) -> bool {
    let mut seen = BTreeMap::new();
    table.rows().iter().all(|row| {
        key.value(&row.point.0)
            .is_some_and(|key| *seen.entry(key).or_insert(row.value) == row.value)
    })
}

/// Searches the table in the new `parameters`, which cost `bits`. Tells whether it is [`smaller`].
fn try_parameters(
    search: &mut Search,
    parameters: Vec<Parameter>,
    bits: f64,
    share: f64,
    effort: Effort,
) -> bool {
    search.budget.spend(100 * search.table.rows().len());
    let Some(smaller) = smaller(search.table, &parameters, share) else { return false };
    if let Some(inner) = search.part(&smaller, bits, effort) {
        search.offer(Substitution { parameters, inner: inner.item }, bits + inner.bits);
    }
    true
}

/// `table` in the new `parameters`, if they decide its values and leave at most `share` of its rows.
pub fn smaller(table: &Table, parameters: &[Parameter], share: f64) -> Option<Table> {
    let moved = |row: &Row| Some(Row { point: new_point(parameters, row.point)?, ..*row });
    let moved: Vec<Row> = table.rows().iter().map(moved).collect::<Option<_>>()?;
    let sizes = LEAST_ROWS..=(share * table.rows().len() as f64) as usize;
    Table::new(parameters.len(), moved).filter(|it| sizes.contains(&it.rows().len()))
}

fn new_point(parameters: &[Parameter], point: Point) -> Option<Point> {
    parameters.iter().map(|parameter| parameter.definition.value(&point.0)).collect()
}

impl Substitution {
    fn inner_scope(&self, scope: &Scope) -> Scope {
        let name = |parameter: &Parameter| match parameter.name {
            Name::Of(column) => scope.names[column].clone(),
            Name::New(name) => scope.fresh(name),
        };
        Scope { names: self.parameters.iter().map(name).collect(), ..scope.clone() }
    }

    /// `names = definitions` for the parameters that change, if `inner` uses any.
    fn assignment(&self, scope: &Scope, notation: Notation, inner: &str) -> Option<String> {
        let printer = scope.printer(notation);
        let definitions = self.parameters.iter().map(|it| printer.number(&it.definition));
        let pairs = self.inner_scope(scope).names.into_iter().zip(definitions);
        let (names, definitions): (Vec<_>, Vec<_>) =
            pairs.filter(|(name, definition)| name != definition && mentions(inner, name)).unzip();
        (!names.is_empty()).then(|| format!("{} = {}", tuple(&names), tuple(definitions)))
    }
}

impl Pattern for Substitution {
    fn value(&self, point: Point) -> Option<u64> {
        self.inner.value(new_point(&self.parameters, point)?)
    }

    fn describe(&self, scope: &Scope) -> Vec<String> {
        let inner_scope = self.inner_scope(scope);
        let lines = self.inner.describe(&inner_scope);
        let heading = match self.assignment(scope, Notation::Text, &lines.join(" ")) {
            Some(assignment) => format!("with {assignment}:"),
            None => format!(
                "whatever {} is:",
                tuple(scope.names.iter().filter(|it| !inner_scope.names.contains(it)))
            ),
        };
        [vec![heading], lines].concat()
    }

    fn rust(&self, scope: &Scope) -> String {
        let inner = self.inner_scope(scope).part(&*self.inner);
        match self.assignment(scope, Notation::Rust, &inner) {
            Some(assignment) => format!("let {assignment};\n{inner}"),
            None => inner,
        }
    }
}
