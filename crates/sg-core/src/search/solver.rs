//! The depth-first search behind both kinds of play, on stacks of its own.

use super::hasher::Seed;
use super::Moves;
use crate::nimber::Mex;
use crate::{Cycle, Nimber};
use std::collections::HashMap;
use std::hash::Hash;
use std::mem::replace;

/// Stands for the value of a position that is on the current path.
const OPEN: u32 = u32::MAX;

pub(super) struct Solver<P, L> {
    known: HashMap<P, u32, Seed>,
    /// The value of a position without moves.
    terminal: u32,
    path: Vec<Frame<P>>,
    /// The moves of every position on the path.
    moves: Moves<P, L>,
    /// `sums[i] ^ sums[i + 1]` is the value of `moves.parts[i]`, once that is known. So the value of
    /// a move takes two reads, however many parts it has.
    sums: Vec<u32>,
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
        let (known, mex) = (HashMap::with_hasher(Seed::random()), Mex::default());
        Solver { known, terminal, path: Vec::new(), moves: Moves::empty(), sums: Vec::new(), mex }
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
        loop {
            let frame = self.path.last_mut().expect("a frame");
            let (parts, sums) =
                (&self.moves.parts[frame.next_part..], &mut self.sums[frame.next_part..]);
            let (mut sum, mut unknown) = (sums[0], None);
            for (at, (part, slot)) in parts.iter().zip(&mut sums[1..]).enumerate() {
                match self.known.get(part) {
                    Some(&OPEN) => return Err(Cycle { position: part.clone() }),
                    Some(&value) => sum ^= value,
                    None => {
                        frame.next_part += at;
                        unknown = Some(part.clone());
                        break;
                    }
                }
                *slot = sum;
            }
            if let Some(part) = unknown {
                self.open(part, rule);
                continue;
            }
            let value = self.close();
            match self.path.last_mut() {
                Some(parent) => {
                    self.sums[parent.next_part + 1] = self.sums[parent.next_part] ^ value;
                    parent.next_part += 1;
                }
                None => return Ok(Nimber(value.into())),
            }
        }
    }

    fn open(&mut self, position: P, rule: &mut impl FnMut(&P, &mut Moves<P, L>)) {
        let (first_move, first_part) = (self.moves.ends.len(), self.moves.parts.len());
        rule(&position, &mut self.moves);
        self.moves.labels.clear();
        self.sums.resize(self.sums.len().max(self.moves.parts.len() + 1), 0);
        self.known.insert(position.clone(), OPEN);
        self.path.push(Frame { position, first_move, first_part, next_part: first_part });
    }

    /// Takes the last position off the path, once all its parts have values, and returns its own.
    fn close(&mut self) -> u32 {
        let Frame { position, first_move, first_part, .. } = self.path.pop().expect("a frame");
        let (ends, sums) = (&self.moves.ends[first_move..], &self.sums[..]);
        let mut before = sums[first_part];
        let options =
            ends.iter().map(|&end| Nimber((replace(&mut before, sums[end]) ^ before).into()));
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
