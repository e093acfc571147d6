//! The parts of a reply that depend on when, where and how fast it was asked for.

use std::time::Duration;

use super::ids;
use crate::commands::{Flag, is_flagged, name_of, setting_names};
use crate::protocol::{OwnedCommand, Reply};
use crate::text::parse_integer;
use crate::transcript::{ANY_INTEGER, CommandLine, Printed};

/// XINFO's fields that hold a time, or a shape that depends on the IDs.
const TIMED_FIELDS: [&str; 5] = ["idle", "inactive", "seen-time", "active-time", "radix-tree-nodes"];
/// No count reaches this many, so it is a Unix time in milliseconds.
const TIMESTAMPS: i64 = 1_000_000_000_000;

/// The reply with such parts left open. `None` if that is all of it.
pub fn allow(command: &OwnedCommand, reply: &Reply, printed: &Printed) -> Option<Reply> {
    let any = Reply::status(ANY_INTEGER);
    let printed_number = printed.text.split_whitespace().find_map(|word| parse_integer(word.as_bytes()));
    let mut reply = reply.clone();
    match (name_of(command), &mut reply) {
        (_, reply) if is_flagged(command, Flag::Unrepeatable) && !reply.is_error() => return None,
        // The author took a while to type.
        ("TTL" | "PTTL", Reply::Integer(left)) if printed_number.is_some_and(|less| (0..=*left).contains(&less)) => {
            reply = any
        }
        ("EXPIRETIME" | "PEXPIRETIME", Reply::Integer(0..)) if printed_number > Some(0) => reply = any,
        ("KEYS", Reply::Elements(keys)) => {
            let mut keys: Vec<_> = keys.iter().map(Reply::bulk).collect();
            keys.sort_by_key(|key| printed.text.find(&key.to_string()));
            reply = Reply::Array(keys);
        }
        ("XPENDING", Reply::Array(entries)) if command.len() > 3 => {
            for entry in entries {
                if let Reply::Array(columns) = entry {
                    columns[2] = any.clone();
                }
            }
        }
        ("XINFO STREAM" | "XINFO GROUPS" | "XINFO CONSUMERS", reply) => open_times(reply),
        _ => {}
    }
    Some(reply)
}

/// Only for the settings of lists and streams are our names and defaults all that Redis has.
pub fn names_other_setting(command: &OwnedCommand) -> bool {
    let step = match name_of(command) {
        "CONFIG GET" => 1,
        "CONFIG SET" => 2,
        _ => return false,
    };
    let ours = || setting_names().filter(|name| name.starts_with("list-") || name.starts_with("stream-"));
    command[2..].iter().step_by(step).any(|name| !ours().any(|ours| name.eq_ignore_ascii_case(ours.as_bytes())))
}

fn open_times(reply: &mut Reply) {
    match reply {
        Reply::Integer(TIMESTAMPS..) => *reply = Reply::status(ANY_INTEGER),
        Reply::Array(items) => items.iter_mut().for_each(open_times),
        Reply::Map(fields) => {
            for (name, value) in fields {
                match TIMED_FIELDS.iter().any(|timed| *name == Reply::bulk(timed)) {
                    true => *value = Reply::status(ANY_INTEGER),
                    false => open_times(value),
                }
            }
        }
        _ => {}
    }
}

/// A claim that is printed as having found idle entries shows that its author waited that long.
pub fn time_that_passed(line: &CommandLine) -> Option<Duration> {
    let min_idle = match (name_of(&line.arguments), &line.arguments[..]) {
        ("XCLAIM" | "XAUTOCLAIM", [_, _, _, _, min_idle, ..]) => min_idle,
        ("XPENDING", [_, _, _, option, min_idle, ..]) if option.eq_ignore_ascii_case(b"IDLE") => min_idle,
        _ => return None,
    };
    ids::automatic(&line.printed.as_ref()?.text).next()?;
    Some(Duration::from_millis(parse_integer(min_idle)?.try_into().ok()?))
}
