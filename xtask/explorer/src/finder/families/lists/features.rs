//! The numbers that editorials compute from a list.
//!
//! Of two that are equal on a table, the search keeps the shorter, or else the one that is listed
//! first. So the plainer one comes first.

use crate::formula::Aggregate::{self, *};
use crate::formula::Step::{self, *};
use crate::formula::{Binary, Expr, Unary};
use crate::table::{Shape, Table};

const X: Expr = Expr::Item;

/// The length, sum, XOR, least and greatest, and the first and last if the order is given.
pub fn plain(table: &Table) -> Vec<Expr> {
    let ends = [First, Last].into_iter().filter(|_| table.shape() == Shape::Lists);
    [Length, Sum, Xor, Min, Max].into_iter().chain(ends).map(Aggregate::of_heaps).collect()
}

/// The plain features, the common ones, and the others. Each group has its shortest first.
pub fn groups(table: &Table) -> [Vec<Expr>; 3] {
    let plain = plain(table);
    let conditions = heap_conditions(&plain[2..]);
    let mut common = counts(&[], &conditions);
    common.push(Second.over(&[Sorted, Reversed], X));
    if table.shape() == Shape::Lists {
        common.push(CountUntil.over(&[], Expr::Number(1).binary(Binary::Lt, X)));
    }
    // These count 1, 2, 3, ... for as long as each is there.
    for steps in [&[Distinct, GapsFromZero][..], &[WithoutZeros, Distinct, GapsFromZero]] {
        common.push(CountUntil.over(steps, X.equals(1).negated()));
    }
    let mut groups = [plain, common, others(table, &conditions)];
    groups.iter_mut().for_each(|group| group.sort_by_key(Expr::size));
    groups
}

fn others(table: &Table, conditions: &[Expr]) -> Vec<Expr> {
    let mut all = totals(&[], &heap_numbers());
    all.extend([Gcd.of_heaps(), Max.of_heaps() / Gcd.of_heaps()]);

    let least_above_zero = Min.over(&[WithoutZeros], X);
    all.extend([Count.over(&[], X.equals(least_above_zero.clone())), least_above_zero]);
    all.extend(totals(&[WithoutZeros], &heap_numbers()));

    for steps in [&[Multiplicities][..], &[WithoutZeros, Multiplicities]] {
        all.extend([Length, Max].map(|aggregate| aggregate.over(steps, X)));
        all.extend(counts(steps, &[(X % 2).equals(1), (X % 3).equals(0).negated(), X.equals(1)]));
    }
    all.extend((3..=6).map(|modulus| Count.over(&[BitSums], (X % modulus).equals(0).negated())));

    let orders: &[&[Step]] = match table.shape() {
        Shape::SortedLists => &[&[Sorted], &[Sorted, WithoutZeros]],
        _ => &[&[], &[WithoutZeros], &[Sorted]],
    };
    for order in orders {
        for steps in [order.to_vec(), [order, &[Reversed][..]].concat()] {
            all.extend(by_place(&steps, conditions));
        }
        for gaps in [Gaps, GapsFromZero] {
            all.extend(of_gaps(&[order, &[gaps][..]].concat()));
        }
    }
    all
}

/// Those that depend on the order of the list that `steps` make.
fn by_place(steps: &[Step], conditions: &[Expr]) -> Vec<Expr> {
    let then = |step| [steps, &[step]].concat();
    let mut all = vec![First.over(steps, X), Second.over(steps, X)];
    if !steps.contains(&Sorted) {
        let both = conditions.iter().flat_map(|it| [it.clone(), it.clone().negated()]);
        all.extend(both.map(|condition| CountUntil.over(steps, condition)));
        // A counter whose value depends on its place cancels another in the same place.
        all.extend(totals(&then(PlacesOfOddItems), &heap_numbers()));
    }
    for step in [OddPlaces, EvenPlaces] {
        all.extend(totals(&then(step), &[X, X % 3, X % 4, X % 5, X / 2]));
    }
    all
}

/// Counters on a strip are paired from one end, and the first may be paired with the wall.
fn of_gaps(gaps: &[Step]) -> Vec<Expr> {
    let mut all = Vec::from([Min, Max].map(|aggregate| aggregate.over(gaps, X)));
    all.extend(counts(gaps, &[X.equals(0), X.equals(1)]));
    for places in
        [&[][..], &[OddPlaces], &[EvenPlaces], &[Reversed, OddPlaces], &[Reversed, EvenPlaces]]
    {
        all.extend(totals(
            &[gaps, places].concat(),
            &[X, X - 1, X % 3, X % 4, (X - 1) % 3, (X - 1) % 4],
        ));
    }
    all
}

/// The XOR of each of `numbers`, and the sum of those whose sum is not plain arithmetic.
fn totals(steps: &[Step], numbers: &[Expr]) -> Vec<Expr> {
    let summed = numbers
        .iter()
        .filter(|item| !matches!(item, Expr::Binary(Binary::Rem | Binary::Add | Binary::Sub, _)));
    let xors = numbers.iter().map(|item| Xor.over(steps, item.clone()));
    xors.chain(summed.map(|item| Sum.over(steps, item.clone()))).collect()
}

fn counts(steps: &[Step], conditions: &[Expr]) -> Vec<Expr> {
    conditions.iter().map(|condition| Count.over(steps, condition.clone())).collect()
}

fn heap_numbers() -> Vec<Expr> {
    use Unary::*;
    let mut all = vec![X, X - 1, X + 1, X / 2, (X + 1) / 2, (X - 1) / 2, X / 3];
    all.extend((3..=7).map(|modulus| X % modulus).chain([(X - 1) % 3, (X - 1) % 4]));
    all.extend(
        [CountOnes, BitLength, TrailingZeros, LowestBit, PrimeFactorCount].map(|it| X.unary(it)),
    );
    all
}

/// `heaps` are the features that a heap may equal.
fn heap_conditions(heaps: &[Expr]) -> Vec<Expr> {
    let exceeds = |x: Expr, number: i64| Expr::Number(number).binary(Binary::Lt, x);
    let mut all = Vec::from_iter((0..=2).flat_map(|number| [X.equals(number), exceeds(X, number)]));
    all.extend(heaps.iter().map(|heap| X.equals(heap.clone())));
    all.extend(
        (2..=3).flat_map(|modulus| (0..modulus).map(move |rest| (X % modulus).equals(rest))),
    );
    all.extend([(X % 4).equals(0), exceeds(X % 4, 1), exceeds(X % 5, 1)]);
    all
}
