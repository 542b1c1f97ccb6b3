//! The calls of a rule whose position is a list of heaps. Each takes a vector, a slice or an array.

use super::nimber::Nimber;
use super::Moves;

impl Moves {
    pub fn to(&mut self, heaps: impl AsRef<[usize]>) {
        self.split([heaps]);
    }

    pub fn to_range(&mut self, lists: impl IntoIterator<Item = impl AsRef<[usize]>>) {
        lists.into_iter().for_each(|heaps| self.to(heaps));
    }

    pub fn split(&mut self, lists: impl IntoIterator<Item = impl AsRef<[usize]>>) {
        self.add(lists.into_iter());
    }

    pub fn leave(&mut self, lists: &[impl AsRef<[usize]>]) {
        self.split(lists);
    }

    pub fn labelled<L>(&mut self, _: L, heaps: impl AsRef<[usize]>) {
        self.to(heaps);
    }

    pub fn value(&mut self, heaps: impl AsRef<[usize]>) -> Nimber {
        Nimber(self.read_value(heaps.as_ref()).into())
    }

    pub fn to_value(&mut self, value: Nimber) {
        self.add_value(value.0);
    }
}
