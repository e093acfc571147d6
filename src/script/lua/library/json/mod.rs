//! `cjson`: JSON as Lua values, and back.

mod decode;
mod encode;
pub mod settings;

use self::settings::Setting::*;
use self::settings::configure;
use crate::script::CONFIGURING_JSON;
use crate::script::lua::state::prelude::*;

const NULL: Val = Val::LightUserdata(0);
/// The field of a metatable that makes a table an array, even when it is empty.
const ARRAY_MARK: &str = "__is_cjson_array";

pub const FUNCTIONS: Functions = &[
    ("decode", decode),
    ("encode", encode),
    ("decode_array_with_array_mt", |lua| configure(lua, &[MarkArrays])),
    ("decode_invalid_numbers", |lua| configure(lua, &[DecodeInvalid])),
    ("decode_max_depth", |lua| configure(lua, &[DecodeDepth])),
    ("encode_invalid_numbers", |lua| configure(lua, &[EncodeInvalid])),
    ("encode_keep_buffer", |lua| configure(lua, &[KeepBuffer])),
    ("encode_max_depth", |lua| configure(lua, &[EncodeDepth])),
    ("encode_number_precision", |lua| configure(lua, &[Precision])),
    ("encode_sparse_array", |lua| configure(lua, &[SparseAsObject, SparseRatio, SparseSafe])),
    ("new", new),
];

pub const CONSTANTS: Constants =
    &[("null", |_| NULL), ("_NAME", |lua| lua.string(b"cjson")), ("_VERSION", |lua| lua.string(b"2.1.0"))];

fn only_argument(lua: &LuaState) -> LuaResult<Val> {
    if lua.argument_count() == 1 { Ok(lua.argument(1)) } else { Err(lua.arg_error(1, "expected 1 argument")) }
}

fn encode(lua: &mut LuaState) -> LuaResult<u32> {
    let json = encode::document(lua, only_argument(lua)?)?;
    lua.give_string(&json)
}

fn decode(lua: &mut LuaState) -> LuaResult<u32> {
    only_argument(lua)?;
    let json = lua.check_string(1)?;
    let value = decode::document(lua, &json)?;
    lua.give(&[value])
}

/// The library again, with settings of its own.
fn new(lua: &mut LuaState) -> LuaResult<u32> {
    super::redis::require(lua, CONFIGURING_JSON)?;
    let instance = settings::new_instance();
    let mut fields: Vec<_> = CONSTANTS.iter().map(|&(name, make)| (name, make(lua))).collect();
    fields.extend(FUNCTIONS.iter().map(|&(name, function)| (name, lua.function(function, &[instance]))));
    let library = lua.record(&fields)?;
    lua.give(&[Val::Table(library)])
}
