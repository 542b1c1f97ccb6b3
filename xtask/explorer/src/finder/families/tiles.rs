//! A grid that repeats in both directions, perhaps after a border.

use crate::finder::bits;
use crate::finder::search::{Search, FITTED_SHARE};
use crate::formula::{Binary, Expr};
use crate::table::{Point, Table};

const MOST_BORDER: u64 = 4;
const MOST_LENGTH: u64 = 16;

/// Along one parameter, the grid starts at `least` and repeats from `start` on.
#[derive(Clone, Copy)]
struct Axis {
    least: u64,
    start: u64,
    length: u64,
}

pub fn find(search: &mut Search) -> Option<()> {
    let table = search.table;
    let corner = (table.columns() == 2).then(|| table.corner(FITTED_SHARE))??;
    let axes = [Axis::fit(&corner, 0)?, Axis::fit(&corner, 1)?];
    let entry = |x, y| table.get(&Point::from_iter([x, y]))?.try_into().ok();
    let row = |x| axes[1].numbers().map(|y| entry(x, y)).collect();
    let tile: Vec<Vec<i64>> = axes[0].numbers().map(row).collect::<Option<_>>()?;
    let entries = Vec::from_iter(tile.iter().flatten().map(|&entry| entry as u64));
    let indices = vec![axes[0].index(0), axes[1].index(1)];
    search.offer(Expr::Lookup(tile.into(), indices), 18.0 + bits::of_data(&entries));
    Some(())
}

impl Axis {
    fn fit(table: &Table, column: usize) -> Option<Axis> {
        let (least, most) = (table.least(column), u32::try_from(table.most(column)).ok()?);
        let with_start = |start| (1..=MOST_LENGTH).map(move |length| Axis { least, start, length });
        (least..=least + MOST_BORDER).flat_map(with_start).find(|axis| {
            let mut rows = table.rows().iter().filter(|row| row.point[column] >= axis.start);
            axis.start + 2 * axis.length.max(axis.start - least + 1) <= most.into()
                && rows.all(|row| {
                    let next = table.get(&row.point.with(column, row.point[column] + axis.length));
                    next.is_none_or(|next| next == row.value)
                })
        })
    }

    fn numbers(self) -> std::ops::Range<u64> {
        self.least..self.start + self.length
    }

    /// The index into the tile.
    fn index(self, column: usize) -> Expr {
        let [least, start, length] = [self.least, self.start, self.length].map(|it| it as i64);
        let x = Expr::Variable(column);
        if start == least {
            return ((x - start) % length).simplified();
        }
        let border = x.clone().binary(Binary::Min, start);
        (border.clone() + (x - border) % length - least).simplified()
    }
}
