//! Turns Ctrl-C and termination into a flag, so that work can stop in good order.

use signal_hook::consts::{SIGINT, SIGTERM};
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

/// The exit status of an interrupted command, as shells report it.
pub const STATUS: u8 = 130;

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&flag)).expect("both signals can be caught");
    }
    flag
});

/// Whether the user asked to stop. Before the first call, those signals end the process at once.
pub fn requested() -> bool {
    FLAG.load(Ordering::Relaxed)
}

/// Like [`requested`], but clears the request, so that the next one can be told from it.
pub fn take() -> bool {
    FLAG.swap(false, Ordering::Relaxed)
}

/// The error of work that stopped because the user asked.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}
