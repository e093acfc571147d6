//! The globals that a script sees, and their protection.
//!
//! `rilua` has no read-only tables. So a script gets empty stand-ins, whose metatables read from the real tables and
//! refuse to write. The registry maps each stand-in to its contents.

use rilua::vm::metatable::{TMS, type_tag};

use super::library::{base, bit, coroutines, json, math, msgpack, redis, strings, structs, tables};
use super::needs::Needs;
use super::state::prelude::*;

const READ_ONLY: &str = "Attempt to modify a readonly table";

const LIBRARIES: [(&str, Functions, Constants); 10] = [
    ("string", strings::FUNCTIONS, &[]),
    ("table", tables::FUNCTIONS, &[]),
    ("math", math::FUNCTIONS, math::CONSTANTS),
    ("coroutine", coroutines::FUNCTIONS, &[]),
    ("os", &[("clock", clock)], &[]),
    ("bit", bit::FUNCTIONS, &[]),
    ("cjson", json::FUNCTIONS, json::CONSTANTS),
    ("cmsgpack", msgpack::FUNCTIONS, msgpack::CONSTANTS),
    ("struct", structs::FUNCTIONS, &[]),
    ("redis", redis::FUNCTIONS, redis::CONSTANTS),
];
const BASE_CONSTANTS: Constants = &[("_G", |lua| Val::Table(lua.global)), ("_VERSION", |lua| lua.string(b"Lua 5.1"))];
const ARGUMENT_LISTS: [&str; 2] = ["KEYS", "ARGV"];

/// Leaves out what the script cannot reach.
pub fn furnish(lua: &mut LuaState, needs: &Needs) -> LuaResult<()> {
    let is_needed = |name: &str| needs.global(name) || name == "next" && needs.global("pairs");
    let globals = library(lua, base::FUNCTIONS, BASE_CONSTANTS, &is_needed)?;
    // Any string leads to all of `string`, and so does its metatable.
    let shows_string = needs.global("string") || needs.global("getmetatable");
    for (name, functions, constants) in LIBRARIES.into_iter().filter(|(name, ..)| !redis::is_withheld(name)) {
        let is_whole = if name == "string" { shows_string } else { needs.whole(name) };
        if is_whole {
            let contents = library(lua, functions, constants, &|_| true)?;
            let stand_in = stand_in_for(lua, contents)?;
            lua.set_field(globals, name, Val::Table(stand_in))?;
        } else if needs.global(name) {
            let contents = library(lua, functions, constants, &|field| needs.field(name, field))?;
            lua.set_field(globals, name, Val::Table(contents))?;
        }
    }
    // Their places are made now, so that no run has to enlarge the table.
    for name in ARGUMENT_LISTS.into_iter().filter(|name| needs.global(name)) {
        lua.set_field(globals, name, Val::Bool(false))?;
    }

    let refuse = lua.function(refuse_missing_global, &[]);
    let on_missing = lua.record(&[("__index", refuse)])?;
    set_metatable(lua, globals, on_missing);
    protect(lua, lua.global, globals)?;

    let of_strings = if shows_string {
        let methods = lua.field(Val::Table(globals), "string");
        let contents = lua.record(&[("__index", methods)])?;
        let stand_in = stand_in_for(lua, contents)?;
        lua.record(&[("__index", methods), ("__metatable", Val::Table(stand_in))])?
    } else {
        let first_method = lua.function(first_string_method, &[]);
        lua.record(&[("__index", first_method)])?
    };
    set_metatable_of_strings(lua, of_strings);
    Ok(())
}

pub fn pass_arguments(lua: &mut LuaState, needs: &Needs, lists: [&[&[u8]]; 2]) -> LuaResult<()> {
    for (name, strings) in ARGUMENT_LISTS.into_iter().zip(lists).filter(|(name, _)| needs.global(name)) {
        let strings = strings.iter().map(|bytes| lua.string(bytes)).collect::<Vec<_>>();
        let list = lua.list(&strings)?;
        lua.set_field(contents_of(lua, lua.global), name, list)?;
    }
    Ok(())
}

