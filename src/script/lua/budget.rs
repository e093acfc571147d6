//! What a script may use. Nothing here looks at real time, so a replay stops a script where the first run did.

use std::cell::Cell;

use rilua::{LuaError, LuaResult, runtime_error};

use super::counter;
use crate::script::{Limit, MAX_STEPS};

thread_local! {
    /// Once set, every later check fails too, so `pcall` cannot keep a script alive.
    static BROKEN: Cell<Option<Limit>> = const { Cell::new(None) };
}

/// Gives what `script` gives, unless it broke a limit.
pub fn enforce<T>(script: impl FnOnce() -> T) -> Result<T, Limit> {
    let result = counter::allowing(MAX_STEPS, Limit::HEAP_BYTES as i32, script);
    BROKEN.take().map_or(Ok(result), Err)
}

pub fn used() -> i32 {
    MAX_STEPS - counter::steps_left()
}

/// For work that the counter does not see.
pub fn charge(steps: u64) -> LuaResult<()> {
    let left = counter::steps_left().saturating_sub(steps.try_into().unwrap_or(i32::MAX));
    counter::set_steps_left(left.max(0));
    if left < 0 { Err(exceed(Limit::Steps)) } else { check() }
}

#[cold]
pub fn exceed(limit: Limit) -> LuaError {
    BROKEN.set(BROKEN.get().or(Some(limit)));
    runtime_error(limit.complaint())
}

pub fn check() -> LuaResult<()> {
    BROKEN.get().map_or(Ok(()), |limit| Err(exceed(limit)))
}
