//! `cjson`, with its default settings.

mod decode;
mod encode;

use crate::script::lua::state::prelude::*;

pub const NULL: Val = Val::LightUserdata(0);
const MAX_DEPTH: usize = 1000;

pub const FUNCTIONS: Functions = &[
    ("decode", decode),
    ("encode", encode),
    ("decode_array_with_array_mt", configure),
    ("decode_invalid_numbers", configure),
    ("decode_max_depth", configure),
    ("encode_invalid_numbers", configure),
    ("encode_keep_buffer", configure),
    ("encode_max_depth", configure),
    ("encode_number_precision", configure),
    ("encode_sparse_array", configure),
    ("new", configure),
];

fn only_argument(lua: &LuaState) -> LuaResult<Val> {
    if lua.argument_count() == 1 { Ok(lua.argument(1)) } else { Err(lua.arg_error(1, "expected 1 argument")) }
}

fn encode(lua: &mut LuaState) -> LuaResult<u32> {
    let mut json = Vec::new();
    encode::value(lua, only_argument(lua)?, 0, &mut json)?;
    lua.give_string(&json)
}

fn decode(lua: &mut LuaState) -> LuaResult<u32> {
    only_argument(lua)?;
    let json = lua.check_string(1)?;
    let value = decode::document(lua, &json)?;
    lua.give(&[value])
}

/// In Redis, a setting outlives the script that made it. Nothing does here.
fn configure(lua: &mut LuaState) -> LuaResult<u32> {
    Err(super::redis::raise_left_out(lua, "configuring cjson"))
}
