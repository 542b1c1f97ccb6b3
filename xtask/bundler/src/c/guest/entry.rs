//! The entry point of a C bundle, and its global allocator.

use super::allocator::{Heap, Memory};
use std::alloc::{GlobalAlloc, Layout};
use std::process::ExitCode;

static mut HEAP: Heap<Pages> = Heap::new(Pages);

#[no_mangle]
extern "C" fn sg_start() -> u8 {
    // SAFETY: nothing has been allocated yet, and the heap lies above all other data.
    unsafe { HEAP.start_at(heap_end()) };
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
        // SAFETY: it wraps a `u8`, and the compiler checks the size.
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
    fn heap_end() -> usize;
    fn grow_heap(end: usize) -> bool;
    fn discard_bytes(start: usize, length: usize);
}

impl Memory for Pages {
    fn reach(&mut self, end: usize) -> bool {
        // SAFETY: both take any value, and change no memory that is in use.
        unsafe { end <= heap_end() || grow_heap(end) }
    }

    unsafe fn discard(&mut self, start: usize, length: usize) {
        discard_bytes(start, length);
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
