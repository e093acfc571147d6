//! A doubly linked list that is cheap to clone, because its links are numbers and lie in shared pages.

mod pages;

use std::ops::{Index, IndexMut};
use std::{iter, mem};

use serde::{Deserialize, Serialize};

pub use pages::PagedVec;

use super::End;

/// Where an item lives. It is valid until that item is removed or the chain is compacted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot(u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Link<T> {
    item: T,
    /// Indexed by [`End`].
    neighbours: [Option<Slot>; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Place<T> {
    Used(Link<T>),
    /// It names the next free slot.
    Free(Option<Slot>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chain<T> {
    places: PagedVec<Place<T>>,
    first_free: Option<Slot>,
    len: usize,
    ends: [Option<Slot>; 2],
}

impl<T: Clone> Chain<T> {
    pub fn new() -> Self {
        Self { places: PagedVec::default(), first_free: None, len: 0, ends: [None; 2] }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn end(&self, end: End) -> Option<Slot> {
        self.ends[end as usize]
    }

    #[inline(always)]
    pub fn neighbour(&self, slot: Slot, side: End) -> Option<Slot> {
        self.link_at(slot).neighbours[side as usize]
    }

    /// `first` and all that follow it towards one end.
    pub fn slots_from(&self, first: Option<Slot>, towards: End) -> impl Iterator<Item = Slot> {
        iter::successors(first, move |&slot| self.neighbour(slot, towards))
    }

    /// Every slot, starting at one end.
    pub fn slots(&self, from: End) -> impl Iterator<Item = Slot> {
        self.slots_from(self.end(from), from.opposite())
    }

    /// Every item with its slot, starting at one end. It is much faster than indexing each slot.
    #[inline]
    pub fn items(&self, from: End) -> impl Iterator<Item = (Slot, &T)> {
        let (mut read, mut next) = (self.places.reader(), self.end(from));
        iter::from_fn(move || {
            let slot = next?;
            let Place::Used(link) = read(slot.0 as usize) else { unreachable!("the slot is stale") };
            next = link.neighbours[from.opposite() as usize];
            Some((slot, &link.item))
        })
    }

    /// Links `item` on one side of `beside`, which is `None` only in an empty chain.
    pub fn link(&mut self, item: T, beside: Option<Slot>, side: End) -> Slot {
        let beyond = beside.and_then(|slot| self.neighbour(slot, side));
        let slot = self.first_free.unwrap_or_else(|| {
            self.places.push(Place::Free(None));
            Slot(self.places.len() as u32 - 1)
        });
        let used = Place::Used(Link { item, neighbours: [None; 2] });
        let Place::Free(next_free) = mem::replace(&mut self.places[slot.0 as usize], used) else {
            unreachable!("the slot was free")
        };
        (self.first_free, self.len) = (next_free, self.len + 1);
        self.connect(beside, side, Some(slot));
        self.connect(Some(slot), side, beyond);
        slot
    }

    pub fn unlink(&mut self, slot: Slot) -> T {
        let place = mem::replace(&mut self.places[slot.0 as usize], Place::Free(self.first_free));
        let Place::Used(Link { item, neighbours: [previous, next] }) = place else { unreachable!("the slot is stale") };
        (self.first_free, self.len) = (Some(slot), self.len - 1);
        self.connect(previous, End::Tail, next);
        item
    }

    /// Gives back memory once most items have gone.
    #[inline]
    pub fn compact(&mut self) {
        if self.places.len() > 64 && self.len() < self.places.len() / 8 {
            let mut compacted = Self::new();
            while let Some(head) = self.end(End::Head) {
                compacted.link(self.unlink(head), compacted.end(End::Tail), End::Tail);
            }
            *self = compacted;
        }
    }

    #[inline(always)]
    fn link_at(&self, slot: Slot) -> &Link<T> {
        let Place::Used(link) = &self.places[slot.0 as usize] else { unreachable!("the slot is stale") };
        link
    }

    #[inline(always)]
    fn link_at_mut(&mut self, slot: Slot) -> &mut Link<T> {
        let Place::Used(link) = &mut self.places[slot.0 as usize] else { unreachable!("the slot is stale") };
        link
    }

    /// Makes `far` the neighbour of `near` on `side`. `None` stands for the outside of the chain.
    fn connect(&mut self, near: Option<Slot>, side: End, far: Option<Slot>) {
        for (from, side, to) in [(near, side, far), (far, side.opposite(), near)] {
            match from {
                Some(slot) => self.link_at_mut(slot).neighbours[side as usize] = to,
                None => self.ends[side.opposite() as usize] = to,
            }
        }
    }
}

impl<T: Clone> Index<Slot> for Chain<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &T {
        &self.link_at(slot).item
    }
}

impl<T: Clone> IndexMut<Slot> for Chain<T> {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.link_at_mut(slot).item
    }
}
