//! Charges the virtual machine's own work to the budget, and collects garbage.
//!
//! A look at every instruction would triple the run time. So the hook looks at one in a dozen, at uneven strides that a
//! loop cannot keep in step with, and takes it to stand for the others. Once a long string may exist, a single
//! instruction can do real harm, and from then on it looks at each before it runs.

use std::cell::RefCell;

use rilua::vm::instructions::{Instruction, OpCode, index_k, is_k};
use rilua::vm::metatable::{MAXTAGLOOP, TMS};
use rilua::vm::proto::Proto;
use rilua::vm::state::{HookState, MASK_COUNT};
use rustc_hash::FxHashMap;

use super::budget::{Limit, MAX_MEMORY_BYTES};
use super::state::prelude::*;

/// Within one stride, concatenation cannot grow a shorter string past the limit for strings.
const LONG_STRING: usize = 2048;
/// `rilua` hashes only some bytes of a string this long, so similar strings pile up in one bucket.
const PARTLY_HASHED: usize = 32;
const STEPS_PER_LOOK: usize = 3;
/// Roomy, because `rilua` leaks two slots for each metamethod that a loop without calls sets off.
const MAX_STACK_SLOTS: usize = 6 << 20;
/// How much may be allocated between two collections.
const GARBAGE_BYTES: usize = 32 << 20;

#[derive(Default)]
struct Meter {
    looks: u32,
    /// How many instructions the next look stands for.
    stride: usize,
    is_wary: bool,
    /// At the last look.
    bytes: usize,
    strings: u32,
    /// After the last collection.
    live_bytes: usize,
    strings_by_hash: FxHashMap<u32, usize>,
}

thread_local! {
    static METER: RefCell<Meter> = RefCell::default();
}

pub fn attach(lua: &mut LuaState) {
    METER.set(Meter::default());
    lua.gc.gc_state.gc_threshold = usize::MAX;
    let hook_func = lua.function(look, &[]);
    lua.hook = HookState { hook_func, hook_mask: MASK_COUNT, base_hook_count: 1, hook_count: 1, ..HookState::new() };
}

/// Makes a string, and charges for it.
pub fn intern(lua: &mut LuaState, bytes: &[u8]) -> LuaResult<Val> {
    METER.with_borrow_mut(|meter| meter.intern(lua, bytes, 1))
}

/// Notes memory that `rilua` does not count. Library functions run between collections, so garbage gets some room.
pub fn allocate(lua: &mut LuaState, bytes: usize) -> LuaResult<()> {
    lua.gc.gc_state.total_bytes += bytes;
    if lua.gc.total_alloc() > MAX_MEMORY_BYTES + 2 * GARBAGE_BYTES { budget::exceed(Limit::Memory) } else { Ok(()) }
}

/// A new key's share in its table's next rehash. A table that is kept nearly full is rehashed for almost every key.
pub fn rehash_share(lua: &LuaState, table: TableRef, key: Val) -> usize {
    let (is_new, table) = (lua.get(table, key).is_nil(), lua.table(table));
    let (items, nodes) = (table.array_len(), table.hash_node_count().max(1));
    let is_item =
        key.as_number().is_some_and(|index| index.fract() == 0.0 && (1.0..=items as f64 + 1.0).contains(&index));
    if !is_new || is_item {
        return 0;
    }
    // The fewer nodes are free, the more tries it takes to hit one.
    let scattered = (0..nodes).map(|attempt| (attempt + budget::used() as u32).wrapping_mul(0x9e37_79b9) % nodes);
    let misses =
        scattered.take_while(|&node| table.hash_node_kv(node).is_some_and(|(_, value)| !value.is_nil())).count();
    (1 + misses).saturating_mul(2 + items / nodes as usize / 2)
}

pub fn collect_garbage(lua: &mut LuaState) -> LuaResult<()> {
    METER.with_borrow_mut(|meter| meter.collect(lua))
}

fn look(lua: &mut LuaState) -> LuaResult<u32> {
    METER.with_borrow_mut(|meter| meter.look(lua)).map(|()| 0)
}

impl Meter {
    fn look(&mut self, lua: &mut LuaState) -> LuaResult<()> {
        let allocated = lua.gc.total_alloc().saturating_sub(self.bytes);
        self.is_wary |= self.looks > 0 && allocated > LONG_STRING && lua.gc.string_arena.len() > self.strings;
        budget::charge_bytes(allocated)?;
        if lua.gc.total_alloc() > self.live_bytes + GARBAGE_BYTES {
            self.collect(lua)?;
        }
        if lua.stack.len() + lua.saved_threads.iter().map(|thread| thread.stack.len()).sum::<usize>() > MAX_STACK_SLOTS
        {
            return Err(runtime_error("stack overflow"));
        }

        let weight = if self.is_wary { 1 } else { self.stride };
        let frame = Frame::interrupted(lua);
        let (steps, joined) = (frame.steps(), frame.concatenation()?);
        budget::charge(STEPS_PER_LOOK + self.stride + lua.saved_threads.len() / 8)?;
        budget::charge(steps.saturating_mul(weight))?;
        if let Some(joined) = joined {
            // The machine is about to build it again, and to compare the two.
            budget::charge_bytes(joined.len() * weight)?;
            self.intern(lua, &joined, weight)?;
        }

        self.looks += 1;
        self.stride = if self.is_wary { 1 } else { 9 + (self.looks.wrapping_mul(0x9e37_79b9) >> 29) as usize };
        lua.hook.hook_count = self.stride as i32;
        (self.bytes, self.strings) = (lua.gc.total_alloc(), lua.gc.string_arena.len());
        Ok(())
    }

