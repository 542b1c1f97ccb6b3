//! The allocator of a C bundle. The standard one would take half of a bundle's size.
//!
//! The heap is a row of blocks that ends at `top`. A block starts with a header word, which holds
//! its size and two flags. A free block also holds the links of its list, and repeats its size in
//! its last word, so that the block after it can find its start:
//!
//! ```text
//! in use:  | header | the caller's bytes             |
//! free:    | header | next | link to it | ... | size |
//! ```
//!
//! Freeing merges a block with its free neighbours or with the top, so no two free blocks touch.
//! There is one list for each power of two. Every operation takes constant time, apart from
//! copying and clearing.

use std::alloc::Layout;
use std::ptr::{copy_nonoverlapping, write_bytes};

const WORD: usize = std::mem::size_of::<usize>();
/// Every size is a multiple of this, and so is every address that a caller gets.
const ALIGN: usize = 2 * WORD;
const SMALLEST_BLOCK: usize = 4 * WORD;
/// A flag of the header: this block is free.
const FREE: usize = 1;
/// A flag of the header: the block before this one is free.
const AFTER_FREE: usize = 2;
/// How many blocks are tried in the one list whose blocks may be too small.
const MOST_TRIES: usize = 8;
/// From this many bytes on, giving pages back is worth the page faults of using them again.
pub const LARGE: usize = 4 << 20;
/// A large block moves in pieces of this size, so that it is never in memory twice.
const PIECE: usize = 1 << 20;

/// The address space above the start of the heap.
pub trait Memory {
    /// Makes all addresses below `end` usable, if it can. New bytes are zero.
    fn reach(&mut self, end: usize) -> bool;

    /// Zeroes at least 128 KiB by giving their pages back to the system.
    ///
    /// # Safety
    /// The bytes must be usable, and the caller's own.
    unsafe fn discard(&mut self, start: usize, length: usize);
}

/// Its methods are those of `GlobalAlloc`, with the same conditions. They return 0 on failure.
pub struct Heap<M> {
    memory: M,
    top: usize,
    /// The highest that `top` has been. All bytes from here on are zero.
    untouched: usize,
    /// Bit k is set if `lists[k]` may have a block.
    occupied: usize,
    /// Entry k is the first free block whose size has k leading zeros, or 0.
    lists: [usize; usize::BITS as usize],
}

impl<M> Heap<M> {
    pub const fn new(memory: M) -> Heap<M> {
        Heap { memory, top: 0, untouched: 0, occupied: 0, lists: [0; usize::BITS as usize] }
    }
}

impl<M: Memory> Heap<M> {
    /// `address` must be a multiple of [`ALIGN`].
    pub fn start_at(&mut self, address: usize) {
        self.top = address + WORD;
    }

    pub unsafe fn alloc(&mut self, layout: Layout) -> usize {
        if layout.align() <= ALIGN {
            return self.allocate(layout.size());
        }
        // The word below the aligned address leads back to the block.
        let padded = self.allocate(layout.size() + layout.align());
        if padded == 0 {
            return 0;
        }
        let aligned = (padded | (layout.align() - 1)) + 1;
        *word(aligned - WORD) = padded;
        aligned
    }

    pub unsafe fn alloc_zeroed(&mut self, layout: Layout) -> usize {
        let untouched = self.untouched;
        let address = self.alloc(layout);
        if address != 0 {
            self.clear(address, untouched.saturating_sub(address).min(layout.size()));
        }
        address
    }

    pub unsafe fn dealloc(&mut self, address: usize, layout: Layout) {
        self.free(if layout.align() <= ALIGN { address } else { *word(address - WORD) });
    }

    pub unsafe fn realloc(&mut self, address: usize, layout: Layout, size: usize) -> usize {
        if layout.align() <= ALIGN && self.resize(address - WORD, size) {
            return address;
        }
        let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
        if moved != 0 {
            self.move_bytes(address, moved, layout.size().min(size));
            self.dealloc(address, layout);
        }
        moved
    }

    #[inline(never)]
    unsafe fn clear(&mut self, start: usize, length: usize) {
        if length >= LARGE {
            self.memory.discard(start, length);
        } else {
            write_bytes(start as *mut u8, 0, length);
        }
    }

