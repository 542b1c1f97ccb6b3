//! A grid that repeats in both directions, perhaps after a border.

use crate::finder::bits;
use crate::finder::expr::{Binary, Expr, Notation};
use crate::finder::pattern::{indented, Pattern, Scope};
use crate::finder::search::{Search, FITTED_SHARE};
use crate::table::{Point, Table};
use crate::text::joined;

const MOST_BORDER: u64 = 4;
const MOST_LENGTH: u64 = 16;

struct Tiles {
    /// The row and the column of the tile for a position.
    indices: [Expr; 2],
    tile: Vec<Vec<u64>>,
}

/// Along one parameter, the grid starts at `least` and repeats from `start` on.
#[derive(Clone, Copy)]
struct Axis {
    least: u64,
    start: u64,
    length: u64,
}

pub fn find(search: &mut Search) {
    if let Some(tiles) = Tiles::fit(search.table) {
        let bits = 18.0 + bits::of_data(&tiles.tile.concat());
        search.offer(tiles, bits);
    }
}

impl Tiles {
    fn fit(table: &Table) -> Option<Tiles> {
        let corner = (table.columns() == 2).then(|| table.corner(FITTED_SHARE))??;
        let axes = [Axis::fit(&corner, 0)?, Axis::fit(&corner, 1)?];
        let row = |x| axes[1].numbers().map(|y| table.get(Point([x, y, 0]))).collect();
        let tile = axes[0].numbers().map(row).collect::<Option<_>>()?;
        Some(Tiles { indices: [axes[0].index(0), axes[1].index(1)], tile })
    }
}

impl Axis {
    fn fit(table: &Table, column: usize) -> Option<Axis> {
        let (least, most) = (table.least(column), u32::try_from(table.most(column)).ok()?);
        let with_start = |start| (1..=MOST_LENGTH).map(move |length| Axis { least, start, length });
        (least..=least + MOST_BORDER).flat_map(with_start).find(|axis| {
            let mut rows = table.rows().iter().filter(|row| row.point[column] >= axis.start);
            axis.start + 2 * axis.length.max(axis.start - least + 1) <= most.into()
                && rows.all(|row| {
                    let next = table.get(row.point.with(column, row.point[column] + axis.length));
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

impl Pattern for Tiles {
    fn value(&self, point: Point) -> Option<u64> {
        let [x, y] = self.indices.each_ref().map(|index| index.value(&point.0));
        Some(self.tile[x? as usize][y? as usize])
    }

    fn describe(&self, scope: &Scope) -> Vec<String> {
        let [x, y] = self.indices.each_ref().map(|it| scope.printer(Notation::Text).number(it));
        let rows = self.tile.iter().map(|row| joined(row.iter().map(|&it| scope.literal(it)), " "));
        let heading = scope.equation(&format!("tile[{x}][{y}], where tile is"));
        [heading].into_iter().chain(indented(rows.collect())).collect()
    }

    fn rust(&self, scope: &Scope) -> String {
        let [x, y] = self.indices.each_ref().map(|it| scope.printer(Notation::Rust).number(it));
        let row = |row: &Vec<u64>| joined(row.iter().map(|&it| scope.literal(it)), ", ");
        let (tile, rows) = (scope.fresh("tile"), joined(self.tile.iter().map(row), "],\n["));
        format!("let {tile} = [\n[{rows}],\n];\n{tile}[({x}) as usize][({y}) as usize]")
    }
}
