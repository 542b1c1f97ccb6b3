//! The process's standard streams and exit status.

#[cfg(not(target_arch = "wasm64"))]
mod host;
#[cfg(target_arch = "wasm64")]
#[path = "wasm.rs"]
mod host;

use super::Error;
pub(super) use host::with_stack;

pub(super) struct Standard;

/// Writes one line to standard error.
pub(super) fn report(severity: &[u8], error: &Error) {
    host::report(&Error::join(&[severity, &error.message, b"\n"]).message);
}

pub(super) fn fail(error: &Error) -> ! {
    report(b"error: ", error);
    host::exit(2)
}
