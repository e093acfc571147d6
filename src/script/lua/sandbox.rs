//! The globals that a script sees, and their protection.
//!
//! `rilua` has no read-only tables. So a script gets empty stand-ins, whose metatables read from the real tables and
//! refuse to write. The registry maps each stand-in to its contents.

use rilua::vm::metatable::type_tag;

use super::library::{base, bit, coroutines, json, math, redis, strings, tables};
use super::state::prelude::*;
use crate::protocol::Error;

const READ_ONLY: &str = "Attempt to modify a readonly table";
const LEFT_OUT: [&[u8]; 2] = [b"cmsgpack", b"struct"];

pub fn furnish(lua: &mut LuaState, keys: &[Vec<u8>], arguments: &[Vec<u8>]) -> LuaResult<()> {
    let version = lua.string(b"Lua 5.1")?;
    let globals = library(lua, base::FUNCTIONS, &[("_G", Val::Table(lua.global)), ("_VERSION", version)])?;
    let redis_constants = redis::constants(lua)?;
    let libraries: [(_, _, &[_]); 8] = [
        ("string", strings::FUNCTIONS, &[]),
        ("table", tables::FUNCTIONS, &[]),
        ("math", math::FUNCTIONS, math::CONSTANTS),
        ("coroutine", coroutines::FUNCTIONS, &[]),
        ("os", &[("clock", clock)], &[]),
        ("bit", bit::FUNCTIONS, &[]),
        ("cjson", json::FUNCTIONS, &[("null", json::NULL)]),
        ("redis", redis::FUNCTIONS, &redis_constants),
    ];
    for (name, functions, constants) in libraries {
        let contents = library(lua, functions, constants)?;
        let stand_in = lua.new_table()?;
        protect(lua, stand_in, contents)?;
        lua.set_field(globals, name, Val::Table(stand_in))?;
    }
    for (name, strings) in [("KEYS", keys), ("ARGV", arguments)] {
        let strings = strings.iter().map(|bytes| lua.string(bytes)).collect::<LuaResult<Vec<_>>>()?;
        let list = lua.list(&strings)?;
        lua.set_field(globals, name, list)?;
    }

    let on_missing = library(lua, &[("__index", refuse_missing_global)], &[])?;
    set_metatable(lua, globals, on_missing);
    protect(lua, lua.global, globals)?;

    let methods = lua.field(Val::Table(globals), "string");
    let (contents, stand_in) = (lua.record(&[("__index", methods)])?, lua.new_table()?);
    protect(lua, stand_in, contents)?;
    let of_strings = lua.record(&[("__index", methods), ("__metatable", Val::Table(stand_in))])?;
    lua.gc.type_metatables[type_tag(version)] = Some(of_strings);
    Ok(())
}

/// The table to read from, for functions that pass metatables by.
pub fn readable_argument(lua: &LuaState, place: usize) -> LuaResult<TableRef> {
    let table = lua.table_argument(place)?;
    Ok(contents_of(lua, table).unwrap_or(table))
}

/// The same for writing.
pub fn writable_argument(lua: &mut LuaState, place: usize) -> LuaResult<TableRef> {
    let table = lua.table_argument(place)?;
    if contents_of(lua, table).is_some() { Err(lua.throw_text(READ_ONLY.as_bytes())) } else { Ok(table) }
}

pub fn contents_of(lua: &LuaState, table: TableRef) -> Option<TableRef> {
    lua.table(table).metatable()?;
    if let Val::Table(contents) = lua.get(lua.registry, Val::Table(table)) { Some(contents) } else { None }
}

fn library(lua: &mut LuaState, functions: Functions, constants: &[(&str, Val)]) -> LuaResult<TableRef> {
    let library = lua.record(constants)?;
    for &(name, function) in functions {
        let function = lua.function(function, &[]);
        lua.set_field(library, name, function)?;
    }
    Ok(library)
}

fn protect(lua: &mut LuaState, stand_in: TableRef, contents: TableRef) -> LuaResult<()> {
    // What `getmetatable` gives must be read-only too, and the stand-in is.
    let fields = [("__index", Val::Table(contents)), ("__metatable", Val::Table(stand_in))];
    let metatable = library(lua, &[("__newindex", |_| Err(runtime_error(READ_ONLY)))], &fields)?;
    set_metatable(lua, stand_in, metatable);
    lua.set(lua.registry, Val::Table(stand_in), Val::Table(contents))
}

fn set_metatable(lua: &mut LuaState, table: TableRef, metatable: TableRef) {
    lua.gc.tables.get_mut(table).into_iter().for_each(|table| table.set_metatable(Some(metatable)));
}

fn refuse_missing_global(lua: &mut LuaState) -> LuaResult<u32> {
    let Some(name) = lua.text_of(lua.argument(2)) else {
        return Err(runtime_error("Second argument to luaProtectedTableError must be a string or number"));
    };
    budget::charge(name.len())?;
    let (is_real, name) = (LEFT_OUT.contains(&&*name), String::from_utf8_lossy(&name).into_owned());
    if is_real {
        return Err(redis::raise(lua, &Error::left_out(&name)));
    }
    Err(runtime_error(format!("Script attempted to access nonexistent global variable '{name}'")))
}

/// The script's own running time, as if a step took 25 nanoseconds.
fn clock(lua: &mut LuaState) -> LuaResult<u32> {
    lua.give(&[Val::Num((budget::used() / 40) as f64 / 1e6)])
}
