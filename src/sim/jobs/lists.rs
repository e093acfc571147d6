//! Follows jobs through lists.

use super::slots::{Slot, Slots};
use super::{HeldJobs, Jobs, Shadow};
use crate::commands::{Flag, is_flagged};
use crate::server::{Fingerprint, ListEdit, Time};
use crate::store::End::Tail;

impl Jobs {
    /// `command` made the edit, in a list that had `length` elements.
    pub(super) fn edit_list(
        &mut self,
        shadow: &mut Shadow,
        length: usize,
        edit: ListEdit,
        command: &str,
        held: &mut HeldJobs,
        now: Time,
    ) {
        self.adopt(shadow, length, now);
        let slots = &mut shadow.slots;
        match edit {
            ListEdit::Inserted { index, value } => {
                let run = match self.pass_on(value, held) {
                    Some(place) => (Slot::Known(place), 1),
                    None if shadow.is_queue => self.ledger.send(1, now),
                    None => (Slot::NoJob, 1),
                };
                slots.open_at(index, 0, &mut |slots, end| slots.put(end, run));
            }
            ListEdit::Cut { index, count, value } => {
                let is_taken = value.is_some() || is_flagged(&[command], Flag::TakesJobs);
                self.cut(slots, index, count, value, is_taken.then_some(held), now);
            }
            ListEdit::Matched { from, count, value } => {
                // A worker's LREM is its receipt. Anyone else may be about to push the job elsewhere.
                let mut taker = held.last_work.is_none().then_some(held);
                let mut may_be_known = true;
                for _ in 0..count {
                    let jobs = &self.ledger.jobs;
                    let is_match = |slot| matches!(slot, Slot::Known(place) if jobs[place].value == Some(value));
                    let known = may_be_known.then(|| slots.find(from, &is_match)).flatten();
                    may_be_known = known.is_some();
                    // Of a job that nobody has taken, only the time is known. The nearest stands in for it.
                    let index = known.or_else(|| slots.find(from, &|slot| !matches!(slot, Slot::Known(_))));
                    self.cut(slots, index.unwrap_or(0), 1, Some(value), taker.take(), now);
                }
            }
        }
    }

    /// Takes note of elements that came unseen: before the list was followed, or with RENAME or RESTORE.
    pub(super) fn adopt(&mut self, shadow: &mut Shadow, length: usize, now: Time) {
        let unseen = length.saturating_sub(shadow.slots.length());
        shadow.slots.put(Tail, if shadow.is_queue { self.ledger.send(unseen, now) } else { (Slot::NoJob, unseen) });
    }

    pub(super) fn cut(
        &mut self,
        slots: &mut Slots,
        index: usize,
        count: usize,
        value: Option<Fingerprint>,
        mut taker: Option<&mut HeldJobs>,
        now: Time,
    ) {
        let mut left = count;
        slots.open_at(index, count, &mut |slots, end| {
            while let Some(mut run) = slots.take(end, if taker.is_some() { left.min(1) } else { left }) {
                left -= run.1;
                if let Some(held) = &mut taker
                    && let Some(place) = self.ledger.open(run.0)
                {
                    self.pick_up(place, value, held, now);
                    run.0 = Slot::Known(place);
                }
                self.ledger.discard(run);
            }
        });
    }
}
