//! The smallest positions of a table, with their moves and all that play from them can reach.

mod rows;
mod walk;

use super::compiled::Compiled;
use super::{Data, Request};
use crate::table::Point;
use anyhow::{anyhow, ensure, Result};
use serde::Serialize;
use sg_core::search::{Game, Misere};
use sg_core::Cycle;
use walk::Walk;

/// The most parts of a sum that can be set up.
pub const MOST_PARTS: usize = 6;

/// With this many rows in whole groups, a table leaves out a group that fits only in part.
const ENOUGH_ROWS: usize = 50;

/// An index into [`Graph::positions`].
pub type Id = usize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Graph {
    pub positions: Vec<Position>,
    /// The positions that are rows of the table, in its order.
    pub rows: Vec<Id>,
    /// In misère play, every sum that can be reached, as its sorted parts that have a move.
    winning_sums: Vec<Vec<Id>>,
    losing_sums: Vec<Vec<Id>>,
    /// Whether rows were left out for lack of room.
    #[serde(skip)]
    pub is_cut: bool,
    /// In misère play, every sum of rows whose numbers add up to at most this is included.
    #[serde(skip)]
    pub greatest_total: Option<u128>,
}

#[derive(Serialize)]
pub struct Position {
    #[serde(rename = "numbers", serialize_with = "as_strings")]
    pub point: Point,
    /// In misère play it is 0 for a loss and 1 for a win.
    pub value: u64,
    /// The positions that each move leaves.
    moves: Vec<Vec<Id>>,
}

/// A number in JavaScript has only 53 bits.
fn as_strings<S: serde::Serializer>(point: &Point, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(point.iter().map(u64::to_string))
}

impl Graph {
    pub(super) fn new(
        compiled: &mut Compiled,
        request: &Request,
        data: &Data,
        most_bytes: usize,
    ) -> Result<Graph> {
        // In misère play a third of the room is kept for sums of several rows.
        let room = if request.is_misere { most_bytes / 3 * 2 } else { most_bytes };
        let (mut walk, groups) = (Walk::new(request), rows::in_groups(request, data));
        let mut is_cut = false;
        for group in &groups {
            let before = walk.rows.len();
            is_cut = !walk.add_rows(compiled, group, room)?;
            if is_cut {
                if before >= ENOUGH_ROWS {
                    walk.rows.truncate(before);
                }
                break;
            }
        }
        ensure!(
            !walk.rows.is_empty(),
            "--html: play from {} reaches more positions and moves than a page can hold; start the \
             ranges at a smaller position",
            groups[0][0].text(&request.parameters())
        );
        let greatest_total = request.is_misere.then(|| walk.add_sums(most_bytes)).flatten();
        walk.rows.sort_by_key(|&id| &walk.points[id]);
        Ok(Graph { is_cut, greatest_total, ..solved(&walk, request)? })
    }
}

fn solved(walk: &Walk, request: &Request) -> Result<Graph> {
    let mut normal = Game::new(|&id: &Id, moves| {
        walk.moves[id].iter().for_each(|parts| moves.leave(parts));
    });
    let mut misere = Misere::new(|sum: &Vec<Id>, moves| {
        walk.sums_after(sum).for_each(|next| moves.to(next));
    });
    let mut wins = |sum: &Vec<Id>| misere.is_win(sum).expect("the parts have no cycle");
    // The search for a misère table stops at the first winning move, so it may have missed a cycle.
    let values = (0..walk.points.len()).map(|id| normal.value(&id)).collect::<Result<Vec<_>, _>>();
    let values = values.map_err(|Cycle { position }| {
        anyhow!(
            "the game has a cycle through {}",
            walk.points[position].text(&request.parameters())
        )
    })?;
    let positions = walk.points.iter().enumerate().map(|(id, point)| Position {
        point: point.clone(),
        value: if request.is_misere { wins(&walk.sum_of([id])).into() } else { values[id].0 },
        moves: walk.moves[id].clone(),
    });
    let positions = positions.collect();
    let (winning_sums, losing_sums) = walk.sums.iter().cloned().partition(wins);
    let rows = walk.rows.clone();
    Ok(Graph { positions, rows, winning_sums, losing_sums, is_cut: false, greatest_total: None })
}
