//! A sorted sequence in a B-tree that counts its items, so that a rank costs O(log N). Clones share every node, and a
//! write copies only the nodes above its item. The persistent maps of libraries have no ranks.

use std::cmp::Ordering;
use std::rc::Rc;
use std::{mem, ptr};

use serde::{Deserialize, Serialize};

use super::listpack::compare;

/// The most items in a node. One more still fits the room that a growing `Vec` takes.
const WIDTH: usize = 31;

/// Items are sorted by their order, and then by name.
pub trait Sorted: Clone {
    fn order(&self) -> u64;
    fn name(&self) -> &[u8];
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tree<T> {
    len: usize,
    node: Rc<Node<T>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Node<T> {
    /// Above the leaves, the last item of each subtree.
    items: Vec<T>,
    /// A leaf has none.
    subtrees: Vec<Tree<T>>,
}

/// Where a tree is to be edited.
#[derive(Clone, Copy)]
enum Target<'a> {
    Rank(usize),
    /// An order and a name.
    Item(u64, &'a [u8]),
}

impl<T> Default for Tree<T> {
    fn default() -> Self {
        Self { len: 0, node: Rc::new(Node { items: Vec::new(), subtrees: Vec::new() }) }
    }
}

impl<T: Sorted> Tree<T> {
    pub fn count(&self) -> usize {
        self.len
    }

    /// The rank of the first item that `is_before` is false of.
    pub fn partition_point(&self, is_before: &dyn Fn(&T) -> bool) -> usize {
        let place = self.node.items.partition_point(is_before);
        self.node.count_before(place) + self.node.subtrees.get(place).map_or(0, |next| next.partition_point(is_before))
    }

    /// The rank that an item has or would have, and the item if it is there.
    pub fn find(&self, order: u64, name: &[u8]) -> (usize, Option<&T>) {
        let (mut node, mut rank) = (&*self.node, 0);
        loop {
            let (place, is_there) = node.place_of(order, name);
            rank += node.count_before(place);
            match node.subtrees.get(place) {
                Some(subtree) => node = &subtree.node,
                None => return (rank, is_there.then(|| &node.items[place])),
            }
        }
    }

    pub fn reader(&self) -> Reader<'_, T> {
        Reader { tree: self, first: 0, leaf: &[] }
    }

    /// The items from a rank on.
    pub fn items_from(&self, rank: usize) -> impl Iterator<Item = &T> {
        let mut reader = self.reader();
        (rank..self.len).map(move |rank| reader.at(rank))
    }

    /// Tells the item's rank, and gives the one of that order and name that it replaces.
    pub fn put(&mut self, name: &[u8], item: T) -> (usize, Option<T>) {
        self.edit(Target::Item(item.order(), name), Some(item))
    }

    /// Tells what [`Self::find`] would have.
    pub fn remove(&mut self, order: u64, name: &[u8]) -> (usize, Option<T>) {
        self.edit(Target::Item(order, name), None)
    }

    pub fn insert_at(&mut self, rank: usize, item: T) {
        self.edit(Target::Rank(rank), Some(item));
    }

    pub fn remove_at(&mut self, rank: usize) -> T {
        self.edit(Target::Rank(rank), None).1.expect("the rank exists")
    }

    /// How many of its items lie in leaves that `other` does not share.
    pub fn unshared_len(&self, other: &Self) -> usize {
        match &self.node.subtrees[..] {
            _ if other.holds(&self.node) => 0,
            [] => self.len,
            subtrees => subtrees.iter().map(|subtree| subtree.unshared_len(other)).sum(),
        }
    }

    fn holds(&self, node: &Rc<Node<T>>) -> bool {
        let below = |last: &T| self.node.subtrees.get(self.node.place_of(last.order(), last.name()).0);
        Rc::ptr_eq(&self.node, node) || node.items.last().and_then(below).is_some_and(|subtree| subtree.holds(node))
    }

    fn over(node: Node<T>) -> Self {
        Self { len: node.count_before(node.items.len()), node: node.into() }
    }

    /// The root gains a level when it is too wide, and loses one when it has a single subtree.
    fn edit(&mut self, target: Target, new: Option<T>) -> (usize, Option<T>) {
        let result = self.edit_within(target, new);
        if self.node.items.len() > WIDTH {
            let mut root = Node { items: Vec::new(), subtrees: Vec::new() };
            root.insert_subtree(0, mem::take(self));
            root.mend(0);
            *self = Self::over(root);
        }
        while let [only] = &self.node.subtrees[..] {
            *self = only.clone();
        }
        result
    }

    /// Puts `new` at the target, or without one removes what is there. Its own node may be left too wide or too narrow.
    fn edit_within(&mut self, target: Target, new: Option<T>) -> (usize, Option<T>) {
        self.len += usize::from(new.is_some());
        let node = Rc::make_mut(&mut self.node);
        let (place, takes_old) = match target {
            Target::Rank(rank) => (node.place_at(rank), new.is_none()),
            Target::Item(order, name) => node.place_of(order, name),
        };
        let (rank, old) = if let Some(last) = node.subtrees.len().checked_sub(1) {
            let place = place.min(last);
            let passed = node.count_before(place);
            let target = if let Target::Rank(rank) = target { Target::Rank(rank - passed) } else { target };
            let (rank, old) = node.subtrees[place].edit_within(target, new);
            node.mend(place);
            (passed + rank, old)
        } else {
            let old = match new {
                Some(new) if takes_old => Some(mem::replace(&mut node.items[place], new)),
                Some(new) => {
                    node.items.insert(place, new);
                    None
                }
                None => takes_old.then(|| node.items.remove(place)),
            };
            (place, old)
        };
        self.len -= usize::from(old.is_some());
        (rank, old)
    }
}

impl<T: Sorted> Node<T> {
    /// The place of the first item that is not before this one, and whether it is this one.
    #[inline]
    fn place_of(&self, order: u64, name: &[u8]) -> (usize, bool) {
        // Reading the orders in a row is faster than halving. Names lie elsewhere in memory, so there it is not.
        let items = &self.items[..];
        let mut low = items.iter().take_while(|item| item.order() < order).count();
        let mut high = low + items[low..].iter().take_while(|item| item.order() == order).count();
        while low < high {
            let middle = low.midpoint(high);
            match compare(items[middle].name(), name) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return (middle, true),
                Ordering::Greater => high = middle,
            }
        }
        (low, false)
    }

