//! How clients use their keys, as the findings need to hear it. These notes wait in the journal until their command is
//! over, so a script that is undone takes its own back.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{ClientId, DatabaseId, Server};
use crate::store::End;
use crate::store::stream::StreamId;
use crate::text::Key;

#[derive(Clone, Debug)]
pub enum Usage {
    /// Whose command it was and its name, if it was anybody's, and what it did with which key.
    Key(Option<(ClientId, &'static str)>, DatabaseId, Key, KeyUse),
    /// Its command changed data or published, and was no pop. The words are given only if the journal `wants_words`.
    Wrote(ClientId, Vec<Vec<u8>>),
    Quit(ClientId),
    /// All its keys went at once.
    Flushed(DatabaseId),
}

/// Each `length` is the list's, before the command.
#[derive(Clone, Debug)]
pub enum KeyUse {
    Created,
    Deleted,
    GivenLifetime,

    Added {
        length: usize,
        index: usize,
        count: usize,
    },
    Popped {
        length: usize,
        end: End,
        count: usize,
        last: Element,
    },
    /// One element went to another list.
    Moved {
        length: usize,
        end: End,
    },
    /// LREM, with its `count` argument.
    Searched {
        length: usize,
        count: i64,
        compared: usize,
        removed: usize,
    },
    Trimmed {
        length: usize,
        head: usize,
        tail: usize,
    },
    /// `LRANGE key 0 -1`.
    ReadWhole {
        length: usize,
    },

    EntryAdded(StreamId),
    EntryDelivered(StreamId),
    EntryDeleted,
    EntriesTrimmed,

    FoundNothing {
        is_stream: bool,
        in_script: bool,
    },
    Waited,
    /// A client took from this sorted set, or waited to.
    PoppedByScore,
}

/// An element's start, which is enough to know it by.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Element {
    #[serde(with = "crate::snapshot::bytes")]
    pub start: Rc<[u8]>,
    pub length: usize,
}

impl KeyUse {
    pub fn popped(length: usize, end: End, count: usize, last: &[u8]) -> Self {
        const BYTES_KEPT: usize = 4096;
        let last = Element { start: last[..last.len().min(BYTES_KEPT)].into(), length: last.len() };
        Self::Popped { length, end, count, last }
    }
}

impl Server {
    #[inline]
    pub fn note_use(&mut self, key: &[u8], what: impl FnOnce() -> KeyUse) {
        if self.journal.keeps_usage {
            self.journal.note_use(&key.into(), what);
        }
    }
}
