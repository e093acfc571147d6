//! The mean and the percentiles of any number of waits, in a few kilobytes.

use serde::{Deserialize, Serialize};

/// Each doubling has 2^5 buckets, so a bucket's middle is within 1.6% of what fell into it.
const BUCKET_BITS: u32 = 5;

/// It takes microseconds, and gives milliseconds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Waits {
    /// How many waits fell into each.
    buckets: Vec<u64>,
    count: u64,
    sum: f64,
    /// The shortest and the longest.
    range: Option<(u64, u64)>,
}

impl Waits {
    pub fn add(&mut self, micros: u64, count: u64) {
        let shift = (micros >> (BUCKET_BITS + 1)).checked_ilog2().map_or(0, |bits| bits + 1);
        let bucket = ((u64::from(shift) << BUCKET_BITS) + (micros >> shift)) as usize;
        self.buckets.resize(self.buckets.len().max(bucket + 1), 0);
        self.buckets[bucket] += count;
        self.count += count;
        self.range = Some(self.range.map_or((micros, micros), |(low, high)| (low.min(micros), high.max(micros))));
        self.sum += micros as f64 * count as f64;
    }

    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64 / 1000.0)
    }

    /// As [`Self::percentile`], but never beyond the waits that there were.
    pub fn p99(&self) -> Option<f64> {
        let (shortest, longest) = self.range?;
        Some(self.percentile(99)?.max(shortest as f64 / 1000.0).min(longest as f64 / 1000.0))
    }

    pub fn percentile(&self, percent: u64) -> Option<f64> {
        let (rank, mut seen) = ((self.count * percent).div_ceil(100), 0);
        let bucket = self.buckets.iter().position(|count| {
            seen += count;
            seen >= rank
        })? as u64;
        let shift = (bucket >> BUCKET_BITS).saturating_sub(1);
        Some((((bucket - (shift << BUCKET_BITS)) << shift) + (1 << shift >> 1)) as f64 / 1000.0)
    }
}
