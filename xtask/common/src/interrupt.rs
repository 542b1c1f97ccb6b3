//! Turns Ctrl-C, termination and a hang-up into a flag, so that work can stop in good order.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::ffi::c_int;
use std::fmt;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

/// The exit status of an interrupted command, as shells report it.
const STATUS: u8 = 130;

static ENDS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let requested = Arc::default();
    for signal in stop_signals() {
        flag::register_conditional_shutdown(signal, STATUS.into(), Arc::clone(&ENDS_AT_ONCE))
            .and_then(|_| flag::register(signal, Arc::clone(&requested)))
            .expect("these signals can be caught");
    }
    requested
});

/// Runs the body of a tool's `main`, and turns its error into a message and an exit status. Until
/// the first call of [`requested`], the signals end the process at once.
pub fn exit_code_of(main: impl FnOnce() -> anyhow::Result<ExitCode>) -> ExitCode {
    LazyLock::force(&FLAG);
    main().unwrap_or_else(|error| {
        anstream::eprintln!("error: {error:#}");
        ExitCode::from(if error.is::<Interrupted>() { STATUS } else { 2 })
    })
}

/// Whether the user asked to stop.
#[inline]
pub fn requested() -> bool {
    ENDS_AT_ONCE.store(false, Ordering::Relaxed);
    FLAG.load(Ordering::Relaxed)
}

/// Fails if the user asked to stop.
pub fn check() -> Result<(), Interrupted> {
    (!requested()).then_some(()).ok_or(Interrupted)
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

/// A hang-up that `nohup` has set to be ignored is not among them.
#[cfg(unix)]
fn stop_signals() -> Vec<c_int> {
    // SAFETY: all zeros is a valid `sigaction`, and it outlives the call, which changes nothing.
    let ignores_hang_up = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    };
    [SIGINT, SIGTERM].into_iter().chain((!ignores_hang_up).then_some(libc::SIGHUP)).collect()
}

#[cfg(not(unix))]
fn stop_signals() -> Vec<c_int> {
    vec![SIGINT, SIGTERM]
}
