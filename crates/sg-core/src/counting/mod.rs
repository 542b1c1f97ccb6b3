//! Counts positions.
//!
//! | Among | The call |
//! |---|---|
//! | All ways to choose k heaps, how many lose, or win? | [`losing_tuples`], [`winning_tuples`] |
//! | Any number of such heaps, how many have each value? | [`count_by_value`] |
//! | One heap from each of several sets, how many have each value? | [`walsh_hadamard`] |
//! | All Nim positions with a given total, how many lose, or win? | [`FixedTotal`] |
//! | All subsets of given heaps, which lose? | [`XorBasis`] |
//!
//! ```
//! use sg_core::{counting, heap::Octal};
//!
//! // Of the 10^36 pairs of Kayles rows with 1 to 10^18 pins, how many lose, modulo 1000?
//! let kayles = Octal::parse("0.77")?.prove_period(1000)?;
//! let histogram = kayles.histogram(1..=10u64.pow(18));
//! let equal_pairs: u128 = histogram.iter().map(|count| count * count).sum();
//! assert_eq!(u128::from(counting::losing_tuples(&histogram, 2, 1000)), equal_pairs % 1000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod basis;
mod modular;
mod total;
mod transform;
mod tuples;

pub use basis::XorBasis;
pub use modular::{power_mod, power_sum_mod};
pub use total::FixedTotal;
pub(crate) use transform::butterflies;
pub use transform::{count_by_value, inverse_walsh_hadamard, walsh_hadamard};
pub use tuples::{histogram, losing_tuples, winning_tuples};
