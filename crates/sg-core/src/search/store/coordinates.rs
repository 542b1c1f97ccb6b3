//! Positions that index an array.

use std::fmt::Debug;

/// A position of a dense solver: one `usize`, such as a bit mask, or an array of them.
///
/// A solver's `sizes` has the same type, and each number of a position must be below its size.
pub trait Coordinates: Copy + Debug {
    /// The numbers of the position.
    fn numbers(&self) -> &[usize];

    /// The same numbers, to be changed.
    fn numbers_mut(&mut self) -> &mut [usize];
}

impl Coordinates for usize {
    #[inline(always)]
    fn numbers(&self) -> &[usize] {
        std::slice::from_ref(self)
    }

    #[inline(always)]
    fn numbers_mut(&mut self) -> &mut [usize] {
        std::slice::from_mut(self)
    }
}

impl<const N: usize> Coordinates for [usize; N] {
    #[inline(always)]
    fn numbers(&self) -> &[usize] {
        self
    }

    #[inline(always)]
    fn numbers_mut(&mut self) -> &mut [usize] {
        self
    }
}

/// Numbers the positions below some sizes, in lexicographic order.
#[derive(Clone, Copy, Debug)]
pub struct Sizes<P>(pub P);

impl<P: Coordinates> Sizes<P> {
    pub fn count(self) -> usize {
        let product = self.0.numbers().iter().try_fold(1, |all, &size| size.checked_mul(all));
        product.expect("the sizes give more positions than an array can hold")
    }

    #[inline(always)]
    pub fn is_one_number(self) -> bool {
        self.0.numbers().len() == 1
    }

    #[inline(always)]
    pub fn try_index(self, position: P) -> Option<usize> {
        let (sizes, numbers, mut index) = (self.0.numbers(), position.numbers(), 0);
        for axis in 0..sizes.len() {
            if numbers[axis] >= sizes[axis] {
                return None;
            }
            index = index * sizes[axis] + numbers[axis];
        }
        Some(index)
    }

    #[inline(always)]
    #[track_caller]
    pub fn index(self, position: P) -> usize {
        match self.try_index(position) {
            Some(index) => index,
            None => out_of_bounds(self.copy(position), self.0),
        }
    }

    /// Copies number by number. A rarely taken call that gets this copy leaves the original in
    /// registers, where otherwise every move would write it to memory.
    #[inline(always)]
    pub fn copy(self, position: P) -> P {
        let mut copy = self.0;
        for axis in 0..position.numbers().len() {
            copy.numbers_mut()[axis] = position.numbers()[axis];
        }
        copy
    }

    /// The next position in order. After the last, its first number is out of bounds.
    #[inline(always)]
    pub fn after(self, mut position: P) -> P {
        for axis in (0..position.numbers().len()).rev() {
            position.numbers_mut()[axis] += 1;
            if axis == 0 || position.numbers()[axis] < self.0.numbers()[axis] {
                break;
            }
            position.numbers_mut()[axis] = 0;
        }
        position
    }

    pub fn position(self, mut index: usize) -> P {
        let mut position = self.0;
        if let Some((first, others)) = position.numbers_mut().split_first_mut() {
            for number in others.iter_mut().rev() {
                (index, *number) = (index / *number, index % *number);
            }
            *first = index;
        }
        position
    }
}

/// The two parts of each cut of `whole` along `axis`, both of at least `least`, the smaller first.
#[inline(always)]
pub(in crate::search) fn cuts<P: Coordinates>(
    whole: P,
    axis: usize,
    least: usize,
) -> impl Iterator<Item = [P; 2]> {
    let total = number_on(whole, axis);
    (least..total / 2 + 1)
        .map(move |n| [with_number(whole, axis, n), with_number(whole, axis, total - n)])
}

/// The number on `axis`. Unlike an indexed load, the loop keeps `position` in registers.
#[inline(always)]
#[track_caller]
pub(in crate::search) fn number_on<P: Coordinates>(position: P, axis: usize) -> usize {
    let count = position.numbers().len();
    assert!(axis < count, "there is no axis {} in a position of {} numbers", { axis }, { count });
    (0..count).fold(0, |number, at| if at == axis { position.numbers()[at] } else { number })
}

/// `position` with `number` on `axis`. The loop is there for the same reason.
#[inline(always)]
pub(in crate::search) fn with_number<P: Coordinates>(
    mut position: P,
    axis: usize,
    number: usize,
) -> P {
    for (at, old) in position.numbers_mut().iter_mut().enumerate() {
        *old = if at == axis { number } else { *old };
    }
    position
}

#[cold]
#[inline(never)]
#[track_caller]
fn out_of_bounds<P: Debug>(position: P, sizes: P) -> ! {
    panic!("position {:?} is out of bounds: it must be below the sizes {:?}", position, sizes)
}
