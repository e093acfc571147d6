//! The steps and the heap that the running script has left.
//!
//! In the Lua module, a build step (`scripts/build/counter.js`) makes every loop, call and copy of the compiled code take
//! steps, and the allocator takes bytes. Any other build counts only Lua's instructions and the commands that it calls.

use std::cell::Cell;

pub use steps::{set_steps_left, steps_left};

/// What is left while nothing is being counted.
pub const PLENTY: i32 = i32::MAX;

thread_local! {
    pub static BYTES_LEFT: Cell<i32> = const { Cell::new(PLENTY) };
}

/// Counts `work` against an allowance of its own.
#[inline]
pub fn allowing<T>(steps: i32, bytes: i32, work: impl FnOnce() -> T) -> T {
    let before = (steps_left(), BYTES_LEFT.replace(bytes));
    set_steps_left(steps);
    let result = work();
    set_steps_left(before.0);
    BYTES_LEFT.set(before.1);
    result
}

/// Leaves out work whose amount depends on what earlier scripts left behind. The caller charges a fixed price instead.
#[inline]
pub fn paused<T>(work: impl FnOnce() -> T) -> T {
    allowing(PLENTY, PLENTY, work)
}

/// Every access is volatile, because the compiler does not see the code that the build step adds.
#[cfg(feature = "lua-module")]
#[allow(unsafe_code)]
mod steps {
    #[unsafe(no_mangle)]
    static mut STEPS_LEFT: i32 = super::PLENTY;

    #[inline]
    pub fn steps_left() -> i32 {
        // SAFETY: the module has one thread, and nothing holds a reference to the counter.
        unsafe { (&raw const STEPS_LEFT).read_volatile() }
    }

    #[inline]
    pub fn set_steps_left(steps: i32) {
        // SAFETY: as above.
        unsafe { (&raw mut STEPS_LEFT).write_volatile(steps) }
    }
}

#[cfg(not(feature = "lua-module"))]
mod steps {
    use std::cell::Cell;

    thread_local! {
        static STEPS_LEFT: Cell<i32> = const { Cell::new(super::PLENTY) };
    }

    pub fn steps_left() -> i32 {
        STEPS_LEFT.get()
    }

    pub fn set_steps_left(steps: i32) {
        STEPS_LEFT.set(steps);
    }
}
