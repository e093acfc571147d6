//! A list, opened for one command. Closing it does what every list command must do last.

use std::ops::{ControlFlow, Range};
use std::rc::Rc;

use super::{EditKind, Fingerprint, KeyUse, ListEdit, Server, Value};
use crate::facts::{Fact, Run};
use crate::protocol::{Error, Result};
use crate::store::{Encoding, End, Entry, List, Settings, Trace};
use crate::text::{Excerpt, Key};

/// When dropped, it deletes an emptied key, lets a small list turn back into a listpack, and tells the watchers.
pub struct OpenList<'a> {
    server: &'a mut Server,
    place: usize,
    size_before: usize,
    changed: bool,
    may_shrink: bool,
}

impl Server {
    /// For a command that only reads. Even that can change which nodes are compressed.
    #[inline]
    pub fn read_list(&mut self, key: &[u8]) -> Result<Option<OpenList<'_>>> {
        let place = self.keyspace.records.get_index_of(key);
        self.stats.count_read(place.is_some());
        place.map(|place| OpenList::at(self, place)).transpose()
    }

    #[inline(always)]
    pub fn edit_list(&mut self, key: &[u8]) -> Result<Option<OpenList<'_>>> {
        self.keyspace.records.get_index_of(key).map(|place| OpenList::at(self, place)).transpose()
    }

    #[inline(always)]
    pub fn edit_or_create_list(&mut self, key: &[u8]) -> Result<OpenList<'_>> {
        let place = self.keyspace.records.get_index_of(key);
        let place = place.unwrap_or_else(|| self.put(key, Value::List(Rc::default())));
        OpenList::at(self, place)
    }
}

impl<'a> OpenList<'a> {
    #[inline(always)]
    fn at(server: &'a mut Server, place: usize) -> Result<Self> {
        let (key, record) = server.keyspace.records.get_index(place).expect("the key was just found");
        let size_before = record.value.as_list().ok_or(Error::WRONG_TYPE)?.memory_usage();
        server.recorder.turn_to(key);
        Ok(Self { server, place, size_before, changed: false, may_shrink: false })
    }

    #[inline(always)]
    pub fn length(&self) -> usize {
        self.list().len()
    }

    /// Compressed, a list can hold far more than memory does, and more than one command could search in seconds.
    pub fn searchable(self) -> Result<Self> {
        const TOO_LARGE: Error =
            Error::limit("ERR the list is over this playground's limit of 1 GB, unpacked, for a search");
        if self.list().totals().size > 1 << 30 { Err(TOO_LARGE) } else { Ok(self) }
    }

    pub fn encoding(&self) -> Encoding {
        self.list().encoding()
    }

    /// States a fact about this list, given its key.
    #[inline]
    pub fn state(&mut self, fact: impl FnOnce(Key, &List) -> Fact) {
        let (Server { keyspace, recorder, .. }, place) = (&mut *self.server, self.place);
        recorder.state(|| {
            let (key, record) = keyspace.records.get_index(place).expect("the key is still there");
            fact(key.clone(), record.value.as_list().expect("it was opened as a list"))
        });
    }

    /// Tells the findings how the list is used, given its length at this point.
    #[inline]
    pub fn note_use(&mut self, what: impl FnOnce(usize) -> KeyUse) {
        if self.server.journal.keeps_usage {
            let what = what(self.length());
            let (key, _) = self.server.keyspace.records.get_index(self.place).expect("the key is still there");
            self.server.journal.note_use(key, || what);
        }
    }

    /// The same for elements that are about to be pushed.
    #[inline]
    pub fn note_added(&mut self, end: End, count: usize) {
        self.note_use(|length| KeyUse::Added { length, index: if end == End::Head { 0 } else { length }, count });
    }

    /// States how Redis gets to an existing index.
    #[inline]
    pub fn state_way_to(&mut self, index: usize) {
        self.state(|key, list| {
            let (from, hopped) = list.way_to(index);
            Fact::Reached { key, index, from, hopped, encoding: list.encoding() }
        });
    }

    #[inline]
    pub fn push(&mut self, end: End, values: &[&[u8]]) {
        self.note_pushes(end, values);
        let (list, settings, trace) = self.parts();
        list.push(end, values, settings, trace);
        self.count_changes(values.len());
    }

    /// The second half of a move, which Redis does not count as a change of its own.
    pub fn receive(&mut self, end: End, value: &[u8], source: Encoding) {
        self.note_pushes(end, &[value]);
        self.note_added(end, 1);
        let (list, settings, trace) = self.parts();
        list.push_moved(end, value, source, settings, trace);
        self.count_changes(0);
    }

    #[inline]
    pub fn pop(&mut self, end: End) -> Vec<u8> {
        let (list, _, trace) = self.parts();
        let value = list.pop(end, trace).expect("an empty list has no key");
        let index = if end == End::Head { 0 } else { self.length() };
        self.note(self.length() + 1, || ListEdit::Cut { index, count: 1, value: Some(Fingerprint::of(&value)) });
        self.count_removed(1);
        value
    }

