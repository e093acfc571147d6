//! Lua values as JSON.

use rilua::LuaError;

use super::MAX_DEPTH;
use crate::script::lua::budget::append;
use crate::script::lua::sandbox::contents_of;
use crate::script::lua::state::prelude::*;

/// An array longer than this must be at least half full.
const SHORT_ARRAY: f64 = 10.0;

fn refusal(value: Val, reason: &str) -> LuaError {
    runtime_error(format!("Cannot serialise {}: {reason}", value.type_name()))
}

pub fn value(lua: &LuaState, value: Val, depth: usize, out: &mut Vec<u8>) -> LuaResult<()> {
    match value {
        Val::Nil | Val::LightUserdata(_) => append(out, b"null"),
        Val::Num(number) if !number.is_finite() => Err(refusal(value, "must not be NaN or Inf")),
        Val::Num(_) | Val::Bool(_) => {
            budget::charge(STEPS_PER_NUMBER).and_then(|()| append(out, value.to_string().as_bytes()))
        }
        Val::Str(text) => string(lua.bytes(text), out),
        Val::Table(_) if depth == MAX_DEPTH => {
            Err(runtime_error(format!("Cannot serialise, excessive nesting ({})", depth + 1)))
        }
        Val::Table(table) => self::table(lua, contents_of(lua, table).unwrap_or(table), depth + 1, out),
        _ => Err(refusal(value, "type not supported")),
    }
}

fn table(lua: &LuaState, table: TableRef, depth: usize, out: &mut Vec<u8>) -> LuaResult<()> {
    let entries = lua.entries(table)?;
    let index = |key: Val| key.as_number().filter(|index| index.fract() == 0.0 && *index >= 1.0);
    match entries.iter().try_fold(0.0, |last: f64, &(key, _)| Some(last.max(index(key)?))) {
        Some(last) if last > SHORT_ARRAY.max(2.0 * entries.len() as f64) => {
            Err(refusal(Val::Table(table), "excessively sparse array"))
        }
        Some(last) if last > 0.0 => {
            for index in 1..=last as i64 {
                append(out, if index == 1 { b"[" } else { b"," })?;
                value(lua, lua.item(table, index), depth, out)?;
            }
            append(out, b"]")
        }
        _ => {
            append(out, b"{")?;
            for (place, (key, member)) in entries.into_iter().enumerate() {
                append(out, if place == 0 { b"" } else { b"," })?;
                budget::charge(key.as_number().map_or(0, |_| STEPS_PER_NUMBER))?;
                string(&lua.text_of(key).ok_or_else(|| refusal(key, "table key must be a number or string"))?, out)?;
                append(out, b":")?;
                value(lua, member, depth, out)?;
            }
            append(out, b"}")
        }
    }
}

fn string(text: &[u8], out: &mut Vec<u8>) -> LuaResult<()> {
    budget::charge(text.len() / 2)?;
    append(out, b"\"")?;
    for &byte in text {
        match byte {
            b'"' | b'\\' | b'/' => append(out, &[b'\\', byte])?,
            8 | b'\t' | b'\n' | 12 | b'\r' => append(out, &[b'\\', b"btn fr"[usize::from(byte - 8)]])?,
            0..32 | 127 => {
                let hex = |digit: u8| b"0123456789abcdef"[usize::from(digit)];
                append(out, &[b'\\', b'u', b'0', b'0', hex(byte >> 4), hex(byte & 15)])?;
            }
            _ => out.push(byte),
        }
    }
    append(out, b"\"")
}
