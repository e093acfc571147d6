//! Lua values as JSON.

use std::borrow::Cow;

use rilua::LuaError;

use super::MAX_DEPTH;
use crate::script::lua::sandbox::contents_of;
use crate::script::lua::state::prelude::*;

/// An array longer than this must be at least half full.
const SHORT_ARRAY: f64 = 10.0;

fn refusal(value: Val, reason: &str) -> LuaError {
    runtime_error(format!("Cannot serialise {}: {reason}", value.type_name()))
}

pub fn value(lua: &LuaState, value: Val, depth: usize, out: &mut Vec<u8>) -> LuaResult<()> {
    match value {
        Val::Nil | Val::LightUserdata(_) => out.extend(b"null"),
        Val::Bool(_) => out.extend(value.to_string().as_bytes()),
        Val::Num(_) => out.extend_from_slice(&text(lua, value)?),
        Val::Str(text) => string(lua.bytes(text), out),
        Val::Table(_) if depth == MAX_DEPTH => {
            return Err(runtime_error(format!("Cannot serialise, excessive nesting ({})", depth + 1)));
        }
        Val::Table(table) => self::table(lua, contents_of(lua, table).unwrap_or(table), depth + 1, out)?,
        _ => return Err(refusal(value, "type not supported")),
    }
    Ok(())
}

fn table(lua: &LuaState, table: TableRef, depth: usize, out: &mut Vec<u8>) -> LuaResult<()> {
    let entries = lua.entries(table);
    match last_index(&entries) {
        Some(last) if last > SHORT_ARRAY.max(2.0 * entries.len() as f64) => {
            return Err(refusal(Val::Table(table), "excessively sparse array"));
        }
        Some(last) if last > 0.0 => {
            for index in 1..=last as i64 {
                out.push(if index == 1 { b'[' } else { b',' });
                value(lua, lua.item(table, index), depth, out)?;
            }
            out.push(b']');
        }
        _ => {
            out.push(b'{');
            for (place, (key, member)) in entries.into_iter().enumerate() {
                out.extend((place > 0).then_some(b','));
                string(&text(lua, key)?, out);
                out.push(b':');
                value(lua, member, depth, out)?;
            }
            out.push(b'}');
        }
    }
    Ok(())
}

/// Of a number or a key.
fn text(lua: &LuaState, value: Val) -> LuaResult<Cow<'_, [u8]>> {
    match value {
        Val::Num(number) if !number.is_finite() => Err(refusal(value, "must not be NaN or Inf")),
        _ => lua.text_of(value).ok_or_else(|| refusal(value, "table key must be a number or string")),
    }
}

/// Of a table whose keys are all indexes. Redis counts in 32 bits, so a key beyond them, such as a time in
/// milliseconds, makes it forget the indexes that it has seen.
fn last_index(entries: &[(Val, Val)]) -> Option<f64> {
    entries.iter().try_fold(0.0, |last: f64, (key, _)| {
        let index = key.as_number().filter(|&index| index.floor() == index && index >= 1.0)?;
        Some(if index < f64::from(i32::MAX) + 1.0 { last.max(index) } else { 0.0 })
    })
}

fn string(text: &[u8], out: &mut Vec<u8>) {
    out.push(b'"');
    for &byte in text {
        match byte {
            b'"' | b'\\' | b'/' => out.extend([b'\\', byte]),
            8 | b'\t' | b'\n' | 12 | b'\r' => out.extend([b'\\', b"btn fr"[usize::from(byte - 8)]]),
            0..32 | 127 => {
                let hex = |digit: u8| b"0123456789abcdef"[usize::from(digit)];
                out.extend([b'\\', b'u', b'0', b'0', hex(byte >> 4), hex(byte & 15)]);
            }
            _ => out.push(byte),
        }
    }
    out.push(b'"');
}