    /// The place of the item or the subtree that holds a rank.
    #[inline]
    fn place_at(&self, rank: usize) -> usize {
        let mut passed = 0;
        let ends_before = |subtree: &&Tree<T>| {
            passed += subtree.len;
            passed <= rank
        };
        if self.subtrees.is_empty() { rank } else { self.subtrees.iter().take_while(ends_before).count() }
    }

    #[inline]
    fn count_before(&self, place: usize) -> usize {
        if self.subtrees.is_empty() { place } else { self.subtrees[..place].iter().map(|subtree| subtree.len).sum() }
    }

    /// Follows an edit of the subtree at `place`.
    #[inline]
    fn mend(&mut self, place: usize) {
        let items = &self.subtrees[place].node.items;
        let (width, Some(last)) = (items.len(), items.last()) else { return drop(self.remove_subtree(place)) };
        // It seldom changes, and to clone an item whose bytes are shared means fetching them from memory.
        if !ptr::eq(last.name(), self.items[place].name()) {
            self.items[place] = last.clone();
        }
        if width > WIDTH {
            self.split(place);
        } else if width < WIDTH / 4 && self.subtrees.len() > 1 {
            self.merge(place.saturating_sub(1));
        }
    }

    fn split(&mut self, place: usize) {
        let first = Rc::make_mut(&mut self.subtrees[place].node);
        // The second half gets its full room at once, so that it stays next to its node in memory.
        let mut items = Vec::with_capacity(WIDTH + 1);
        items.extend(first.items.drain(WIDTH.div_ceil(2)..));
        let second = Tree::over(Self { items, subtrees: first.subtrees.split_off(first.subtrees.len() / 2) });
        self.items[place] = first.last().clone();
        self.subtrees[place].len -= second.len;
        self.insert_subtree(place + 1, second);
    }

    /// Moves the next subtree into the one at `place`, if they fit one node.
    fn merge(&mut self, place: usize) {
        if self.subtrees[place].node.items.len() + self.subtrees[place + 1].node.items.len() <= WIDTH {
            let Tree { len, node } = self.remove_subtree(place + 1);
            let (first, mut second) = (Rc::make_mut(&mut self.subtrees[place].node), Rc::unwrap_or_clone(node));
            first.items.append(&mut second.items);
            first.subtrees.append(&mut second.subtrees);
            self.items[place] = first.last().clone();
            self.subtrees[place].len += len;
        }
    }

    fn last(&self) -> &T {
        self.items.last().expect("only the root can be empty")
    }

    fn insert_subtree(&mut self, place: usize, subtree: Tree<T>) {
        self.items.insert(place, subtree.node.last().clone());
        self.subtrees.insert(place, subtree);
    }

    fn remove_subtree(&mut self, place: usize) -> Tree<T> {
        self.items.remove(place);
        self.subtrees.remove(place)
    }
}

/// Finds items by rank. It remembers the latest leaf, so a walk costs O(1) a step.
pub struct Reader<'a, T> {
    tree: &'a Tree<T>,
    /// The rank of the leaf's first item.
    first: usize,
    leaf: &'a [T],
}

impl<'a, T: Sorted> Reader<'a, T> {
    #[inline]
    pub fn at(&mut self, rank: usize) -> &'a T {
        if !(self.first..self.first + self.leaf.len()).contains(&rank) {
            self.find_leaf(rank);
        }
        &self.leaf[rank - self.first]
    }

    fn find_leaf(&mut self, rank: usize) {
        let (mut node, mut first) = (&*self.tree.node, 0);
        while !node.subtrees.is_empty() {
            let place = node.place_at(rank - first);
            (node, first) = (&node.subtrees[place].node, first + node.count_before(place));
        }
        (self.first, self.leaf) = (first, &node.items);
    }
}
