//! One link of a quicklist: a listpack, or one oversized element, either of which may be held compressed.

use std::borrow::Cow;
use std::ops::{ControlFlow, Range};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::listpack::Span;
use super::{End, Entry, Listpack, lzf};

#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type NodeId = u32;

/// A node's content while it is not compressed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Content {
    Packed(Listpack),
    Plain(#[serde(with = "crate::snapshot::bytes")] Vec<u8>),
}

impl Content {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Packed(listpack) => listpack.bytes(),
            Self::Plain(value) => value,
        }
    }

    /// Visits the entries from one end on, after `skipped` of them, until `visit` breaks.
    #[inline]
    pub(super) fn scan<T>(
        &self,
        from: End,
        skipped: usize,
        mut visit: impl FnMut(Span, Entry) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        match self {
            Self::Plain(value) => visit(0..0, Entry::String(value)),
            Self::Packed(listpack) => {
                let offset = listpack.offset_of(from.index(skipped, listpack.count() + 1));
                listpack.entries_from(offset, from.opposite()).try_for_each(|(span, entry)| visit(span, entry))
            }
        }
    }

    #[inline]
    pub(super) fn outermost(&self, end: End) -> (Span, Entry<'_>) {
        match self {
            Self::Plain(value) => (0..0, Entry::String(value)),
            Self::Packed(listpack) => listpack.entries(end).next().expect("no node is empty"),
        }
    }

    /// Where a run of entries lies.
    pub(super) fn span_of(&self, indexes: Range<usize>) -> Span {
        match self {
            Self::Plain(_) => 0..0,
            Self::Packed(listpack) => listpack.offset_of(indexes.start)..listpack.offset_of(indexes.end),
        }
    }
}

/// Shared, so that a checkpoint copies only the nodes that change after it.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Body {
    Raw(Rc<Content>),
    Compressed(#[serde(with = "crate::snapshot::bytes")] Rc<Vec<u8>>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Node {
    id: NodeId,
    count: u32,
    size: u32,
    payload: u32,
    plain: bool,
    /// Decompressed for one use, and due to be compressed again after it.
    pub(super) reopened: bool,
    body: Body,
}

impl Node {
    /// What a 64-bit server allocates for a node, and before LZF data.
    pub const OVERHEAD: usize = 40;
    const LZF_OVERHEAD: usize = 8;
    const SMALLEST_COMPRESSED: usize = 48;

    pub(super) fn new(id: NodeId, content: Content) -> Self {
        let (count, payload, plain) = match &content {
            Content::Packed(listpack) => (listpack.count() as u32, listpack.payload() as u32, false),
            Content::Plain(value) => (1, value.len() as u32, true),
        };
        let size = content.bytes().len() as u32;
        Self { id, count, size, payload, plain, reopened: false, body: Body::Raw(Rc::new(content)) }
    }

    pub fn id(&self) -> NodeId {
        self.id
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.count as usize
    }

    /// Uncompressed.
    #[inline]
    pub fn size(&self) -> usize {
        self.size as usize
    }

    /// The part of its size that is the elements themselves.
    #[inline]
    pub fn payload(&self) -> usize {
        self.payload as usize
    }

    #[inline]
    pub fn is_plain(&self) -> bool {
        self.plain
    }

    /// The LZF bytes, while the node is compressed.
    #[inline]
    pub fn compressed(&self) -> Option<&[u8]> {
        match &self.body {
            Body::Raw(_) => None,
            Body::Compressed(bytes) => Some(bytes),
        }
    }

    /// What its content takes on a real server.
    #[inline]
    pub fn stored_size(&self) -> usize {
        self.compressed().map_or(self.size(), |bytes| Self::LZF_OVERHEAD + bytes.len())
    }

    /// A compressed node is unpacked into a copy and stays as it is.
    #[inline]
    pub fn content(&self) -> Cow<'_, Content> {
        match &self.body {
            Body::Raw(content) => Cow::Borrowed(content),
            Body::Compressed(compressed) => {
                let bytes = lzf::decompress(compressed, self.size()).expect("we compressed these bytes");
                Cow::Owned(match self.plain {
                    true => Content::Plain(bytes),
                    false => Content::Packed(Listpack::trusted(bytes, self.count(), self.payload())),
                })
            }
        }
    }

    /// Changes the listpack of a packed node.
    #[inline]
    pub(super) fn edit<T>(&mut self, edit: impl FnOnce(&mut Listpack) -> T) -> T {
        self.decompress();
        let Body::Raw(content) = &mut self.body else { unreachable!("just decompressed") };
        let Content::Packed(listpack) = Rc::make_mut(content) else { unreachable!("a plain node has no listpack") };
        let result = edit(listpack);
        (self.count, self.size) = (listpack.count() as u32, listpack.size() as u32);
        self.payload = listpack.payload() as u32;
        result
    }

    pub(super) fn replace_plain(&mut self, value: &[u8]) {
        *self = Self { reopened: self.reopened, ..Self::new(self.id, Content::Plain(value.to_vec())) };
    }

    /// Gives back the room that was kept for pushes.
    pub(super) fn shrink_to_fit(&mut self) {
        if let Body::Raw(content) = &mut self.body
            && let Some(Content::Packed(listpack)) = Rc::get_mut(content)
        {
            listpack.shrink_to_fit();
        }
    }

    /// Compresses a raw node if that saves memory, and tells the size of the LZF data if so.
    pub(super) fn compress(&mut self) -> Option<usize> {
        let Body::Raw(content) = &self.body else { return None };
        if self.size() < Self::SMALLEST_COMPRESSED {
            return None;
        }
        let mut bytes = lzf::compress(content.bytes()).bytes;
        let stored = bytes.len();
        (stored + Self::LZF_OVERHEAD < self.size()).then(|| {
            bytes.shrink_to_fit();
            self.body = Body::Compressed(Rc::new(bytes));
            stored
        })
    }

    /// Tells whether the node was compressed.
    #[inline]
    pub(super) fn decompress(&mut self) -> bool {
        let compressed = self.compressed().is_some();
        if compressed {
            self.body = Body::Raw(Rc::new(self.content().into_owned()));
        }
        compressed
    }
}
