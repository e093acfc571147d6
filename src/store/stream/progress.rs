//! How far a group has come, in entries. IDs cannot be subtracted, so this is counted, and a deletion ahead of the
//! cursor makes it unknown.

use super::{Group, Stream, StreamId};

impl Stream {
    /// Moves a group's cursor on to the next entry that it is given.
    pub fn advance(&mut self, name: &[u8], id: StreamId) {
        let Some(group) = self.groups.get(name) else { return };
        let counted = group.entries_read.filter(|_| group.cursor >= self.first_id && !self.has_gap_after(group.cursor));
        let entries_read = counted.map(|read| read + 1).or_else(|| self.entries_up_to(id));
        self.groups.get_mut(name).into_iter().for_each(|group| (group.cursor, group.entries_read) = (id, entries_read));
    }

    /// How many entries a group has yet to be given, if that can be told.
    pub fn lag(&self, group: &Group) -> Option<i64> {
        if self.length == 0 || group.cursor < self.first_id && self.max_deleted_id < self.first_id {
            return Some(self.length as i64);
        }
        let counted = group.entries_read.filter(|_| !self.has_gap_after(group.cursor));
        counted.or_else(|| self.entries_up_to(group.cursor)).map(|read| self.entries_added.wrapping_sub(read) as i64)
    }

    fn has_gap_after(&self, id: StreamId) -> bool {
        self.max_deleted_id != StreamId::MIN && self.max_deleted_id >= id
    }

    /// In a stream with entries, this is known only at its two ends.
    pub(in crate::store) fn entries_up_to(&self, id: StreamId) -> Option<u64> {
        if id != StreamId::MIN && id < self.max_deleted_id {
            None
        } else if id >= self.last_id {
            (id == self.last_id).then_some(self.entries_added)
        } else {
            let is_unbroken = self.max_deleted_id < self.first_id;
            let gone = self.entries_added - self.length as u64;
            (is_unbroken && id <= self.first_id).then_some(gone + u64::from(id == self.first_id))
        }
    }
}
