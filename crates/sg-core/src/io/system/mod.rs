//! The process's standard streams and exit status.

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
mod host;
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
#[path = "wasm.rs"]
mod host;

use super::Error;

pub(super) struct Standard;

pub(super) fn complain(severity: &str, error: &Error) {
    host::report(&format!("{}: {}\n", severity, error.message));
}

pub(super) fn fail(error: &Error) -> ! {
    complain("error", error);
    host::exit(2)
}
