//! Values that a rule gives beyond its table. They only test patterns, and are not reported.

use super::{Region, Row};

/// The table grows in each of several directions, block by block.
#[derive(Default)]
pub struct Beyond {
    pub directions: Vec<Vec<Block>>,
}

/// The values of the first points of a region, or of all of them.
pub struct Block {
    pub region: Region,
    pub values: Vec<u32>,
    /// What the table and its direction cover up to here, if that is a whole box.
    pub reach: Option<String>,
}

impl Beyond {
    pub fn rows(&self) -> impl Iterator<Item = Row> + Clone + '_ {
        self.directions.iter().flatten().flat_map(Block::rows)
    }
}

impl Block {
    /// Stands for the value of a point that is not a legal position.
    pub const NO_ROW: u32 = u32::MAX;

    pub fn rows(&self) -> impl Iterator<Item = Row> + Clone + '_ {
        let all = self.region.points().zip(&self.values);
        let legal = all.filter(|&(_, &value)| value != Block::NO_ROW);
        legal.map(|(point, &value)| Row { point, value: value.into() })
    }
}
