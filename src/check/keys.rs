//! What decides a command's reply, and how it treats the keys that it names.

use crate::commands::{Command, Flag, Keys, is_flagged, name_of};
use crate::protocol::OwnedCommand;

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// The data in its keys decides the reply, and what becomes of them.
    Plain,
    /// It answers with the list's new length, which shows how much was there before.
    Pushes,
    /// What its keys held before no longer matters afterwards.
    Replaces,
    Flushes,
    /// Settings, the time or other clients decide the reply too, but it changes nothing.
    Observes,
    /// They also decide what becomes of its keys.
    Varies,
    /// It may change keys that it does not name.
    Unknown,
}

pub fn access(command: &OwnedCommand) -> Access {
    let Some(known) = Command::of(command) else { return Access::Unknown };
    match known.name {
        // Their options can bring in the time, or the settings.
        "SET" if command.len() != 3 => Access::Varies,
        "XADD" | "XTRIM" if command.iter().any(|word| word == b"*" || word == b"~") => Access::Varies,
        _ if known.has(Flag::RunsScript) => Access::Unknown,
        _ if known.has(Flag::TellsLength) => Access::Pushes,
        _ if known.has(Flag::Replaces) && known.keys == Keys::NoKeys => Access::Flushes,
        _ if known.has(Flag::Replaces) => Access::Replaces,
        _ if known.has(Flag::ByKeysAlone) => Access::Plain,
        _ if known.writes() || known.has(Flag::Steers) => Access::Varies,
        _ => Access::Observes,
    }
}

pub fn keys(command: &OwnedCommand) -> Vec<&[u8]> {
    Command::of(command).map_or(Vec::new(), |known| known.keys_in(command).collect())
}

/// The keys whose data decides the reply. What a command stores its result in is not among them.
pub fn keys_read(command: &OwnedCommand) -> Vec<&[u8]> {
    let mut keys = keys(command);
    match name_of(command) {
        _ if is_flagged(command, Flag::StoresResult) && !keys.is_empty() => _ = keys.remove(0),
        "SORT" | "LMOVE" | "RPOPLPUSH" => keys.truncate(1),
        _ => {}
    }
    keys
}

/// The largest integer that a command can answer, whatever its keys hold.
pub fn largest_reply(command: &OwnedCommand) -> Option<i64> {
    const YES_OR_NO: &str = "SETNX MSETNX HSETNX HSETEX RENAMENX HEXISTS SISMEMBER SMOVE MOVE COPY PERSIST EXPIRE PEXPIRE \
                             EXPIREAT PEXPIREAT";
    const COUNT_ARGUMENTS: &str = "DEL UNLINK EXISTS TOUCH SADD SREM HDEL ZREM XDEL XACK";
    const COUNT_PAIRS: &str = "HSET ZADD";
    let is_among = |names: &str| names.split(' ').any(|name| name == name_of(command));
    let arguments = command.len() as i64 - 1;
    match Command::of(command)?.keys {
        _ if is_among(YES_OR_NO) => Some(1),
        _ if is_among(COUNT_PAIRS) => Some(arguments / 2),
        Keys::All if is_among(COUNT_ARGUMENTS) => Some(arguments),
        _ => is_among(COUNT_ARGUMENTS).then_some(arguments - 1),
    }
}
