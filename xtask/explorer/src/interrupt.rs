//! Turns Ctrl-C, termination and a hang-up into a flag, so that work can stop in good order.

#[cfg(unix)]
#[path = "../../harness/src/os/signals.rs"]
mod signals;

use signal_hook::flag;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

/// The exit status of an interrupted command, as shells report it.
pub const STATUS: u8 = 130;

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static ENDS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

/// Until the first call of [`requested`], the signals end the process at once, with [`STATUS`].
pub fn catch_signals() -> std::io::Result<()> {
    #[cfg(unix)]
    let signals = signals::stop_signals();
    #[cfg(not(unix))]
    let signals = [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM];
    for signal in signals {
        flag::register_conditional_shutdown(signal, STATUS.into(), Arc::clone(&ENDS_AT_ONCE))?;
        flag::register(signal, Arc::clone(&FLAG))?;
    }
    Ok(())
}

/// Whether the user asked to stop.
pub fn requested() -> bool {
    ENDS_AT_ONCE.store(false, Ordering::Relaxed);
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
