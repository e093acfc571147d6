//! The functions that scripts call. `rilua`'s own serve where their work is bounded by the size of their arguments.

/// One of `rilua`'s functions, charged for its arguments.
macro_rules! metered {
    ($function:path) => {
        |lua| super::charge_arguments(lua).and_then(|()| $function(lua))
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

use super::state::prelude::*;

fn charge_arguments(lua: &LuaState) -> LuaResult<()> {
    (1..=lua.argument_count()).try_for_each(|place| match lua.argument(place) {
        Val::Str(string) => budget::charge(4 + lua.bytes(string).len() / 4),
        _ => budget::charge(2),
    })
}
