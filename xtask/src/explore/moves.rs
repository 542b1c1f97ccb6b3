//! Winning moves in a sum of heaps that may be far past the table.

use super::{Rule, Sequence};
use anyhow::{bail, Result};
use serde::Serialize;
use sg_core::Nimber;
use std::fmt;

/// Splits of more than this are listed once for each period, not one by one.
const LISTED_SINGLY: u64 = 10_000;

#[derive(Serialize)]
pub struct Move {
    /// Which heap of the sum is moved in, from 0.
    index: usize,
    heap: u64,
    take: u64,
    leaves: Vec<u64>,
    /// If set, moving any multiple of this from the larger part to the smaller wins too, for as
    /// long as the smaller stays the smaller.
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats_every: Option<u64>,
}

/// Every winning move, by heap, then by the number taken, then by the smaller part.
pub fn winning(rule: &Rule, sequence: &Sequence, heaps: &[u64]) -> Result<Vec<Move>> {
    let value =
        |heaps: &[u64]| heaps.iter().map(|&heap| sequence.value(heap)).sum::<Result<Nimber>>();
    let (sum, mut found) = (value(heaps)?, Vec::new());
    for (index, &heap) in heaps.iter().enumerate() {
        let wanted = sum + sequence.value(heap)?;
        let mut offer = |leaves: &[u64], repeats_every| {
            if value(leaves)? == wanted {
                let take = heap - leaves.iter().sum::<u64>();
                let leaves = leaves.iter().copied().filter(|&part| part > 0).collect();
                found.push(Move { index, heap, take, leaves, repeats_every });
            }
            Ok(())
        };
        each_move(rule, sequence, heap, &mut offer)?;
    }
    Ok(found)
}

type Offer<'a> = &'a mut dyn FnMut(&[u64], Option<u64>) -> Result<()>;

fn each_move(rule: &Rule, sequence: &Sequence, heap: u64, offer: Offer) -> Result<()> {
    let mut subtract = |amounts: &[usize]| {
        let mut rests = amounts.iter().map_while(|&amount| heap.checked_sub(amount as u64));
        rests.try_for_each(|rest| offer(&[rest], None))
    };
    match rule {
        Rule::Given => bail!("--moves needs a rule: values alone do not tell the moves"),
        Rule::Subtraction(set) => subtract(set.amounts()),
        Rule::Endless(family) => subtract(family.up_to(heap as usize).amounts()),
        Rule::Grundy => {
            (1..heap.div_ceil(2)).try_for_each(|left| offer(&[left, heap - left], None))
        }
        Rule::Octal(code) => {
            code.digits().iter().zip((0..=heap).rev()).try_for_each(|(digit, rest)| {
                if digit & (if rest == 0 { 1 } else { 2 }) != 0 {
                    offer(&[rest], None)?;
                }
                if digit & 4 != 0 {
                    each_split(sequence, rest, offer)?;
                }
                Ok(())
            })
        }
    }
}

/// Once both parts are in the periodic range, the value of a split repeats with the period.
fn each_split(sequence: &Sequence, total: u64, offer: Offer) -> Result<()> {
    let period = sequence.period().filter(|_| total > LISTED_SINGLY);
    let (start, length) =
        period.map_or((u64::MAX, 0), |it| (it.preperiod().max(1) as u64, it.length() as u64));
    (1..(start + length).min(total / 2 + 1)).try_for_each(|left| {
        offer(
            &[left, total - left],
            (left >= start && left + length <= total / 2).then_some(length),
        )
    })
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "heap {} ({}): take {}, leave ", self.index + 1, self.heap, self.take)?;
        match (&self.leaves[..], self.repeats_every) {
            ([left, right], Some(step)) => {
                let most = (right - left) / 2 / step;
                write!(f, "{left} + {step}k and {right} - {step}k, for k = 0 to {most}")
            }
            ([left, right], None) => write!(f, "{left} and {right}"),
            ([only], _) => write!(f, "{only}"),
            _ => write!(f, "nothing"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{winning, Rule, Sequence};
    use sg_core::heap::{GrundysGame, Table};

    /// With its repeats spelled out, the list must be the library's.
    #[test]
    fn moves_agree_with_a_table() {
        for name in ["0.77", "0.137", "4.3", "0.6", "grundy", "sub:1,3,4", "sub:primes"] {
            let rule = Rule::parse(name).unwrap();
            let sequence = Sequence::compute(&rule, Some(10_100), None, None).unwrap();
            let mut table = Table::new(0, |heap, moves| {
                use sg_core::heap::Rule as _;
                match &rule {
                    Rule::Octal(code) => code.clone().list_moves(heap, moves),
                    Rule::Subtraction(set) => set.clone().list_moves(heap, moves),
                    Rule::Endless(family) => family.up_to(heap).list_moves(heap, moves),
                    _ => GrundysGame.list_moves(heap, moves),
                }
            });
            let long = if matches!(name, "0.77" | "0.137" | "4.3") { 10_050 } else { 80 };
            for heaps in (0..12).map(|small| [small, 7, long + small]) {
                let mut ours = Vec::new();
                for found in winning(&rule, &sequence, &heaps.map(|heap| heap as u64)).unwrap() {
                    let mut leaves: Vec<usize> =
                        found.leaves.iter().map(|&it| it as usize).collect();
                    ours.push((found.index, leaves.clone()));
                    let step = found.repeats_every.unwrap_or(0) as usize;
                    while step > 0 && leaves[0] + 2 * step <= leaves[1] {
                        leaves = vec![leaves[0] + step, leaves[1] - step];
                        ours.push((found.index, leaves.clone()));
                    }
                }
                let mut theirs: Vec<_> = table
                    .winning_moves(&heaps)
                    .into_iter()
                    .map(|it| (it.index, it.leaves))
                    .collect();
                theirs.iter_mut().for_each(|(_, leaves)| leaves.retain(|&part| part > 0));
                ours.sort();
                theirs.sort();
                assert_eq!(ours, theirs, "{name} {heaps:?}");
            }
        }
    }
}
