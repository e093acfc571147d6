//! Charges the virtual machine's own work to the budget, and collects garbage.
//!
//! A look at every instruction would take six times as long. So the hook samples them, at uneven strides that a loop
//! cannot keep in step with, and takes each sample to stand for its stride. Now and then it surveys the heap, and pays
//! more [`Attention`] if a few instructions could do real harm there.

use std::cell::RefCell;

use rilua::vm::state::{HookState, MASK_COUNT};

use super::budget::{Limit, MAX_MEMORY_BYTES};
use super::frame::Frame;
use super::state::prelude::*;
use super::{collector, collisions};

/// Within one stride, concatenation cannot grow a shorter string past the limit for strings. To allocate this much sets
/// off a survey, as does every table that outgrows [`collisions::SMALL_TABLE`].
const LONG_STRING: usize = 2048;
const STEPS_PER_LOOK: usize = 3;
/// In steps and allocated bytes together.
const SURVEY_INTERVAL: u64 = 32_000;
/// Roomy, because `rilua` leaks two slots for each metamethod that a loop without calls sets off.
const MAX_STACK_SLOTS: usize = 6 << 20;
/// How much may be allocated between two collections.
const GARBAGE_BYTES: usize = 32 << 20;

/// It only ever rises.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Attention {
    #[default]
    Sampling,
    /// The heap is too large to survey, so the hook also sees every new key and string, for [`collisions`] to count.
    Counting,
    /// The hook sees every instruction.
    Wary,
}

#[derive(Default)]
struct Meter {
    attention: Attention,
    /// An instruction may lead to Lua code without being a call.
    has_handlers: bool,
    samples: u32,
    /// How many instructions the next sample stands for, and how many of them are still to come.
    stride: usize,
    until_sample: usize,
    /// How many instructions run between the last look and the next.
    unseen: usize,
    /// At the last look.
    bytes: usize,
    /// After the last collection.
    live_bytes: usize,
    /// The [`progress`] at the last survey.
    surveyed: u64,
}

thread_local! {
    static METER: RefCell<Meter> = RefCell::default();
}

pub fn attach(lua: &mut LuaState) {
    METER.set(Meter::default());
    collisions::stop_counting();
    lua.gc.gc_state.gc_threshold = usize::MAX;
    // `rilua` looks this name up for every look. While it is kept, it stays at the front of its bucket.
    let event = Val::Str(lua.gc.intern_string(b"count"));
    let hook_func = lua.function(look, &[event]);
    lua.hook = HookState { hook_func, hook_mask: MASK_COUNT, base_hook_count: 1, hook_count: 1, ..HookState::new() };
}

/// Makes a string, and charges for it.
pub fn intern(lua: &mut LuaState, bytes: &[u8]) -> LuaResult<Val> {
    METER.with_borrow_mut(|meter| meter.intern(lua, bytes, 1))
}

/// Must come right before a library function stores into a table.
pub fn charge_store(lua: &mut LuaState, table: TableRef, key: Val) -> LuaResult<()> {
    if lua.table(table).hash_node_count() > collisions::SMALL_TABLE {
        METER.with_borrow_mut(|meter| meter.attend(lua, Attention::Counting));
    }
    collisions::charge_store(lua, table, key)
}

/// The script has set a metatable or an error handler.
pub fn note_handler() {
    METER.with_borrow_mut(|meter| meter.has_handlers = true);
}

/// After an error or a switch of coroutines, the script goes on where the last look could not foresee.
pub fn note_jump(lua: &mut LuaState) {
    if METER.with_borrow(|meter| meter.attention > Attention::Sampling) {
        lua.hook.hook_count = 1;
    }
}

/// Notes memory that `rilua` does not count. Library functions run between collections, so garbage gets some room.
pub fn allocate(lua: &mut LuaState, bytes: usize) -> LuaResult<()> {
    lua.gc.gc_state.total_bytes += bytes;
    if lua.gc.total_alloc() > MAX_MEMORY_BYTES + 2 * GARBAGE_BYTES { budget::exceed(Limit::Memory) } else { Ok(()) }
}

pub fn collect_garbage(lua: &mut LuaState) -> LuaResult<()> {
    METER.with_borrow_mut(|meter| meter.collect(lua))
}

fn look(lua: &mut LuaState) -> LuaResult<u32> {
    METER.with_borrow_mut(|meter| meter.look(lua)).map(|()| 0)
}

fn has_long_string(lua: &LuaState) -> bool {
    lua.gc.string_arena.iter().any(|(_, string, _)| string.len() > LONG_STRING)
}

fn progress(lua: &LuaState) -> u64 {
    budget::used() + lua.gc.total_alloc() as u64
}

