//! `cmsgpack`: Lua values as MessagePack. Like Redis's, it knows neither binary nor extension types.

use rilua::LuaError;
use rmp::Marker;
use rmp::encode::{self, ByteBuf};

use crate::script::lua::convert::to_integer;
use crate::script::lua::sandbox::contents_of;
use crate::script::lua::state::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("pack", pack),
    ("unpack", |lua| unpack(lua, 0, 0)),
    ("unpack_one", |lua| unpack(lua, 1, offset_argument(lua, 2)?)),
    ("unpack_limit", |lua| unpack(lua, to_integer(lua.number_argument(2)?), offset_argument(lua, 3)?)),
];

pub const CONSTANTS: Constants =
    &[("_NAME", |lua| lua.string(b"cmsgpack")), ("_VERSION", |lua| lua.string(b"lua-cmsgpack 0.4.0"))];

/// A table that lies deeper is packed as nil, so one that contains itself comes to an end.
const MAX_PACKED_DEPTH: usize = 16;

fn pack(lua: &mut LuaState) -> LuaResult<u32> {
    let count = lua.argument_count();
    if count == 0 {
        return Err(lua.arg_error(0, "MessagePack pack needs input."));
    } else if !lua.has_room_for(count as i64) {
        return Err(lua.arg_error(0, "Too many arguments for MessagePack pack."));
    }
    let mut out = ByteBuf::new();
    (1..=count).for_each(|place| write(lua, lua.argument(place), 0, &mut out));
    lua.give_string(out.as_slice())
}

/// Writing to memory cannot fail.
fn write(lua: &LuaState, value: Val, depth: usize, out: &mut ByteBuf) {
    match value {
        Val::Bool(truth) => _ = encode::write_bool(out, truth),
        Val::Num(number) if to_integer(number) as f64 == number => _ = encode::write_sint(out, number as i64),
        Val::Num(number) if f64::from(number as f32) == number => _ = encode::write_f32(out, number as f32),
        // The sign of a NaN depends on the machine that made it.
        Val::Num(number) if number.is_nan() => _ = encode::write_f64(out, -f64::NAN),
        Val::Num(number) => _ = encode::write_f64(out, number),
        Val::Str(string) => {
            _ = encode::write_str_len(out, lua.bytes(string).len() as u32);
            out.as_mut_vec().extend_from_slice(lua.bytes(string));
        }
        Val::Table(table) if depth < MAX_PACKED_DEPTH => {
            write_table(lua, contents_of(lua, table), depth + 1, out);
        }
        _ => _ = encode::write_nil(out),
    }
}

fn write_table(lua: &LuaState, table: TableRef, depth: usize, out: &mut ByteBuf) {
    let entries = lua.entries(table);
    let count = entries.len() as u32;
    if (1..=count).all(|index| !lua.item(table, index.into()).is_nil()) {
        _ = encode::write_array_len(out, count);
        (1..=count).for_each(|index| write(lua, lua.item(table, index.into()), depth, out));
    } else {
        _ = encode::write_map_len(out, count);
        entries.into_iter().flat_map(<[Val; 2]>::from).for_each(|part| write(lua, part, depth, out));
    }
}

fn offset_argument(lua: &LuaState, place: usize) -> LuaResult<i64> {
    if lua.argument(place).is_nil() { Ok(0) } else { lua.number_argument(place).map(to_integer) }
}

