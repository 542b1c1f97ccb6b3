//! The streams of a C bundle. Bare WebAssembly has none, so they are imported, and the
//! translation to C supplies them.

use super::super::{Channel, Error, Result};

mod imports {
    #[link(wasm_import_module = "judge")]
    extern "C" {
        /// Reads what has arrived on standard input, and waits only if nothing has. Returns the
        /// count, or a negative number on failure.
        pub fn read_input(buffer: *mut u8, length: usize) -> isize;
        /// Writes all of `bytes` to stream 1 or 2, and returns whether that worked. A closed pipe
        /// on stream 1 ends the process quietly.
        pub fn write_output(stream: u32, bytes: *const u8, length: usize) -> bool;
        pub fn quit(status: i32) -> !;
        /// Does nothing when it runs. The translation sizes the stack by its argument.
        pub fn request_stack(bytes: usize);
    }
}

impl Channel for super::Standard {
    fn receive(&mut self, buffer: &mut [u8]) -> Result<usize> {
        // SAFETY: `read_input` writes at most `buffer.len()` bytes, all of them inside `buffer`.
        match unsafe { imports::read_input(buffer.as_mut_ptr(), buffer.len()) } {
            count if count < 0 => Err(Error::new("cannot read the input")),
            count => Ok(count as usize),
        }
    }

    fn send(&mut self, bytes: &[u8]) {
        if !write(1, bytes) {
            report(b"error: cannot write the output\n");
            exit(2);
        }
    }
}

pub fn report(line: &[u8]) {
    // If standard error is broken too, nobody is left to tell.
    write(2, line);
}

#[inline]
pub fn with_stack(bytes: usize, task: impl FnOnce()) {
    // SAFETY: `request_stack` takes any size, and touches no memory.
    unsafe { imports::request_stack(bytes) };
    task();
}

pub fn exit(status: i32) -> ! {
    // SAFETY: `quit` takes any status, and touches no memory.
    unsafe { imports::quit(status) }
}

fn write(stream: u32, bytes: &[u8]) -> bool {
    // SAFETY: `write_output` only reads the bytes of the slice.
    unsafe { imports::write_output(stream, bytes.as_ptr(), bytes.len()) }
}
