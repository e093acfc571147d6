//! Bytes and their invariants. This layer knows nothing of keys, clients or commands.
//!
//! A [`Listpack`] packs entries into one buffer. A quicklist chains such buffers. A [`List`] decides which of the two
//! it is, and tells a [`Trace`] what it does.

pub mod allocation;
mod chain;
pub mod collection;
mod cost;
pub mod dump;
mod limits;
mod list;
mod listpack;
mod lzf;
mod node;
mod quicklist;
pub mod stream;
mod trace;
mod tree;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use cost::Cost;
pub use limits::{Limits, Overflow, Settings};
pub use list::{Encoding, List};
pub use listpack::{Anatomy, Entry, EntryForm, Listpack, Needle, compare};
pub use node::{Content, Node, NodeId};
pub use quicklist::Totals;
pub use trace::{Change, Trace};
pub use tree::{Sorted, Tree};

/// An end of a list, or the direction towards it. Redis's LEFT and BEFORE are `Head`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum End {
    Head,
    Tail,
}

impl End {
    pub fn opposite(self) -> Self {
        match self {
            Self::Head => Self::Tail,
            Self::Tail => Self::Head,
        }
    }

    /// The index of what is `distance` from this end, among `len` things.
    pub fn index(self, distance: usize, len: usize) -> usize {
        match self {
            Self::Head => distance,
            Self::Tail => len - 1 - distance,
        }
    }

    /// The same for a range of distances.
    pub fn range(self, distances: Range<usize>, len: usize) -> Range<usize> {
        match self {
            Self::Head => distances,
            Self::Tail => len - distances.end..len - distances.start,
        }
    }

    /// The end nearer to `index` among `len` things, and how far that is.
    fn nearest(index: usize, len: usize) -> (Self, usize) {
        let end = if index <= (len - 1) / 2 { Self::Head } else { Self::Tail };
        (end, end.index(index, len))
    }
}