impl Meter {
    fn look(&mut self, lua: &mut LuaState) -> LuaResult<()> {
        let allocated = lua.gc.total_alloc().saturating_sub(self.bytes);
        budget::charge_bytes(allocated)?;
        if self.attention > Attention::Sampling {
            collisions::catch_up(lua);
        } else if self.samples > 0 && allocated >= LONG_STRING || self.is_survey_due(lua) {
            self.survey(lua);
        }
        if lua.gc.total_alloc() > self.live_bytes + GARBAGE_BYTES {
            self.collect(lua)?;
        }
        if lua.stack.len() + lua.saved_threads.iter().map(|thread| thread.stack.len()).sum::<usize>() > MAX_STACK_SLOTS
        {
            return Err(runtime_error("stack overflow"));
        }

        budget::charge(STEPS_PER_LOOK + self.unseen + lua.saved_threads.len() / 8)?;
        self.charge_instruction(lua)?;
        self.plan_next_look(lua);
        self.bytes = lua.gc.total_alloc();
        Ok(())
    }

    fn charge_instruction(&mut self, lua: &mut LuaState) -> LuaResult<()> {
        let frame = Frame::interrupted(lua);
        let weight = match self.attention {
            Attention::Wary => 1,
            Attention::Counting if frame.must_be_seen() => 1,
            _ if self.unseen == self.until_sample => self.stride,
            _ => return Ok(()),
        };
        budget::charge(frame.steps().saturating_mul(weight))?;
        if let Some(joined) = frame.concatenation()? {
            // The machine is about to build it again, and to compare the two.
            budget::charge_bytes(joined.len() * weight)?;
            self.intern(lua, &joined, weight)?;
        } else if self.attention > Attention::Sampling
            && let Some((table, key)) = frame.store()
        {
            collisions::charge_store(lua, table, key)?;
        }
        Ok(())
    }

    fn plan_next_look(&mut self, lua: &mut LuaState) {
        self.until_sample -= self.unseen;
        if self.until_sample == 0 {
            self.samples += 1;
            self.stride = 21 + (self.samples.wrapping_mul(0x9e37_79b9) >> 28) as usize;
            self.until_sample = self.stride;
        }
        if self.attention == Attention::Counting && (self.has_handlers || collisions::has_long_chain()) {
            self.attention = Attention::Wary;
        }
        self.unseen = match self.attention {
            Attention::Sampling => self.until_sample,
            Attention::Counting => self.until_sample.min(Frame::interrupted(lua).clear_run()),
            Attention::Wary => 1,
        };
        lua.hook.hook_count = self.unseen as i32;
    }

    fn is_survey_due(&self, lua: &LuaState) -> bool {
        progress(lua) > self.surveyed + SURVEY_INTERVAL
    }

    fn survey(&mut self, lua: &mut LuaState) {
        if self.attention == Attention::Sampling && (!collisions::are_harmless(lua) || has_long_string(lua)) {
            self.attend(lua, Attention::Counting);
        }
        self.surveyed = progress(lua);
    }

    fn attend(&mut self, lua: &mut LuaState, attention: Attention) {
        if self.attention == Attention::Sampling {
            collisions::count(lua);
            self.attention = if has_long_string(lua) { Attention::Wary } else { Attention::Counting };
            lua.hook.hook_count = 1;
        }
        self.attention = self.attention.max(attention);
    }

    fn intern(&mut self, lua: &mut LuaState, bytes: &[u8], weight: usize) -> LuaResult<Val> {
        budget::allow_string(bytes.len())?;
        if bytes.len() > LONG_STRING {
            self.attend(lua, Attention::Wary);
        } else if self.is_survey_due(lua) {
            self.survey(lua);
        }
        let known = lua.gc.string_arena.len();
        let string = collisions::intern(lua, bytes);
        let steps = bytes.len() / 64 + if lua.gc.string_arena.len() > known { 13 } else { 3 };
        budget::charge(steps.saturating_mul(weight))?;
        allocate(lua, 0).map(|()| Val::Str(string))
    }

    fn collect(&mut self, lua: &mut LuaState) -> LuaResult<()> {
        // Afterwards, the chains that were walked since the last survey may be gone.
        self.survey(lua);
        self.live_bytes = collector::collect(lua, self.live_bytes)?;
        (lua.gc.gc_state.total_bytes, lua.gc.gc_state.gc_threshold) = (self.live_bytes, usize::MAX);
        self.surveyed = progress(lua);
        if self.attention > Attention::Sampling {
            collisions::count(lua);
        }
        if self.live_bytes > MAX_MEMORY_BYTES { budget::exceed(Limit::Memory) } else { Ok(()) }
    }
}
