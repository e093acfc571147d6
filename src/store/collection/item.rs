//! A name and a value in one shared allocation, as a [`Tree`](crate::store::Tree) holds them.

use std::iter;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::store::Sorted;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    pub order: u64,
    /// The name, then the value.
    #[serde(with = "crate::snapshot::bytes")]
    bytes: Rc<[u8]>,
    name_length: u32,
}

impl Item {
    pub fn new(order: u64, name: &[u8], value: &[u8]) -> Self {
        let mut bytes: Rc<[u8]> = iter::repeat_n(0, name.len() + value.len()).collect();
        let (name_room, value_room) = Rc::get_mut(&mut bytes).expect("it is new").split_at_mut(name.len());
        name_room.copy_from_slice(name);
        value_room.copy_from_slice(value);
        Self { order, bytes, name_length: name.len() as u32 }
    }

    /// It shares its bytes with this one.
    pub fn reordered(&self, order: u64) -> Self {
        Self { order, ..self.clone() }
    }

    #[inline]
    pub fn value(&self) -> &[u8] {
        &self.bytes[self.name_length as usize..]
    }
}

impl Sorted for Item {
    #[inline]
    fn order(&self) -> u64 {
        self.order
    }

    #[inline]
    fn name(&self) -> &[u8] {
        &self.bytes[..self.name_length as usize]
    }
}
