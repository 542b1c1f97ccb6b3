//! The mex of values that do not fit a 64-bit mask.

use std::cell::RefCell;

/// Which values the moves from one position have. It is longer than 64.
#[derive(Default)]
pub(super) struct Marks(pub Vec<bool>);

/// Cleared marks, for reuse. Each running call of the rule that needs some takes its own. They are
/// boxed so that a call that needs none carries only a null pointer.
#[derive(Default)]
#[allow(clippy::vec_box)]
pub(super) struct SpareMarks(RefCell<Vec<Box<Marks>>>);

impl SpareMarks {
    /// Returns `marks`, or spare ones, grown to hold `value` and with it marked.
    pub fn mark(&self, marks: Option<Box<Marks>>, value: usize) -> Box<Marks> {
        let mut marks = marks.or_else(|| self.0.borrow_mut().pop()).unwrap_or_default();
        marks.0.resize(marks.0.len().max((value + 1).next_power_of_two()), false);
        marks.0[value] = true;
        marks
    }

    /// The least value that is neither a bit of `small` nor marked. The marks become spare.
    #[inline(never)]
    pub fn mex(&self, small: u64, mut marks: Box<Marks>) -> u16 {
        let low = (0..64).take_while(|&value| small >> value & 1 == 1 || marks.0[value]).count();
        let mex = low + marks.0[low..].iter().take_while(|&&marked| marked).count();
        assert!(mex < 0xFFFE, "a value is too large for `Dense`; use `Game`");
        marks.0.fill(false);
        self.0.borrow_mut().push(marks);
        mex as u16
    }
}
