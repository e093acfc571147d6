//! `string`, apart from patterns and `format`.

use std::ops::Range;

use rilua::stdlib::string::{str_lower, str_reverse, str_upper};

use super::{format, search};
use crate::script::lua::state::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("byte", byte),
    ("char", char),
    ("dump", |_| Err(runtime_error("unable to dump given function"))),
    ("find", search::find),
    ("format", format::format),
    ("gfind", search::match_all),
    ("gmatch", search::match_all),
    ("gsub", search::substitute),
    ("len", |lua| lua.string_argument(1).and_then(|string| lua.give(&[Val::Num(lua.bytes(string).len() as f64)]))),
    ("lower", str_lower),
    ("match", search::match_first),
    ("rep", repeat),
    ("reverse", str_reverse),
    ("sub", substring),
    ("upper", str_upper),
];

/// An argument that is a position from 1, or from the end if it is negative.
pub fn position(lua: &LuaState, place: usize, default: Option<i64>, length: usize) -> LuaResult<i64> {
    let position = match default {
        Some(default) if lua.argument(place).is_nil() => default,
        _ => crate::script::lua::convert::to_integer(lua.number_argument(place)?),
    };
    Ok(if position < 0 { (position + length as i64 + 1).max(0) } else { position })
}

fn span(first: i64, last: i64, length: usize) -> Range<usize> {
    let end = last.min(length as i64);
    (first - 1).clamp(0, end) as usize..end as usize
}

fn substring(lua: &mut LuaState) -> LuaResult<u32> {
    let string = lua.string_argument(1)?;
    let length = lua.bytes(string).len();
    let span = span(position(lua, 2, None, length)?, position(lua, 3, Some(-1), length)?, length);
    let part = lua.bytes(string)[span].to_vec();
    lua.give_string(&part)
}

fn byte(lua: &mut LuaState) -> LuaResult<u32> {
    let string = lua.string_argument(1)?;
    let length = lua.bytes(string).len();
    let first = position(lua, 2, Some(1), length)?;
    let span = span(first, position(lua, 3, Some(first), length)?, length);
    if !lua.has_room_for(span.len() as i64) {
        return Err(runtime_error("stack overflow (string slice too long)"));
    }
    let codes: Vec<_> = lua.bytes(string)[span].iter().map(|&byte| Val::Num(byte.into())).collect();
    lua.give(&codes)
}

fn char(lua: &mut LuaState) -> LuaResult<u32> {
    let byte = |place| u8::try_from(lua.int_argument(place, None)?).map_err(|_| lua.arg_error(place, "invalid value"));
    let bytes = (1..=lua.argument_count()).map(byte).collect::<LuaResult<Vec<_>>>()?;
    lua.give_string(&bytes)
}

fn repeat(lua: &mut LuaState) -> LuaResult<u32> {
    let string = lua.string_argument(1)?;
    let times = lua.number_argument(2)? as usize;
    if lua.bytes(string).len().saturating_mul(times) > Limit::LIVE_BYTES {
        return Err(budget::exceed(Limit::LiveMemory));
    }
    let repeated = lua.bytes(string).repeat(times);
    lua.give_string(&repeated)
}