    pub fn insert(&mut self, pivot: &[u8], side: End, value: &[u8]) -> bool {
        let (list, settings, trace) = self.parts();
        let Some(pivot_index) = list.insert(pivot, side, value, settings, trace) else {
            self.state(|key, list| Fact::Searched { key, from: End::Head, compared: list.len(), matches: 0 });
            return false;
        };
        let index = pivot_index + usize::from(side == End::Tail);
        self.state(|key, _| Fact::Searched { key, from: End::Head, compared: pivot_index + 1, matches: 1 });
        self.state(|key, _| Fact::Inserted { key, index, value: Excerpt::of(value) });
        self.note(self.length() - 1, || ListEdit::Inserted { index, value: Fingerprint::of(value) });
        self.note_use(|length| KeyUse::Added { length: length - 1, index, count: 1 });
        self.count_changes(1);
        true
    }

    pub fn set(&mut self, index: Option<usize>, value: &[u8]) -> bool {
        if let Some(index) = index {
            self.state_way_to(index);
        }
        let (list, settings, trace) = self.parts();
        let found = list.set(index, value, settings, trace);
        if let Some(index) = index.filter(|_| found) {
            self.state(|key, _| Fact::Replaced { key, index, value: Excerpt::of(value) });
            self.note(self.length(), || ListEdit::Cut { index, count: 1, value: None });
            self.note(self.length() - 1, || ListEdit::Inserted { index, value: Fingerprint::of(value) });
            self.count_removed(1);
        }
        found
    }

    /// Counts as a change even if the range is empty, as LTRIM does.
    pub fn remove_range(&mut self, range: Range<usize>) {
        self.note(self.length(), || ListEdit::Cut { index: range.start, count: range.len(), value: None });
        let (list, _, trace) = self.parts();
        list.remove_range(range.clone(), trace);
        self.count_removed(range.len());
    }

    /// Tells how many it removed, and how many it compared.
    pub fn remove_matches(&mut self, value: &[u8], from: End, limit: usize) -> (usize, usize) {
        let (list, _, trace) = self.parts();
        let (removed, compared) = list.remove_matches(value, from, limit, trace);
        self.state(|key, _| Fact::Searched { key, from, compared, matches: removed });
        if removed > 0 {
            self.state(|key, _| Fact::Removed { key, elements: Run::copies(removed, value) });
            let edit = || ListEdit::Matched { from, count: removed, value: Fingerprint::of(value) };
            self.note(self.length() + removed, edit);
            self.count_removed(removed);
        }
        (removed, compared)
    }

    #[inline]
    pub fn walk(&mut self, start: usize, towards: End, visit: impl FnMut(Entry) -> ControlFlow<()>) {
        let (list, _, trace) = self.parts();
        list.walk(start, towards, trace, visit);
    }

    #[inline]
    fn note_pushes(&mut self, end: End, values: &[&[u8]]) {
        if self.server.journal.is_kept {
            for (length, value) in (self.length()..).zip(values) {
                let index = if end == End::Head { 0 } else { length };
                self.note(length, || ListEdit::Inserted { index, value: Fingerprint::of(value) });
            }
        }
    }

    /// Tells the journal of a change to a list that had `length` elements.
    #[inline]
    fn note(&mut self, length: usize, change: impl FnOnce() -> ListEdit) {
        if self.server.journal.is_kept {
            let kind = EditKind::List { length, change: change() };
            let (key, _) = self.server.keyspace.records.get_index(self.place).expect("the key is still there");
            self.server.journal.note(key, kind);
        }
    }

    #[inline(always)]
    fn list(&self) -> &List {
        self.server.keyspace.records[self.place].value.as_list().expect("it was opened as a list")
    }

    #[inline(always)]
    fn parts(&mut self) -> (&mut List, Settings, &mut Trace) {
        let Server { keyspace, config, recorder, .. } = &mut *self.server;
        let Value::List(list) = &mut keyspace.records[self.place].value else {
            unreachable!("it was opened as a list")
        };
        (Rc::make_mut(list), config.lists, recorder.trace())
    }

    #[inline(always)]
    fn count_changes(&mut self, count: usize) {
        self.server.stats.changes += count as u64;
        self.changed = true;
    }

    #[inline]
    fn count_removed(&mut self, count: usize) {
        self.count_changes(count);
        self.may_shrink = true;
    }
}

impl Drop for OpenList<'_> {
    fn drop(&mut self) {
        if self.may_shrink {
            let (list, settings, trace) = self.parts();
            list.shrink(settings, trace);
        }
        let (size, is_empty) = (self.list().memory_usage(), self.list().is_empty());
        let server = &mut *self.server;
        server.keyspace.used_memory = server.keyspace.used_memory - self.size_before as u64 + size as u64;
        if is_empty || (self.changed && server.heeds_touches()) {
            let key = server.keyspace.records.get_index(self.place).expect("the key is still there").0.clone();
            server.touch(&key);
            if is_empty {
                server.delete(&key);
                server.state(|| Fact::Emptied { key });
            }
        }
    }
}
