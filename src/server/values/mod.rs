//! What a key can hold. Each type has a file here that implements [`Type`], and a variant in each enum below.

mod collection;
mod list;
mod record;
mod stream;
mod string;

use std::ops::Deref;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use collection::CollectionView;
pub use record::Record;
pub use string::StringValue;

use super::Config;
use crate::store::collection::Collection;
use crate::store::stream::Stream;
use crate::store::{Cost, Encoding, Limits, List, dump};
use crate::text::Excerpt;

/// What the server asks of a value, whatever its type.
///
/// Sizes are those of a 64-bit Redis built with jemalloc. They include the `object` that holds the key, which is given
/// before rounding, because a value may share its allocation.
pub trait Type {
    fn kind(&self) -> Kind;

    /// What OBJECT ENCODING says.
    fn encoding(&self) -> &'static str;

    /// What MEMORY USAGE says.
    fn memory(&self, object: usize) -> usize;

    /// The same, or a rougher figure, quick enough to keep a running total of.
    fn quick_memory(&self, object: usize) -> usize {
        self.memory(object)
    }

    /// What DUMP gives.
    fn dump(&self, config: &Config) -> dump::Payload;

    /// What COPY stores.
    fn copy(&self) -> Value;

    fn view(&self, object: usize, config: &Config) -> ValueView;

    /// The bytes that a checkpoint keeps alive and a later value of its key does not. `None` stands for all of them.
    fn unshared_bytes(&self, newer: &Value) -> Option<usize>;

    /// Only the work on lists and streams is counted.
    fn cost_of_freeing(&self) -> Cost {
        Cost::default()
    }

    fn cost_of_copying(&self) -> Cost {
        Cost::default()
    }
}

/// It has the methods of its [`Type`]. A clone shares its content.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Value {
    String(StringValue),
    List(Rc<List>),
    Stream(Rc<Stream>),
    /// A hash, a set or a sorted set.
    Collection(Rc<Collection>),
}

impl Deref for Value {
    type Target = dyn Type;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        match self {
            Self::String(string) => string,
            Self::List(list) => &**list,
            Self::Stream(stream) => &**stream,
            Self::Collection(collection) => &**collection,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    String,
    List,
    Stream,
    Hash,
    Set,
    Zset,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::String => "string",
            Self::List => "list",
            Self::Stream => "stream",
            Self::Hash => "hash",
            Self::Set => "set",
            Self::Zset => "zset",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ValueView {
    Missing,
    String {
        value: Excerpt,
    },
    /// `bytes` is MEMORY USAGE, which for a stream is an estimate, and for a large one a rougher one.
    /// `held` counts deleted entries too.
    Stream {
        length: usize,
        held: usize,
        node_count: usize,
        group_count: usize,
        bytes: usize,
    },
    /// `bytes` is the exact MEMORY USAGE. A listpack-encoded list counts as one node.
    List {
        encoding: Encoding,
        length: usize,
        node_count: usize,
        bytes: usize,
        limits: Limits,
    },
    Hash(CollectionView),
    Set(CollectionView),
    Zset(CollectionView),
}
