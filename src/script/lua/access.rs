//! What it costs to reach into a table.

use std::iter::successors;

use rilua::vm::metatable::{MAXTAGLOOP, TMS};

use super::collisions;
use super::state::prelude::*;

/// A value, and all that its metatables pass an access on to.
pub fn handlers(lua: &LuaState, value: Val, event: TMS) -> impl Iterator<Item = Val> {
    let handler = move |&value: &Val| {
        let Val::Table(table) = value else { return None };
        let metatable = lua.table(lua.table(table).metatable()?);
        Some(metatable.get_str(lua.gc.tm_name(event)?, &lua.gc.string_arena)).filter(|handler| !handler.is_nil())
    };
    successors(Some(value), handler).take(MAXTAGLOOP)
}

/// For looking for a key in each of the [`handlers`].
pub fn steps(lua: &LuaState, value: Val, event: TMS) -> usize {
    let lookup = |handler| if let Val::Table(table) = handler { collisions::steps_per_lookup(lua, table) } else { 0 };
    handlers(lua, value, event).map(|handler| 2 + lookup(handler)).sum::<usize>() - 2
}

/// Past the array, the length is found by doubling and halving. If the doubling overflows, it is found by counting.
pub fn length_steps(lua: &LuaState, table: TableRef) -> usize {
    let contents = lua.table(table);
    if contents.hash_node_count() == 0 || contents.array_slice().last().is_some_and(|last| last.is_nil()) {
        return 0;
    }
    let mut tries = successors(Some(contents.array_len() as u32 + 1), |index| index.checked_mul(2));
    let lookups = match tries.position(|index| contents.get_int(index.into()).is_nil()) {
        Some(doublings) => 1 + 3 * doublings,
        None => 128 + contents.array_len() + contents.hash_node_count() as usize,
    };
    lookups.saturating_mul(1 + 2 * collisions::steps_per_lookup(lua, table)) / 2
}

/// A new key's share in its table's next rehash. A table that is kept nearly full is rehashed for almost every key.
pub fn rehash_share(lua: &LuaState, table: TableRef, key: Val) -> usize {
    let (is_new, table) = (lua.get(table, key).is_nil(), lua.table(table));
    let (items, nodes) = (table.array_len(), table.hash_node_count().max(1));
    let is_item =
        key.as_number().is_some_and(|index| index.fract() == 0.0 && (1.0..=items as f64 + 1.0).contains(&index));
    if !is_new || is_item {
        return 0;
    }
    // The fewer nodes are free, the more tries it takes to hit one.
    let scattered = (0..nodes).map(|attempt| (attempt + budget::used() as u32).wrapping_mul(0x9e37_79b9) % nodes);
    let misses =
        scattered.take_while(|&node| table.hash_node_kv(node).is_some_and(|(_, value)| !value.is_nil())).count();
    (1 + misses).saturating_mul(2 + items / nodes as usize / 2)
}
