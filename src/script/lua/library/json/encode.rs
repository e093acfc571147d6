//! Lua values as JSON.

use std::borrow::Cow;

use rilua::LuaError;

use super::ARRAY_MARK;
use super::settings::Setting::*;
use super::settings::{self, AS_NULL, OFF, ON, Settings};
use crate::script::lua::library::format;
use crate::script::lua::sandbox::contents_of;
use crate::script::lua::state::prelude::*;

pub fn document(lua: &mut LuaState, value: Val) -> LuaResult<Vec<u8>> {
    let (settings, array_mark) = (settings::current(lua), lua.string(ARRAY_MARK.as_bytes()));
    let mut writer = Writer { lua, settings, array_mark, out: Vec::new() };
    writer.value(value, 0).map(|()| writer.out)
}

struct Writer<'a> {
    lua: &'a LuaState,
    settings: Settings,
    array_mark: Val,
    out: Vec<u8>,
}

fn refusal(value: Val, reason: &str) -> LuaError {
    runtime_error(format!("Cannot serialise {}: {reason}", value.type_name()))
}

impl<'a> Writer<'a> {
    fn value(&mut self, value: Val, depth: usize) -> LuaResult<()> {
        match value {
            Val::Nil | Val::LightUserdata(_) => self.out.extend(b"null"),
            Val::Bool(_) => self.out.extend(value.to_string().as_bytes()),
            Val::Num(_) => self.out.extend_from_slice(&self.text(value)?),
            Val::Str(text) => string(self.lua.bytes(text), &mut self.out),
            Val::Table(_) if depth == self.settings[EncodeDepth] as usize => {
                return Err(runtime_error(format!("Cannot serialise, excessive nesting ({})", depth + 1)));
            }
            Val::Table(_) if depth == Limit::DATA_DEPTH => return Err(budget::exceed(Limit::DataDepth)),
            Val::Table(table) => self.table(contents_of(self.lua, table), depth + 1)?,
            _ => return Err(refusal(value, "type not supported")),
        }
        Ok(())
    }

    fn table(&mut self, table: TableRef, depth: usize) -> LuaResult<()> {
        let entries = self.lua.entries(table);
        if let Some(length) = self.array_length(table, &entries)? {
            self.out.push(b'[');
            for index in 1..=length {
                self.out.extend((index > 1).then_some(b','));
                self.value(self.lua.item(table, index), depth)?;
            }
            self.out.push(b']');
        } else {
            self.out.push(b'{');
            for (place, (key, member)) in entries.into_iter().enumerate() {
                self.out.extend((place > 0).then_some(b','));
                string(&self.text(key)?, &mut self.out);
                self.out.push(b':');
                self.value(member, depth)?;
            }
            self.out.push(b'}');
        }
        Ok(())
    }

    /// `None` makes the table an object.
    fn array_length(&self, table: TableRef, entries: &[(Val, Val)]) -> LuaResult<Option<i64>> {
        let (lua, settings) = (self.lua, self.settings);
        let mark = lua.table(table).metatable().map(|metatable| lua.get(contents_of(lua, metatable), self.array_mark));
        if mark.is_some_and(|mark| mark.is_truthy()) {
            return Ok(Some(lua.length(table)));
        }
        let last = last_index(entries).unwrap_or(0.0) as i64;
        let allowed = (i64::from(settings[SparseRatio]) * entries.len() as i64).max(settings[SparseSafe].into());
        let is_sparse = settings[SparseRatio] > 0 && last > allowed;
        if is_sparse && settings[SparseAsObject] == OFF {
            return Err(refusal(Val::Table(table), "excessively sparse array"));
        }
        Ok((last > 0 && !is_sparse).then_some(last))
    }

    /// Of a number or a key.
    fn text(&self, value: Val) -> LuaResult<Cow<'a, [u8]>> {
        /// What Lua itself prints numbers with, and more quickly.
        const LUAS_PRECISION: i32 = 14;
        match (value, self.settings[EncodeInvalid], self.settings[Precision]) {
            (Val::Num(number), OFF, _) if !number.is_finite() => Err(refusal(value, "must not be NaN or Inf")),
            (Val::Num(number), AS_NULL, _) if !number.is_finite() => Ok(b"null".into()),
            (Val::Num(number), ON, _) if number.is_nan() => Ok(b"nan".into()),
            (Val::Num(number), _, digits @ ..LUAS_PRECISION) => Ok(format::with_digits(number, digits as usize).into()),
            _ => self.lua.text_of(value).ok_or_else(|| refusal(value, "table key must be a number or string")),
        }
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
