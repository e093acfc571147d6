//! The scripts that were compiled last, each with the state that it starts in.

use std::cell::RefCell;
use std::rc::Rc;

use rilua::vm::proto::ProtoRef;

use super::needs::Needs;
use super::state::prelude::*;
use super::{CHUNK_NAME, compile, sandbox};
use crate::script::Withheld;

const MAX_SCRIPTS: usize = 128;
/// Of all their sources together. A queue library brings dozens of scripts, and may run one of 40 KB for every job.
const MAX_SOURCE_BYTES: usize = 1 << 20;

pub struct Script {
    source: Vec<u8>,
    /// Its state lacks those libraries.
    withheld: Withheld,
    pub code: ProtoRef,
    strings: compile::Strings,
    pub needs: Needs,
    /// What compiling it and making its state take from the budget. Every run pays that, so the cache does not show.
    pub price: u64,
    #[cfg(feature = "lua-module")]
    state: super::region::Reused,
}

impl Script {
    /// Only the Lua module has an allocator that lets it reuse the state.
    pub fn with_state<T>(&self, work: impl FnOnce(&mut LuaState) -> T) -> T {
        #[cfg(feature = "lua-module")]
        return self.state.with_state(|| self.new_state(), work);
        #[cfg(not(feature = "lua-module"))]
        work(&mut self.new_state())
    }

    fn new_state(&self) -> LuaState {
        let mut lua = LuaState::new();
        // Code names its strings by their places, and every new state puts the same strings in the same places.
        self.strings.iter().for_each(|(bytes, string)| assert!(lua.string(bytes) == *string));
        sandbox::furnish(&mut lua, &self.needs).expect("a table takes any string as a key");
        lua
    }
}

thread_local! {
    /// The one that ran last comes first.
    static SCRIPTS: RefCell<Vec<Rc<Script>>> = const { RefCell::new(Vec::new()) };
}

pub fn find(source: &[u8], withheld: Withheld) -> Option<Rc<Script>> {
    SCRIPTS.with_borrow_mut(|scripts| {
        let place = scripts.iter().position(|script| script.source == source && script.withheld == withheld)?;
        scripts[..=place].rotate_right(1);
        Some(scripts[0].clone())
    })
}

pub fn add(source: &[u8], withheld: Withheld, price: u64) -> LuaResult<Rc<Script>> {
    let (code, mut strings) = (compile::translate(source, CHUNK_NAME)?, Vec::new());
    let script = Rc::new(Script {
        source: source.to_vec(),
        withheld,
        needs: Needs::of(&code),
        code: compile::bind(&mut LuaState::new(), &code, &mut strings),
        strings,
        price,
        #[cfg(feature = "lua-module")]
        state: Default::default(),
    });
    SCRIPTS.with_borrow_mut(|scripts| {
        scripts.truncate(MAX_SCRIPTS - 1);
        scripts.insert(0, script.clone());
        while scripts.iter().map(|script| script.source.len()).sum::<usize>() > MAX_SOURCE_BYTES {
            scripts.pop();
        }
    });
    Ok(script)
}
