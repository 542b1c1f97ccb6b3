//! The only place that knows the operating system: starting, measuring and killing a process.

use crate::{Ending, Kib};

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod process;

pub use process::Process;

/// What is known of a process once it is gone.
pub struct Exit {
    pub ending: Ending,
    /// Its peak resident memory, if the system's figure is surely the process's own.
    pub peak: Option<Kib>,
}
