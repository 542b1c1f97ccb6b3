//! The entry point and the allocator of a C bundle. This file is pasted below the Rust bundle
//! and compiled with it, so it must suit rustc 1.63.
//!
//! The standard allocator would be much of a bundle, so this one replaces it. A small block has a
//! power of two as its size and returns to a list for that size. A large block is a run of whole
//! pages; free runs are kept in order of address and merged, and a block grows in place where it
//! can. The last free run reaches the end of the address space, and memory is added as that run is
//! used. Alignments above a page are refused.

use std::alloc::{GlobalAlloc, Layout};
use std::arch::wasm32::{memory_grow, memory_size, unreachable};
use std::ptr::{addr_of_mut, copy_nonoverlapping, null_mut};

#[no_mangle]
extern "C" fn sg_start() {
    // SAFETY: nothing has been allocated yet, and the run lies above all other data.
    unsafe {
        let start = memory_size(0) * WASM_PAGE;
        if !reach(start + PAGE) {
            unreachable();
        }
        release(start, 0usize.wrapping_sub(start + WASM_PAGE));
    }
    crate::main().check();
}

/// What `main` may return.
trait Outcome {
    fn check(self);
}

impl Outcome for () {
    fn check(self) {}
}

impl<E> Outcome for Result<(), E> {
    fn check(self) {
        self.unwrap_or_else(|_| unreachable());
    }
}

const WASM_PAGE: usize = 1 << 16;
const PAGE: usize = 1 << 12;

/// The start of a free run.
struct Run {
    next: *mut Run,
    size: usize,
}

static mut RUNS: *mut Run = null_mut();
/// Entry k is the first free block of 2^k bytes. Each block starts with the address of the next.
static mut BLOCKS: [usize; 32] = [0; 32];

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: there is one thread. Every byte of the heap is in one free run, one free block or one
// allocation, and each of those is aligned to its size or to a page, whichever is less.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() > PAGE {
            return null_mut();
        }
        allocate(layout.size().max(layout.align())) as *mut u8
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        free(block as usize, layout.size().max(layout.align()));
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let align = layout.align();
        resize(block as usize, layout.size().max(align), size.max(align)) as *mut u8
    }
}

#[inline(never)]
fn rounded(size: usize) -> usize {
    if size < PAGE {
        size.max(8).next_power_of_two()
    } else {
        (size + PAGE - 1) / PAGE * PAGE
    }
}

/// Returns 0 if memory has run out.
#[inline(never)]
unsafe fn allocate(size: usize) -> usize {
    let size = rounded(size);
    if size >= PAGE {
        return claim(0, size);
    }
    let list = addr_of_mut!(BLOCKS[size.trailing_zeros() as usize % 32]);
    let block = *list;
    if block != 0 {
        *list = *(block as *const usize);
        return block;
    }
    let pair = allocate(2 * size);
    if pair != 0 {
        free(pair + size, size);
    }
    pair
}

#[inline(never)]
unsafe fn free(block: usize, size: usize) {
    let size = rounded(size);
    if size >= PAGE {
        return release(block, size);
    }
    let list = addr_of_mut!(BLOCKS[size.trailing_zeros() as usize % 32]);
    *(block as *mut usize) = *list;
    *list = block;
}

#[inline(never)]
unsafe fn resize(block: usize, old: usize, new: usize) -> usize {
    let (has, needs) = (rounded(old), rounded(new));
    if has == needs || PAGE <= has && has < needs && claim(block + has, needs - has) != 0 {
        return block;
    }
    let moved = allocate(new);
    if moved != 0 {
        copy_nonoverlapping(block as *const u8, moved as *mut u8, old.min(new));
        free(block, old);
    }
    moved
}

/// Takes `size` bytes from the free run at `wanted`, or from the first that fits if that is 0.
#[inline(never)]
unsafe fn claim(wanted: usize, size: usize) -> usize {
    let mut link = addr_of_mut!(RUNS);
    while !(*link).is_null() {
        let (start, run) = (*link as usize, (*link).read());
        if run.size >= size && (wanted == 0 || wanted == start) {
            if !reach(start + size + PAGE) {
                break;
            }
            *link = run.next;
            if run.size > size {
                *link = (start + size) as *mut Run;
                (*link).write(Run { next: run.next, size: run.size - size });
            }
            return start;
        }
        link = addr_of_mut!((**link).next);
    }
    0
}

#[inline(never)]
unsafe fn release(start: usize, size: usize) {
    let mut link = addr_of_mut!(RUNS);
    while !(*link).is_null() && *link as usize + (**link).size < start {
        link = addr_of_mut!((**link).next);
    }
    let (mut start, mut run) = (start, Run { next: *link, size });
    // This takes in the run that ends at the block, then the run that starts after it.
    while !run.next.is_null() && run.next as usize <= start + run.size {
        start = start.min(run.next as usize);
        run = Run { next: (*run.next).next, size: run.size + (*run.next).size };
    }
    *link = start as *mut Run;
    (*link).write(run);
}

/// Makes memory reach `end`. Adding an eighth more keeps the copying by C's `realloc` linear.
#[inline(never)]
fn reach(end: usize) -> bool {
    let (has, needs) = (memory_size(0), end / WASM_PAGE + 1);
    has >= needs || memory_grow(0, needs - has + has / 8) != usize::MAX
}
