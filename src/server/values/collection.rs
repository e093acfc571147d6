//! A hash, a set or a sorted set as the value of a key.

use serde::Serialize;

use super::{Config, Kind, Type, Value, ValueView};
use crate::store::allocation::size_class;
use crate::store::collection::{Collection, CollectionEncoding, Family, Storage};
use crate::store::dump;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CollectionView {
    pub encoding: CollectionEncoding,
    pub length: usize,
    /// MEMORY USAGE.
    pub bytes: usize,
    /// Whether `bytes` is exact, and not an estimate.
    pub exact: bool,
    /// Of its listpack or intset, if it is one.
    pub size: Option<usize>,
    /// The most members that its listpack or intset may hold.
    pub limit: Option<usize>,
}

impl Value {
    pub fn as_collection(&self) -> Option<&Collection> {
        if let Self::Collection(collection) = self { Some(collection) } else { None }
    }
}

impl From<Family> for Kind {
    fn from(family: Family) -> Self {
        match family {
            Family::Hash => Self::Hash,
            Family::Set => Self::Set,
            Family::SortedSet => Self::Zset,
        }
    }
}

impl Type for Collection {
    fn kind(&self) -> Kind {
        self.family().into()
    }

    fn encoding(&self) -> &'static str {
        match Collection::encoding(self) {
            CollectionEncoding::Intset => "intset",
            CollectionEncoding::Listpack => "listpack",
            CollectionEncoding::Hashtable => "hashtable",
            CollectionEncoding::Skiplist => "skiplist",
        }
    }

    fn memory(&self, object: usize) -> usize {
        size_class(object) + self.memory_usage()
    }

    fn dump(&self, config: &Config) -> dump::Payload {
        dump::of_collection(self, config.compress_dumps)
    }

    fn copy(&self) -> Value {
        Value::Collection(self.clone().into())
    }

    fn view(&self, object: usize, config: &Config) -> ValueView {
        let view = CollectionView {
            encoding: Collection::encoding(self),
            length: self.len(),
            bytes: self.memory(object),
            exact: !self.is_table(),
            size: self.bytes().map(<[u8]>::len),
            limit: self.limit(&config.collections).map(|limit| limit as usize),
        };
        match self.family() {
            Family::Hash => ValueView::Hash(view),
            Family::Set => ValueView::Set(view),
            Family::SortedSet => ValueView::Zset(view),
        }
    }

    fn unshared_bytes(&self, newer: &Value) -> Option<usize> {
        let newer = newer.as_collection()?;
        match (self.storage(), newer.storage()) {
            _ if std::ptr::eq(self, newer) => Some(0),
            (Storage::Table(older), Storage::Table(newer)) => Some(older.unshared_bytes(newer)),
            _ => None,
        }
    }
}
