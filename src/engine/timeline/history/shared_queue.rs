//! A queue whose clones share their items, in chunks. So the copy of a history that a branch keeps costs little.

use std::collections::VecDeque;
use std::ops::Index;
use std::rc::Rc;

const CHUNK: usize = 1024;

#[derive(Clone)]
pub struct SharedQueue<T> {
    /// All but the last are full.
    chunks: VecDeque<Rc<Vec<T>>>,
    /// How many items of the first chunk have been dropped.
    start: usize,
}

impl<T> Default for SharedQueue<T> {
    fn default() -> Self {
        Self { chunks: VecDeque::new(), start: 0 }
    }
}

impl<T: Clone> SharedQueue<T> {
    pub fn len(&self) -> usize {
        self.chunks.back().map_or(0, |last| (self.chunks.len() - 1) * CHUNK + last.len() - self.start)
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        let place = self.start + index;
        self.chunks.get(place / CHUNK)?.get(place % CHUNK)
    }

    pub fn last(&self) -> Option<&T> {
        self.get(self.len().checked_sub(1)?)
    }

    pub fn push(&mut self, item: T) {
        match self.chunks.back_mut().filter(|last| last.len() < CHUNK) {
            Some(last) => Rc::make_mut(last).push(item),
            None => self.chunks.push_back(Rc::new(vec![item])),
        }
    }

    /// How many items come before the first that `is_before` is false of.
    pub fn partition_point(&self, is_before: &dyn Fn(&T) -> bool) -> usize {
        let whole = self.chunks.partition_point(|chunk| chunk.last().is_some_and(is_before));
        let place = self.chunks.get(whole).map(|chunk| whole * CHUNK + chunk.partition_point(is_before));
        place.map_or(self.len(), |place| place.saturating_sub(self.start))
    }

    pub fn drop_first(&mut self, count: usize) {
        self.start += count;
        self.chunks.drain(..self.start / CHUNK);
        self.start %= CHUNK;
    }

    pub fn truncate(&mut self, len: usize) {
        let end = self.start + len;
        self.chunks.truncate(end.div_ceil(CHUNK));
        if let Some(last) = self.chunks.get_mut(end / CHUNK) {
            Rc::make_mut(last).truncate(end % CHUNK);
        }
    }
}

impl<T: Clone> Index<usize> for SharedQueue<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        self.get(index).expect("the index exists")
    }
}
