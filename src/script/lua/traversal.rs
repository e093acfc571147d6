//! `next`, in `rilua`'s order. Its own does not tell how many empty slots it passes, so it cannot be charged.

use std::cell::RefCell;

use super::state::prelude::*;

const SLOTS_PER_STEP: usize = 4;

thread_local! {
    /// The node where each table's traversal stands, by the table's place in its arena. It is only a hint.
    static CURSORS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

pub fn forget() {
    CURSORS.take();
}

/// The entry after the one with `key`, or the first for nil.
pub fn next(lua: &mut LuaState, table: TableRef, key: Val) -> LuaResult<Option<(Val, Val)>> {
    let Some(start) = slot_after(lua, table, key) else { return Err(lua.throw_text(b"invalid key to 'next'")) };
    let contents = lua.table(table);
    let (items, slots) = (contents.array_len(), contents.array_len() + contents.hash_node_count() as usize);
    let entry = |slot: usize| match contents.array_slice().get(slot) {
        Some(&item) => Some((Val::Num(slot as f64 + 1.0), item)),
        None => contents.hash_node_kv((slot - items) as u32),
    };
    let found = (start..slots).find(|&slot| entry(slot).is_some_and(|(_, value)| !value.is_nil()));
    budget::charge((found.unwrap_or(slots) - start) / SLOTS_PER_STEP)?;
    // A test for emptiness must not disturb a traversal that is under way.
    if let Some(node) = found.and_then(|slot| slot.checked_sub(items)).filter(|_| !key.is_nil()) {
        CURSORS.with_borrow_mut(|cursors| {
            cursors.resize(cursors.len().max(table.index() as usize + 1), 0);
            cursors[table.index() as usize] = node as u32;
        });
    }
    Ok(found.and_then(entry))
}

/// The array's slots are numbered first, then the nodes.
fn slot_after(lua: &LuaState, table: TableRef, key: Val) -> Option<usize> {
    let contents = lua.table(table);
    let items = contents.array_len();
    match key {
        Val::Nil => return Some(0),
        Val::Num(index) if index as usize as f64 == index && (1..=items).contains(&(index as usize)) => {
            return Some(index as usize);
        }
        _ => {}
    }
    let has_key = |&node: &u32| contents.hash_node_kv(node).is_some_and(|(own, _)| own == key);
    let node =
        CURSORS.with_borrow(|cursors| cursors.get(table.index() as usize).copied()).filter(has_key).or_else(|| {
            let node = (0..contents.hash_node_count()).find(has_key);
            budget::spend(node.unwrap_or(contents.hash_node_count()) as usize / SLOTS_PER_STEP);
            node
        })?;
    Some(items + node as usize + 1)
}