    #[inline(never)]
    unsafe fn move_bytes(&mut self, from: usize, to: usize, length: usize) {
        let mut done = 0;
        while length >= LARGE && length - done >= PIECE {
            copy_nonoverlapping((from + done) as *const u8, (to + done) as *mut u8, PIECE);
            self.memory.discard(from + done, PIECE);
            done += PIECE;
        }
        copy_nonoverlapping((from + done) as *const u8, (to + done) as *mut u8, length - done);
    }

    /// Takes a free block that is large enough, or else an empty one at the top, and resizes it.
    #[inline(never)]
    unsafe fn allocate(&mut self, bytes: usize) -> usize {
        let mut block = self.find(block_size(bytes));
        if block != 0 {
            unlink(block);
        } else if self.memory.reach(self.top + WORD) {
            block = self.top;
            *word(block) = 0;
        } else {
            return 0;
        }
        if self.resize(block, bytes) {
            block + WORD
        } else {
            0
        }
    }

    /// A free block of at least `size` bytes, or 0.
    unsafe fn find(&mut self, size: usize) -> usize {
        let mut list = list_of(size);
        let mut tries = MOST_TRIES;
        let mut block = self.lists[list];
        loop {
            if block != 0 && tries > 0 {
                if size_of(block) >= size {
                    return block;
                }
                (block, tries) = (*word(block + WORD), tries - 1);
                continue;
            }
            let larger = self.occupied & ((1 << list) - 1);
            if larger == 0 {
                return 0;
            }
            list = usize::BITS as usize - 1 - list_of(larger);
            (block, tries) = (self.lists[list], 1);
            if block == 0 {
                self.occupied ^= 1 << list;
            }
        }
    }

    /// Makes `block`, which is in use, hold `bytes` without moving it, if there is room.
    #[inline(never)]
    unsafe fn resize(&mut self, block: usize, bytes: usize) -> bool {
        let (mut size, wanted) = (size_of(block), block_size(bytes));
        let next = block + size;
        if next == self.top {
            match block.checked_add(wanted) {
                Some(end) if self.memory.reach(end) => self.top = end,
                _ => return false,
            }
            self.untouched = self.untouched.max(self.top);
            size = wanted;
        } else if size < wanted {
            size += size_of(next);
            if *word(next) & FREE == 0 || size < wanted {
                return false;
            }
            unlink(next);
        }
        let spare = size - wanted;
        *word(block) = *word(block) & AFTER_FREE | size;
        if spare >= SMALLEST_BLOCK {
            *word(block) -= spare;
            *word(block + wanted) = spare;
            self.free(block + wanted + WORD);
        }
        true
    }

    #[inline(never)]
    unsafe fn free(&mut self, address: usize) {
        let mut block = address - WORD;
        let mut end = block + size_of(block);
        if *word(block) & AFTER_FREE != 0 {
            block -= *word(block - WORD);
            unlink(block);
        }
        if end == self.top {
            self.top = block;
            return;
        }
        if *word(end) & FREE != 0 {
            unlink(end);
            end += size_of(end);
        }
        let size = end - block;
        *word(block) = size | FREE;
        *word(end - WORD) = size;
        *word(end) |= AFTER_FREE;

        let list = list_of(size);
        self.occupied |= 1 << list;
        let head = ::std::ptr::addr_of_mut!(self.lists[list]) as usize;
        link(block + WORD, *word(head));
        link(head, block);
    }
}

fn word(address: usize) -> *mut usize {
    address as *mut usize
}

unsafe fn size_of(block: usize) -> usize {
    *word(block) & !(FREE | AFTER_FREE)
}

/// The size of the smallest block that holds `bytes`.
fn block_size(bytes: usize) -> usize {
    ((bytes + WORD + ALIGN - 1) & !(ALIGN - 1)).max(SMALLEST_BLOCK)
}

fn list_of(size: usize) -> usize {
    (size.leading_zeros() % usize::BITS) as usize
}

/// Makes the word at `pointer` lead to `block`, which may be 0, and `block` lead back to it.
unsafe fn link(pointer: usize, block: usize) {
    *word(pointer) = block;
    if block != 0 {
        *word(block + 2 * WORD) = pointer;
    }
}

/// Takes a free block out of its list. The caller rewrites its header.
#[inline(never)]
unsafe fn unlink(block: usize) {
    link(*word(block + 2 * WORD), *word(block + WORD));
    *word(block + size_of(block)) &= !AFTER_FREE;
}
