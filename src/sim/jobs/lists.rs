//! Follows jobs through lists.

use super::line::{Line, Slot};
use super::{Hands, Jobs, Shadow};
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
        hands: &mut Hands,
        now: Time,
    ) {
        self.adopt(shadow, length, now);
        let line = &mut shadow.line;
        match edit {
            ListEdit::Inserted { index, value } => {
                let run = match self.pass_on(value, hands) {
                    Some(place) => (Slot::Known(place), 1),
                    None if shadow.is_queue => self.ledger.send(1, now),
                    None => (Slot::NoJob, 1),
                };
                line.open_at(index, 0, &mut |line, end| line.put(end, run));
            }
            ListEdit::Cut { index, count, value } => {
                let is_taken = value.is_some() || (hands.is_simulated && command.ends_with("POP"));
                self.cut(line, index, count, value, is_taken.then_some(hands), now);
            }
            ListEdit::Matched { from, count, value } => {
                // A worker's LREM is its receipt. Anyone else may be about to push the job elsewhere.
                let mut taker = hands.last_work.is_none().then_some(hands);
                let mut may_be_known = true;
                for _ in 0..count {
                    let jobs = &self.ledger.jobs;
                    let is_match = |slot| matches!(slot, Slot::Known(place) if jobs[place].value == Some(value));
                    let known = may_be_known.then(|| line.find(from, &is_match)).flatten();
                    may_be_known = known.is_some();
                    // Of a job that nobody has taken, only the time is known. The nearest stands in for it.
                    let index = known.or_else(|| line.find(from, &|slot| !matches!(slot, Slot::Known(_))));
                    self.cut(line, index.unwrap_or(0), 1, Some(value), taker.take(), now);
                }
            }
        }
    }

    /// Takes note of elements that came unseen: before the list was followed, or with RENAME or RESTORE.
    pub(super) fn adopt(&mut self, shadow: &mut Shadow, length: usize, now: Time) {
        let unseen = length.saturating_sub(shadow.line.length());
        shadow.line.put(Tail, if shadow.is_queue { self.ledger.send(unseen, now) } else { (Slot::NoJob, unseen) });
    }

    pub(super) fn cut(
        &mut self,
        line: &mut Line,
        index: usize,
        count: usize,
        value: Option<Fingerprint>,
        mut taker: Option<&mut Hands>,
        now: Time,
    ) {
        let mut left = count;
        line.open_at(index, count, &mut |line, end| {
            while let Some(mut run) = line.take(end, if taker.is_some() { left.min(1) } else { left }) {
                left -= run.1;
                if let Some(hands) = &mut taker
                    && let Some(place) = self.ledger.open(run.0)
                {
                    self.pick_up(place, value, hands, now);
                    run.0 = Slot::Known(place);
                }
                self.ledger.discard(run);
            }
        });
    }
}
