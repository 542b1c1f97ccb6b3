//! The allocator on the host, in an arena that stands for a bundle's memory.
#![allow(clippy::undocumented_unsafe_blocks, reason = "each block is freed once, with its layout")]

use super::allocator::{Heap, Memory, LARGE};
use std::alloc::Layout;
use std::cell::Cell;
use std::slice;

struct Arena {
    words: Vec<u128>,
    /// How many bytes the heap has asked for.
    reached: Cell<usize>,
    discarded: Cell<usize>,
}

impl Arena {
    fn new(bytes: usize) -> Arena {
        Arena { words: vec![0; bytes / 16], reached: Cell::new(0), discarded: Cell::new(0) }
    }

    fn start(&self) -> usize {
        self.words.as_ptr() as usize
    }

    fn heap(&self) -> Heap<&Arena> {
        let mut heap = Heap::new(self);
        heap.start_at(self.start());
        heap
    }
}

impl Memory for &Arena {
    fn reach(&mut self, end: usize) -> bool {
        let size = end - self.start();
        let fits = size <= self.words.len() * 16;
        self.reached.set(self.reached.get().max(if fits { size } else { 0 }));
        fits
    }

    unsafe fn discard(&mut self, start: usize, length: usize) {
        self.discarded.set(self.discarded.get() + length);
        bytes(start, length).fill(0);
    }
}

unsafe fn bytes<'a>(address: usize, length: usize) -> &'a mut [u8] {
    slice::from_raw_parts_mut(address as *mut u8, length)
}

fn plain(size: usize) -> Layout {
    Layout::from_size_align(size, 8).unwrap()
}

#[test]
fn random_use_keeps_every_block_intact_and_ends_with_an_empty_heap() {
    let arena = Arena::new(1 << 20);
    let mut heap = arena.heap();
    let mut state = 88_172_645_463_325_252_u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let mut blocks: [Option<(usize, Layout)>; 100] = [None; 100];
    unsafe {
        let first = heap.alloc(plain(1));
        heap.dealloc(first, plain(1));
        for _ in 0..30_000 {
            let (index, bits) = (below(100), below(13));
            let (mark, size) = (index as u8 + 1, 1 + below(1 << bits));
            let (address, layout) = match blocks[index].take() {
                None => {
                    let layout = Layout::from_size_align(size, 1 << below(8)).unwrap();
                    let address = heap.alloc_zeroed(layout);
                    assert!(*bytes(address, size) == *vec![0; size]);
                    (address, layout)
                }
                Some((address, layout)) if below(2) == 0 => {
                    assert!(*bytes(address, layout.size()) == *vec![mark; layout.size()]);
                    heap.dealloc(address, layout);
                    continue;
                }
                Some((address, layout)) => {
                    let (moved, kept) =
                        (heap.realloc(address, layout, size), size.min(layout.size()));
                    assert!(*bytes(moved, kept) == *vec![mark; kept]);
                    (moved, Layout::from_size_align(size, layout.align()).unwrap())
                }
            };
            assert_eq!(address % layout.align(), 0);
            bytes(address, size).fill(mark);
            blocks[index] = Some((address, layout));
        }
        assert!(arena.reached.get() < 100_000, "{}", arena.reached.get());
        blocks.into_iter().flatten().for_each(|(address, layout)| heap.dealloc(address, layout));
        assert_eq!(heap.alloc(plain(1_000_000)), first);
    }
}

#[test]
fn small_blocks_merge_into_a_large_one() {
    let arena = Arena::new(1 << 16);
    let mut heap = arena.heap();
    unsafe {
        let small: Vec<_> = (0..101).map(|_| heap.alloc(plain(40))).collect();
        (0..100).for_each(|step| heap.dealloc(small[step * 37 % 100], plain(40)));
        assert_eq!(heap.alloc(plain(4000)), small[0]);
    }
}

#[test]
fn a_block_grows_into_a_free_neighbour_or_the_top() {
    let arena = Arena::new(1 << 16);
    let mut heap = arena.heap();
    unsafe {
        let [first, second, last] = [100; 3].map(|size| heap.alloc(plain(size)));
        heap.dealloc(second, plain(100));
        assert_eq!(heap.realloc(first, plain(100), 200), first);
        assert_eq!(heap.realloc(last, plain(100), 50_000), last);
        assert_ne!(heap.realloc(first, plain(200), 300), first);
    }
}

#[test]
fn a_failure_changes_nothing() {
    let arena = Arena::new(1 << 12);
    let mut heap = arena.heap();
    unsafe {
        let block = heap.alloc(plain(100));
        bytes(block, 100).fill(7);
        assert_eq!((heap.alloc(plain(5000)), heap.alloc_zeroed(plain(1 << 30))), (0, 0));
        assert_eq!(heap.realloc(block, plain(100), 5000), 0);
        assert_eq!(heap.realloc(block, plain(100), 4000), block);
        assert_eq!(bytes(block, 100), [7; 100]);
    }
}

#[test]
fn new_memory_is_not_cleared_and_large_used_memory_is_given_back() {
    let arena = Arena::new(4 * LARGE);
    let mut heap = arena.heap();
    unsafe {
        // Only a write by the allocator could remove this mark.
        bytes(arena.start() + 1000, 1).fill(7);
        let block = heap.alloc_zeroed(plain(LARGE));
        assert_eq!((bytes(arena.start() + 1000, 1)[0], arena.discarded.get()), (7, 0));
        heap.dealloc(block, plain(LARGE));
        assert_eq!(heap.alloc_zeroed(plain(LARGE)), block);
        assert_eq!((bytes(arena.start() + 1000, 1)[0], arena.discarded.get()), (0, LARGE));

        heap.alloc(plain(1));
        bytes(block, LARGE).fill(9);
        let moved = heap.realloc(block, plain(LARGE), 2 * LARGE);
        assert!(*bytes(moved, LARGE) == *vec![9; LARGE]);
        assert_eq!(arena.discarded.get(), 2 * LARGE);
    }
}
