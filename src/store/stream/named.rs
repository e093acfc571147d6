//! Groups and consumers, which Redis lists in order of name.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::store::listpack::compare;
use crate::text::Key;

/// Clones share each item until one of them changes it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Named<T> {
    items: Vec<(Key, Rc<T>)>,
    /// The length of the name that was last added or removed.
    pub(super) latest_length: Option<usize>,
}

impl<T: Clone> Named<T> {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&Key, &T)> {
        self.items.iter().map(|(name, item)| (name, &**item))
    }

    pub(super) fn each_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.iter_mut().map(|(_, item)| Rc::make_mut(item))
    }

    pub fn get(&self, name: &[u8]) -> Option<&T> {
        self.find(name).ok().map(|at| &*self.items[at].1)
    }

    pub fn get_mut(&mut self, name: &[u8]) -> Option<&mut T> {
        self.find(name).ok().map(|at| Rc::make_mut(&mut self.items[at].1))
    }

    /// Tells whether the name was free.
    pub fn insert(&mut self, name: &[u8], item: impl FnOnce() -> T) -> bool {
        self.latest_length = Some(name.len());
        self.find(name).map_err(|at| self.items.insert(at, (name.into(), Rc::new(item())))).is_err()
    }

    /// Fails unless the name comes after all others.
    pub(super) fn push(&mut self, name: &[u8], item: T) -> Option<()> {
        (self.find(name) == Err(self.items.len())).then(|| _ = self.insert(name, || item))
    }

    pub fn remove(&mut self, name: &[u8]) -> Option<Rc<T>> {
        let at = self.find(name).ok()?;
        self.latest_length = Some(name.len());
        Some(self.items.remove(at).1)
    }

    fn find(&self, name: &[u8]) -> Result<usize, usize> {
        self.items.binary_search_by(|(other, _)| compare(other, name))
    }
}
