//! Each growth of wasm memory costs a JavaScript engine as much as thousands of commands, so it grows by an eighth.

#![allow(unsafe_code)]

use std::alloc::Layout;
use std::arch::wasm32::{memory_grow, memory_size};
use std::ptr::NonNull;

use talc::base::Talc;
use talc::base::binning::Binning;
use talc::cell::TalcSyncCell;
use talc::source::Source;
use talc::wasm::WasmBinning;

const PAGE: usize = 64 << 10;

#[cfg_attr(not(feature = "lua-module"), global_allocator)]
pub static ALLOCATOR: TalcSyncCell<GrowingAhead, WasmBinning> = TalcSyncCell::new_wasm(GrowingAhead { end: None });

#[derive(Debug)]
pub struct GrowingAhead {
    end: Option<NonNull<u8>>,
}

// SAFETY: it allocates nothing itself.
unsafe impl Source for GrowingAhead {
    fn acquire<B: Binning>(talc: &mut Talc<Self, B>, layout: Layout) -> Result<(), ()> {
        let needed = layout.size() / PAGE + 2;
        let grow = |pages| Some(memory_grow(0, pages)).filter(|&first| first != usize::MAX).zip(Some(pages));
        let (first, pages) = grow(needed.max(memory_size(0) / 8)).or_else(|| grow(needed)).ok_or(())?;
        // The last byte is left out, since the end of a full memory has no address.
        let (start, size) = ((first * PAGE) as *mut u8, pages * PAGE - 1);
        // SAFETY: the new pages are nobody else's. Only this grows the memory, so they follow the heap's end.
        talc.source.end = match talc.source.end {
            Some(end) => Some(unsafe { talc.extend(end, start.wrapping_add(size)) }),
            None => unsafe { talc.claim(start, size) },
        };
        Ok(())
    }
}
