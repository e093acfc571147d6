//! `table`.

use rilua::RustFn;
use rilua::stdlib::table::{tab_foreach, tab_foreachi, tab_getn, tab_maxn, tab_setn, tab_sort};

use crate::script::lua::sandbox::{readable_argument, writable_argument};
use crate::script::lua::state::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("concat", concat),
    ("foreach", |lua| for_each(lua, tab_foreach)),
    ("foreachi", |lua| for_each(lua, tab_foreachi)),
    ("getn", |lua| lua.table_argument(1).and_then(|_| tab_getn(lua))),
    ("insert", insert),
    ("maxn", |lua| lua.table_argument(1).and_then(|_| tab_maxn(lua))),
    ("remove", remove),
    ("setn", |lua| lua.table_argument(1).and_then(|_| tab_setn(lua))),
    ("sort", sort),
];

fn key(index: i64) -> Val {
    Val::Num(index as f64)
}

fn concat(lua: &mut LuaState) -> LuaResult<u32> {
    let separator = lua.opt_string(2)?.unwrap_or_default();
    let table = lua.table_argument(1)?;
    let (first, last) = (lua.int_argument(3, Some(1))?, lua.int_argument(4, Some(lua.length(table)))?);
    let mut joined = Vec::new();
    for index in first..=last {
        let value = lua.item(table, index);
        let invalid = || format!("invalid value ({}) at index {index} in table for 'concat'", value.type_name());
        joined.extend_from_slice(&lua.text_of(value).ok_or_else(|| runtime_error(invalid()))?);
        joined.extend_from_slice(if index < last { &separator } else { &[] });
    }
    lua.give_string(&joined)
}

fn for_each(lua: &mut LuaState, visit_each: RustFn) -> LuaResult<u32> {
    let table = readable_argument(lua, 1)?;
    let Val::Function(_) = lua.argument(2) else { return Err(lua.type_error(2, "function")) };
    lua.stack_set(lua.base, Val::Table(table));
    visit_each(lua)
}

fn insert(lua: &mut LuaState) -> LuaResult<u32> {
    let table = writable_argument(lua, 1)?;
    let end = lua.length(table) + 1;
    let place = match lua.argument_count() {
        2 => end,
        3 => lua.int_argument(2, None)?,
        _ => return Err(runtime_error("wrong number of arguments to 'insert'")),
    };
    (place..end).rev().try_for_each(|index| lua.set(table, key(index + 1), lua.item(table, index)))?;
    lua.set(table, key(place), lua.argument(lua.argument_count())).map(|()| 0)
}

fn remove(lua: &mut LuaState) -> LuaResult<u32> {
    let table = writable_argument(lua, 1)?;
    let last = lua.length(table);
    let place = lua.int_argument(2, Some(last))?;
    if !(1..=last).contains(&place) {
        return Ok(0);
    }
    let removed = lua.item(table, place);
    (place..last).try_for_each(|index| lua.set(table, key(index), lua.item(table, index + 1)))?;
    lua.set(table, key(last), Val::Nil)?;
    lua.give(&[removed])
}

fn sort(lua: &mut LuaState) -> LuaResult<u32> {
    let table = writable_argument(lua, 1)?;
    let order = match lua.argument(2) {
        Val::Nil => lua.function(is_less, &[]),
        order @ Val::Function(_) => order,
        _ => return Err(lua.type_error(2, "function")),
    };
    lua.top = lua.base;
    lua.give(&[Val::Table(table), order])?;
    tab_sort(lua)
}

/// The default order, with Lua's words for what cannot be compared.
fn is_less(lua: &mut LuaState) -> LuaResult<u32> {
    let (a, b) = (lua.argument(1), lua.argument(2));
    if a.type_name() == b.type_name() && matches!(a, Val::Nil | Val::Bool(_) | Val::Function(_)) {
        return Err(runtime_error(format!("attempt to compare two {} values", a.type_name())));
    }
    let is_less = lua.api_lessthan(a, b).map_err(|error| match error.to_string().as_str() {
        "attempt to compare table with table" => runtime_error("attempt to compare two table values"),
        _ => error,
    })?;
    lua.give(&[Val::Bool(is_less)])
}
