//! What the Lua module's compiled code rests on: a way to stop at once, a heap with a limit, and a fast `memcmp`.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};

use super::allocator::ALLOCATOR;
use crate::script::Limit;
use crate::script::lua::counter::{self, BYTES_LEFT};
use crate::script::lua::region;

/// The code that `scripts/build/counter.js` adds calls this.
#[unsafe(no_mangle)]
extern "C" fn out_of_steps() -> ! {
    stop(Limit::Steps)
}

fn stop(limit: Limit) -> ! {
    wasm_bindgen::throw_str(limit.complaint())
}

#[global_allocator]
static HEAP: LimitedHeap = LimitedHeap;

/// The allocator's work depends on the gaps that earlier scripts left, so each request has a fixed price.
struct LimitedHeap;

impl LimitedHeap {
    /// It also pays for giving the block back.
    const STEPS_PER_REQUEST: usize = 30;
    const BYTES_PER_STEP: usize = 32;

    #[inline]
    fn take(size: usize, request: impl FnOnce() -> *mut u8) -> *mut u8 {
        BYTES_LEFT.set(BYTES_LEFT.get().saturating_sub_unsigned(size as u32));
        let block = if BYTES_LEFT.get() < 0 { std::ptr::null_mut() } else { counter::paused(request) };
        if block.is_null() {
            stop(Limit::Heap);
        }
        counter::set_steps_left(counter::steps_left() - (Self::STEPS_PER_REQUEST + size / Self::BYTES_PER_STEP) as i32);
        block
    }

    #[inline]
    fn give_back(size: usize) {
        BYTES_LEFT.set(BYTES_LEFT.get().saturating_add_unsigned(size as u32));
    }
}

// SAFETY: every request is passed on as it came.
unsafe impl GlobalAlloc for LimitedHeap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        Self::take(layout.size(), || unsafe { RegionFirst.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        Self::give_back(layout.size());
        Self::take(size, || unsafe {
            if region::holds(block) {
                RegionFirst.realloc(block, layout, size)
            } else {
                ALLOCATOR.realloc(block, layout, size)
            }
        })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        Self::give_back(layout.size());
        counter::paused(|| unsafe { RegionFirst.dealloc(block, layout) });
    }
}

struct RegionFirst;

// SAFETY: each block goes back to where it came from.
unsafe impl GlobalAlloc for RegionFirst {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        region::allocate(layout).unwrap_or_else(|| unsafe { ALLOCATOR.alloc(layout) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if region::holds(block) { region::release_block() } else { unsafe { ALLOCATOR.dealloc(block, layout) } }
    }
}

/// Replaces Rust's, which reads a byte at a time. `rilua` hashes only 32 bytes of a string, so it compares each new
/// payload with all the similar ones before it.
#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(left: *const u8, right: *const u8, length: usize) -> i32 {
    let mut at = 0;
    // SAFETY: the caller gives two runs of `length` bytes, and nothing is read beyond them.
    unsafe {
        let word = |bytes: *const u8, at: usize| bytes.add(at).cast::<u128>().read_unaligned();
        while at + size_of::<u128>() <= length && word(left, at) == word(right, at) {
            at += size_of::<u128>();
        }
        while at < length && *left.add(at) == *right.add(at) {
            at += 1;
        }
        if at < length { i32::from(*left.add(at)) - i32::from(*right.add(at)) } else { 0 }
    }
}
