//! The global functions.

use rilua::stdlib::base::*;

use crate::script::lua::sandbox::{contents_of, readable_argument, writable_argument};
use crate::script::lua::state::prelude::*;
use crate::script::lua::{collector, compile, numerals};

pub const FUNCTIONS: Functions = &[
    ("assert", assert),
    ("collectgarbage", collect_garbage),
    ("error", error),
    ("gcinfo", |lua| lua.give(&[Val::Num((lua.gc.total_alloc() / 1024) as f64)])),
    ("getmetatable", lua_getmetatable),
    ("ipairs", |lua| lua.table_argument(1).and_then(|_| lua_ipairs(lua))),
    ("load", load),
    ("loadstring", load_string),
    ("next", next),
    ("pairs", pairs),
    ("pcall", pcall),
    ("rawequal", lua_rawequal),
    ("rawget", |lua| lua.give(&[lua.get(readable_argument(lua, 1)?, lua.any_argument(2)?)])),
    ("rawset", raw_set),
    ("select", select),
    ("setmetatable", set_metatable),
    ("tonumber", to_number),
    ("tostring", to_string),
    ("type", lua_type),
    ("unpack", unpack),
    ("xpcall", |lua| protected(lua, lua_xpcall)),
];

fn assert(lua: &mut LuaState) -> LuaResult<u32> {
    if lua.any_argument(1)?.is_truthy() {
        return Ok(lua.argument_count() as u32);
    }
    if lua.argument(2).is_nil() {
        return Err(runtime_error("assertion failed!"));
    }
    let message = lua.string_argument(2)?;
    raise_from(lua, 1, Val::Str(message))
}

fn error(lua: &mut LuaState) -> LuaResult<u32> {
    raise_from(lua, lua.int_argument(2, Some(1))?, lua.argument(1))
}

/// Puts the position of the function `level` calls up before a message.
pub fn raise_from(lua: &mut LuaState, level: i64, thrown: Val) -> LuaResult<u32> {
    let Some(message) = lua.text_of(thrown).filter(|_| level > 0) else { return Err(lua.throw(thrown)) };
    let message = [lua.error_prefix(level as usize).as_bytes(), &message].concat();
    Err(lua.throw_text(&message))
}

/// Catches any error but a broken limit.
fn protected(lua: &mut LuaState, call: rilua::RustFn) -> LuaResult<u32> {
    let results = call(lua)?;
    budget::check().map(|()| results)
}

/// Redis's gives the text of an error table.
fn pcall(lua: &mut LuaState) -> LuaResult<u32> {
    let results = protected(lua, lua_pcall)?;
    if !lua.argument(1).is_truthy()
        && let text @ (Val::Str(_) | Val::Num(_)) = lua.field(lua.argument(2), "err")
    {
        lua.stack_set(lua.base + 1, text);
    }
    Ok(results)
}

fn collect_garbage(lua: &mut LuaState) -> LuaResult<u32> {
    let option = lua.opt_string(1)?.unwrap_or(b"collect".to_vec());
    let result = match &option[..] {
        b"collect" => collector::collect(lua).map(|()| Val::Num(0.0))?,
        b"count" => Val::Num(lua.gc.total_alloc() as f64 / 1024.0),
        b"step" => Val::Bool(true),
        b"stop" | b"restart" => Val::Num(0.0),
        b"setpause" | b"setstepmul" => Val::Num(200.0),
        _ => return Err(lua.arg_error(1, &format!("invalid option '{}'", String::from_utf8_lossy(&option)))),
    };
    lua.give(&[result])
}

fn load_string(lua: &mut LuaState) -> LuaResult<u32> {
    let source = lua.check_string(1)?;
    let name = lua.opt_string(2)?;
    give_chunk(lua, &source, name.as_ref().unwrap_or(&source))
}

