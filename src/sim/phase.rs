use serde::{Deserialize, Serialize};

use crate::message::Message;
use crate::server::Time;

/// What a simulated client is doing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Phase {
    /// About to take its next step, within this instant.
    Ready,
    Sleeping {
        since: Time,
        until: Time,
    },
    Working {
        since: Time,
        until: Time,
    },
    /// Its command, or the reply, is on the network.
    InTransit {
        since: Time,
        until: Time,
    },
    /// Blocked in a command.
    Waiting,
    Paused,
    Crashed,
    /// It has done all its rounds.
    Finished,
    /// It cannot go on, for the reason given, until it is restarted.
    Stopped {
        reason: Message,
    },
}

/// The same without the tag that the page wants, which a snapshot's format cannot read.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Phase")]
pub(super) enum StoredPhase {
    Ready,
    Sleeping { since: Time, until: Time },
    Working { since: Time, until: Time },
    InTransit { since: Time, until: Time },
    Waiting,
    Paused,
    Crashed,
    Finished,
    Stopped { reason: Message },
}
