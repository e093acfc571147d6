//! When garbage is collected. `rilua` loses count of the bytes that it frees, and never collects after a library
//! function, so its own schedule is turned off.

use std::cell::Cell;

use super::state::prelude::*;

/// How much may be allocated between two collections.
const GARBAGE_BYTES: usize = 32 << 20;
/// What a value counts for on a stack, whatever the platform.
const SLOT_BYTES: usize = 16;

thread_local! {
    /// After the last collection.
    static LIVE_BYTES: Cell<usize> = const { Cell::new(0) };
}

pub fn take_over(lua: &mut LuaState) {
    LIVE_BYTES.set(0);
    lua.gc.gc_state.gc_threshold = usize::MAX;
}

pub fn collect_if_due(lua: &mut LuaState) -> LuaResult<()> {
    if lua.gc.total_alloc() > LIVE_BYTES.get() + GARBAGE_BYTES { collect(lua) } else { Ok(()) }
}

pub fn collect(lua: &mut LuaState) -> LuaResult<()> {
    lua.full_gc()?;
    let gc = &mut lua.gc;
    let live = gc.estimate_memory()
        + gc.string_arena.iter().map(|(_, string, _)| string.len()).sum::<usize>()
        + gc.tables.iter().map(|(_, table, _)| table.estimated_memory()).sum::<usize>()
        + gc.threads.iter().map(|(_, thread, _)| thread.stack.len() * SLOT_BYTES).sum::<usize>();
    LIVE_BYTES.set(live);
    (gc.gc_state.total_bytes, gc.gc_state.gc_threshold) = (live, usize::MAX);
    if live > Limit::LIVE_BYTES { Err(budget::exceed(Limit::LiveMemory)) } else { Ok(()) }
}