fn load(lua: &mut LuaState) -> LuaResult<u32> {
    let name = lua.opt_string(2)?.unwrap_or(b"=(load)".to_vec());
    let reader @ Val::Function(_) = lua.argument(1) else { return Err(lua.type_error(1, "function")) };
    let mut source = Vec::new();
    loop {
        let piece = lua.call(reader, &[])?;
        match lua.text_of(piece).filter(|piece| !piece.is_empty()) {
            Some(piece) => source.extend_from_slice(&piece),
            None => return give_chunk(lua, &source, &name),
        }
    }
}

fn give_chunk(lua: &mut LuaState, source: &[u8], name: &[u8]) -> LuaResult<u32> {
    /// Every function in the chunk keeps a copy, and messages show less than this.
    const MAX_NAME: usize = 100;
    match compile::chunk(lua, source, &String::from_utf8_lossy(&name[..name.len().min(MAX_NAME)])) {
        Ok(function) => lua.give(&[function]),
        Err(error) => {
            budget::check()?;
            let message = lua.string(error.to_string().as_bytes());
            lua.give(&[Val::Nil, message])
        }
    }
}

fn next(lua: &mut LuaState) -> LuaResult<u32> {
    match lua.table(readable_argument(lua, 1)?).next(lua.argument(2), &lua.gc.string_arena) {
        Ok(Some((key, value))) => lua.give(&[key, value]),
        Ok(None) => lua.give(&[Val::Nil]),
        Err(error) => Err(lua.throw_text(error.to_string().as_bytes())),
    }
}

fn pairs(lua: &mut LuaState) -> LuaResult<u32> {
    let table = lua.table_argument(1)?;
    let globals = Val::Table(contents_of(lua, lua.global));
    let next = lua.field(globals, "next");
    lua.give(&[next, Val::Table(table), Val::Nil])
}

fn set_metatable(lua: &mut LuaState) -> LuaResult<u32> {
    writable_argument(lua, 1)?;
    lua_setmetatable(lua)
}

fn raw_set(lua: &mut LuaState) -> LuaResult<u32> {
    let table = writable_argument(lua, 1)?;
    lua.set(table, lua.any_argument(2)?, lua.any_argument(3)?)?;
    lua.give(&[Val::Table(table)])
}

fn select(lua: &mut LuaState) -> LuaResult<u32> {
    let count = lua.argument_count() as i64;
    if matches!(lua.argument(1), Val::Str(string) if lua.bytes(string).starts_with(b"#")) {
        return lua.give(&[Val::Num((count - 1) as f64)]);
    }
    let index = lua.int_argument(1, None)?;
    let first = if index < 0 { count + index } else { index.min(count) };
    if first < 1 { Err(lua.arg_error(1, "index out of range")) } else { Ok((count - first) as u32) }
}

fn to_number(lua: &mut LuaState) -> LuaResult<u32> {
    let number = match lua.int_argument(2, Some(10))? {
        10 => lua.number_of(lua.any_argument(1)?),
        base => {
            let text = lua.string_argument(1)?;
            if !(2..=36).contains(&base) {
                return Err(lua.arg_error(2, "base out of range"));
            }
            numerals::in_base(lua.bytes(text), base as u32)
        }
    };
    lua.give(&[number.map_or(Val::Nil, Val::Num)])
}

fn to_string(lua: &mut LuaState) -> LuaResult<u32> {
    match lua.any_argument(1)? {
        Val::LightUserdata(_) => lua.give_string(b"userdata: (nil)"),
        Val::Num(_) => lua.string_argument(1).and_then(|string| lua.give(&[Val::Str(string)])),
        _ => lua_tostring(lua),
    }
}

fn unpack(lua: &mut LuaState) -> LuaResult<u32> {
    let table = lua.table_argument(1)?;
    let (first, last) = (lua.int_argument(2, Some(1))?, lua.int_argument(3, Some(lua.length(table)))?);
    if !lua.has_room_for(last - first + 1) {
        return Err(runtime_error("too many results to unpack"));
    }
    let items: Vec<_> = (first..=last).map(|index| lua.item(table, index)).collect();
    lua.give(&items)
}