    fn intern(&mut self, lua: &mut LuaState, bytes: &[u8], weight: usize) -> LuaResult<Val> {
        budget::allow_string(bytes.len())?;
        if bytes.len() > LONG_STRING {
            (self.is_wary, lua.hook.hook_count) = (true, 1);
        }
        let known = lua.gc.string_arena.len();
        let string = lua.gc.intern_string(bytes);
        let is_new = lua.gc.string_arena.len() > known;
        let mut compared = 1;
        if let Some(string) = lua.gc.string_arena.get(string).filter(|_| bytes.len() >= PARTLY_HASHED) {
            let alike = self.strings_by_hash.entry(string.hash()).or_default();
            compared += *alike;
            *alike += if is_new { weight } else { 0 };
        }
        let steps = compared.saturating_mul(1 + bytes.len() / 64) + if is_new { 12 } else { 2 };
        budget::charge(steps.saturating_mul(weight))?;
        allocate(lua, 0).map(|()| Val::Str(string))
    }

    /// `rilua` loses count of the bytes that it frees, so what is left is measured afresh.
    fn collect(&mut self, lua: &mut LuaState) -> LuaResult<()> {
        let gc = &lua.gc;
        let slots = gc.string_arena.capacity() + gc.tables.capacity() + gc.closures.capacity() + gc.upvalues.capacity();
        budget::charge(slots as usize * 4 + self.live_bytes / 64)?;
        lua.full_gc()?;
        let gc = &mut lua.gc;
        self.live_bytes = gc.estimate_memory()
            + gc.tables.iter().map(|(_, table, _)| table.estimated_memory()).sum::<usize>()
            + gc.threads.iter().map(|(_, thread, _)| thread.stack.len() * SLOT_BYTES).sum::<usize>();
        self.strings_by_hash.clear();
        for (_, string, _) in &gc.string_arena {
            self.live_bytes += string.len();
            if string.len() >= PARTLY_HASHED {
                *self.strings_by_hash.entry(string.hash()).or_default() += 1;
            }
        }
        (gc.gc_state.total_bytes, gc.gc_state.gc_threshold) = (self.live_bytes, usize::MAX);
        if self.live_bytes > MAX_MEMORY_BYTES { budget::exceed(Limit::Memory) } else { Ok(()) }
    }
}

/// The Lua function under the hook, and the instruction that it is about to run.
struct Frame<'a> {
    lua: &'a LuaState,
    proto: &'a Proto,
    base: usize,
    varargs: usize,
    next: Instruction,
}

impl<'a> Frame<'a> {
    fn interrupted(lua: &'a LuaState) -> Self {
        let call = &lua.call_stack[lua.ci - 1];
        let proto = lua.proto_of(call).expect("only Lua functions are interrupted");
        let next = Instruction::from_raw(proto.code[call.saved_pc - 1]);
        Self { lua, proto, base: call.base, varargs: call.base - call.func, next }
    }

    fn operand(&self, field: u32) -> Val {
        if is_k(field) {
            self.proto.constants[index_k(field) as usize]
        } else {
            self.lua.stack_get(self.base + field as usize)
        }
    }

    /// What the instruction costs beyond a plain one.
    fn steps(&self) -> usize {
        use OpCode::*;
        let (a, b, c) = (self.next.a(), self.next.b(), self.next.c());
        let scan =
            |field| if let Val::Str(string) = self.operand(field) { 4 + self.lua.bytes(string).len() / 4 } else { 0 };
        match self.next.opcode() {
            Add | Sub | Mul | Div | Lt | Le => scan(b) + scan(c),
            Mod | Pow => 2 + scan(b) + scan(c),
            Unm => scan(b),
            ForPrep => scan(a) + scan(a + 1) + scan(a + 2),
            GetTable | OpSelf => self.chain(self.operand(b), TMS::Index),
            SetTable => {
                let table = self.operand(a);
                let rehashing =
                    if let Val::Table(table) = table { rehash_share(self.lua, table, self.operand(b)) } else { 0 };
                1 + rehashing + self.chain(table, TMS::NewIndex)
            }
            GetGlobal | Len => 2,
            Call | TailCall | TForLoop => 4,
            Return => self.proto.max_stack_size as usize / 8,
            NewTable | Closure => 8,
            LoadNil => (b - a) as usize / 8,
            VarArg => self.varargs,
            Concat => {
                (b..=c).map(|field| if let Val::Num(_) = self.operand(field) { 2 * STEPS_PER_NUMBER } else { 2 }).sum()
            }
            _ => 0,
        }
    }

    /// Through how many tables an access may be passed on.
    fn chain(&self, table: Val, event: TMS) -> usize {
        let handler = |&value: &Val| {
            let Val::Table(table) = value else { return None };
            let metatable = self.lua.table(self.lua.table(table).metatable()?);
            Some(metatable.get_str(self.lua.gc.tm_name(event)?, &self.lua.gc.string_arena))
        };
        2 * (std::iter::successors(Some(table), handler).take(MAXTAGLOOP).count() - 1)
    }

    /// The string that the instruction is about to make, if it is a concatenation.
    fn concatenation(&self) -> LuaResult<Option<Vec<u8>>> {
        if self.next.opcode() != OpCode::Concat {
            return Ok(None);
        }
        let parts: Vec<_> =
            (self.next.b()..=self.next.c()).filter_map(|field| self.lua.text_of(self.operand(field))).collect();
        let length = parts.iter().fold(0, |sum: usize, part| sum.saturating_add(part.len()));
        budget::allow_string(length)?;
        Ok(Some(parts.concat()))
    }
}
