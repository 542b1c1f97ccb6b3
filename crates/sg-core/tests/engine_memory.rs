//! The engine under an allocator that counts, and that can refuse.

use sg_core::engine::{Engine, EngineError, Stop};
use sg_core::heap::Octal;
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

static LARGEST_ALLOWED: AtomicUsize = AtomicUsize::new(usize::MAX);
static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Strict;

#[global_allocator]
static ALLOCATOR: Strict = Strict;

// SAFETY: each call either fails, which is allowed, or goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Strict {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST_ALLOWED.load(SeqCst) {
            return std::ptr::null_mut();
        }
        PEAK.fetch_max(HELD.fetch_add(layout.size(), SeqCst) + layout.size(), SeqCst);
        // SAFETY: the caller's promises are those that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), SeqCst);
        // SAFETY: the block came from `System`, with this layout.
        unsafe { System.dealloc(block, layout) }
    }
}

/// One test, because the allocator is shared.
#[test]
fn memory_follows_the_heaps_and_running_out_is_an_error() {
    const LAST: usize = 1_500_000;
    let code = Octal::parse("0.454").unwrap();
    let mut unhindered = Engine::octal(&code);
    assert_eq!(unhindered.extend(LAST), Ok(Stop::Reached));
    assert!(PEAK.load(SeqCst) as u64 <= unhindered.bytes_needed(LAST));
    assert_eq!(unhindered.bytes_needed(usize::MAX), u64::MAX);

    let mut engine = Engine::octal(&code);
    for (allowed, least_known) in [(100_000, 0), (2_000_000, 800_000)] {
        LARGEST_ALLOWED.store(allowed, SeqCst);
        let outcome = engine.extend(usize::MAX);
        LARGEST_ALLOWED.store(usize::MAX, SeqCst);
        assert_eq!(outcome, Err(EngineError::OutOfMemory));
        assert!(engine.values().len() >= least_known);
    }
    assert_eq!(engine.extend(LAST), Ok(Stop::Reached));
    assert!(engine.values().iter().eq(unhindered.values().iter()));
}
