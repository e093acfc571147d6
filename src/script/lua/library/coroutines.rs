//! `coroutine`. Each coroutine runs under the meter, and goes on counting nested calls where its resumer stood.

use rilua::stdlib::coroutine::{co_create, co_resume, co_running, co_status, co_yield};
use rilua::vm::state::MAXCCALLS;

use super::base::raise_from;
use crate::script::lua::state::prelude::*;
use crate::script::lua::{collisions, meter};

pub const FUNCTIONS: Functions = &[
    ("create", create),
    ("resume", resume),
    ("running", co_running),
    ("status", co_status),
    ("wrap", wrap),
    ("yield", co_yield),
];

fn create(lua: &mut LuaState) -> LuaResult<u32> {
    budget::charge(40)?;
    meter::allocate(lua, 1024)?;
    co_create(lua)
}

fn resume(lua: &mut LuaState) -> LuaResult<u32> {
    let Val::Thread(coroutine) = lua.argument(1) else { return Err(lua.arg_error(1, "coroutine expected")) };
    if lua.call_depth + 2 >= MAXCCALLS {
        let message = lua.string(b"C stack overflow")?;
        return lua.give(&[Val::Bool(false), message]);
    }
    let (mut slots, mut upvalues) = (0, lua.open_upvalues.len());
    if let Some(thread) = lua.gc.threads.get_mut(coroutine) {
        (thread.hook, thread.call_depth) = (lua.hook.clone(), lua.call_depth + 1);
        (slots, upvalues) = (thread.stack.len(), upvalues + thread.suspended_upvals.len());
    }
    // A switch compares the open upvalues with each other.
    budget::charge(40 + upvalues.saturating_mul(upvalues + 32) / 16)?;
    let results = co_resume(lua)?;
    if let Some(thread) = lua.gc.threads.get(coroutine) {
        // The meter's stride goes on across both switches, or a script could choose which instructions it sees.
        lua.hook.hook_count = thread.hook.hook_count;
        meter::allocate(lua, thread.stack.len().saturating_sub(slots) * SLOT_BYTES)?;
    }
    meter::note_jump(lua);
    let has_failed = !lua.stack_get(lua.top - results as usize).is_truthy();
    budget::charge(results as usize + if has_failed { collisions::steps_per_string() } else { 0 }).map(|()| results)
}

fn wrap(lua: &mut LuaState) -> LuaResult<u32> {
    create(lua)?;
    let coroutine = lua.pop();
    let function = lua.function(resume_wrapped, &[coroutine]);
    lua.give(&[function])
}

fn resume_wrapped(lua: &mut LuaState) -> LuaResult<u32> {
    let coroutine = lua.upvalues()[0];
    lua.push(coroutine);
    lua.stack[lua.base..lua.top].rotate_right(1);
    let results = resume(lua)?;
    if lua.stack_get(lua.top - results as usize).is_truthy() {
        return Ok(results - 1);
    }
    let thrown = lua.pop();
    raise_from(lua, 1, thrown)
}
