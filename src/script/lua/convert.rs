//! Replies as Lua values, and Lua values as replies and as arguments.

use std::borrow::Cow;

use super::library::redis;
use super::state::prelude::*;
use crate::double;
use crate::protocol::{Protocol, Reply};

pub fn from_reply(lua: &mut LuaState, reply: &Reply, protocol: Protocol) -> LuaResult<Val> {
    let (name, value) = match reply {
        Reply::Integer(integer) => return Ok(Val::Num(*integer as f64)),
        Reply::Bulk(bytes) => return Ok(lua.string(bytes)),
        Reply::Array(items) => {
            let items = items.iter().map(|item| from_reply(lua, item, protocol)).collect::<LuaResult<Vec<_>>>()?;
            return lua.list(&items);
        }
        Reply::Status(text) => ("ok", lua.string(text.as_bytes())),
        Reply::Error(error) => ("err", lua.string(error.bytes())),
        Reply::Double(text) => ("double", Val::Num(text.parse().unwrap_or(f64::NAN))),
        Reply::Set(members) => {
            let set = lua.new_table();
            for member in members {
                let member = from_reply(lua, member, protocol)?;
                lua.set(set, member, Val::Bool(true))?;
            }
            ("set", Val::Table(set))
        }
        Reply::Verbatim(format, text) => {
            let fields = [("string", lua.string(text)), ("format", lua.string(format))];
            ("verbatim_string", Val::Table(lua.record(&fields)?))
        }
        Reply::Map(pairs) => {
            let map = lua.new_table();
            for (key, value) in pairs {
                let (key, value) = (from_reply(lua, key, protocol)?, from_reply(lua, value, protocol)?);
                lua.set(map, key, value)?;
            }
            ("map", Val::Table(map))
        }
        _ => return Ok(if protocol == Protocol::Resp2 { Val::Bool(false) } else { Val::Nil }),
    };
    lua.record(&[(name, value)]).map(Val::Table)
}

pub fn to_reply(lua: &mut LuaState, value: Val, depth: usize) -> LuaResult<Reply> {
    Ok(match value {
        Val::Str(_) => Reply::Bulk(copy(lua, value)),
        Val::Num(number) => Reply::Integer(to_integer(number)),
        Val::Bool(truth) if redis::protocol() == Protocol::Resp3 => Reply::Boolean(truth),
        Val::Bool(true) => Reply::Integer(1),
        Val::Table(_) if depth == Limit::REPLY_DEPTH => return Err(budget::exceed(Limit::ReplyDepth)),
        Val::Table(table) => match special_reply(lua, value, depth + 1)? {
            Some(reply) => reply,
            None => {
                let mut items = Vec::new();
                while let Some(item) = Some(lua.item(table, items.len() as i64 + 1)).filter(|item| !item.is_nil()) {
                    items.push(to_reply(lua, item, depth + 1)?);
                }
                Reply::Array(items)
            }
        },
        _ => Reply::Nil,
    })
}

/// What a table with a field such as `err` or `map` stands for.
fn special_reply(lua: &mut LuaState, table: Val, depth: usize) -> LuaResult<Option<Reply>> {
    if matches!(table, Val::Table(table) if lua.table(table).hash_size() == 0) {
        return Ok(None);
    }
    let [err, ok, double, big_number, verbatim, map, set] =
        ["err", "ok", "double", "big_number", "verbatim_string", "map", "set"].map(|name| lua.field(table, name));
    let [format, string] = ["format", "string"].map(|name| lua.field(verbatim, name));
    Ok(Some(if let Val::Str(_) = err {
        Reply::Error(until_zero(&copy(lua, err)).to_vec().into())
    } else if let Val::Str(_) = ok {
        Reply::Status(String::from_utf8_lossy(until_zero(&one_line(copy(lua, ok)))).into_owned().into())
    } else if let Val::Num(number) = double {
        Reply::Double(double::format(number))
    } else if let Val::Str(_) = big_number {
        Reply::BigNumber(one_line(copy(lua, big_number)))
    } else if let (Val::Str(_), Val::Str(_)) = (format, string) {
        let format = copy(lua, format);
        let letter = |place: usize| until_zero(&format).get(place).copied().unwrap_or(b' ');
        Reply::Verbatim(std::array::from_fn(letter), copy(lua, string))
    } else if let Val::Table(map) = map {
        let pairs = lua.entries(map).into_iter();
        let pairs = pairs.map(|(key, value)| Ok((to_reply(lua, key, depth)?, to_reply(lua, value, depth)?)));
        Reply::Map(pairs.collect::<LuaResult<_>>()?)
    } else if let Val::Table(set) = set {
        Reply::Set(lua.entries(set).into_iter().map(|(key, _)| to_reply(lua, key, depth)).collect::<LuaResult<_>>()?)
    } else {
        return Ok(None);
    }))
}

/// A command's argument, if the value can be one.
pub fn to_argument(lua: &LuaState, value: Val) -> Option<Cow<'_, [u8]>> {
    match value {
        // Adding 0 turns -0 into 0.
        Val::Num(number) if !number.is_nan() => Some(double::format_shortest(number + 0.0).into_bytes().into()),
        _ => lua.text_of(value),
    }
}

fn copy(lua: &LuaState, string: Val) -> Vec<u8> {
    lua.text_of(string).unwrap_or_default().into_owned()
}

fn one_line(bytes: Vec<u8>) -> Vec<u8> {
    bytes.into_iter().map(|byte| if matches!(byte, b'\r' | b'\n') { b' ' } else { byte }).collect()
}

/// As a cast on x86 does it: what does not fit becomes the least integer.
pub fn to_integer(number: f64) -> i64 {
    if number.abs() < -(i64::MIN as f64) { number as i64 } else { i64::MIN }
}

/// The same for a cast to an unsigned integer, which takes the top bit off first and puts it back after.
pub fn to_unsigned(number: f64) -> u64 {
    const TOP_BIT: u64 = 1 << 63;
    if number >= TOP_BIT as f64 {
        to_integer(number - TOP_BIT as f64) as u64 ^ TOP_BIT
    } else {
        to_integer(number) as u64
    }
}
