//! Follows jobs through streams. An entry is one job for each consumer group.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::slots::{Slot, Slots};
use super::{HeldJobs, Jobs, Shadow};
use crate::server::{StreamChange, Time};
use crate::store::End::{Head, Tail};
use crate::store::stream::{Stream, StreamId};
use crate::text::Key;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GroupShadow {
    name: Key,
    pub(super) undelivered: Slots,
    /// In order of ID, each with its place in the ledger.
    pending: VecDeque<(StreamId, usize)>,
}

impl GroupShadow {
    fn find_pending(&self, id: StreamId) -> Result<usize, usize> {
        self.pending.binary_search_by_key(&id, |&(id, _)| id)
    }
}

impl Jobs {
    /// `stream` is as the whole command left it.
    pub(super) fn edit_stream(
        &mut self,
        shadow: &mut Shadow,
        change: &StreamChange,
        stream: Option<&Stream>,
        held: &mut HeldJobs,
        now: Time,
    ) {
        use StreamChange::*;
        for group in &mut shadow.groups {
            match *change {
                Added { .. } => group.undelivered.put(Tail, self.ledger.send(1, now)),
                Delivered { group: ref name, id, pending, .. } if *name == group.name => {
                    let (slot, _) = group.undelivered.take(Head, 1).unwrap_or_else(|| self.ledger.send(1, now));
                    let Some(place) = self.ledger.open(slot) else { continue };
                    self.pick_up(place, None, held, now);
                    match group.find_pending(id) {
                        Err(at) if pending => group.pending.insert(at, (id, place)),
                        _ => self.ledger.discard((Slot::Known(place), 1)),
                    }
                }
                Redelivered { group: ref name, id, .. } | Claimed { group: ref name, id, .. }
                    if *name == group.name =>
                {
                    if let Ok(at) = group.find_pending(id) {
                        self.pick_up(group.pending[at].1, None, held, now);
                    }
                }
                Acknowledged { group: ref name, id, .. } | Forgotten { group: ref name, id, .. }
                    if *name == group.name =>
                {
                    if let Some((_, place)) = group.find_pending(id).ok().and_then(|at| group.pending.remove(at)) {
                        self.ledger.discard((Slot::Known(place), 1));
                    }
                }
                Deleted { id, .. } => {
                    let real = stream.and_then(|stream| stream.groups.get(&group.name));
                    let was_undelivered = real.is_some_and(|real| real.cursor < id);
                    self.cut(&mut group.undelivered, 0, was_undelivered.into(), None, None, now);
                }
                Trimmed { .. } => {
                    let excess = group.undelivered.length().saturating_sub(stream.map_or(0, Stream::length));
                    self.cut(&mut group.undelivered, 0, excess, None, None, now);
                }
                _ => {}
            }
        }
    }

    /// Brings the groups' shadows into step with the stream, after a change that says too little to be followed.
    pub(super) fn recount(&mut self, shadow: &mut Shadow, stream: Option<&Stream>, now: Time) {
        for (name, _) in stream.iter().flat_map(|stream| stream.groups.iter()) {
            if shadow.groups.iter().all(|group| group.name != *name) {
                shadow.groups.push(GroupShadow {
                    name: name.clone(),
                    undelivered: Slots::default(),
                    pending: VecDeque::new(),
                });
            }
        }
        shadow.groups.retain_mut(|group| {
            let real = stream.and_then(|stream| stream.groups.get(&group.name));
            let start = real.and_then(|real| real.cursor.next());
            let unread =
                stream.zip(start).map_or(0, |(stream, start)| stream.range(start..=StreamId::MAX, Head).count());
            let known = group.undelivered.length();
            self.cut(&mut group.undelivered, 0, known.saturating_sub(unread), None, None, now);
            group.undelivered.put(Head, self.ledger.send(unread.saturating_sub(known), now));
            group.pending.retain(|&(id, place)| {
                let is_pending = real.is_some_and(|real| real.pending().get(id).is_some());
                if !is_pending {
                    self.ledger.discard((Slot::Known(place), 1));
                }
                is_pending
            });
            real.is_some()
        });
    }
}

/// Whether only [`Jobs::recount`] can tell what a change did.
pub(super) fn needs_recount(change: &StreamChange) -> bool {
    use StreamChange::*;
    matches!(change, GroupCreated { .. } | GroupDestroyed { .. } | CursorSet { .. } | ConsumerRemoved { .. })
}
