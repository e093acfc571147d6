//! A collection of garbage, and what it costs.

use rilua::vm::closure::Closure;
use rilua::vm::metatable::TMS;
use rilua::vm::proto::Proto;

use super::collisions;
use super::state::prelude::*;

/// Gives the bytes that are left. `rilua` loses count of those that it frees, so they are measured afresh.
pub fn collect(lua: &mut LuaState, live_bytes_before: usize) -> LuaResult<usize> {
    let gc = &lua.gc;
    let slots = gc.string_arena.capacity() + gc.tables.capacity() + gc.closures.capacity() + gc.upvalues.capacity();
    budget::charge(slots as usize * 4 + live_bytes_before / 64)?;
    charge_repeated_reading(lua)?;
    let kept = lua.function(|_| Ok(0), &collisions::removed_keys(lua));
    lua.push(kept);
    lua.full_gc()?;
    lua.pop();
    let gc = &lua.gc;
    Ok(gc.estimate_memory()
        + gc.string_arena.iter().map(|(_, string, _)| string.len()).sum::<usize>()
        + gc.tables.iter().map(|(_, table, _)| table.estimated_memory()).sum::<usize>()
        + gc.threads.iter().map(|(_, thread, _)| thread.stack.len() * SLOT_BYTES).sum::<usize>())
}

/// `rilua` reads shared code again for each closure, and a shared `__mode` for each table.
fn charge_repeated_reading(lua: &LuaState) -> LuaResult<()> {
    for (_, closure, _) in &lua.gc.closures {
        if let Closure::Lua(closure) = closure {
            charge_constants(&closure.proto)?;
        }
    }
    let name = lua.gc.tm_name(TMS::Mode).map_or(Val::Nil, Val::Str);
    for metatable in lua.gc.tables.iter().filter_map(|(_, table, _)| table.metatable()) {
        if let Val::Str(mode) = lua.get(metatable, name) {
            budget::charge(lua.bytes(mode).len() / 8)?;
        }
    }
    Ok(())
}

fn charge_constants(code: &Proto) -> LuaResult<()> {
    budget::charge(code.protos.len() + code.constants.len() / 8)?;
    code.protos.iter().try_for_each(|inner| charge_constants(inner))
}
