//! The scripts that were compiled last. They hold nothing of any Lua state.

use std::cell::RefCell;
use std::rc::Rc;

use rilua::LuaResult;
use rilua::vm::proto::ProtoRef;

use super::needs::Needs;
use super::{CHUNK_NAME, compile};

const MAX_SCRIPTS: usize = 32;
const MAX_SOURCE_BYTES: usize = 32 << 10;

pub struct Script {
    source: Vec<u8>,
    pub code: ProtoRef,
    pub needs: Needs,
}

thread_local! {
    /// The one that ran last comes first.
    static SCRIPTS: RefCell<Vec<Rc<Script>>> = const { RefCell::new(Vec::new()) };
}

pub fn compiled(source: &[u8]) -> LuaResult<Rc<Script>> {
    SCRIPTS.with_borrow_mut(|scripts| {
        let script = match scripts.iter().position(|script| script.source == source) {
            Some(place) => scripts.remove(place),
            None => {
                let code = compile::translate(source, CHUNK_NAME)?;
                Rc::new(Script { source: source.to_vec(), needs: Needs::of(&code), code })
            }
        };
        if source.len() <= MAX_SOURCE_BYTES {
            scripts.truncate(MAX_SCRIPTS - 1);
            scripts.insert(0, script.clone());
        }
        Ok(script)
    })
}
