//! How much one listpack may hold.

use serde::{Deserialize, Serialize};

/// The settings that shape lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// `list-max-listpack-size`: entries per node if positive, a size class if negative.
    pub fill: i32,
    /// `list-compress-depth`: how many nodes at each end stay uncompressed. 0 compresses nothing.
    pub depth: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { fill: -2, depth: 0 }
    }
}

/// What `list-max-listpack-size`, Redis's *fill*, allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Limits {
    pub bytes: usize,
    pub entries: Option<usize>,
}

/// Why an element found no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Overflow {
    /// The listpack would hold more than `limit` entries.
    Entries { limit: usize },
    /// By Redis's estimate, the listpack would grow to `size` bytes.
    Bytes { size: usize, limit: usize },
    /// The element alone is over the limit, so it gets a plain node.
    Large { length: usize, limit: usize },
    /// The node there is a plain one, which never takes a second element.
    Plain,
}

impl Limits {
    /// A positive fill counts entries, yet Redis still keeps its nodes within this size.
    const SAFE_BYTES: usize = 8192;

    pub(super) const NONE: Self = Self { bytes: usize::MAX, entries: None };

    pub fn of_fill(fill: i32) -> Self {
        match usize::try_from(fill) {
            Ok(entries) => Self { bytes: Self::SAFE_BYTES, entries: Some(entries.max(1)) },
            Err(_) => Self { bytes: 2048 << fill.unsigned_abs().min(5), entries: None },
        }
    }

    /// The limit that a listpack of this size and count would pass, if any.
    #[inline]
    pub(super) fn overflow(self, size: usize, count: usize) -> Option<Overflow> {
        match self.entries {
            Some(limit) if count > limit => Some(Overflow::Entries { limit }),
            _ => (size > self.bytes).then_some(Overflow::Bytes { size, limit: self.bytes }),
        }
    }

    #[inline]
    pub(super) fn oversized(self, value: &[u8]) -> Option<Overflow> {
        (value.len() > self.bytes).then_some(Overflow::Large { length: value.len(), limit: self.bytes })
    }

    /// Whether a lone node is within `1 / divisor` of the limit. A count limit ignores bytes here.
    pub(super) fn within_fraction(self, divisor: usize, size: usize, count: usize) -> bool {
        self.entries.map_or(size <= self.bytes / divisor, |limit| count <= limit / divisor)
    }

    /// From 0 to 1, by whichever limit is nearer.
    pub fn fullness(self, size: usize, count: usize) -> f64 {
        let by_count = self.entries.map_or(0.0, |limit| count as f64 / limit as f64);
        by_count.max(size as f64 / self.bytes as f64).min(1.0)
    }
}
