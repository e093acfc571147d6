//! What a command did, and why, as the code that did it states it. An explanation only puts these into words.

use serde::{Deserialize, Serialize};

use crate::store::collection::CollectionEncoding;
use crate::store::stream::StreamId;
use crate::store::{Encoding, End};
use crate::text::{Excerpt, Key};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Fact {
    // Whole keys.
    Stored {
        key: Key,
    },
    Renamed {
        from: Key,
        to: Key,
    },
    /// `database` is the copy's, if that is another.
    Copied {
        from: Key,
        to: Key,
        database: Option<u8>,
    },
    /// `key` and so many `others` existed, and are gone.
    Deleted {
        key: Key,
        others: usize,
    },
    /// One database was emptied, or all were.
    Flushed {
        is_all: bool,
    },
    ExpirySet {
        key: Key,
    },
    ExpiryCleared {
        key: Key,
    },
    /// The expiry time that it was given had passed already.
    ExpiredAtOnce {
        key: Key,
    },
    /// The key's timer fired.
    Expired {
        key: Key,
    },

    // Lists.
    /// CONFIG SET gave another value to a setting that shapes lists.
    ListSettingsChanged,
    Pushed {
        key: Key,
        end: End,
        elements: Run,
        is_new: bool,
    },
    Popped {
        key: Key,
        end: End,
        elements: Run,
    },
    /// `end` and `is_new` are the destination's.
    Moved {
        from: Key,
        to: Key,
        end: End,
        value: Excerpt,
        is_new: bool,
    },
    Inserted {
        key: Key,
        index: usize,
        value: Excerpt,
    },
    Replaced {
        key: Key,
        index: usize,
        value: Excerpt,
    },
    Removed {
        key: Key,
        elements: Run,
    },
    /// How many elements went from each end, and how many are left.
    Trimmed {
        key: Key,
        head: usize,
        tail: usize,
        kept: usize,
    },
    /// The list lost its last element, and so its key.
    Emptied {
        key: Key,
    },
    /// It went to an index from the nearer end, over so many whole nodes.
    Reached {
        key: Key,
        index: usize,
        from: End,
        hopped: usize,
        encoding: Encoding,
    },
    /// It read the `count` elements from index `start` on.
    Read {
        key: Key,
        start: usize,
        count: usize,
    },
    /// It compared elements with a value, one by one from an end.
    Searched {
        key: Key,
        from: End,
        compared: usize,
        matches: usize,
    },
    Sorted {
        key: Key,
        count: usize,
    },
    /// One slice of an `@fill`.
    Filled {
        key: Key,
    },
    /// It gave a value's stored length.
    Counted {
        key: Key,
    },

    // Streams. What they do to entries and groups is told by each `StreamChange`.
    StreamCreated {
        key: Key,
    },
    PendingListed {
        key: Key,
    },
    /// So many of the pending entries that a consumer read again are no longer in the stream.
    PendingDeleted {
        key: Key,
        count: usize,
    },
    /// XAUTOCLAIM gave up after so many pending entries, and `next` is the first that it did not look at.
    StoppedLooking {
        key: Key,
        looked: usize,
        next: StreamId,
    },

    // Hashes, sets and sorted sets. What they do to members is told by each `MemberChange`.
    CollectionCreated {
        key: Key,
    },
    /// It lost its last member, and so its key.
    CollectionEmptied {
        key: Key,
    },
    /// It looked for so many members by name.
    LookedUp {
        key: Key,
        asked: usize,
        found: usize,
        encoding: CollectionEncoding,
    },
    /// It read all the members, a range of them, or one step of a scan.
    MembersRead {
        key: Key,
        count: usize,
    },
    RangeCounted {
        key: Key,
        count: usize,
    },
    PickedAtRandom {
        key: Key,
    },
    /// The lowest scores are at the head.
    PoppedByScore {
        key: Key,
        end: End,
        count: usize,
    },
    Combined {
        combination: Combination,
        sources: usize,
    },

    // Waiting.
    /// A blocking command found nothing. `Blocked` follows, unless it ran where nothing can wait.
    MustWait,
    Blocked {
        awaits: Awaited,
        places: Vec<QueuePlace>,
        timeout_ms: Option<f64>,
    },
    /// The client's command ran again because of this key. If it finds nothing, it is `Blocked` again.
    Woken {
        key: Key,
        turn: Option<Turn>,
    },
    /// It ended with an error, which has this code.
    WokenToError {
        code: String,
    },
    /// The list is gone again, and so many clients still wait for it.
    NoneLeft {
        key: Key,
        waiting: usize,
    },
    TimedOut {
        keys: Vec<Key>,
    },
    /// Another client ended this one's wait, and states `Unblocked`.
    Interrupted {
        keys: Vec<Key>,
    },
    Unblocked {
        client: String,
    },

    // Databases.
    Selected,
    MovedToDatabase {
        key: Key,
        database: u8,
    },
    Swapped {
        first: u8,
        second: u8,
    },

    // Pub/sub.
    Subscribed {
        channel: Key,
        channel_kind: ChannelKind,
    },
    Unsubscribed {
        channel: Key,
        channel_kind: ChannelKind,
    },
    /// A client counts among the `receivers` once for the channel, and once for each of its `patterns` that matched.
    Published {
        channel: Key,
        channel_kind: ChannelKind,
        message: Excerpt,
        receivers: usize,
        patterns: Vec<Key>,
    },
    Monitoring,

    // Commands that run others. Those are the nested actions before this one.
    Multi,
    Exec,
    Script,

    Nothing {
        reason: Reason,
    },
}