/// Gives the offset of the next value, or -1, and then the values. With neither a limit nor an offset, only all values.
fn unpack(lua: &mut LuaState, limit: i64, offset: i64) -> LuaResult<u32> {
    let packed = lua.check_string(1)?;
    let (length, reads_all) = (packed.len(), limit == 0 && offset == 0);
    // Redis tests all 64 bits, and prints 32.
    let shown = offset as i32;
    if offset < 0 || limit < 0 {
        return Err(runtime_error(format!("Invalid request to unpack with offset of {shown} and limit of {length}.")));
    }
    let too_far = || runtime_error(format!("Start offset {shown} greater than input length {length}."));
    let rest = usize::try_from(offset).ok().and_then(|offset| packed.get(offset..));
    let mut reader = Reader { lua, rest: rest.ok_or_else(too_far)? };
    let mut values = Vec::new();
    while !reader.rest.is_empty() && (reads_all || (values.len() as i64) < limit) {
        if !reader.lua.has_room_for(values.len() as i64 + 1) {
            let advice = "too many return values at once; use unpack_one or unpack_limit instead.";
            return Err(runtime_error(format!("stack overflow ({advice})")));
        }
        values.push(reader.value(0)?);
    }
    if !reads_all {
        values.insert(0, Val::Num(if reader.rest.is_empty() { -1.0 } else { (length - reader.rest.len()) as f64 }));
    }
    lua.give(&values)
}

struct Reader<'a> {
    lua: &'a mut LuaState,
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    fn value(&mut self, depth: usize) -> LuaResult<Val> {
        let marker = Marker::from_u8(self.take(1)?[0]);
        // A number, or a length.
        let operand = match marker {
            Marker::FixStr(length) | Marker::FixArray(length) | Marker::FixMap(length) => length.into(),
            Marker::U8 | Marker::I8 | Marker::Str8 => self.big_endian(1)?,
            Marker::U16 | Marker::I16 | Marker::Str16 | Marker::Array16 | Marker::Map16 => self.big_endian(2)?,
            Marker::U32 | Marker::I32 | Marker::F32 | Marker::Str32 | Marker::Array32 | Marker::Map32 => {
                self.big_endian(4)?
            }
            Marker::U64 | Marker::I64 | Marker::F64 => self.big_endian(8)?,
            _ => 0,
        };
        Ok(match marker {
            Marker::Null => Val::Nil,
            Marker::True | Marker::False => Val::Bool(marker == Marker::True),
            Marker::FixPos(number) => Val::Num(number.into()),
            Marker::FixNeg(number) => Val::Num(number.into()),
            Marker::I8 => Val::Num((operand as i8).into()),
            Marker::I16 => Val::Num((operand as i16).into()),
            Marker::I32 => Val::Num((operand as i32).into()),
            // Redis reads even an unsigned 64-bit number as signed.
            Marker::U8 | Marker::U16 | Marker::U32 | Marker::U64 | Marker::I64 => Val::Num(operand as i64 as f64),
            Marker::F32 => Val::Num(f32::from_bits(operand as u32).into()),
            Marker::F64 => Val::Num(f64::from_bits(operand)),
            Marker::FixStr(_) | Marker::Str8 | Marker::Str16 | Marker::Str32 => {
                let bytes = self.take(operand as usize)?;
                self.lua.string(bytes)
            }
            Marker::FixArray(_) | Marker::Array16 | Marker::Array32 => self.table(operand, false, depth)?,
            Marker::FixMap(_) | Marker::Map16 | Marker::Map32 => self.table(operand, true, depth)?,
            _ => return Err(runtime_error("Bad data format in input.")),
        })
    }

    fn table(&mut self, count: u64, has_keys: bool, depth: usize) -> LuaResult<Val> {
        if depth == Limit::DATA_DEPTH {
            return Err(budget::exceed(Limit::DataDepth));
        }
        let table = self.lua.new_table();
        for index in 1..=count {
            let key = if has_keys { self.value(depth + 1)? } else { Val::Num(index as f64) };
            let value = self.value(depth + 1)?;
            self.lua.set(table, key, value).map_err(|error| self.without_position(error))?;
        }
        Ok(Val::Table(table))
    }

    #[cold]
    fn without_position(&mut self, error: LuaError) -> LuaError {
        self.lua.throw_text(error.to_string().as_bytes())
    }

    fn big_endian(&mut self, size: usize) -> LuaResult<u64> {
        Ok(self.take(size)?.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte)))
    }

    fn take(&mut self, size: usize) -> LuaResult<&'a [u8]> {
        self.rest.split_off(..size).ok_or_else(|| runtime_error("Missing bytes in input."))
    }
}
