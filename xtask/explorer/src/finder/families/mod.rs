//! The kinds of pattern, one to a file. Each fits patterns of its kind and offers them to a search.

mod cases;
mod each_k;
mod expression;
mod fractal;
mod growth;
mod lists;
mod pairs;
mod period;
mod period_in_k;
mod places;
mod residues;
mod substitution;
mod tiles;
mod wedge;

pub use expression::scramble;
pub use period::{constant, proved as proved_period};

use super::search::Search;
use expression::Reach;

/// How far a search goes in the families that cost most.
#[derive(Clone, Copy)]
pub struct Effort {
    reach: Reach,
    /// How many more times the table may be split into cases.
    splits: u8,
}

impl Effort {
    pub const WHOLE: Effort = Effort { reach: Reach::Long, splits: 2 };
    /// For a table that is one of many tried.
    const PART: Effort = Effort { reach: Reach::Short, splits: 0 };

    /// A search that is one of many must leave some of the budget to the others.
    pub fn share_of_budget(self) -> f64 {
        if self.reach == Reach::Long {
            1.0
        } else {
            0.5
        }
    }
}

/// The quick families come first, since a pattern found cuts the search for a shorter one.
pub fn try_all(search: &mut Search, effort: Effort) {
    if !search.wants(0.0) || substitution::drop_parameter(search, effort) {
        return;
    }
    if search.table.has_lists() && effort.reach == Reach::Long && lists::sum::find(search) {
        return;
    }
    period::find(search);
    tiles::find(search);
    residues::find(search);
    fractal::find(search);
    growth::find(search);
    each_k::find::<places::Places>(search);
    each_k::find::<pairs::Pairs>(search);
    each_k::find::<wedge::Wedge>(search);
    // Later families must gain clearly, since they can be short by a trick that no reader expects.
    search.shorten_limit(0.7);
    expression::find(search, Reach::Short);
    if effort.reach >= Reach::Medium {
        expression::find(search, Reach::Medium);
    }
    substitution::find(search, effort);
    period_in_k::find(search);
    search.shorten_limit(0.6);
    cases::find(search, effort);
    if effort.reach == Reach::Long && !search.has_pattern() {
        expression::find(search, Reach::Long);
    }
}
