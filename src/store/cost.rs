//! The work that Redis's layout asks for. Our buffers take short cuts that these figures leave out.

use std::iter::Sum;
use std::ops::Add;

use serde::Serialize;

use super::End;
use super::stream::{Stream, StreamId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Cost {
    pub nodes_visited: u64,
    /// In a listpack, or in a group's list of pending entries.
    pub entries_scanned: u64,
    /// Bytes shifted within a listpack, or copied out of one.
    pub bytes_moved: u64,
}

impl Cost {
    pub fn nodes(count: usize) -> Self {
        Self { nodes_visited: count as u64, ..Self::default() }
    }

    pub fn entries(count: usize) -> Self {
        Self { entries_scanned: count as u64, ..Self::default() }
    }

    pub fn bytes(count: usize) -> Self {
        Self { bytes_moved: count as u64, ..Self::default() }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            nodes_visited: self.nodes_visited + other.nodes_visited,
            entries_scanned: self.entries_scanned + other.entries_scanned,
            bytes_moved: self.bytes_moved + other.bytes_moved,
        }
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), Self::add)
    }
}

impl Stream {
    /// Of reading from `start` to `stop`, away from one end. The tree leads to the node of `start`, but a node has no
    /// index, so the scan begins at that node's edge. It passes deleted entries too.
    pub fn cost_of_scan(&self, start: StreamId, stop: StreamId, from: End) -> Cost {
        let is_within = |id: StreamId| if from == End::Head { id <= stop } else { id >= stop };
        if self.nodes().is_empty() || !is_within(start) {
            return Cost::default();
        }
        let (first, last) = (self.position_of(start), self.position_of(stop));
        let passed = if from == End::Head { first..last } else { last + 1..first + 1 };
        let in_last = self.nodes()[last].entries(from).take_while(|entry| is_within(entry.id)).count();
        let in_passed: usize = passed.clone().map(|position| self.nodes()[position].held()).sum();
        Cost::nodes(passed.len() + 1) + Cost::entries(in_passed + in_last)
    }

    pub fn cost_of_finding(&self, id: StreamId) -> Cost {
        self.cost_of_scan(id, id, End::Head)
    }
}