impl Fact {
    /// So many of the patterns that a message matched are named.
    pub const MAX_PATTERNS: usize = 16;
}

/// What a client can subscribe to. Each kind has names of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ChannelKind {
    Channel,
    Pattern,
    Shard,
}

/// Why a command changed nothing, or read nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    NoKeyToDelete,
    NoList,
    NoListToPop,
    NoListToMove,
    NoListToPushTo,
    ZeroCount,
    /// The list exists.
    NoSuchIndex,
    NoStream,
    NoStreamToAddTo,
    NoGroup,
    NoSuchEntry,
    NoEntryInRange,
    /// The range's first ID lies beyond its second.
    BackwardRange,
    NoNewEntry,
    NoUndeliveredEntry,
    NoOwnPendingEntry,
    NotPending,
    NotClaimable,
    /// XAUTOCLAIM looked at every pending entry from its start on.
    NoneIdle,
    /// No hash, set or sorted set has that key.
    NoCollection,
    NoSuchMember,
    AlreadyMembers,
    /// Each member had its score already, or an option ruled it out.
    ScoresUnchanged,
    /// A field exists that must not, or one that must does not.
    ConditionNotMet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Combination {
    Union,
    Intersection,
    Difference,
}

/// Some elements: how many, and their value if they all have the same one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Run {
    pub count: usize,
    pub value: Option<Excerpt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Awaited {
    Element,
    Entry,
    GroupEntry,
    /// Of a sorted set.
    Member,
}

/// Where a client stands at one key: behind so many others that await the same.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct QueuePlace {
    pub key: Key,
    pub ahead: usize,
}

/// Why it was this client's turn, of several that waited for one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Turn {
    First,
    Next,
}

impl Run {
    pub fn of<'a>(mut values: impl Iterator<Item = &'a [u8]>) -> Self {
        let Some(first) = values.next() else { return Self { count: 0, value: None } };
        let (count, are_same) = values.fold((1, true), |(count, same), value| (count + 1, same && value == first));
        Self { count, value: are_same.then(|| Excerpt::of(first)) }
    }

    pub fn copies(count: usize, value: &[u8]) -> Self {
        Self { count, value: Some(Excerpt::of(value)) }
    }
}
