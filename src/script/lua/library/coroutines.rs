//! `coroutine`. Each coroutine runs under the hook, and goes on counting nested calls where its resumer stood.

use rilua::stdlib::coroutine::{co_create, co_resume, co_running, co_status, co_yield};
use rilua::vm::state::MAXCCALLS;

use super::base::raise_from;
use crate::script::lua::state::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("create", co_create),
    ("resume", resume),
    ("running", co_running),
    ("status", co_status),
    ("wrap", wrap),
    ("yield", co_yield),
];

fn resume(lua: &mut LuaState) -> LuaResult<u32> {
    let Val::Thread(coroutine) = lua.argument(1) else { return Err(lua.arg_error(1, "coroutine expected")) };
    if lua.call_depth + 2 >= MAXCCALLS {
        let message = lua.string(b"C stack overflow");
        return lua.give(&[Val::Bool(false), message]);
    }
    if let Some(thread) = lua.gc.threads.get_mut(coroutine) {
        (thread.hook, thread.call_depth) = (lua.hook.clone(), lua.call_depth + 1);
    }
    let results = co_resume(lua)?;
    budget::check().map(|()| results)
}

fn wrap(lua: &mut LuaState) -> LuaResult<u32> {
    co_create(lua)?;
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
