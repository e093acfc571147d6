//! A sorted sequence in a B-tree that counts its items, so that a rank costs O(log N). Clones share every node, and a
//! write copies only the nodes above its item. The persistent maps of libraries have no ranks.

use std::mem;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// The most slots in a node. One more still fits the room that a growing `Vec` takes.
const WIDTH: usize = 31;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    /// Items are sorted by this, and then by name.
    pub order: u64,
    /// The name, then the value.
    #[serde(with = "crate::snapshot::bytes")]
    bytes: Rc<[u8]>,
    name_length: u32,
}

impl Item {
    pub fn new(order: u64, name: &[u8], value: &[u8]) -> Self {
        Self { order, bytes: [name, value].concat().into(), name_length: name.len() as u32 }
    }

    /// It shares its bytes with this one.
    pub fn reordered(&self, order: u64) -> Self {
        Self { order, ..self.clone() }
    }

    pub fn name(&self) -> &[u8] {
        &self.bytes[..self.name_length as usize]
    }

    pub fn value(&self) -> &[u8] {
        &self.bytes[self.name_length as usize..]
    }

    #[inline]
    fn is_before(&self, order: u64, name: &[u8]) -> bool {
        self.order < order || self.order == order && self.name() < name
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tree {
    slots: Vec<Slot>,
}

/// In a leaf, one item. Above that, a subtree with its last item.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Slot {
    last: Item,
    len: usize,
    subtree: Option<Rc<Tree>>,
}

impl Slot {
    fn over(tree: Tree) -> Self {
        Self { last: tree.last().clone(), len: tree.len(), subtree: Some(tree.into()) }
    }

    /// It seldom changes, and a clone would have to fetch the item's bytes from memory.
    fn renew_last(&mut self) {
        let last = self.subtree.as_ref().expect("it is no leaf").last();
        if !Rc::ptr_eq(&last.bytes, &self.last.bytes) {
            self.last = last.clone();
        }
    }

    fn width(&self) -> usize {
        self.subtree.as_ref().map_or(WIDTH, |subtree| subtree.slots.len())
    }
}

impl Tree {
    /// The first item that `is_before` is false of, and its rank.
    #[inline]
    pub fn search(&self, is_before: impl Fn(&Item) -> bool) -> (usize, Option<&Item>) {
        let (mut tree, mut rank) = (self, 0);
        loop {
            let place = tree.slots.partition_point(|slot| is_before(&slot.last));
            rank += tree.slots[..place].iter().map(|slot| slot.len).sum::<usize>();
            match tree.slots.get(place) {
                Some(Slot { subtree: Some(subtree), .. }) => tree = subtree,
                slot => return (rank, slot.map(|slot| &slot.last)),
            }
        }
    }

    /// The rank that an item has or would have, and the item if it is there.
    pub fn find(&self, order: u64, name: &[u8]) -> (usize, Option<&Item>) {
        let (rank, item) = self.search(|item| item.is_before(order, name));
        (rank, item.filter(|item| item.order == order && item.name() == name))
    }

    /// Gives the item of each rank that it is asked for. It remembers the latest leaf, so a walk costs O(1) a step.
    pub fn reader<'a>(&'a self) -> impl FnMut(usize) -> &'a Item {
        let (mut first, mut leaf) = (0, &[][..]);
        move |rank| {
            if !(first..first + leaf.len()).contains(&rank) {
                let (mut tree, mut within) = (self, rank);
                while let (place, rest) = tree.locate(within)
                    && let Some(subtree) = &tree.slots[place].subtree
                {
                    (tree, within) = (subtree, rest);
                }
                (first, leaf) = (rank - within, &tree.slots[..]);
            }
            &leaf[rank - first].last
        }
    }

    pub fn insert(&mut self, rank: usize, item: Item) {
        if let Some(half) = self.insert_and_split(rank, item) {
            self.slots = vec![Slot::over(mem::take(self)), Slot::over(half)];
        }
    }

    pub fn remove(&mut self, rank: usize) -> Item {
        let item = self.remove_and_merge(rank);
        while let [Slot { subtree: Some(only), .. }] = &self.slots[..] {
            *self = Self::clone(only);
        }
        item
    }

    /// How many of its items lie in leaves that `other` does not share.
    pub fn unshared_len(&self, other: &Self) -> usize {
        let unshared = |slot: &Slot| match &slot.subtree {
            Some(subtree) if other.holds(subtree) => 0,
            Some(subtree) => subtree.unshared_len(other),
            None => 1,
        };
        self.slots.iter().map(unshared).sum()
    }

    fn holds(&self, node: &Rc<Self>) -> bool {
        let last = node.last();
        let place = self.slots.partition_point(|slot| slot.last.is_before(last.order, last.name()));
        let subtree = self.slots.get(place).and_then(|slot| slot.subtree.as_ref());
        subtree.is_some_and(|subtree| Rc::ptr_eq(subtree, node) || subtree.holds(node))
    }

    fn len(&self) -> usize {
        self.slots.iter().map(|slot| slot.len).sum()
    }

    fn last(&self) -> &Item {
        &self.slots.last().expect("only the root can be empty").last
    }

    fn is_leaf(&self) -> bool {
        self.slots.first().is_none_or(|slot| slot.subtree.is_none())
    }

    /// The slot that holds a rank, or else the last one, and the rank within it.
    fn locate(&self, mut rank: usize) -> (usize, usize) {
        let mut place = 0;
        while place + 1 < self.slots.len() && rank >= self.slots[place].len {
            (place, rank) = (place + 1, rank - self.slots[place].len);
        }
        (place, rank)
    }

    fn subtree_mut(&mut self, place: usize) -> &mut Self {
        Rc::make_mut(self.slots[place].subtree.as_mut().expect("it is no leaf"))
    }

    /// Gives its second half if it has grown too wide.
    fn insert_and_split(&mut self, rank: usize, item: Item) -> Option<Self> {
        if self.is_leaf() {
            self.slots.insert(rank, Slot { last: item, len: 1, subtree: None });
        } else {
            let (place, rank) = self.locate(rank);
            let subtree = self.subtree_mut(place);
            let half = subtree.insert_and_split(rank, item).map(Slot::over);
            self.slots[place].len += 1;
            self.slots[place].renew_last();
            if let Some(half) = half {
                self.slots[place].len -= half.len;
                self.slots.insert(place + 1, half);
            }
        }
        (self.slots.len() > WIDTH).then(|| Self { slots: self.slots.split_off(self.slots.len() / 2) })
    }

    fn remove_and_merge(&mut self, rank: usize) -> Item {
        if self.is_leaf() {
            return self.slots.remove(rank).last;
        }
        let (place, rank) = self.locate(rank);
        let subtree = self.subtree_mut(place);
        let item = subtree.remove_and_merge(rank);
        if subtree.slots.is_empty() {
            self.slots.remove(place);
        } else {
            self.slots[place].len -= 1;
            self.slots[place].renew_last();
            self.merge_if_narrow(place + 1);
            self.merge_if_narrow(place);
        }
        item
    }

    /// Merges the subtree at `place` into the one before it. Room is left, so that they do not soon split again.
    fn merge_if_narrow(&mut self, place: usize) {
        if (1..self.slots.len()).contains(&place)
            && self.slots[place - 1].width() + self.slots[place].width() <= WIDTH * 3 / 4
        {
            let mut moved = mem::take(&mut self.subtree_mut(place).slots);
            self.subtree_mut(place - 1).slots.append(&mut moved);
            let Slot { last, len, .. } = self.slots.remove(place);
            self.slots[place - 1].last = last;
            self.slots[place - 1].len += len;
        }
    }
}
