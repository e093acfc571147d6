//! The chains of one table. This mirrors where `rilua` puts a key, and when and how it rehashes.

use rilua::vm::gc::arena::Arena;
use rilua::vm::string::LuaString;
use rilua::vm::table::Table;

use super::LINKS_PER_STEP;
use crate::script::lua::state::prelude::*;

type Strings = Arena<LuaString>;

/// No array is longer than 2 to this power.
const MAX_ARRAY_BITS: usize = 26;

pub struct Chains {
    /// By the node where each starts. A key that is removed and stored again counts twice, so they may be too long.
    lengths: Vec<u32>,
    longest: usize,
    /// All nodes before this one have a key.
    first_free: u32,
    /// What stores have paid for lengths that may be too long. Once that covers a new count, one is due.
    paid: usize,
    is_rehashed: bool,
}

/// With the keys whose value is nil, which stay in their chains until a rehash.
pub fn entries(table: &Table) -> impl Iterator<Item = (Val, Val)> + Clone {
    (0..table.hash_node_count()).filter_map(|node| table.hash_node_kv(node))
}

impl Chains {
    pub fn of(table: &Table, strings: &Strings) -> Self {
        let mut chains = Self::empty(table.hash_node_count() as usize);
        entries(table).for_each(|(key, _)| chains.add(key, strings));
        chains
    }

    fn empty(nodes: usize) -> Self {
        budget::spend(nodes / 2);
        Self { lengths: vec![0; nodes], longest: 0, first_free: 0, paid: 0, is_rehashed: false }
    }

    pub fn are_current(&self, table: &Table) -> bool {
        let nodes = self.lengths.len();
        !self.is_rehashed && self.paid <= nodes && nodes == table.hash_node_count() as usize
    }

    pub fn longest(&self) -> usize {
        self.longest
    }

    pub fn steps_per_lookup(&self) -> usize {
        self.longest / LINKS_PER_STEP
    }

    /// Gives the steps per lookup after the store.
    pub fn charge_store(&mut self, table: &Table, key: Val, strings: &Strings) -> usize {
        if is_item(key, table.array_len()) {
            return self.steps_per_lookup();
        }
        budget::spend(2 * self.steps_per_lookup());
        if table.get(key, strings).is_nil() {
            if self.has_free_node(table) {
                self.paid += self.steps_per_lookup();
                self.add(key, strings);
            } else if table.next(key, strings).is_ok() {
                // The key still has its node. To learn that, `next` may have passed all the others.
                budget::spend(self.lengths.len() / 32);
            } else {
                self.is_rehashed = true;
                return Self::charge_rehash(table, key, strings).steps_per_lookup();
            }
        }
        self.steps_per_lookup()
    }

    fn has_free_node(&mut self, table: &Table) -> bool {
        while table.hash_node_kv(self.first_free).is_some() {
            self.first_free += 1;
        }
        self.first_free < table.hash_node_count()
    }

    /// Keys that are spread out now can all collide at another size.
    fn charge_rehash(table: &Table, new_key: Val, strings: &Strings) -> Self {
        budget::spend((table.array_len() + table.hash_node_count() as usize) / 2);
        let items = (1..).map(|index: u32| Val::Num(index.into())).zip(table.array_slice().iter().copied());
        let keys =
            items.chain(entries(table)).filter(|(_, value)| !value.is_nil()).map(|(key, _)| key).chain([new_key]);
        let (array_length, others) = divide(keys.clone());
        let mut chains = Self::empty(others.next_power_of_two());
        keys.filter(|&key| !is_item(key, array_length)).for_each(|key| chains.add(key, strings));
        for &length in &chains.lengths {
            budget::spend((length as usize / 2).saturating_mul(length as usize / LINKS_PER_STEP));
        }
        chains
    }

    fn add(&mut self, key: Val, strings: &Strings) {
        let start = start_of_chain(key, self.lengths.len() as u32, strings);
        let length = &mut self.lengths[start as usize];
        *length += 1;
        self.longest = self.longest.max(*length as usize);
    }
}

fn index_of(key: Val) -> Option<i64> {
    key.as_number().filter(|&number| number >= 1.0 && number as i64 as f64 == number).map(|number| number as i64)
}

fn is_item(key: Val, array_length: usize) -> bool {
    index_of(key).is_some_and(|index| index <= array_length as i64)
}

/// The length of the longest array that the keys fill by more than half, and how many keys that leaves.
fn divide(keys: impl Iterator<Item = Val>) -> (usize, usize) {
    let (mut total, mut by_bits) = (0, [0; MAX_ARRAY_BITS + 1]);
    for key in keys {
        total += 1;
        // Like `rilua`, this cuts an index to the platform's width.
        if let Some(index) = index_of(key).map(|index| index as usize).filter(|&index| index <= 1 << MAX_ARRAY_BITS) {
            by_bits[index.next_power_of_two().ilog2() as usize] += 1;
        }
    }
    let (mut items, mut division) = (0, (0, total));
    for (bits, count) in by_bits.into_iter().enumerate() {
        items += count;
        if count > 0 && items > (1 << bits) / 2 {
            division = (1 << bits, total - items);
        }
    }
    division
}

fn start_of_chain(key: Val, nodes: u32, strings: &Strings) -> u32 {
    let hash = match key {
        Val::Nil => 0,
        Val::Str(string) => return strings.get(string).map_or(0, LuaString::hash) & (nodes - 1),
        Val::Bool(truth) => return u32::from(truth) & (nodes - 1),
        Val::Num(number) => {
            let bits = (number + 1.0).to_bits();
            (bits as u32).wrapping_add((bits >> 32) as u32)
        }
        Val::LightUserdata(address) => address as u32,
        Val::Table(table) => table.index(),
        Val::Function(function) => function.index(),
        Val::Userdata(userdata) => userdata.index(),
        Val::Thread(thread) => thread.index(),
    };
    hash % ((nodes - 1) | 1)
}
