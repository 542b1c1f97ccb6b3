//! The entry point of a C bundle, and its global allocator.

use super::allocator::{Heap, Memory};
use std::alloc::{GlobalAlloc, Layout};
use std::arch::wasm32::{memory_grow, memory_size};
use std::process::ExitCode;

const PAGE: usize = 1 << 16;

static mut HEAP: Heap<Pages> = Heap::new(Pages);

#[no_mangle]
extern "C" fn sg_start() -> u8 {
    // SAFETY: nothing has been allocated yet, and the heap lies above all other data.
    unsafe { HEAP.start_at(memory_size(0) * PAGE) };
    Outcome::status(crate::main())
}

/// What `main` may return. `std::process::Termination` would bring in the `Debug` of every error.
trait Outcome {
    fn status(self) -> u8;
}

impl Outcome for () {
    fn status(self) -> u8 {
        0
    }
}

impl Outcome for ExitCode {
    fn status(self) -> u8 {
        // SAFETY: it wraps a `u8`, or a `bool` in rustc 1.63, and the compiler checks the size.
        unsafe { std::mem::transmute(self) }
    }
}

impl<T: Outcome, E> Outcome for Result<T, E> {
    fn status(self) -> u8 {
        self.map_or(1, T::status)
    }
}

struct Pages;

#[link(wasm_import_module = "judge")]
extern "C" {
    fn discard(start: usize, length: usize);
}

impl Memory for Pages {
    fn reach(&mut self, end: usize) -> bool {
        // Growing by 256 KiB at least saves system calls.
        let (has, needs) = (memory_size(0), end / PAGE + 1);
        has >= needs || memory_grow(0, (needs - has) | 4) != usize::MAX
    }

    unsafe fn discard(&mut self, start: usize, length: usize) {
        discard(start, length);
    }
}

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: there is one thread, and no method of the heap allocates, so each has it to itself.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP.alloc(layout) as *mut u8
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        HEAP.alloc_zeroed(layout) as *mut u8
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        HEAP.dealloc(address as usize, layout);
    }

    unsafe fn realloc(&self, address: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        HEAP.realloc(address as usize, layout, size) as *mut u8
    }
}
