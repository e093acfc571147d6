//! A doubly linked list in one allocation, so that it can be cloned for a checkpoint.

use std::iter;
use std::ops::{Index, IndexMut};

use slab::Slab;

use super::End;

/// Where an item lives. It is valid until that item is removed or the chain is compacted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u32);

#[derive(Clone, Debug)]
struct Link<T> {
    item: T,
    /// Indexed by [`End`].
    neighbours: [Option<Slot>; 2],
}

#[derive(Clone, Debug)]
pub struct Chain<T> {
    links: Slab<Link<T>>,
    ends: [Option<Slot>; 2],
}

impl<T> Chain<T> {
    pub fn new() -> Self {
        Self { links: Slab::new(), ends: [None; 2] }
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    #[inline]
    pub fn end(&self, end: End) -> Option<Slot> {
        self.ends[end as usize]
    }

    #[inline]
    pub fn neighbour(&self, slot: Slot, side: End) -> Option<Slot> {
        self.links[slot.0 as usize].neighbours[side as usize]
    }

    /// `first` and all that follow it towards one end.
    pub fn slots_from(&self, first: Option<Slot>, towards: End) -> impl Iterator<Item = Slot> {
        iter::successors(first, move |&slot| self.neighbour(slot, towards))
    }

    /// Every slot, starting at one end.
    pub fn slots(&self, from: End) -> impl Iterator<Item = Slot> {
        self.slots_from(self.end(from), from.opposite())
    }

    /// Links `item` on one side of `beside`, which is `None` only in an empty chain.
    pub fn link(&mut self, item: T, beside: Option<Slot>, side: End) -> Slot {
        let beyond = beside.and_then(|slot| self.neighbour(slot, side));
        let slot = Slot(self.links.insert(Link { item, neighbours: [None; 2] }) as u32);
        self.connect(beside, side, Some(slot));
        self.connect(Some(slot), side, beyond);
        slot
    }

    pub fn unlink(&mut self, slot: Slot) -> T {
        let Link { item, neighbours: [previous, next] } = self.links.remove(slot.0 as usize);
        self.connect(previous, End::Tail, next);
        item
    }

    /// Gives back memory once most items have gone.
    #[inline]
    pub fn compact(&mut self) {
        if self.links.capacity() > 64 && self.len() < self.links.capacity() / 8 {
            let mut compacted = Self::new();
            while let Some(head) = self.end(End::Head) {
                compacted.link(self.unlink(head), compacted.end(End::Tail), End::Tail);
            }
            *self = compacted;
        }
    }

    /// Makes `far` the neighbour of `near` on `side`. `None` stands for the outside of the chain.
    fn connect(&mut self, near: Option<Slot>, side: End, far: Option<Slot>) {
        for (from, side, to) in [(near, side, far), (far, side.opposite(), near)] {
            match from {
                Some(slot) => self.links[slot.0 as usize].neighbours[side as usize] = to,
                None => self.ends[side.opposite() as usize] = to,
            }
        }
    }
}

impl<T> Index<Slot> for Chain<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self.links[slot.0 as usize].item
    }
}

impl<T> IndexMut<Slot> for Chain<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.links[slot.0 as usize].item
    }
}
