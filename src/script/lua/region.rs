//! Reuses a new Lua state by keeping a copy of its memory, since making one takes longer than a short script runs.
//!
//! During a script, the Lua module's allocator first hands out one fixed region, block after block. So a new state is
//! the start of that region, and copying those bytes back gives the very same state, whatever the last script did to it.

#![allow(unsafe_code)]

use std::alloc::Layout;
use std::cell::{Cell, OnceCell};
use std::hint::black_box;
use std::mem::{ManuallyDrop, MaybeUninit};
use std::{ptr, slice};

use rilua::vm::state::LuaState;

use super::counter;

const SIZE: usize = 1 << 20;

static mut REGION: [MaybeUninit<u8>; SIZE] = [MaybeUninit::uninit(); SIZE];

thread_local! {
    /// It closes at the script's end, or at the first block that does not fit.
    static IS_OPEN: Cell<bool> = const { Cell::new(false) };
    static USED_BYTES: Cell<usize> = const { Cell::new(0) };
    static LIVE_BLOCKS: Cell<usize> = const { Cell::new(0) };
}

fn start() -> *mut MaybeUninit<u8> {
    (&raw mut REGION).cast()
}

#[inline]
pub fn allocate(layout: Layout) -> Option<*mut u8> {
    let offset = (start().addr() + USED_BYTES.get()).next_multiple_of(layout.align()) - start().addr();
    IS_OPEN.set(IS_OPEN.get() && offset + layout.size() <= SIZE);
    IS_OPEN.get().then(|| {
        USED_BYTES.set(offset + layout.size());
        LIVE_BLOCKS.set(LIVE_BLOCKS.get() + 1);
        start().wrapping_add(offset).cast()
    })
}

#[inline]
pub fn holds(block: *mut u8) -> bool {
    block.addr().wrapping_sub(start().addr()) < SIZE
}

/// Its bytes are not used again before the next script.
#[inline]
pub fn release_block() {
    LIVE_BLOCKS.set(LIVE_BLOCKS.get() - 1);
}

fn open(used_bytes: usize, live_blocks: usize) {
    assert!(LIVE_BLOCKS.replace(live_blocks) == 0, "something has outlived its script");
    USED_BYTES.set(used_bytes);
    IS_OPEN.set(true);
}

/// Makes a state once, and gives it out again and again. One that is too large for the region is made each time.
#[derive(Default)]
pub struct Reused(OnceCell<Option<Image>>);

impl Reused {
    /// `make` must give a state that owns all that it points to, so one without Lua functions, which share their code.
    pub fn with_state<T>(&self, make: impl Fn() -> LuaState, work: impl FnOnce(&mut LuaState) -> T) -> T {
        let mut lua =
            counter::paused(|| self.0.get_or_init(|| Image::of(&make)).as_ref().map_or_else(&make, Image::restore));
        let result = work(&mut lua);
        IS_OPEN.set(false);
        result
    }
}

struct Image {
    bytes: Box<[MaybeUninit<u8>]>,
    live_blocks: usize,
    /// Its pointers are good only while the region holds `bytes`.
    state: ManuallyDrop<LuaState>,
}

// The compiler does not know that blocks lie in the region. `black_box` keeps their reads and writes in order.
impl Image {
    fn of(make: impl Fn() -> LuaState) -> Option<Self> {
        open(0, 0);
        let state = black_box(black_box(&make as &dyn Fn() -> LuaState)());
        IS_OPEN.replace(false).then(|| Self {
            // SAFETY: the bytes are within the region, and nothing writes to it meanwhile.
            bytes: unsafe { slice::from_raw_parts(start(), USED_BYTES.get()) }.into(),
            live_blocks: LIVE_BLOCKS.take(),
            state: ManuallyDrop::new(state),
        })
    }

    fn restore(&self) -> LuaState {
        open(self.bytes.len(), self.live_blocks);
        // SAFETY: `open` has checked that nobody has a block in the region. All of the state's blocks are back in their
        // places, and the copy is their only owner.
        unsafe {
            ptr::copy_nonoverlapping(self.bytes.as_ptr(), start(), self.bytes.len());
            black_box(ptr::read(&*self.state))
        }
    }
}
