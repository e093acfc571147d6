//! Removal takes elements out where they are and drops the nodes that it empties. It never merges.

use std::ops::{ControlFlow, Range};

use super::{Change, End, Quicklist, Slot, Span, Trace};
use crate::store::Needle;
use crate::text::Excerpt;

impl Quicklist {
    #[inline]
    pub fn pop(&mut self, end: End, trace: &mut Trace) -> Option<Vec<u8>> {
        let slot = self.nodes.end(end)?;
        let (span, value) = {
            let content = self.nodes[slot].content();
            let (span, entry) = content.outermost(end);
            (span, entry.to_vec())
        };
        trace.cost.nodes_visited += 1;
        trace.record(|| Change::Removed {
            index: end.index(0, self.len()),
            count: 1,
            value: Some(Excerpt::of(&value)),
        });
        if self.nodes[slot].count() == 1 {
            self.drop_node(slot, trace);
            self.nodes.compact();
        } else {
            self.edit(slot, span.end, trace, |listpack| listpack.remove(span.clone(), 1));
        }
        Some(value)
    }

    pub fn remove_range(&mut self, range: Range<usize>, trace: &mut Trace) {
        if range.is_empty() {
            return;
        }
        trace.record(|| {
            let mut value = None;
            if range.len() == 1 {
                self.peek(range.clone(), |entry| value = Some(entry.excerpt()));
            }
            Change::Removed { index: range.start, count: range.len(), value }
        });
        let found = self.seek(range.start);
        trace.cost.nodes_visited += found.hopped as u64;
        self.settle(found.slot, trace);
        let (mut next, mut skipped, mut left) = (Some(found.slot), found.within, range.len());
        while let Some(slot) = next.filter(|_| left > 0) {
            next = self.nodes.neighbour(slot, End::Tail);
            let count = left.min(self.nodes[slot].count() - skipped);
            self.remove_within(slot, skipped..skipped + count, trace);
            (skipped, left) = (0, left - count);
        }
        self.nodes.compact();
    }

    fn remove_within(&mut self, slot: Slot, range: Range<usize>, trace: &mut Trace) {
        if range.len() == self.nodes[slot].count() {
            trace.cost.nodes_visited += 1;
            return self.drop_node(slot, trace);
        }
        self.open(slot, trace);
        // The way to the run is scanned from the nearer edge, and then the run itself unless it ends the node.
        let count = self.nodes[slot].count();
        let in_run = if range.end < count { range.len() } else { 0 };
        trace.cost.entries_scanned += (End::nearest(range.start, count + 1).1 + in_run) as u64;
        let span = self.nodes[slot].content().span_of(range.clone());
        self.edit(slot, span.end, trace, |listpack| listpack.remove(span.clone(), range.len()));
        self.close(slot, trace);
    }

    /// Removes up to `limit` matches, searching from one end. Tells how many it found, and compared.
    pub fn remove_matches(&mut self, needle: Needle, from: End, limit: usize, trace: &mut Trace) -> (usize, usize) {
        let (earlier, original_len) = (trace.changes.len(), self.len());
        let (mut removed, mut scanned) = (0, 0);
        let mut matches: Vec<Span> = Vec::new();
        let mut next = self.nodes.end(from);
        while let Some(slot) = next.filter(|_| removed < limit) {
            next = self.nodes.neighbour(slot, from.opposite());
            self.open(slot, trace);
            matches.clear();
            let _ = self.nodes[slot].content().scan(from, 0, |span, entry| {
                if needle.matches(entry) {
                    let index = from.index(scanned - removed, original_len - removed);
                    trace.record(|| Change::Removed { index, count: 1, value: Some(entry.excerpt()) });
                    matches.push(span);
                    removed += 1;
                }
                scanned += 1;
                if removed < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            trace.cost.bytes_moved += bytes_shifted(self.nodes[slot].size(), &matches, from);
            if matches.len() < self.nodes[slot].count() {
                self.remove_spans(slot, &mut matches, from);
                self.settle(slot, trace);
            } else {
                self.drop_node(slot, trace);
                // Redis's cursor has moved on to the next node by the time it stops.
                if let Some(next) = next.filter(|_| removed == limit) {
                    self.settle(next, trace);
                }
            }
        }
        trace.record_walk(earlier, from, 0, from.index(0, original_len), scanned);
        self.nodes.compact();
        (removed, scanned)
    }

    fn remove_spans(&mut self, slot: Slot, spans: &mut [Span], found_from: End) {
        if found_from == End::Tail {
            spans.reverse();
        }
        if !spans.is_empty() {
            self.change_node(slot, |node| node.edit(|listpack| listpack.remove_each(spans)));
        }
    }
}

/// We close all of a node's gaps in one pass. Redis deletes each match as it finds it, and shifts what lies behind it.
fn bytes_shifted(node_size: usize, matches: &[Span], found_from: End) -> u64 {
    let (mut shifted, mut end) = (0, node_size - 1);
    // A plain node's span is empty, and nothing shifts when it goes.
    for span in matches.iter().filter(|span| !span.is_empty()) {
        shifted += (end - span.end) as u64;
        if found_from == End::Tail {
            end -= span.len();
        }
    }
    shifted
}
