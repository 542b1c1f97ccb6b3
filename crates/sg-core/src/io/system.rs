//! The process's standard streams and exit status.

use super::{Channel, Error, Result};
use std::io::{self, ErrorKind, Read, Write};

pub(super) struct Standard;

impl Channel for Standard {
    fn receive(&mut self, buffer: &mut [u8]) -> Result<usize> {
        loop {
            match io::stdin().read(buffer) {
                Ok(count) => return Ok(count),
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::new(format!("cannot read: {}", cause))),
            }
        }
    }

    fn send(&mut self, bytes: &[u8]) {
        match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
            Ok(()) => {}
            Err(cause) if cause.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(cause) => fail(&Error::new(format!("cannot write: {}", cause))),
        }
    }
}

pub(super) fn complain(severity: &str, error: &Error) {
    // If standard error is broken too, nobody is left to tell.
    let _ = writeln!(io::stderr(), "{}: {}", severity, error.message);
}

pub(super) fn fail(error: &Error) -> ! {
    complain("error", error);
    std::process::exit(2)
}
