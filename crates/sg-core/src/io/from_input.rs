//! Reads values by their type, with no name and no range.

use super::error::unexpected;
use super::{Integer, Io, Result};
use crate::Nimber;
use std::convert::TryInto;
use std::str::FromStr;

/// A type that [`Io::next`] and [`Io::vec`] read. A solver can add its own:
///
/// ```
/// use sg_core::prelude::*;
///
/// struct Edge {
///     from: usize,
///     to: usize,
/// }
///
/// impl FromInput for Edge {
///     fn from_input(io: &mut Io) -> io::Result<Edge> {
///         let (from, to): (usize, usize) = io.next()?;
///         Ok(Edge { from: from - 1, to: to - 1 })
///     }
/// }
///
/// let printed = io::run_on("1 2\n3 1\n", |io| {
///     let edges: Vec<Edge> = io.vec(2)?;
///     io.println((edges[1].from, edges[1].to));
///     Ok(())
/// });
/// assert_eq!(printed.unwrap(), "2 0\n");
/// ```
pub trait FromInput: Sized {
    /// Reads one value.
    ///
    /// # Errors
    /// If the input does not hold one next.
    fn from_input(io: &mut Io) -> Result<Self>;
}

impl Io<'_> {
    /// Reads a value of the type that the context asks for: `let (n, k): (usize, i64) = io.next()?`.
    ///
    /// | Type | Input |
    /// |---|---|
    /// | Any integer type, [`Nimber`] | A decimal integer that fits. `+7` and `007` are 7. |
    /// | `f64`, `f32` | A finite number, such as `3`, `-.5` or `1e-9` |
    /// | `char` | The next character that is not a separator, so `ab` is two |
    /// | `String` | A word |
    /// | A tuple of two to six, or an array | Its items in order |
    ///
    /// `u8` is a number, not a letter. An integer whose type nothing fixes is an `i32`, as in
    /// `for _ in 0..io.next()?`.
    ///
    /// # Errors
    /// If the input does not hold such a value next.
    #[allow(clippy::should_implement_trait)]
    #[inline(always)]
    pub fn next<T: FromInput>(&mut self) -> Result<T> {
        T::from_input(self)
    }

    /// Reads `count` values as [`next`](Io::next) does: `let cells: Vec<(usize, usize)> = io.vec(n)?`.
    ///
    /// # Errors
    /// If one of them is missing or wrong.
    pub fn vec<T: FromInput>(&mut self, count: usize) -> Result<Vec<T>> {
        let mut list = Vec::new();
        for _ in 0..count {
            list.push(T::from_input(self)?);
        }
        Ok(list)
    }

    /// Reads a length, and then that many values: `let heaps: Vec<u64> = io.list()?`.
    ///
    /// # Errors
    /// If the length or one of the values is missing or wrong.
    pub fn list<T: FromInput>(&mut self) -> Result<Vec<T>> {
        let length = self.read("a length", 0..=usize::MAX)?;
        self.vec(length)
    }

    /// Reads `count` pairs of nodes that are counted from 1, and returns them counted from 0.
    ///
    /// ```
    /// use sg_core::prelude::*;
    ///
    /// let printed = io::run_on("3 2\n1 2\n2 3\n", |io| {
    ///     let (n, m) = io.next()?;
    ///     let graph = Graph::from_edges(n, &io.edges(m)?);
    ///     io.println_all(graph.grundy_values()?);
    ///     Ok(())
    /// });
    /// assert_eq!(printed.unwrap(), "0 1 0\n");
    /// ```
    ///
    /// It does not know the number of nodes. To refuse a node past the last one as bad input, read
    /// each with `io.read("a node", 1..=n)`.
    ///
    /// # Errors
    /// If a node is missing, or is not a positive integer.
    pub fn edges(&mut self, count: usize) -> Result<Vec<(usize, usize)>> {
        let mut edges = Vec::new();
        for _ in 0..count {
            let from = self.read("a node", 1..=usize::MAX)?;
            let to = self.read("a node", 1..=usize::MAX)?;
            edges.push((from - 1, to - 1));
        }
        Ok(edges)
    }

    /// Reads `rows` vectors of `columns` values each. With `char`, this reads a board whether or not
    /// it has spaces between its cells.
    ///
    /// # Errors
    /// If a value is missing or wrong.
    pub fn matrix<T: FromInput>(&mut self, rows: usize, columns: usize) -> Result<Vec<Vec<T>>> {
        (0..rows).map(|_| self.vec(columns)).collect()
    }

    /// Reads a 128-bit integer, which `read` cannot do in full.
    fn wide_integer<T: Integer + FromStr>(&mut self, least: T, most: T) -> Result<T> {
        let value = parse_bytes(self.take_token(INTEGER.as_bytes())?);
        value.ok_or_else(|| self.not_in_range(INTEGER, least, most))
    }

    fn float<T: Copy + FromStr + Into<f64>>(&mut self) -> Result<T> {
        let token = self.take_token(b"a number")?;
        let value = parse_bytes(token).filter(|&value: &T| value.into().is_finite());
        value.ok_or_else(|| unexpected(&[b"a number"], token))
    }
}

