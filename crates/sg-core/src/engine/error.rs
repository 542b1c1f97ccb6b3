//! What can stop the engine.

use std::fmt;

/// Why an [`Engine`](super::Engine) cannot go on. The values that it has stay readable and right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineError {
    /// The allocator refused more memory.
    OutOfMemory,
    /// A value exceeds 65,535.
    ValueTooLarge {
        /// The first heap with such a value.
        heap: usize,
    },
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            EngineError::OutOfMemory => f.write_str("there is no memory for more heaps"),
            EngineError::ValueTooLarge { heap } => {
                write!(f, "the value of heap {} does not fit in 16 bits", heap)
            }
        }
    }
}

impl std::error::Error for EngineError {
    fn description(&self) -> &str {
        crate::io::UNSOLVABLE
    }
}
