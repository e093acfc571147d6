use serde::Serialize;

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
