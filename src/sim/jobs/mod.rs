//! Job accounting. It reads the server's journal, so it sees what commands really did, whoever sent them.
//!
//! A job is an element that enters a queue, unless the client that pushes it has just taken that same value: then it
//! is the same job, moving on. Each followed key has a shadow that says which job stands where.

mod held;
mod ledger;
mod lists;
mod queues;
mod slots;
mod statistics;
mod streams;

use std::mem;

pub use held::{DroppedJob, HeldJobs};
pub use ledger::JobCounts;
use ledger::Ledger;
use serde::{Deserialize, Serialize};
use slots::{Slot, Slots};
pub use statistics::{JobSample, Statistics};
use streams::GroupShadow;

use crate::server::{DATABASES, DatabaseId, Edit, EditKind, ListEdit, Server, Time};
use crate::store::stream::{Named, Stream};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Jobs {
    ledger: Ledger,
    pub statistics: Statistics,
    /// By database.
    shadows: [Named<Shadow>; DATABASES as usize],
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Shadow {
    /// Otherwise it is a list that jobs were moved to, and what else it holds is not counted.
    is_queue: bool,
    slots: Slots,
    groups: Vec<GroupShadow>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct JobsView {
    pub whole: JobSample,
    /// Oldest first.
    pub seconds: Vec<JobSample>,
}

impl Jobs {
    /// A producer could invent keys without end.
    const MAX_QUEUES: usize = 10_000;

    /// None until there is a queue.
    pub fn view(&self, now: Time, seconds: usize) -> Option<JobsView> {
        self.statistics.read(now, self.ledger.counts, seconds).map(|(whole, seconds)| JobsView { whole, seconds })
    }

    /// The whole run if it ended now: a job that nobody has taken counts with its wait so far.
    pub fn final_figures(&self, now: Time) -> Option<JobSample> {
        let mut statistics = self.statistics.clone();
        let shadows = self.shadows.iter().flat_map(|shadows| shadows.iter()).map(|(_, shadow)| shadow);
        let queues =
            shadows.flat_map(|shadow| shadow.groups.iter().map(|group| &group.undelivered).chain([&shadow.slots]));
        for &(slot, count) in queues.flat_map(Slots::runs) {
            let Slot::Fresh(since) = slot else { continue };
            (0..count).for_each(|_| statistics.add_wait(since, now));
        }
        statistics.read(now, self.ledger.counts, 0).map(|(whole, _)| whole)
    }

    /// Comes before anything that happens at `now`.
    #[inline]
    pub fn catch_up(&mut self, now: Time) {
        self.statistics.catch_up(now, &self.ledger.counts);
    }

    /// Starts to follow the queues that a simulated client is about to use.
    pub(super) fn anticipate(
        &mut self,
        database: DatabaseId,
        command: &[Vec<u8>],
        held: &HeldJobs,
        server: &mut Server,
    ) {
        let now = server.clock.now();
        for key in queues::named_by(command, held.is_producer) {
            let shadows = &mut self.shadows[database as usize];
            if shadows.get(key).map_or(shadows.iter().len() >= Self::MAX_QUEUES, |shadow| shadow.is_queue) {
                continue;
            }
            server.journal.is_kept = true;
            self.statistics.start(now);
            shadows.insert(key, Shadow::default);
            let value = server.record_in(database, key).map(|record| &record.value);
            self.with_shadow(database, key, &mut |jobs, shadow| {
                shadow.is_queue = true;
                jobs.adopt(shadow, value.and_then(|value| value.as_list()).map_or(0, |list| list.len()), now);
                jobs.recount(shadow, value.and_then(|value| value.as_stream()), now);
            });
        }
    }

    /// Follows one edit, made by the client that holds these jobs. Tells whether its key is to be recounted once the
    /// journal has been read to its end.
    pub(super) fn follow(&mut self, edit: &Edit, held: &mut HeldJobs, server: &Server) -> bool {
        let (&Edit { author, database, ref key, ref kind }, now) = (edit, server.clock.now());
        if matches!(kind, EditKind::List { change: ListEdit::Inserted { value, .. }, .. } if self.grip_on(*value, held).is_some())
        {
            self.shadows[database as usize].insert(key, Shadow::default);
        }
        let (mut needs_recount, mut is_spent) = (false, false);
        self.with_shadow(database, key, &mut |jobs, shadow| match kind {
            EditKind::List { length, change } => {
                jobs.edit_list(shadow, *length, *change, author.map_or("", |(_, command)| command), held, now);
            }
            EditKind::Stream(change) => {
                jobs.edit_stream(shadow, change, stream_of(edit, server), held, now);
                needs_recount = shadow.is_queue && streams::needs_recount(change);
            }
            EditKind::Released => {
                let length = shadow.slots.length();
                jobs.cut(&mut shadow.slots, 0, length, None, None, now);
                jobs.recount(shadow, None, now);
                is_spent = !shadow.is_queue;
            }
        });
        if is_spent {
            self.shadows[database as usize].remove(key);
        }
        needs_recount
    }

    pub(super) fn recount_stream(&mut self, edit: &Edit, server: &Server) {
        let (stream, now) = (stream_of(edit, server), server.clock.now());
        self.with_shadow(edit.database, &edit.key, &mut |jobs, shadow| jobs.recount(shadow, stream, now));
    }

    fn with_shadow(&mut self, database: DatabaseId, key: &[u8], act: &mut dyn FnMut(&mut Self, &mut Shadow)) {
        let mut shadows = mem::take(&mut self.shadows[database as usize]);
        shadows.get_mut(key).into_iter().for_each(|shadow| act(self, shadow));
        self.shadows[database as usize] = shadows;
    }
}

fn stream_of<'a>(edit: &Edit, server: &'a Server) -> Option<&'a Stream> {
    server.record_in(edit.database, &edit.key)?.value.as_stream()
}
