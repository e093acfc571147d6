//! Charges for the walks along `rilua`'s hash chains, in tables and in the pool of strings.
//!
//! Its hashes are easy to make collide, and it hides its chains. So their lengths are counted here a second time. That
//! takes knowing of every new key, so it starts only when a survey finds cause.

mod chains;
mod pool;

use std::cell::RefCell;

use rilua::vm::gc::arena::GcRef;
use rilua::vm::string::LuaString;
use rilua::vm::table::Table;

use self::chains::Chains;
use self::pool::Pool;
use super::state::prelude::*;

/// How many links of a chain one step passes.
const LINKS_PER_STEP: usize = 8;
/// A chain of this length costs no more than a step may.
const SHORT_CHAIN: usize = 16;
/// A larger table could grow a harmful chain between two surveys.
pub const SMALL_TABLE: u32 = 64;
/// A rehash can move items out of a longer array and into a harmful chain.
const SHORT_ARRAY: usize = 256;
/// To survey more strings, tables and nodes would cost more than to count.
const SMALL_HEAP: usize = 8192;

struct Census {
    pool: Pool,
    /// By a table's place in its arena, which only a collection gives to another.
    tables: Vec<Entry>,
    /// The most, in any table.
    steps_per_lookup: usize,
}

#[derive(Default)]
struct Entry {
    chains: Option<Box<Chains>>,
    is_metatable: bool,
}

thread_local! {
    static CENSUS: RefCell<Option<Census>> = const { RefCell::new(None) };
}

fn with_census<T: Default>(act: impl FnOnce(&mut Census) -> T) -> T {
    CENSUS.with_borrow_mut(|census| census.as_mut().map(act).unwrap_or_default())
}

/// Whether all chains are short, and few enough to be surveyed again.
pub fn are_harmless(lua: &LuaState) -> bool {
    let (strings, tables) = (&lua.gc.string_arena, &lua.gc.tables);
    let mut size = (strings.len() + tables.len()) as usize;
    let is_harmless = |(_, table, _): (_, &Table, _)| {
        let nodes = table.hash_node_count();
        nodes as usize <= SHORT_CHAIN || {
            size += nodes as usize;
            nodes <= SMALL_TABLE && size <= SMALL_HEAP && Chains::of(table, strings).longest() <= SHORT_CHAIN
        }
    };
    budget::spend(tables.len() as usize / 8);
    tables.len() + strings.len() <= SMALL_HEAP as u32 && tables.iter().all(is_harmless) && Pool::of(lua).is_harmless()
}

/// Starts the count, or starts it afresh after a collection.
pub fn count(lua: &LuaState) {
    CENSUS.set(Some(Census { pool: Pool::of(lua), tables: Vec::new(), steps_per_lookup: 0 }));
    for (table, contents, _) in &lua.gc.tables {
        steps_per_lookup(lua, table);
        contents.metatable().into_iter().for_each(|metatable| note_metatable(lua, metatable));
    }
}

pub fn stop_counting() {
    CENSUS.take();
}

/// In any table.
pub fn has_long_chain() -> bool {
    with_census(|census| census.steps_per_lookup > SHORT_CHAIN / LINKS_PER_STEP)
}

/// Finds or makes a string.
pub fn intern(lua: &mut LuaState, bytes: &[u8]) -> GcRef<LuaString> {
    let known = lua.gc.string_arena.len();
    let string = lua.gc.intern_string(bytes);
    with_census(|census| census.pool.charge(lua, string, lua.gc.string_arena.len() > known));
    string
}

/// Charges for the strings that `rilua` has made by itself.
pub fn catch_up(lua: &LuaState) {
    with_census(|census| census.pool.catch_up(lua));
}

/// The most that it costs `rilua` to find a name of its own, such as what `type` returns.
pub fn steps_per_name() -> usize {
    with_census(|census| census.pool.steps_per_name())
}

/// The same for any string, such as an error's message.
pub fn steps_per_string() -> usize {
    with_census(|census| census.pool.steps_per_string())
}

/// The most that it costs to find a key.
pub fn steps_per_lookup(lua: &LuaState, table: TableRef) -> usize {
    let is_tiny = lua.table(table).hash_node_count() as usize <= SHORT_CHAIN;
    if is_tiny { 0 } else { with_census(|census| census.consult(lua, table, |chains| chains.steps_per_lookup())) }
}

/// Must come right before the store, so that a ruinous rehash is never begun.
pub fn charge_store(lua: &LuaState, table: TableRef, key: Val) -> LuaResult<()> {
    let contents = lua.table(table);
    if contents.hash_node_count() as usize > SHORT_CHAIN || contents.array_len() > SHORT_ARRAY {
        let store = |chains: &mut Chains| chains.charge_store(contents, key, &lua.gc.string_arena);
        with_census(|census| census.consult(lua, table, store));
    }
    budget::check()
}

pub fn note_metatable(lua: &LuaState, table: TableRef) {
    with_census(|census| census.entry(table).is_metatable = true);
    steps_per_lookup(lua, table);
}

/// The strings that are keys without a value. If they were collected, `rilua` would reuse their nodes and so join
/// chains that are counted apart.
pub fn removed_keys(lua: &LuaState) -> Vec<Val> {
    let counted = lua.gc.tables.iter().filter(|(_, table, _)| table.hash_node_count() as usize > SHORT_CHAIN);
    let entries = counted.flat_map(|(_, table, _)| chains::entries(table));
    entries.filter(|entry| matches!(entry, (Val::Str(_), Val::Nil))).map(|(key, _)| key).collect()
}

impl Census {
    fn entry(&mut self, table: TableRef) -> &mut Entry {
        let place = table.index() as usize;
        if place >= self.tables.len() {
            self.tables.resize_with(place + 1, Entry::default);
        }
        &mut self.tables[place]
    }

    /// `ask` gives the table's steps per lookup.
    fn consult(&mut self, lua: &LuaState, table: TableRef, ask: impl FnOnce(&mut Chains) -> usize) -> usize {
        let (entry, table) = (self.entry(table), lua.table(table));
        entry.chains.take_if(|chains| !chains.are_current(table));
        let steps = ask(entry.chains.get_or_insert_with(|| Box::new(Chains::of(table, &lua.gc.string_arena))));
        if entry.is_metatable {
            // Almost anything may look into a metatable, even a collection. No honest one has long chains.
            budget::raise_rate(steps / 2);
        }
        self.steps_per_lookup = self.steps_per_lookup.max(steps);
        steps
    }
}
