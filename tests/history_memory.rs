//! History's limit holds for the memory that it really takes. This test is alone here, since it counts allocations.

#![cfg(not(target_arch = "wasm32"))]
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use listscope::Engine;

struct Counting(AtomicUsize);

#[global_allocator]
static LIVE_BYTES: Counting = Counting(AtomicUsize::new(0));

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.0.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(block, layout) }
    }
}

#[test]
fn a_client_that_was_busy_long_ago_gives_its_lane_back() {
    let mut engine = Engine::default();
    engine.watch();
    for name in ["early", "late"] {
        engine.run(&format!("@client {name}\nsleep 1ms\nPING\n@end\n@wait 50m\n@pause {name}")).unwrap();
        assert!(engine.frame().timeline.dropped);
        let megabytes = LIVE_BYTES.0.load(Relaxed) >> 20;
        assert!(megabytes <= 256, "{megabytes} MB after {name}");
    }
}