const INTEGER: &str = "an integer";

fn parse_bytes<T: FromStr>(token: &[u8]) -> Option<T> {
    std::str::from_utf8(token).ok()?.parse().ok()
}

impl FromInput for u8 {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        io.read(INTEGER, 0..=u8::MAX)
    }
}

impl FromInput for u16 {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        io.read(INTEGER, 0..=u16::MAX)
    }
}

impl FromInput for u32 {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        io.read(INTEGER, 0..=u32::MAX)
    }
}

impl FromInput for u64 {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        io.read(INTEGER, 0..=u64::MAX)
    }
}

impl FromInput for usize {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        io.read(INTEGER, 0..=usize::MAX)
    }
}

impl FromInput for i8 {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        io.read(INTEGER, i8::MIN..=i8::MAX)
    }
}

impl FromInput for i16 {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        io.read(INTEGER, i16::MIN..=i16::MAX)
    }
}

impl FromInput for i32 {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        io.read(INTEGER, i32::MIN..=i32::MAX)
    }
}

impl FromInput for i64 {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        io.read(INTEGER, i64::MIN..=i64::MAX)
    }
}

impl FromInput for isize {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        io.read(INTEGER, isize::MIN..=isize::MAX)
    }
}

impl FromInput for u128 {
    fn from_input(io: &mut Io) -> Result<Self> {
        io.wide_integer(0, u128::MAX)
    }
}

impl FromInput for i128 {
    fn from_input(io: &mut Io) -> Result<Self> {
        io.wide_integer(i128::MIN, i128::MAX)
    }
}

impl FromInput for f32 {
    fn from_input(io: &mut Io) -> Result<Self> {
        io.float()
    }
}

impl FromInput for f64 {
    fn from_input(io: &mut Io) -> Result<Self> {
        io.float()
    }
}

impl FromInput for char {
    fn from_input(io: &mut Io) -> Result<Self> {
        io.character()
    }
}

impl FromInput for String {
    fn from_input(io: &mut Io) -> Result<Self> {
        io.word()
    }
}

impl FromInput for Nimber {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        u64::from_input(io).map(Nimber)
    }
}

impl<T: FromInput, const N: usize> FromInput for [T; N] {
    fn from_input(io: &mut Io) -> Result<Self> {
        Ok(io.vec(N)?.try_into().unwrap_or_else(|_| unreachable!("`vec` returns N items")))
    }
}

impl<A: FromInput, B: FromInput> FromInput for (A, B) {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        Ok((io.next()?, io.next()?))
    }
}

impl<A: FromInput, B: FromInput, C: FromInput> FromInput for (A, B, C) {
    #[inline(always)]
    fn from_input(io: &mut Io) -> Result<Self> {
        Ok((io.next()?, io.next()?, io.next()?))
    }
}

impl<A: FromInput, B: FromInput, C: FromInput, D: FromInput> FromInput for (A, B, C, D) {
    fn from_input(io: &mut Io) -> Result<Self> {
        Ok((io.next()?, io.next()?, io.next()?, io.next()?))
    }
}

impl<A: FromInput, B: FromInput, C: FromInput, D: FromInput, E: FromInput> FromInput
    for (A, B, C, D, E)
{
    fn from_input(io: &mut Io) -> Result<Self> {
        Ok((io.next()?, io.next()?, io.next()?, io.next()?, io.next()?))
    }
}

impl<A: FromInput, B: FromInput, C: FromInput, D: FromInput, E: FromInput, F: FromInput> FromInput
    for (A, B, C, D, E, F)
{
    fn from_input(io: &mut Io) -> Result<Self> {
        Ok((io.next()?, io.next()?, io.next()?, io.next()?, io.next()?, io.next()?))
    }
}
