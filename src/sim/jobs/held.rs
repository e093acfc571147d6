//! The jobs that one client has taken in its present round.

use serde::{Deserialize, Serialize};

use super::Jobs;
use crate::server::{Fingerprint, Time};
use crate::transcript::{Piece, Routine, Task};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct HeldJobs {
    /// Places in the ledger, each with whether the job is still held, or has been passed on.
    grips: Vec<(usize, bool)>,
    /// The step with whose end a job is done.
    pub last_work: Option<usize>,
    /// It only sends. One that also trims keeps a feed, whose old entries are meant to go.
    pub(super) is_producer: bool,
    pub(super) is_simulated: bool,
}

/// What became of a job when its client went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum DroppedJob {
    Lost,
    /// Redis, or another client, still had it.
    Kept,
}

impl HeldJobs {
    pub fn of(routine: &Routine) -> Self {
        let is_trim = |word: &[Piece]| matches!(word, [Piece::Text(name)] if name.eq_ignore_ascii_case(b"LTRIM"));
        let is_producer = routine.steps.iter().all(|step| match &step.task {
            Task::Command { assign, words, .. } => assign.is_none() && !is_trim(&words[0]),
            task => matches!(task, Task::Sleep(_)),
        });
        let last_work = routine.steps.iter().rposition(|step| matches!(step.task, Task::Work(_)));
        Self { grips: Vec::new(), last_work, is_producer, is_simulated: true }
    }

    pub fn has_unfinished(&self) -> bool {
        self.grips.iter().any(|&(_, is_held)| is_held)
    }
}

impl Jobs {
    pub(super) fn pick_up(&mut self, place: usize, value: Option<Fingerprint>, held: &mut HeldJobs, now: Time) {
        let job = &mut self.ledger.jobs[place];
        job.value = value.or(job.value);
        if let Some(since) = job.waiting_since.take_if(|_| held.is_simulated) {
            self.statistics.add_wait(since, now);
        }
        if held.grips.last() != Some(&(place, true)) {
            held.grips.push((place, true));
            self.ledger.update(place, &|job| {
                job.holders += 1;
                job.is_with_outsider = !held.is_simulated;
            });
        }
    }

    /// Which of the client's grips is on a job with this value.
    pub(super) fn grip_on(&self, value: Fingerprint, held: &HeldJobs) -> Option<usize> {
        /// A script can take any number, and each of its pushes is looked up.
        const LATEST: usize = 256;
        (0..held.grips.len()).rev().take(LATEST).find(|&at| self.ledger.jobs[held.grips[at].0].value == Some(value))
    }

    /// If `value` is that of a job that the client has taken, the job has one more copy.
    pub(super) fn pass_on(&mut self, value: Fingerprint, held: &mut HeldJobs) -> Option<usize> {
        let at = self.grip_on(value, held)?;
        let (place, is_held) = &mut held.grips[at];
        // A worker that puts a copy away still has the work to do.
        let lets_go = *is_held && held.last_work.is_none();
        *is_held &= !lets_go;
        self.ledger.update(*place, &|job| {
            job.copies += 1;
            job.is_with_outsider = false;
            job.holders -= u32::from(lets_go);
            job.witnesses += u32::from(lets_go);
        });
        Some(*place)
    }

    /// The jobs that it holds are done.
    pub fn complete(&mut self, held: &mut HeldJobs) {
        self.empty(held, true);
    }

    pub fn let_go(&mut self, held: &mut HeldJobs) {
        self.empty(held, false);
    }

    /// What letting go would make of the latest job. None if the client holds none that is still to be done.
    pub fn fate_of_latest(&self, held: &HeldJobs) -> Option<DroppedJob> {
        let &(place, _) = held.grips.last().filter(|&&(_, is_held)| is_held)?;
        let job = Some(&self.ledger.jobs[place]).filter(|job| job.completions == 0)?;
        Some(if job.copies == 0 && job.holders == 1 { DroppedJob::Lost } else { DroppedJob::Kept })
    }

    pub fn number_of_latest(&self, held: &HeldJobs) -> Option<u64> {
        held.grips.last().map(|&(place, _)| self.ledger.jobs[place].number)
    }

    fn empty(&mut self, held: &mut HeldJobs, is_done: bool) {
        for (place, is_held) in held.grips.drain(..) {
            self.ledger.update(place, &|job| {
                *if is_held { &mut job.holders } else { &mut job.witnesses } -= 1;
                job.completions = job.completions.saturating_add((is_held && is_done).into());
            });
        }
    }
}
