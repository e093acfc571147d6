//! What interrupts a script now and then, to charge for its instructions and to collect its garbage.

use rilua::vm::state::{HookState, MASK_COUNT};

use super::collector;
use super::state::prelude::*;

/// Few enough that a loop over large strings is collected before it fills the heap.
const INSTRUCTIONS: i32 = 64;
/// The Lua module's counter sees one round of the interpreter's loop, which is less than an instruction takes.
const STEPS_PER_INSTRUCTION: u64 = if cfg!(feature = "lua-module") { 4 } else { 8 };

pub fn attach(lua: &mut LuaState) {
    collector::take_over(lua);
    lua.hook = HookState {
        hook_func: lua.function(interrupt, &[]),
        hook_mask: MASK_COUNT,
        base_hook_count: INSTRUCTIONS,
        hook_count: INSTRUCTIONS,
        ..HookState::new()
    };
}

fn interrupt(lua: &mut LuaState) -> LuaResult<u32> {
    budget::charge(INSTRUCTIONS as u64 * STEPS_PER_INSTRUCTION)?;
    collector::collect_if_due(lua).map(|()| 0)
}
