//! Who put what into which key, and who took it out. Unlike the recorder's events it has no budget, because jobs are
//! counted from it; but it is kept only while there are jobs to count. The notes of [`Usage`] wait here too.

use serde::{Deserialize, Serialize};

use super::{ClientId, DatabaseId, KeyUse, StreamChange, Usage};
use crate::store::End;
use crate::text::Key;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Journal {
    pub is_kept: bool,
    /// Whose command is running, and its name.
    #[serde(skip)]
    author: Option<(ClientId, &'static str)>,
    /// The one in use.
    pub(super) database: DatabaseId,
    #[serde(skip)]
    pub edits: Vec<Edit>,
    pub keeps_usage: bool,
    /// Whether [`Usage::Wrote`] is to bring its command's words.
    pub wants_words: bool,
    #[serde(skip)]
    pub usage: Vec<Usage>,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub author: Option<(ClientId, &'static str)>,
    pub database: DatabaseId,
    pub key: Key,
    pub kind: EditKind,
}

#[derive(Clone, Debug)]
pub enum EditKind {
    /// `length` is the list's, before the change.
    List {
        length: usize,
        change: ListEdit,
    },
    Stream(StreamChange),
    /// The key has gone, or has a wholly new value.
    Released,
}

#[derive(Clone, Copy, Debug)]
pub enum ListEdit {
    Inserted {
        index: usize,
        value: Fingerprint,
    },
    /// Only a single pop tells its `value`.
    Cut {
        index: usize,
        count: usize,
        value: Option<Fingerprint>,
    },
    Matched {
        from: End,
        count: usize,
        value: Fingerprint,
    },
}

/// Stands for a value, the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    /// FNV-1a, because std's and rustc's hashes differ between 32 and 64 bits.
    pub fn of(value: &[u8]) -> Self {
        Self(value.iter().fold(0xcbf29ce484222325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3)))
    }
}

impl Journal {
    #[inline]
    pub fn attribute(&mut self, author: Option<(ClientId, &'static str)>) {
        self.author = author;
    }

    #[inline]
    pub(super) fn note_use(&mut self, key: &Key, what: impl FnOnce() -> KeyUse) {
        if self.keeps_usage {
            self.usage.push(Usage::Key(self.author, self.database, key.clone(), what()));
        }
    }

    pub(super) fn note(&mut self, key: &Key, kind: EditKind) {
        if self.is_kept {
            self.edits.push(Edit { author: self.author, database: self.database, key: key.clone(), kind });
        }
    }
}
