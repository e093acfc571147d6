//! Pops that find nothing, where the client could have waited.

use serde::{Deserialize, Serialize};

use super::{Finding, Moment, Sighting};

const MIN_EMPTY: u64 = 20;
/// A worker that does wait may still look a few times before each wait, as Bull's does.
const LOOKS_PER_WAIT: u64 = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Polling {
    pub found: u64,
    pub waits: u64,
    empty: u64,
    is_stream: bool,
    in_script: bool,
    latest: Moment,
}

impl Polling {
    pub fn find_nothing(&mut self, is_stream: bool, in_script: bool, now: Moment) {
        *self = Self { empty: self.empty + 1, is_stream, in_script, latest: now, ..*self };
    }

    pub fn finding(&self, at: &dyn Fn(Moment) -> Sighting) -> Option<Finding> {
        let Self { found, waits, is_stream, empty, in_script, latest } = *self;
        // Whoever drains a queue finds nothing once at the end, which may be once for each job.
        (empty >= MIN_EMPTY && empty > found + LOOKS_PER_WAIT * waits).then(|| Finding::Polling {
            latest: at(latest),
            pops: found + empty,
            empty,
            is_stream,
            in_script,
        })
    }
}

/// A name up to its last colon. BullMQ's workers pop `bull:mail:wait` without waiting, but they do not poll: they wait
/// at the sorted set `bull:mail:marker`.
pub fn family(key: &[u8]) -> Option<&[u8]> {
    key.iter().rposition(|&byte| byte == b':').map(|colon| &key[..colon])
}
