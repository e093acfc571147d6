//! `struct`: numbers and strings laid out as C does on a 64-bit machine, by a format such as `>I2c0`.

use crate::script::lua::convert::{to_integer, to_unsigned};
use crate::script::lua::state::prelude::*;

pub const FUNCTIONS: Functions = &[("pack", pack), ("unpack", unpack), ("size", size)];

const MAX_INTEGER_SIZE: u64 = 32;

/// What is left of a format, and what its options have set so far.
struct Format<'a> {
    rest: &'a [u8],
    is_big_endian: bool,
    alignment: u64,
}

struct Field {
    letter: u8,
    /// 0 for a string whose length the format does not give.
    size: u64,
}

impl<'a> Format<'a> {
    fn new(text: &'a [u8]) -> Self {
        Self { rest: until_zero(text), is_big_endian: false, alignment: 1 }
    }

    fn next_field(&mut self) -> LuaResult<Option<Field>> {
        while let Some(&letter) = self.rest.split_off_first() {
            match letter {
                b' ' => {}
                b'<' | b'>' => self.is_big_endian = letter == b'>',
                b'!' => match self.number(8)? {
                    alignment if alignment.is_power_of_two() => self.alignment = alignment,
                    other => return Err(runtime_error(format!("alignment {other} is not a power of 2"))),
                },
                _ => return Ok(Some(Field { letter, size: self.size_of(letter)? })),
            }
        }
        Ok(None)
    }

    fn size_of(&mut self, letter: u8) -> LuaResult<u64> {
        Ok(match letter {
            b'b' | b'B' | b'x' => 1,
            b'h' | b'H' => 2,
            b'f' => 4,
            b'l' | b'L' | b'T' | b'd' => 8,
            b'c' => self.number(1)?,
            b'i' | b'I' => match self.number(4)? {
                size @ 0..=MAX_INTEGER_SIZE => size,
                size => return Err(runtime_error(format!("integral size {size} is larger than limit of 32"))),
            },
            _ => 0,
        })
    }

    fn number(&mut self, default: u64) -> LuaResult<u64> {
        let digits = super::format::take_while(&mut self.rest, u8::is_ascii_digit);
        let number = digits.iter().try_fold(0i32, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()));
        let number = number.ok_or_else(|| runtime_error("integral size overflow"))?;
        Ok(if digits.is_empty() { default } else { number as u64 })
    }

    /// How many bytes to leave before a field that would start at `offset`.
    fn padding(&self, field: &Field, offset: u64) -> u64 {
        let unit = if field.letter == b'c' { 1 } else { field.size.clamp(1, self.alignment) };
        (unit - (offset & (unit - 1))) & (unit - 1)
    }

    /// Turns little-endian bytes into the format's order, or back.
    fn reorder(&self, bytes: &mut [u8]) {
        if self.is_big_endian {
            bytes.reverse();
        }
    }
}

impl Field {
    fn is_number(&self) -> bool {
        b"bBhHlLTiIfd".contains(&self.letter)
    }

    fn bits_of(&self, number: f64) -> u64 {
        // The sign of a NaN depends on the machine that made it.
        match self.letter {
            b'f' => if number.is_nan() { -f32::NAN } else { number as f32 }.to_bits().into(),
            b'd' => if number.is_nan() { -f64::NAN } else { number }.to_bits(),
            _ => to_unsigned(number),
        }
    }

    fn number_of(&self, bits: u64) -> f64 {
        let unused = 64 - 8 * self.size.clamp(1, 8);
        match self.letter {
            b'f' => f32::from_bits(bits as u32).into(),
            b'd' => f64::from_bits(bits),
            b'a'..=b'z' => ((bits << unused) as i64 >> unused) as f64,
            _ => bits as f64,
        }
    }

    fn unknown(&self, lua: &LuaState) -> LuaResult<u32> {
        Err(lua.arg_error(1, &format!("invalid format option '{}'", char::from(self.letter))))
    }
}

