//! The table of keys. While a script runs, it keeps what each of its places held before the first change.

use std::cell::OnceCell;
use std::mem;
use std::ops::{Deref, Index, IndexMut};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};

use super::{KeyIndex, Record};
use crate::text::Key;

type Table = IndexMap<Key, Record, FxBuildHasher>;

/// It reads as an [`IndexMap`]. Every way to write is here, so that none can forget to keep the original.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Records {
    table: Table,
    /// How many places there were when the script began, and otherwise 0.
    #[serde(skip)]
    original_len: usize,
    /// By place. They share with the live values all that has not changed.
    #[serde(skip)]
    originals: FxHashMap<usize, (Key, Record)>,
    #[serde(skip)]
    index: OnceCell<Box<KeyIndex>>,
}

impl Records {
    pub fn key_index(&self) -> &KeyIndex {
        self.index
            .get_or_init(|| KeyIndex::of(self.table.iter().map(|(key, record)| (key, record.value.kind()))).into())
    }

    #[inline]
    pub fn has_groups(&self) -> bool {
        self.index.get().is_some_and(|index| index.groups().next().is_some())
    }

    #[inline]
    pub fn note_write(&mut self, key: &[u8]) {
        if self.has_groups()
            && let Some(index) = self.index.get_mut()
            && let Some((key, record)) = self.table.get_key_value(key)
        {
            index.note_write(key, record.value.kind());
        }
    }

    pub fn insert_full(&mut self, key: Key, record: Record) -> (usize, Option<Record>) {
        // A new key takes a place that is new too, or whose original was kept when it was vacated.
        if self.original_len > 0
            && let Some(place) = self.table.get_index_of(&key)
        {
            self.keep(place);
        }
        if let Some(index) = self.index.get_mut() {
            let (old, new) = (self.table.get(&key).map(|old| old.value.kind()), record.value.kind());
            if old != Some(new) {
                old.into_iter().for_each(|old| index.remove(&key, old));
                index.insert(&key, new);
            }
        }
        self.table.insert_full(key, record)
    }

    pub fn get_key_mut(&mut self, key: &[u8]) -> Option<(Key, &mut Record)> {
        let (place, key, _) = self.table.get_full(key)?;
        Some((key.clone(), &mut self[place]))
    }

    /// The last key moves into the gap.
    pub fn swap_remove(&mut self, key: &[u8]) -> Option<(Key, Record)> {
        let place = self.table.get_index_of(key)?;
        self.keep(place);
        self.keep(self.table.len() - 1);
        let (key, record) = self.table.swap_remove_index(place)?;
        self.index.get_mut().into_iter().for_each(|index| index.remove(&key, record.value.kind()));
        Some((key, record))
    }

    pub fn take_all(&mut self) -> Table {
        (0..self.table.len()).for_each(|place| self.keep(place));
        self.index.get_mut().into_iter().for_each(|index| **index = KeyIndex::default());
        mem::take(&mut self.table)
    }

    pub fn keep_originals(&mut self) {
        self.original_len = self.table.len();
    }

    pub fn forget_originals(&mut self) {
        (self.original_len, self.originals) = Default::default();
    }

    /// Puts every key back in its place. Gives the records that this discards, and those that it brings back.
    pub fn restore_originals(&mut self) -> (Vec<Record>, Vec<(Key, Record)>) {
        let (len, mut originals) = (mem::take(&mut self.original_len), mem::take(&mut self.originals));
        // It is built again at the next look.
        self.index.take();
        let restored: Vec<_> = originals.values().cloned().collect();
        // The places before the first that changed can stay as they are.
        let first = originals.keys().copied().min().unwrap_or(len);
        let mut current = self.table.split_off(first).into_iter();
        let mut discarded = Vec::new();
        for place in first..len {
            let (original, present) = (originals.remove(&place), current.next());
            match original {
                Some(original) => {
                    discarded.extend(present.map(|(_, record)| record));
                    self.table.extend([original]);
                }
                None => self.table.extend(present),
            }
        }
        discarded.extend(current.map(|(_, record)| record));
        (discarded, restored)
    }

    #[inline(always)]
    fn keep(&mut self, place: usize) {
        if place < self.original_len {
            self.keep_once(place);
        }
    }

    #[cold]
    fn keep_once(&mut self, place: usize) {
        let (key, record) = self.table.get_index(place).expect("the place is in use");
        self.originals.entry(place).or_insert_with(|| (key.clone(), record.clone()));
    }
}

impl Deref for Records {
    type Target = Table;

    #[inline(always)]
    fn deref(&self) -> &Table {
        &self.table
    }
}

impl Index<usize> for Records {
    type Output = Record;

    #[inline(always)]
    fn index(&self, place: usize) -> &Record {
        &self.table[place]
    }
}

impl IndexMut<usize> for Records {
    #[inline(always)]
    fn index_mut(&mut self, place: usize) -> &mut Record {
        self.keep(place);
        &mut self.table[place]
    }
}
