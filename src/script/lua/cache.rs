//! The scripts that were compiled last.
//!
//! Code names its strings by their places in a Lua state. Every new state puts the same strings in the same places, so
//! the code is shared, and only its strings are made again.

use std::cell::RefCell;
use std::rc::Rc;

use rilua::vm::proto::ProtoRef;

use super::needs::Needs;
use super::state::prelude::*;
use super::{CHUNK_NAME, compile};

const MAX_SCRIPTS: usize = 128;
/// Of all their sources together. A queue library brings dozens of scripts, and may run one of 40 KB for every job.
const MAX_SOURCE_BYTES: usize = 1 << 20;

pub struct Script {
    source: Vec<u8>,
    pub code: ProtoRef,
    strings: compile::Strings,
    pub needs: Needs,
    /// What compiling it took from the budget. Every run pays that, so that the cache does not show.
    pub price: u64,
}

thread_local! {
    /// The one that ran last comes first.
    static SCRIPTS: RefCell<Vec<Rc<Script>>> = const { RefCell::new(Vec::new()) };
}

/// Here and below, `lua` must be as new.
pub fn find(lua: &mut LuaState, source: &[u8]) -> Option<Rc<Script>> {
    SCRIPTS.with_borrow_mut(|scripts| {
        let place = scripts.iter().position(|script| script.source == source)?;
        scripts[..=place].rotate_right(1);
        scripts[0].strings.iter().for_each(|(bytes, string)| assert!(lua.string(bytes) == *string));
        Some(scripts[0].clone())
    })
}

pub fn add(lua: &mut LuaState, source: &[u8], price: u64) -> LuaResult<Rc<Script>> {
    let (code, mut strings) = (compile::translate(source, CHUNK_NAME)?, Vec::new());
    let (needs, code) = (Needs::of(&code), compile::bind(lua, &code, &mut strings));
    let script = Rc::new(Script { source: source.to_vec(), code, strings, needs, price });
    SCRIPTS.with_borrow_mut(|scripts| {
        scripts.truncate(MAX_SCRIPTS - 1);
        scripts.insert(0, script.clone());
        while scripts.iter().map(|script| script.source.len()).sum::<usize>() > MAX_SOURCE_BYTES {
            scripts.pop();
        }
    });
    Ok(script)
}
