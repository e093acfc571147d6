//! Trimming drops whole nodes from the head. Only an exact trim then goes on to flag entries in the next one.

use super::{Stream, StreamId, StreamNode};
use crate::store::End;

#[derive(Clone, Copy, Debug)]
pub enum Threshold {
    MaxLength(usize),
    MinId(StreamId),
}

#[derive(Clone, Copy, Debug)]
pub struct Trim {
    pub threshold: Threshold,
    pub is_exact: bool,
    /// It stops before a node that would take it past this many entries.
    pub limit: usize,
}

impl Stream {
    /// Tells how many entries went.
    pub fn trim(&mut self, Trim { threshold, is_exact, limit }: Trim) -> usize {
        let before = self.length;
        while let Some(head) = self.nodes.front() {
            let is_short_enough = matches!(threshold, Threshold::MaxLength(max) if self.length <= max);
            if is_short_enough || before - self.length + head.counts().0 > limit {
                break;
            }
            if !self.is_wholly_below(head, threshold) {
                if is_exact {
                    self.delete_within(0, &self.entries_below(head, threshold));
                }
                break;
            }
            self.drop_node(0);
        }
        if self.length < before {
            self.find_first_id();
        }
        before - self.length
    }

    fn is_wholly_below(&self, head: &StreamNode, threshold: Threshold) -> bool {
        match threshold {
            Threshold::MaxLength(max) => self.length - head.counts().0 >= max,
            Threshold::MinId(min) => head.entries(End::Tail).next().is_some_and(|last| last.id < min),
        }
    }

    fn entries_below(&self, head: &StreamNode, threshold: Threshold) -> Vec<(usize, i64)> {
        let (count, min) = match threshold {
            Threshold::MaxLength(max) => (self.length - max, None),
            Threshold::MinId(min) => (usize::MAX, Some(min)),
        };
        let below = head.entries(End::Head).take_while(|entry| min.is_none_or(|min| entry.id < min));
        below.filter(|entry| !entry.is_deleted()).take(count).map(|entry| entry.place()).collect()
    }
}
