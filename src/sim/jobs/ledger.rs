//! The counts, and a record of each job that has been taken and can still change them.

use serde::{Deserialize, Serialize};

use super::slots::{Run, Slot};
use crate::server::{Fingerprint, Time};

/// Every job that was `sent` is in exactly one of the other five.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct JobCounts {
    pub sent: u64,
    /// Redis has it, and no client does.
    pub waiting: u64,
    pub in_progress: u64,
    /// Or a person or a program has taken it out of Redis.
    pub done: u64,
    /// It was never done, and neither Redis nor a client has it.
    pub lost: u64,
    /// Or more often.
    pub done_twice: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    /// Jobs are numbered in the order in which they are first taken.
    pub number: u64,
    /// When it was sent, until a simulated client has taken it.
    pub waiting_since: Option<Time>,
    pub value: Option<Fingerprint>,
    /// In lists, or pending in a group.
    pub copies: usize,
    pub holders: u32,
    /// Clients that have passed it on within their round, and so could push it again.
    pub witnesses: u32,
    pub completions: u32,
    /// A person or a program took it last, and nobody can tell what they did with it.
    pub is_with_outsider: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    pub counts: JobCounts,
    pub jobs: Vec<Job>,
    /// The places in `jobs` whose records have been forgotten.
    free: Vec<usize>,
    taken: u64,
}

impl JobCounts {
    fn of(&mut self, job: &Job) -> &mut u64 {
        match job {
            Job { completions: 2.., .. } => &mut self.done_twice,
            Job { completions: 1, .. } => &mut self.done,
            Job { holders: 1.., .. } => &mut self.in_progress,
            Job { copies: 1.., .. } => &mut self.waiting,
            Job { is_with_outsider: true, .. } => &mut self.done,
            _ => &mut self.lost,
        }
    }
}

impl Ledger {
    pub fn send(&mut self, count: usize, now: Time) -> Run {
        self.counts.sent += count as u64;
        self.counts.waiting += count as u64;
        (Slot::Fresh(now), count)
    }

    /// The record of a slot's job, which is made now if the job is fresh.
    pub fn open(&mut self, slot: Slot) -> Option<usize> {
        let waiting_since = match slot {
            Slot::Fresh(sent) => Some(sent),
            Slot::Known(place) => return Some(place),
            Slot::NoJob => return None,
        };
        self.taken += 1;
        let job = Job {
            number: self.taken,
            waiting_since,
            value: None,
            copies: 1,
            holders: 0,
            witnesses: 0,
            completions: 0,
            is_with_outsider: false,
        };
        let place = self.free.pop().unwrap_or(self.jobs.len());
        if place == self.jobs.len() {
            self.jobs.push(job)
        } else {
            self.jobs[place] = job
        }
        Some(place)
    }

    /// Changes a record, keeps the counts in step, and forgets the job once nothing refers to it.
    pub fn update(&mut self, place: usize, change: &dyn Fn(&mut Job)) {
        let job = &mut self.jobs[place];
        *self.counts.of(job) -= 1;
        change(job);
        *self.counts.of(job) += 1;
        if job.copies == 0 && job.holders + job.witnesses == 0 {
            self.free.push(place);
            if self.free.len() == self.jobs.len() {
                // Otherwise every checkpoint would copy the gaps that a crowd of jobs has left.
                self.jobs.clear();
                self.free.clear();
            }
        }
    }

    /// These have left Redis.
    pub fn discard(&mut self, (slot, count): Run) {
        match slot {
            Slot::Fresh(_) => {
                self.counts.waiting -= count as u64;
                self.counts.lost += count as u64;
            }
            Slot::Known(place) => self.update(place, &|job| job.copies -= count),
            Slot::NoJob => {}
        }
    }
}
