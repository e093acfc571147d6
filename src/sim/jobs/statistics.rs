//! What is measured beside the counts: waits, how busy the workers are, and commands that found nothing.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::JobCounts;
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
    /// How many waits fell into each bucket.
    waits: Vec<u64>,
    wait_count: u64,
    wait_sum: f64,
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
/// Each doubling has 2^5 buckets, so a bucket's middle is within 1.6% of what fell into it.
const BUCKET_BITS: u32 = 5;

impl Tally {
    fn add_wait(&mut self, micros: u64) {
        let shift = (micros >> (BUCKET_BITS + 1)).checked_ilog2().map_or(0, |bits| bits + 1);
        let bucket = ((u64::from(shift) << BUCKET_BITS) + (micros >> shift)) as usize;
        self.waits.resize(self.waits.len().max(bucket + 1), 0);
        self.waits[bucket] += 1;
        self.wait_count += 1;
        self.wait_sum += micros as f64;
    }

    fn percentile(&self, percent: u64) -> Option<f64> {
        let (rank, mut seen) = ((self.wait_count * percent).div_ceil(100), 0);
        let bucket = self.waits.iter().position(|count| {
            seen += count;
            seen >= rank
        })? as u64;
        let shift = (bucket >> BUCKET_BITS).saturating_sub(1);
        Some((((bucket - (shift << BUCKET_BITS)) << shift) + (1 << shift >> 1)) as f64 / 1000.0)
    }

    fn sample(&self, time: Time, counts: JobCounts) -> JobSample {
        JobSample {
            time,
            counts,
            wait_mean: (self.wait_count > 0).then(|| self.wait_sum / self.wait_count as f64 / 1000.0),
            wait_p50: self.percentile(50),
            wait_p99: self.percentile(99),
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
    #[inline]
    pub(super) fn catch_up(&mut self, now: Time, counts: &JobCounts) {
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
        [&mut self.whole, &mut self.second].into_iter().for_each(|tally| tally.add_wait(now.micros() - since.micros()));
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
