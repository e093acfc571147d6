//! The functions that scripts call. `rilua`'s own serve where their work is bounded by the size of their arguments.

/// One of `rilua`'s functions, charged for its arguments.
macro_rules! metered {
    ($function:path) => {
        |lua| super::charge_numbers(lua).and_then(|()| $function(lua))
    };
}

pub mod base;
pub mod bit;
pub mod coroutines;
mod format;
pub mod json;
pub mod math;
mod pattern;
pub mod redis;
mod search;
pub mod strings;
pub mod tables;

use super::numerals;
use super::state::prelude::*;

fn charge_arguments(lua: &LuaState) -> LuaResult<()> {
    charge_each(lua, budget::steps_to_scan)
}

/// The same for arguments that are read as numbers.
fn charge_numbers(lua: &LuaState) -> LuaResult<()> {
    charge_each(lua, numerals::steps_to_read)
}

fn charge_each(lua: &LuaState, steps: fn(&[u8]) -> usize) -> LuaResult<()> {
    (1..=lua.argument_count()).try_for_each(|place| match lua.argument(place) {
        Val::Str(string) => budget::charge(steps(lua.bytes(string))),
        _ => budget::charge(2),
    })
}
