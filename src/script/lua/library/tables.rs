//! `table`.

use crate::script::lua::sandbox::{readable_argument, writable_argument};
use crate::script::lua::state::prelude::*;
use crate::script::lua::{access, collisions};

pub const FUNCTIONS: Functions = &[
    ("concat", concat),
    ("foreach", |lua| for_each(lua, |lua, table| lua.entries(table))),
    ("foreachi", |lua| for_each(lua, items)),
    ("getn", |lua| lua.give(&[key(lua.length(lua.table_argument(1)?))])),
    ("insert", insert),
    ("maxn", greatest_index),
    ("remove", remove),
    ("setn", |lua| lua.table_argument(1).and(Err(runtime_error("'setn' is obsolete")))),
    ("sort", sort),
];

fn key(index: i64) -> Val {
    Val::Num(index as f64)
}

fn items(lua: &LuaState, table: TableRef) -> LuaResult<Vec<(Val, Val)>> {
    (1..=lua.length(table)).map(|index| budget::charge(8).map(|()| (key(index), lua.item(table, index)))).collect()
}

fn concat(lua: &mut LuaState) -> LuaResult<u32> {
    let separator = lua.opt_string(2)?.unwrap_or_default();
    budget::charge_bytes(separator.len())?;
    let table = lua.table_argument(1)?;
    let (first, last) = (lua.int_argument(3, Some(1))?, lua.int_argument(4, Some(lua.length(table)))?);
    let mut joined = Vec::new();
    for index in first..=last {
        let value = lua.item(table, index);
        let invalid = || format!("invalid value ({}) at index {index} in table for 'concat'", value.type_name());
        budget::charge(value.as_number().map_or(0, |_| STEPS_PER_NUMBER))?;
        budget::append(&mut joined, &lua.text_of(value).ok_or_else(|| runtime_error(invalid()))?)?;
        budget::append(&mut joined, if index < last { &separator } else { &[] })?;
    }
    lua.give_string(&joined)
}

fn for_each(lua: &mut LuaState, entries: impl Fn(&LuaState, TableRef) -> LuaResult<Vec<(Val, Val)>>) -> LuaResult<u32> {
    let table = readable_argument(lua, 1)?;
    let visit @ Val::Function(_) = lua.argument(2) else { return Err(lua.type_error(2, "function")) };
    let keys: Vec<_> = entries(lua, table)?.into_iter().map(|(key, _)| key).collect();
    let kept_from_collection = lua.list(&keys)?;
    lua.push(kept_from_collection);
    for key in keys {
        let result = lua.call(visit, &[key, lua.get(table, key)])?;
        if !result.is_nil() {
            return lua.give(&[result]);
        }
    }
    Ok(0)
}

fn greatest_index(lua: &mut LuaState) -> LuaResult<u32> {
    let entries = lua.entries(lua.table_argument(1)?)?;
    lua.give(&[Val::Num(entries.iter().filter_map(|(key, _)| key.as_number()).fold(0.0, f64::max))])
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

/// `rilua`'s sort, which leaves equal items in the order that Lua does, with a charge for each comparison.
fn sort(lua: &mut LuaState) -> LuaResult<u32> {
    let table = writable_argument(lua, 1)?;
    let order @ (Val::Nil | Val::Function(_)) = lua.argument(2) else { return Err(lua.type_error(2, "function")) };
    let metered_order = lua.function(is_less, &[order, Val::Table(table)]);
    budget::charge(access::length_steps(lua, table))?;
    lua.top = lua.base;
    lua.give(&[Val::Table(table), metered_order])?;
    rilua::stdlib::table::tab_sort(lua)
}

fn is_less(lua: &mut LuaState) -> LuaResult<u32> {
    let (order, a, b) = (lua.upvalues()[0], lua.argument(1), lua.argument(2));
    if let Val::Table(table) = lua.upvalues()[1] {
        budget::charge(4 * collisions::steps_per_lookup(lua, table))?;
    }
    let verdict = if order.is_nil() {
        super::charge_arguments(lua)?;
        if a.type_name() == b.type_name() && matches!(a, Val::Nil | Val::Bool(_) | Val::Function(_)) {
            return Err(runtime_error(format!("attempt to compare two {} values", a.type_name())));
        }
        Val::Bool(lua.api_lessthan(a, b).map_err(|error| match error.to_string().as_str() {
            "attempt to compare table with table" => runtime_error("attempt to compare two table values"),
            _ => error,
        })?)
    } else {
        lua.call(order, &[a, b])?
    };
    lua.give(&[verdict])
}