fn pack(lua: &mut LuaState) -> LuaResult<u32> {
    let text = lua.check_string(1)?;
    let (mut format, mut out, mut place) = (Format::new(&text), Vec::new(), 1);
    // Redis reports a missing argument as nil.
    lua.push(Val::Nil);
    while let Some(field) = format.next_field()? {
        let (start, size) = (out.len() + format.padding(&field, out.len() as u64) as usize, field.size as usize);
        out.resize(start, 0);
        place += usize::from(field.letter != b'x');
        match field.letter {
            b'x' => out.push(0),
            b'c' | b's' => {
                let string = lua.string_argument(place)?;
                let string = lua.bytes(string);
                let part = if size == 0 { Some(string) } else { string.get(..size) };
                out.extend_from_slice(part.ok_or_else(|| lua.arg_error(place + 1, "string too short"))?);
                out.extend((field.letter == b's').then_some(0));
            }
            _ if field.is_number() => {
                out.extend(field.bits_of(lua.number_argument(place)?).to_le_bytes());
                out.resize(start + size, 0);
                format.reorder(&mut out[start..]);
            }
            _ => return field.unknown(lua),
        }
    }
    lua.give_string(&out)
}

/// Gives the values, and then the place after them.
fn unpack(lua: &mut LuaState) -> LuaResult<u32> {
    let (text, data) = (lua.check_string(1)?, lua.string_argument(2)?);
    let start = if lua.argument(3).is_nil() { 1 } else { to_integer(lua.number_argument(3)?) as u64 };
    let mut offset = start.checked_sub(1).ok_or_else(|| lua.arg_error(3, "offset must be 1 or greater"))?;
    let (mut format, mut values) = (Format::new(&text), Vec::new());
    while let Some(field) = format.next_field()? {
        offset = offset.wrapping_add(format.padding(&field, offset));
        let given_size = ((field.letter, field.size) == (b'c', 0)).then(|| as_size(lua, values.pop())).transpose()?;
        let too_short = || lua.arg_error(2, "data string too short");
        let rest =
            usize::try_from(offset).ok().and_then(|offset| lua.bytes(data).get(offset..)).ok_or_else(too_short)?;
        let size = match field.letter {
            b's' => {
                let length = rest.iter().position(|&byte| byte == 0);
                length.ok_or_else(|| runtime_error("unfinished string in data"))? as u64
            }
            _ => given_size.unwrap_or(field.size),
        };
        let mut bytes = usize::try_from(size).ok().and_then(|size| rest.get(..size)).ok_or_else(too_short)?.to_vec();
        if !lua.has_room_for(values.len() as i64 + 2) {
            return Err(runtime_error("stack overflow (too many results)"));
        }
        match field.letter {
            b'x' => {}
            b'c' | b's' => values.push(lua.string(&bytes)),
            _ if field.is_number() => {
                format.reorder(&mut bytes);
                values.push(Val::Num(field.number_of(bytes.iter().rfold(0, |sum, &byte| sum << 8 | u64::from(byte)))));
            }
            _ => return field.unknown(lua),
        }
        offset += size + u64::from(field.letter == b's');
    }
    values.push(Val::Num(offset.wrapping_add(1) as i64 as f64));
    lua.give(&values)
}

/// A string that reads as a number will do, and `rilua` reads one only from the stack.
fn as_size(lua: &mut LuaState, previous: Option<Val>) -> LuaResult<u64> {
    lua.push(previous.unwrap_or(Val::Nil));
    let size = lua.number_argument(lua.argument_count());
    lua.pop();
    size.map(to_unsigned).map_err(|_| runtime_error("format 'c0' needs a previous size"))
}

fn size(lua: &mut LuaState) -> LuaResult<u32> {
    let text = lua.check_string(1)?;
    let (mut format, mut size) = (Format::new(&text), 0);
    while let Some(field) = format.next_field()? {
        match (field.letter, field.size) {
            (b's', _) => return Err(lua.arg_error(1, "option 's' has no fixed size")),
            (b'c', 0) => return Err(lua.arg_error(1, "option 'c0' has no fixed size")),
            (letter, _) if !letter.is_ascii_alphanumeric() => return field.unknown(lua),
            _ => size += format.padding(&field, size) + field.size,
        }
    }
    lua.give(&[Val::Num(size as f64)])
}
