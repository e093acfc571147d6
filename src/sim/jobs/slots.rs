//! The shadow of a list: for each element, which job it is. Neighbours that are alike take one run, and clones share
//! what neither has changed.

use std::collections::VecDeque;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::server::Time;
use crate::store::End::{self, Head, Tail};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    /// A job that nobody has taken yet, and when it was sent.
    Fresh(Time),
    /// A copy of the job at this place in the ledger.
    Known(usize),
    NoJob,
}

/// So many neighbours.
pub type Run = (Slot, usize);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Slots {
    chunks: VecDeque<Rc<VecDeque<Run>>>,
    length: usize,
}

impl Slots {
    const RUNS_IN_A_CHUNK: usize = 512;

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn put(&mut self, end: End, (slot, count): Run) {
        if count == 0 {
            return;
        }
        self.length += count;
        if outermost(&mut self.chunks, end).is_none_or(|chunk| chunk.len() == Self::RUNS_IN_A_CHUNK) {
            push(&mut self.chunks, end, Rc::default());
        }
        let Some(chunk) = outermost(&mut self.chunks, end).map(Rc::make_mut) else { return };
        match outermost(chunk, end) {
            Some((neighbour, neighbours)) if *neighbour == slot => *neighbours += count,
            _ => push(chunk, end, (slot, count)),
        }
    }

    /// Takes the outermost run, or as much of it as `most` allows.
    pub fn take(&mut self, end: End, most: usize) -> Option<Run> {
        let has_more_chunks = self.chunks.len() > 1;
        let chunk = Rc::make_mut(outermost(&mut self.chunks, end).filter(|_| most > 0)?);
        let (slot, count) = outermost(chunk, end)?;
        let taken = (*slot, most.min(*count));
        *count -= taken.1;
        if *count == 0 {
            pop(chunk, end);
        }
        // The last chunk stays, because a queue that keeps up is emptied all the time.
        if chunk.is_empty() && has_more_chunks {
            pop(&mut self.chunks, end);
        }
        self.length -= taken.1;
        Some(taken)
    }

    /// Works on `count` slots from `index` on, as if they were at an end: the nearer one.
    pub fn open_at(&mut self, index: usize, count: usize, edit: &mut dyn FnMut(&mut Self, End)) {
        let behind = self.length.saturating_sub(index + count);
        let (end, mut in_the_way) = if index <= behind { (Head, index) } else { (Tail, behind) };
        let mut lifted = Vec::new();
        while let Some(run) = self.take(end, in_the_way) {
            in_the_way -= run.1;
            lifted.push(run);
        }
        edit(self, end);
        lifted.into_iter().rev().for_each(|run| self.put(end, run));
    }

    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &Run> {
        self.chunks.iter().flat_map(|chunk| chunk.iter())
    }

    /// The index of the first slot that is wanted, seen from one end.
    pub fn find(&self, from: End, is_wanted: &dyn Fn(Slot) -> bool) -> Option<usize> {
        let mut runs = self.runs();
        let mut passed = 0;
        loop {
            let &(slot, count) = if from == Head { runs.next() } else { runs.next_back() }?;
            if is_wanted(slot) {
                return Some(if from == Head { passed } else { self.length - 1 - passed });
            }
            passed += count;
        }
    }
}

fn outermost<T>(items: &mut VecDeque<T>, end: End) -> Option<&mut T> {
    if end == Head { items.front_mut() } else { items.back_mut() }
}

fn push<T>(items: &mut VecDeque<T>, end: End, item: T) {
    if end == Head { items.push_front(item) } else { items.push_back(item) }
}

fn pop<T>(items: &mut VecDeque<T>, end: End) {
    drop(if end == Head { items.pop_front() } else { items.pop_back() });
}
