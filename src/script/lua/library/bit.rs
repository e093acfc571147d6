//! `bit`: operations on signed 32-bit integers, as in LuaBitOp.

use crate::script::lua::state::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("tobit", |lua| give(lua, bits(lua, 1)?)),
    ("bnot", |lua| give(lua, !bits(lua, 1)?)),
    ("bswap", |lua| give(lua, bits(lua, 1)?.swap_bytes())),
    ("band", |lua| fold(lua, |a, b| a & b)),
    ("bor", |lua| fold(lua, |a, b| a | b)),
    ("bxor", |lua| fold(lua, |a, b| a ^ b)),
    ("lshift", |lua| shift(lua, u32::wrapping_shl)),
    ("rshift", |lua| shift(lua, u32::wrapping_shr)),
    ("arshift", |lua| shift(lua, |bits, places| (bits as i32).wrapping_shr(places) as u32)),
    ("rol", |lua| shift(lua, u32::rotate_left)),
    ("ror", |lua| shift(lua, u32::rotate_right)),
    ("tohex", to_hex),
];

/// Adding 2^52 + 2^51 rounds the number, and leaves its low bits in the low bits of the sum.
fn bits(lua: &LuaState, place: usize) -> LuaResult<u32> {
    Ok((lua.number_argument(place)? + (3u64 << 51) as f64).to_bits() as u32)
}

fn give(lua: &mut LuaState, bits: u32) -> LuaResult<u32> {
    lua.give(&[Val::Num((bits as i32).into())])
}

fn fold(lua: &mut LuaState, combine: fn(u32, u32) -> u32) -> LuaResult<u32> {
    let combined = (2..=lua.argument_count())
        .try_fold(bits(lua, 1)?, |sum, place| bits(lua, place).map(|next| combine(sum, next)))?;
    give(lua, combined)
}

fn shift(lua: &mut LuaState, shift: fn(u32, u32) -> u32) -> LuaResult<u32> {
    give(lua, shift(bits(lua, 1)?, bits(lua, 2)?))
}

fn to_hex(lua: &mut LuaState) -> LuaResult<u32> {
    let value = bits(lua, 1)?;
    let width = if lua.argument_count() < 2 { 8 } else { bits(lua, 2)? as i32 };
    let hex = if width < 0 { format!("{value:08X}") } else { format!("{value:08x}") };
    lua.give_string(&hex.as_bytes()[8 - width.unsigned_abs().min(8) as usize..])
}