/// Makes the methods of strings when a script first looks for one.
fn first_string_method(lua: &mut LuaState) -> LuaResult<u32> {
    let methods = library(lua, strings::FUNCTIONS, &[], &|_| true)?;
    let of_strings = lua.record(&[("__index", Val::Table(methods))])?;
    set_metatable_of_strings(lua, of_strings);
    lua.give(&[lua.get(methods, lua.argument(2))])
}

/// The table to read from, for functions that pass metatables by.
pub fn readable_argument(lua: &LuaState, place: usize) -> LuaResult<TableRef> {
    Ok(contents_of(lua, lua.table_argument(place)?))
}

/// The same for writing.
pub fn writable_argument(lua: &mut LuaState, place: usize) -> LuaResult<TableRef> {
    let table = lua.table_argument(place)?;
    if contents_of(lua, table) != table { Err(lua.throw_text(READ_ONLY.as_bytes())) } else { Ok(table) }
}

/// The table that a stand-in reads from. Any other is its own contents.
pub fn contents_of(lua: &LuaState, table: TableRef) -> TableRef {
    let registered = lua.table(table).metatable().map(|_| lua.get(lua.registry, Val::Table(table)));
    if let Some(Val::Table(contents)) = registered { contents } else { table }
}

fn library(
    lua: &mut LuaState,
    functions: Functions,
    constants: Constants,
    is_needed: &dyn Fn(&str) -> bool,
) -> LuaResult<TableRef> {
    let library = lua.new_table();
    for &(name, make) in constants.iter().filter(|(name, _)| is_needed(name)) {
        let constant = make(lua);
        lua.set_field(library, name, constant)?;
    }
    for &(name, function) in functions.iter().filter(|(name, _)| is_needed(name)) {
        let function = lua.function(function, &[]);
        lua.set_field(library, name, function)?;
    }
    Ok(library)
}

pub fn stand_in_for(lua: &mut LuaState, contents: TableRef) -> LuaResult<TableRef> {
    let stand_in = lua.new_table();
    protect(lua, stand_in, contents).map(|()| stand_in)
}

fn protect(lua: &mut LuaState, stand_in: TableRef, contents: TableRef) -> LuaResult<()> {
    let refuse = lua.function(|_| Err(runtime_error(READ_ONLY)), &[]);
    // What `getmetatable` gives must be read-only too, and the stand-in is.
    let fields = [("__index", Val::Table(contents)), ("__metatable", Val::Table(stand_in)), ("__newindex", refuse)];
    let metatable = lua.record(&fields)?;
    set_metatable(lua, stand_in, metatable);
    lua.set(lua.registry, Val::Table(stand_in), Val::Table(contents))
}

pub fn set_metatable(lua: &mut LuaState, table: TableRef, metatable: TableRef) {
    lua.gc.tables.get_mut(table).into_iter().for_each(|table| table.set_metatable(Some(metatable)));
}

fn set_metatable_of_strings(lua: &mut LuaState, metatable: TableRef) {
    let any_string = lua.gc.tm_name(TMS::Index).map_or(Val::Nil, Val::Str);
    lua.gc.type_metatables[type_tag(any_string)] = Some(metatable);
}

fn refuse_missing_global(lua: &mut LuaState) -> LuaResult<u32> {
    let Some(name) = lua.text_of(lua.argument(2)) else {
        return Err(runtime_error("Second argument to luaProtectedTableError must be a string or number"));
    };
    let name = String::from_utf8_lossy(&name).into_owned();
    if LIBRARIES.iter().any(|(library, ..)| *library == name) {
        redis::require(lua, &name)?;
    }
    Err(runtime_error(format!("Script attempted to access nonexistent global variable '{name}'")))
}

/// The script's own running time, as if a step took 2 nanoseconds.
fn clock(lua: &mut LuaState) -> LuaResult<u32> {
    lua.give(&[Val::Num(f64::from(budget::used() / 500) / 1e6)])
}
