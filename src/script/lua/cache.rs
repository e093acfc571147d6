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

const MAX_SCRIPTS: usize = 32;
const MAX_SOURCE_BYTES: usize = 32 << 10;

pub struct Script {
    source: Vec<u8>,
    pub code: ProtoRef,
    strings: compile::Strings,
    pub needs: Needs,
}

thread_local! {
    /// The one that ran last comes first.
    static SCRIPTS: RefCell<Vec<Rc<Script>>> = const { RefCell::new(Vec::new()) };
}

/// `lua` must be as new.
pub fn compiled(lua: &mut LuaState, source: &[u8]) -> LuaResult<Rc<Script>> {
    SCRIPTS.with_borrow_mut(|scripts| {
        let script = match scripts.iter().position(|script| script.source == source) {
            Some(place) => {
                let script = scripts.remove(place);
                script.strings.iter().for_each(|(bytes, string)| assert!(lua.string(bytes) == *string));
                script
            }
            None => {
                let (code, mut strings) = (compile::translate(source, CHUNK_NAME)?, Vec::new());
                let (needs, code) = (Needs::of(&code), compile::bind(lua, &code, &mut strings));
                Rc::new(Script { source: source.to_vec(), code, strings, needs })
            }
        };
        if source.len() <= MAX_SOURCE_BYTES {
            scripts.truncate(MAX_SCRIPTS - 1);
            scripts.insert(0, script.clone());
        }
        Ok(script)
    })
}
