//! What a script may use. Nothing here looks at real time or real memory, so a script stops at the same point anywhere.

use std::cell::Cell;

use rilua::{LuaResult, runtime_error};

/// A step is one plain instruction, or other work that takes about as long.
const MAX_STEPS: u64 = 40_000_000;
/// How many bytes one step copies or compares.
const BYTES_PER_STEP: usize = 32;
const MAX_STRING_BYTES: usize = 64 << 20;
pub const MAX_MEMORY_BYTES: usize = 128 << 20;

#[derive(Clone, Copy)]
pub enum Limit {
    Steps,
    Memory,
    String,
}

thread_local! {
    static USED: Cell<u64> = const { Cell::new(0) };
    /// What each step counts for.
    static RATE: Cell<u32> = const { Cell::new(1) };
    /// Once set, every later charge fails too, so `pcall` cannot keep a script alive.
    static BROKEN: Cell<Option<Limit>> = const { Cell::new(None) };
}

pub fn begin() {
    USED.set(0);
    RATE.set(1);
    BROKEN.set(None);
}

pub fn used() -> u64 {
    USED.get().min(MAX_STEPS)
}

/// Takes steps from the budget, before the work where it can be foreseen.
#[inline]
pub fn charge(steps: usize) -> LuaResult<()> {
    spend(steps);
    check()
}

/// The same where there is no way to fail. The next charge then does.
#[inline]
pub fn spend(steps: usize) {
    USED.set(USED.get().saturating_add((steps as u64).min(MAX_STEPS + 1) * u64::from(RATE.get())));
    if USED.get() > MAX_STEPS {
        BROKEN.set(BROKEN.get().or(Some(Limit::Steps)));
    }
}

/// Makes every later step count for at least so many.
pub fn raise_rate(rate: usize) {
    RATE.set(RATE.get().max(rate as u32));
}

/// To go through a string byte by byte.
pub fn steps_to_scan(text: &[u8]) -> usize {
    4 + text.len() / 4
}

pub fn charge_bytes(bytes: usize) -> LuaResult<()> {
    charge(bytes / BYTES_PER_STEP)
}

/// Refuses a string before it is built.
pub fn allow_string(length: usize) -> LuaResult<()> {
    if length > MAX_STRING_BYTES { exceed(Limit::String) } else { Ok(()) }
}

/// Appends to a string that is being built.
pub fn append(out: &mut Vec<u8>, bytes: &[u8]) -> LuaResult<()> {
    allow_string(out.len() + bytes.len())?;
    charge(1 + bytes.len() / BYTES_PER_STEP)?;
    out.extend_from_slice(bytes);
    Ok(())
}

#[cold]
pub fn exceed(limit: Limit) -> LuaResult<()> {
    BROKEN.set(BROKEN.get().or(Some(limit)));
    check()
}

#[inline]
pub fn check() -> LuaResult<()> {
    BROKEN.get().map_or(Ok(()), |limit| Err(runtime_error(limit.complaint())))
}

impl Limit {
    #[cold]
    fn complaint(self) -> String {
        let limit = match self {
            Self::Steps => format!("{} million steps", MAX_STEPS / 1_000_000),
            Self::Memory => format!("{} MB of memory", MAX_MEMORY_BYTES >> 20),
            Self::String => format!("{} MB for a string", MAX_STRING_BYTES >> 20),
        };
        format!("Script stopped at this playground's limit of {limit}")
    }
}
