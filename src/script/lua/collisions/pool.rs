//! The buckets of the pool where `rilua` keeps one copy of each string.

use rilua::vm::gc::arena::GcRef;
use rilua::vm::string::LuaString;

use super::{LINKS_PER_STEP, SHORT_CHAIN};
use crate::script::lua::state::prelude::*;

/// Strings with one hash are compared in full.
const COMPARED_BYTES_PER_STEP: usize = 40;

#[derive(Default)]
pub struct Pool {
    buckets: Vec<Bucket>,
    counted: u32,
    longest: usize,
    /// The most steps that it takes to find any one string.
    dearest: usize,
    /// What has been paid for strings that were not counted. Once that covers a new count, one is due.
    paid: usize,
}

#[derive(Clone, Copy, Default)]
struct Bucket {
    strings: u32,
    bytes: u32,
}

impl Pool {
    pub fn of(lua: &LuaState) -> Self {
        let (strings, buckets) = (&lua.gc.string_arena, lua.gc.strings.bucket_count());
        budget::spend(strings.capacity() as usize / 4 + buckets / 16);
        let mut pool = Self { buckets: vec![Bucket::default(); buckets], ..Self::default() };
        strings.iter().for_each(|(_, string, _)| pool.add(string));
        pool
    }

    pub fn is_harmless(&self) -> bool {
        self.longest <= SHORT_CHAIN && self.dearest <= 8
    }

    pub fn steps_per_name(&self) -> usize {
        self.longest / LINKS_PER_STEP
    }

    pub fn steps_per_string(&self) -> usize {
        self.dearest
    }

    /// For a string that was just found or made.
    pub fn charge(&mut self, lua: &LuaState, string: GcRef<LuaString>, is_new: bool) {
        let Some(string) = lua.gc.string_arena.get(string) else { return };
        if is_new {
            self.add(string);
        }
        budget::spend(self.steps_to_find(string));
        self.catch_up(lua);
    }

    /// `rilua` makes some strings itself, and they may all be in one bucket.
    pub fn catch_up(&mut self, lua: &LuaState) {
        let steps = (lua.gc.string_arena.len() - self.counted) as usize / LINKS_PER_STEP;
        budget::spend(steps);
        self.paid += steps;
        if self.paid > self.buckets.len() / 4 || self.buckets.len() != lua.gc.strings.bucket_count() {
            *self = Self::of(lua);
        }
    }

    fn add(&mut self, string: &LuaString) {
        let place = self.place_of(string);
        let bucket = &mut self.buckets[place];
        (bucket.strings, bucket.bytes) = (bucket.strings + 1, bucket.bytes + string.len() as u32);
        self.counted += 1;
        self.longest = self.longest.max(bucket.strings as usize);
        self.dearest = self.dearest.max(self.steps_to_find(string));
    }

    /// For passing the others in its bucket.
    fn steps_to_find(&self, string: &LuaString) -> usize {
        let Bucket { strings, bytes } = self.buckets[self.place_of(string)];
        let (others, their_bytes) =
            ((strings as usize).saturating_sub(1), (bytes as usize).saturating_sub(string.len()));
        others / LINKS_PER_STEP + their_bytes.min(others.saturating_mul(string.len())) / COMPARED_BYTES_PER_STEP
    }

    fn place_of(&self, string: &LuaString) -> usize {
        string.hash() as usize & (self.buckets.len() - 1)
    }
}
