//! The streams of an operating system, through `std`.

use super::super::{Channel, Error, Result};
use std::io::{self, ErrorKind, Read, Write};
pub use std::process::exit;

impl Channel for super::Standard {
    fn receive(&mut self, buffer: &mut [u8]) -> Result<usize> {
        loop {
            match io::stdin().read(buffer) {
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                read => return read.map_err(|cause| Error::new(format!("cannot read: {}", cause))),
            }
        }
    }

    fn send(&mut self, bytes: &[u8]) {
        match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
            Ok(()) => {}
            Err(cause) if cause.kind() == ErrorKind::BrokenPipe => exit(0),
            Err(cause) => super::fail(&Error::new(format!("cannot write: {}", cause))),
        }
    }
}

pub fn report(line: &[u8]) {
    // If standard error is broken too, nobody is left to tell.
    let _ = io::stderr().write_all(line);
}

pub fn with_stack(bytes: usize, task: impl FnOnce() + Send) {
    std::thread::scope(|scope| {
        match std::thread::Builder::new().stack_size(bytes).spawn_scoped(scope, task) {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(cause) => super::fail(&Error::new(format!(
                "cannot get a stack of {} bytes: {}",
                bytes, cause
            ))),
        }
    })
}
