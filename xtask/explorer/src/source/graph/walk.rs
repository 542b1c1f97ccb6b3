//! Follows every move from chosen positions, for as long as the result fits in a number of bytes.

use super::{Id, MOST_PARTS};
use crate::source::compiled::Compiled;
use crate::source::Request;
use crate::table::Point;
use anyhow::{ensure, Result};
use indexmap::IndexSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The JSON of a position without its numbers and moves, with its entries in two lists of ids.
const POSITION_BYTES: usize = 52;

/// Between calls, every move from its positions and sums leads to others of them.
pub struct Walk<'a> {
    request: &'a Request<'a>,
    pub rows: Vec<Id>,
    pub points: IndexSet<Point>,
    /// For each of `points`, the positions that each move leaves.
    pub moves: Vec<Vec<Vec<Id>>>,
    /// Only misère play needs these, since it has no sum rule.
    pub sums: IndexSet<Vec<Id>>,
    /// At least the length of the JSON.
    bytes: usize,
}

impl<'a> Walk<'a> {
    pub fn new(request: &'a Request) -> Walk<'a> {
        let (points, sums) = Default::default();
        Walk { request, rows: Vec::new(), points, moves: Vec::new(), sums, bytes: 0 }
    }

    /// Adds rows for as long as they fit in `room`, and tells whether all did.
    pub fn add_rows(
        &mut self,
        compiled: &mut Compiled,
        rows: &[Point],
        room: usize,
    ) -> Result<bool> {
        for row in rows {
            let (known, bytes) = (self.points.len(), self.bytes);
            let id = self.points.insert_full(row.clone()).0;
            while self.moves.len() < self.points.len() && self.bytes <= room {
                self.list_next_point(compiled)?;
            }
            let alone = |id| self.sum_of([id]);
            let new =
                (known..self.moves.len()).filter(|_| self.request.is_misere && self.bytes <= room);
            if !self.add_reached(new.map(alone).collect(), room) {
                self.points.truncate(known);
                self.moves.truncate(known);
                self.bytes = bytes;
                return Ok(false);
            }
            self.rows.push(id);
        }
        Ok(true)
    }

    fn list_next_point(&mut self, compiled: &mut Compiled) -> Result<()> {
        let point = self.points[self.moves.len()].clone();
        let listing = compiled.moves_from(&point)?;
        ensure!(
            listing.values.is_empty(),
            "--html shows what each move leaves, and at {} to_value does not say that; use \
             moves.leave in its place",
            point.text(&self.request.parameters())
        );
        // Where the table has the empty heap, a move that leaves nothing leads to it.
        let empty_heap = self.points.get_index_of(&Point::heap(0)).filter(|&id| {
            self.request.lists.is_none() && self.moves.get(id).is_some_and(Vec::is_empty)
        });
        let mut moves = Vec::new();
        for sum in listing.sums {
            let mut parts = Vec::from_iter(sum.into_iter().map(|it| self.points.insert_full(it).0));
            parts.extend(empty_heap.filter(|_| parts.is_empty()));
            self.bytes += json_bytes(&parts);
            moves.push(parts);
        }
        self.bytes += POSITION_BYTES + json_bytes(&point[..]) + 2 * point.len();
        self.moves.push(moves);
        Ok(())
    }

    /// Adds sums of rows, the smallest first, for as long as they fit in `room`. If some do not, it
    /// gives the greatest total of the numbers in a sum up to which all did.
    pub fn add_sums(&mut self, room: usize) -> Option<u128> {
        let totals = Vec::from_iter(
            self.points.iter().map(|it| it.iter().map(|&n| u128::from(n)).sum::<u128>()),
        );
        let mut parts = self.sum_of(self.rows.iter().copied());
        parts.sort_by_key(|&id| totals[id]);
        // A choice is a rising list of places in `parts`. It leads to two others that are no smaller.
        let entry = |choice: Vec<usize>| {
            Reverse((choice.iter().map(|&at| totals[parts[at]]).sum::<u128>(), choice))
        };
        let mut queue = BinaryHeap::from_iter((!parts.is_empty()).then(|| entry(vec![0])));
        while let Some(Reverse((total, choice))) = queue.pop() {
            if !self.add_reached(vec![self.sum_of(choice.iter().map(|&at| parts[at]))], room) {
                return Some(total.saturating_sub(1));
            }
            let (&last, earlier) = choice.split_last().expect("a choice has a part");
            if choice.len() < MOST_PARTS {
                queue.push(entry([&choice[..], &[last]].concat()));
            }
            if last + 1 < parts.len() {
                queue.push(entry([earlier, &[last + 1]].concat()));
            }
        }
        None
    }

    /// Adds the sums in `pending` and all that they lead to, unless that exceeds `room`.
    fn add_reached(&mut self, mut pending: Vec<Vec<Id>>, room: usize) -> bool {
        let (known, mut bytes) = (self.sums.len(), self.bytes);
        while let Some(sum) = pending.pop().filter(|_| bytes <= room) {
            if self.sums.insert(sum.clone()) {
                bytes += json_bytes(&sum);
                pending.extend(self.sums_after(&sum).filter(|next| !self.sums.contains(next)));
            }
        }
        match bytes <= room {
            true => self.bytes = bytes,
            false => self.sums.truncate(known),
        }
        bytes <= room
    }

    /// Those of `parts` that have a move, in order.
    pub fn sum_of(&self, parts: impl IntoIterator<Item = Id>) -> Vec<Id> {
        let mut sum = Vec::from_iter(parts.into_iter().filter(|&id| !self.moves[id].is_empty()));
        sum.sort_unstable();
        sum
    }

    /// Where each move from `sum` leads.
    pub fn sums_after<'s>(&'s self, sum: &'s [Id]) -> impl Iterator<Item = Vec<Id>> + 's {
        let distinct = (0..sum.len()).filter(|&at| at == 0 || sum[at] != sum[at - 1]);
        distinct.flat_map(move |at| {
            let others = sum[..at].iter().chain(&sum[at + 1..]);
            self.moves[sum[at]]
                .iter()
                .map(move |parts| self.sum_of(others.clone().chain(parts).copied()))
        })
    }
}

/// The length of a list in JSON, with a comma after it.
fn json_bytes(numbers: &[impl serde::Serialize]) -> usize {
    serde_json::to_vec(numbers).expect("numbers are JSON").len() + 1
}
