//! What is measured beside the counts: waits, how busy the workers are, and commands that found nothing.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::JobCounts;
use crate::findings::Waits;
use crate::server::Time;

/// The figures of one second, or of the whole run. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct JobSample {
    /// When it ended, and the counts then.
    pub time: Time,
    pub counts: JobCounts,
    /// From sending to the first taking, of the jobs that were taken in it.
    pub wait_mean: Option<f64>,
    pub wait_p50: Option<f64>,
    pub wait_p99: Option<f64>,
    /// The share of the workers' time that went into work steps.
    pub utilisation: Option<f64>,
    pub commands: u64,
    pub empty_commands: u64,
}

/// Sums over a stretch of time, in microseconds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Tally {
    waits: Waits,
    busy: f64,
    available: f64,
    commands: u64,
    empty_commands: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Statistics {
    /// The clients that have a work step, and those that are in one.
    pub workers: u32,
    pub busy: u32,
    /// How far the tallies have got, and where the present second ends. None until there is a queue.
    progress: Option<(Time, Time)>,
    whole: Tally,
    second: Tally,
    samples: Rc<VecDeque<JobSample>>,
}

const SECOND: Duration = Duration::from_secs(1);

impl Tally {
    fn sample(&self, time: Time, counts: JobCounts) -> JobSample {
        JobSample {
            time,
            counts,
            wait_mean: self.waits.mean(),
            wait_p50: self.waits.percentile(50),
            wait_p99: self.waits.percentile(99),
            utilisation: (self.available > 0.0).then(|| self.busy / self.available),
            commands: self.commands,
            empty_commands: self.empty_commands,
        }
    }
}

impl Statistics {
    pub const SECONDS_KEPT: usize = 600;

    pub(super) fn start(&mut self, now: Time) {
        self.progress.get_or_insert((now, now + SECOND));
    }

    /// Accounts for the time up to `now`, in which nothing has changed.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, now: Time, counts: &JobCounts) {
        // Every command comes by here, and most are spared the call.
        if self.progress.is_some_and(|(reached, _)| reached < now) {
            self.tally_up_to(now, counts);
        }
    }

    fn tally_up_to(&mut self, now: Time, counts: &JobCounts) {
        while let Some((reached, mut second_ends)) = self.progress.filter(|&(reached, _)| reached < now) {
            let until = now.min(second_ends);
            let micros = (until.micros() - reached.micros()) as f64;
            for tally in [&mut self.whole, &mut self.second] {
                tally.busy += micros * f64::from(self.busy);
                tally.available += micros * f64::from(self.workers);
            }
            if until == second_ends {
                second_ends = self.close_second(until, now, counts);
            }
            self.progress = Some((until, second_ends));
        }
    }

    /// Tells when the next one ends. Seconds that would be forgotten by `now` pass as one.
    fn close_second(&mut self, end: Time, now: Time, counts: &JobCounts) -> Time {
        let samples = Rc::make_mut(&mut self.samples);
        if samples.len() == Self::SECONDS_KEPT {
            samples.pop_front();
        }
        samples.push_back(mem::take(&mut self.second).sample(end, *counts));
        end + Duration::from_secs((now - end).as_secs().saturating_sub(Self::SECONDS_KEPT as u64).max(1))
    }

    pub(super) fn add_wait(&mut self, since: Time, now: Time) {
        [&mut self.whole, &mut self.second]
            .into_iter()
            .for_each(|tally| tally.waits.add(now.micros() - since.micros(), 1));
    }

    pub fn count_command(&mut self, found_nothing: bool) {
        for tally in [&mut self.whole, &mut self.second] {
            tally.commands += 1;
            tally.empty_commands += u64::from(found_nothing);
        }
    }

    /// The whole run, and its last few seconds. It measures on a copy, so that looking changes nothing.
    pub(super) fn read(&self, now: Time, counts: JobCounts, seconds: usize) -> Option<(JobSample, Vec<JobSample>)> {
        self.progress?;
        let mut statistics = self.clone();
        statistics.catch_up(now, &counts);
        let recent = statistics.samples.iter().skip(statistics.samples.len().saturating_sub(seconds));
        Some((statistics.whole.sample(now, counts), recent.copied().collect()))
    }
}
