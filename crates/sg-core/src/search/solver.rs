//! The depth-first search behind both kinds of play, on stacks of its own.

use super::hasher::Mixer;
use super::Moves;
use crate::nimber::Mex;
use crate::{Cycle, Nimber};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash};

/// Stands for the value of a position that is on the current path.
const OPEN: u32 = u32::MAX;

pub(super) struct Solver<P, L> {
    known: HashMap<P, u32, BuildHasherDefault<Mixer>>,
    /// The value of a position without moves.
    terminal: u32,
    path: Vec<Frame<P>>,
    /// The moves of every position on the path.
    moves: Moves<P, L>,
    /// The values of the first so many of `moves.parts`, by the same index.
    values: Vec<u32>,
    mex: Mex,
}

/// A position on the path. Its moves and parts run to the next frame's, or to the end.
struct Frame<P> {
    position: P,
    first_move: usize,
    first_part: usize,
    /// Its parts before this one have their values.
    next_part: usize,
}

impl<P: Clone + Eq + Hash, L> Solver<P, L> {
    pub(super) fn new(terminal: u32) -> Self {
        let (known, mex) = (HashMap::default(), Mex::default());
        Solver { known, terminal, path: Vec::new(), moves: Moves::empty(), values: Vec::new(), mex }
    }

    pub(super) fn value(
        &mut self,
        root: &P,
        rule: &mut impl FnMut(&P, &mut Moves<P, L>),
    ) -> Result<Nimber, Cycle<P>> {
        // A cycle, or a panic in the rule, may have left a path behind.
        for frame in self.path.drain(..) {
            self.known.remove(&frame.position);
        }
        if let Some(&value) = self.known.get(root) {
            return Ok(Nimber(value.into()));
        }
        self.truncate(0, 0);
        self.open(root.clone(), rule);
        let mut value = 0;
        while let Some(frame) = self.path.last_mut() {
            let from = frame.next_part;
            let mut pending = None;
            for (at, (part, value)) in
                (from..).zip(self.moves.parts[from..].iter().zip(&mut self.values[from..]))
            {
                match self.known.get(part) {
                    Some(&OPEN) => return Err(Cycle { position: part.clone() }),
                    Some(&known) => *value = known,
                    None => {
                        (frame.next_part, pending) = (at, Some(part.clone()));
                        break;
                    }
                }
            }
            match pending {
                Some(part) => self.open(part, rule),
                None => value = self.close(),
            }
        }
        Ok(Nimber(value.into()))
    }

    fn open(&mut self, position: P, rule: &mut impl FnMut(&P, &mut Moves<P, L>)) {
        let (first_move, first_part) = (self.moves.ends.len(), self.moves.parts.len());
        rule(&position, &mut self.moves);
        self.moves.labels.clear();
        self.values.resize(self.moves.parts.len(), 0);
        self.known.insert(position.clone(), OPEN);
        self.path.push(Frame { position, first_move, first_part, next_part: first_part });
    }

    /// Takes the last position off the path, once all its parts have values, and returns its own.
    fn close(&mut self) -> u32 {
        let Frame { position, first_move, first_part, .. } = self.path.pop().expect("a frame");
        let (ends, values, mut start) = (&self.moves.ends[first_move..], &self.values, first_part);
        let options = ends.iter().map(|&end| {
            let mut sum = 0;
            while start < end {
                (sum, start) = (sum ^ values[start], start + 1);
            }
            Nimber(sum.into())
        });
        let value = if ends.is_empty() { self.terminal } else { self.mex.of(options).0 as u32 };
        self.known.insert(position, value);
        self.truncate(first_move, first_part);
        value
    }

    fn truncate(&mut self, moves: usize, parts: usize) {
        self.moves.ends.truncate(moves);
        self.moves.parts.truncate(parts);
    }
}
