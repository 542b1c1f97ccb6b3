//! The numbers that editorials compute from a list.

use crate::formula::{Aggregate, Binary, Expr, Step, Unary};
use crate::table::{Shape, Table};

const X: Expr = Expr::Item;

/// The length, sum, XOR, least and greatest, and the first and last if the order is given.
pub fn plain(table: &Table) -> Vec<Expr> {
    use Aggregate::*;
    let ends = [First, Last].into_iter().filter(|_| table.shape() == Shape::Lists);
    [Length, Sum, Xor, Min, Max].into_iter().chain(ends).map(Aggregate::of_heaps).collect()
}

/// Every feature, the shortest first. Many are equal on a given table.
pub fn all(table: &Table) -> Vec<Expr> {
    use Step::*;
    let mut all = plain(table);
    let plain_heaps = all[3..].to_vec();
    all.extend(totals(&[], &heap_numbers(), &heap_conditions(&plain_heaps)));
    all.push(Aggregate::Gcd.of_heaps());

    let least_above_zero = Aggregate::Min.over(&[WithoutZeros], X);
    let nonempty = totals(&[WithoutZeros], &heap_numbers(), &[X.equals(least_above_zero.clone())]);
    all.extend(nonempty.into_iter().chain([least_above_zero]));

    for steps in [&[Multiplicities][..], &[WithoutZeros, Multiplicities], &[BitSums]] {
        let conditions = (2..=6).map(|modulus| (X % modulus).binary(Binary::Ne, 0));
        let conditions = Vec::from_iter(conditions.chain([X.equals(1), X.equals(2)]));
        all.extend([Aggregate::Length, Aggregate::Max, Aggregate::Min].map(|it| it.over(steps, X)));
        all.extend(totals(steps, &[X, X / 2], &conditions));
    }

    let orders: &[&[Step]] = match table.shape() {
        Shape::SortedLists => &[&[Sorted], &[Sorted, WithoutZeros]],
        _ => &[&[], &[WithoutZeros], &[Sorted]],
    };
    for order in orders {
        for direction in [&[][..], &[Reversed]] {
            all.extend(by_place(&[order, direction].concat(), &plain_heaps));
        }
        // Counters on a strip are paired from the last, and the first may be paired with the wall.
        for gaps in [&[Gaps][..], &[GapsFromZero]] {
            let gaps = [order, gaps].concat();
            all.extend([Aggregate::Min, Aggregate::Max].map(|it| it.over(&gaps, X)));
            for places in [
                &[][..],
                &[OddPlaces],
                &[EvenPlaces],
                &[Reversed, OddPlaces],
                &[Reversed, EvenPlaces],
            ] {
                let numbers = [X, X - 1, X % 2, X / 2];
                all.extend(totals(
                    &[&gaps, places].concat(),
                    &numbers,
                    &[X.equals(0), X.equals(1)],
                ));
            }
        }
    }
    all.sort_by_key(Expr::size);
    all
}

/// Those that depend on the order of the list that `steps` make.
fn by_place(steps: &[Step], plain_heaps: &[Expr]) -> Vec<Expr> {
    let then = |step| [steps, &[step]].concat();
    let mut all =
        Vec::from([steps, &then(Step::WithoutFirst)].map(|it| Aggregate::First.over(it, X)));
    let conditions = heap_conditions(plain_heaps).into_iter();
    let both = conditions.flat_map(|condition| [condition.clone(), condition.negated()]);
    all.extend(both.map(|condition| Aggregate::CountUntil.over(steps, condition)));
    for step in [Step::OddPlaces, Step::EvenPlaces, Step::WithoutFirst] {
        all.extend(totals(&then(step), &[X, X % 2, X % 3, X % 4, X / 2], &[]));
    }
    all
}

/// The sum and the XOR of each of `numbers`, and the count of each of `conditions`.
fn totals(steps: &[Step], numbers: &[Expr], conditions: &[Expr]) -> Vec<Expr> {
    let of_number =
        |item: &Expr| [Aggregate::Xor, Aggregate::Sum].map(|it| it.over(steps, item.clone()));
    let counts = conditions.iter().map(|condition| Aggregate::Count.over(steps, condition.clone()));
    counts.chain(numbers.iter().flat_map(of_number)).collect()
}

fn heap_numbers() -> Vec<Expr> {
    use Unary::*;
    let counts = [CountOnes, BitLength, TrailingZeros, LowestBit, PrimeFactorCount];
    let mut all =
        vec![X, X - 1, X + 1, X / 2, (X + 1) / 2, (X - 1) / 2, X / 3, (X - 1) % 2, (X - 1) % 3];
    all.extend((2..=7).map(|modulus| X % modulus).chain(counts.map(|count| X.unary(count))));
    all
}

fn heap_conditions(plain_heaps: &[Expr]) -> Vec<Expr> {
    let mut all = Vec::from_iter(plain_heaps.iter().map(|heap| X.equals(heap.clone())));
    all.extend((0..=3).map(|number| X.equals(number)));
    all.extend((0..=2).map(|number| Expr::Number(number).binary(Binary::Lt, X)));
    all.extend(
        (2..=3).flat_map(|modulus| (0..modulus).map(move |rest| (X % modulus).equals(rest))),
    );
    all
}
