//! The general solver allocates for its tables, not for each move.

use sg_core::search::Game;
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call is passed on to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        System.dealloc(pointer, layout);
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn half_a_million_moves_take_under_two_hundred_allocations() {
    let before = ALLOCATIONS.load(Relaxed);
    let mut game = Game::new(|&n: &u32, moves| {
        (0..n).for_each(|left| moves.labelled(left, [left, n - 1 - left]))
    });
    assert!(!game.value(&1000).unwrap().is_win());
    assert!(ALLOCATIONS.load(Relaxed) - before < 200);
}
