//! The standard allocator grows wasm memory by one page at a time, and each growth costs a JavaScript engine as much
//! as thousands of commands. This one grows it by an eighth.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::wasm32::memory_size;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

const PAGE: usize = 64 << 10;

struct GrowingAhead {
    known_pages: AtomicUsize,
}

#[global_allocator]
static ALLOCATOR: GrowingAhead = GrowingAhead { known_pages: AtomicUsize::new(0) };

impl GrowingAhead {
    #[inline]
    fn notice_growth(&self) {
        if memory_size(0) != self.known_pages.load(Relaxed) {
            self.grow_ahead();
        }
    }

    #[cold]
    fn grow_ahead(&self) {
        // Once freed, the reserve stays with the allocator.
        let Ok(reserve) = Layout::array::<u8>((memory_size(0) / 8).max(4) * PAGE) else { return };
        // SAFETY: the layout is not empty, and what is freed was just allocated with it.
        unsafe {
            let block = std::hint::black_box(System.alloc(reserve));
            if !block.is_null() {
                System.dealloc(block, reserve);
            }
        }
        self.known_pages.store(memory_size(0), Relaxed);
    }
}

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for GrowingAhead {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = unsafe { System.alloc(layout) };
        self.notice_growth();
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let block = unsafe { System.realloc(block, layout, size) };
        self.notice_growth();
        block
    }
}
