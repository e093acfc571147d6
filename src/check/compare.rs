//! Compares one printed reply with ours, and allows for what depends on when, where and how fast it was asked for.

use std::time::Duration;

use super::ids::{self, Ids};
use crate::commands::{Flag, is_flagged, name_of};
use crate::protocol::{OwnedCommand, Protocol, Reply, Style};
use crate::text::{Charset, parse_integer};
use crate::transcript::{ANY_INTEGER, CommandLine, Form, Order, Printed};

/// XINFO's fields that hold a time, or a shape that depends on the IDs.
const TIMED_FIELDS: [&str; 5] = ["idle", "inactive", "seen-time", "active-time", "radix-tree-nodes"];
/// No count reaches this many, so it is a Unix time in milliseconds.
const TIMESTAMPS: i64 = 1_000_000_000_000;
/// What OBJECT ENCODING answered before Redis 7.2, and what it answers for the same value now.
const OLDER_ENCODINGS: [(&str, &str); 7] = [
    ("ziplist", "listpack"),
    ("zipmap", "listpack"),
    ("quicklist", "listpack"),
    ("hashtable", "listpack"),
    ("linkedlist", "quicklist"),
    ("linkedlist", "listpack"),
    ("raw", "embstr"),
];
/// The settings that decide how data is stored start like these. Others differ from server to server.
const DATA_SETTINGS: [&str; 5] = ["list-", "stream-", "hash-", "set-", "zset-"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leniency {
    /// For lessons and tests, which print what redis-cli does.
    Exact,
    /// For other people's pages.
    AsAuthorsWrite,
}

pub enum Outcome {
    /// No reply is printed.
    Unprinted,
    Holds,
    /// No two runs agree on it. This is ours.
    Varies(String),
    /// This is ours, if one came.
    Differs(Option<String>),
}

pub struct Comparison<'a> {
    pub command: &'a OwnedCommand,
    pub printed: &'a Printed,
    pub reply: &'a Reply,
    pub protocol: Protocol,
}

impl Comparison<'_> {
    pub fn outcome(&self, leniency: Leniency, ids: &mut Ids) -> Outcome {
        let Self { command, printed, reply, protocol } = *self;
        // A correction keeps to the author's way of writing text outside ASCII.
        let charset = if printed.text.contains("\\x") { Charset::Ascii } else { Charset::Utf8 };
        let style = Style { charset, ..Style::exact(protocol) };
        if is_flagged(command, Flag::Unrepeatable) && !reply.is_error() {
            return Outcome::Varies(reply.print(style));
        }
        let open = ids.as_printed(&with_times_open(command, reply, printed).print(style), &printed.text);
        let (order, is_lenient) = (order_of(command), leniency == Leniency::AsAuthorsWrite);
        if printed.matches(&open)
            || (is_lenient || order != Order::Fixed) && printed.resembles(&open, order)
            || is_lenient && (self.names_older_encoding() || before_other_replies(printed).resembles(&open, order))
        {
            return Outcome::Holds;
        }
        let ours = ids.as_printed(&reply.print(style), "");
        let varies = names_other_setting(command) || self.goes_on_listening();
        if varies { Outcome::Varies(ours) } else { Outcome::Differs(Some(ours)) }
    }

    /// Whether what other clients caused is printed under it too.
    fn goes_on_listening(&self) -> bool {
        let values = self.printed.values();
        match name_of(self.command) {
            "MONITOR" => values.len() > 1,
            _ => {
                is_flagged(self.command, Flag::Listens) && values.iter().any(|value| value.text().ends_with("message"))
            }
        }
    }

    fn names_older_encoding(&self) -> bool {
        let was = |old: &str| matches!(&self.printed.values()[..], [value] if value.text() == old);
        name_of(self.command) == "OBJECT ENCODING"
            && OLDER_ENCODINGS.iter().any(|(old, new)| *self.reply == Reply::bulk(new) && was(old))
    }
}

/// Whether it has nothing but remarks and omissions, such as `(the client waits)`.
pub fn says_nothing(printed: &Printed) -> bool {
    printed.without_prose().values().iter().all(|value| value.form == Form::Omission)
}

/// Authors go on with a subscriber's messages or, after a gap, with what another terminal shows.
fn before_other_replies(printed: &Printed) -> Printed {
    let mut starts = printed.text.match_indices("\n1) ").map(|(place, _)| printed.text.split_at(place));
    let is_message = |reply: &str| reply.lines().nth(1).is_some_and(|first| first.contains("message"));
    let own = starts.find(|(own, next)| own.ends_with('\n') || is_message(next)).map(|(own, _)| own);
    Printed { line: printed.line, text: own.unwrap_or(&printed.text).into() }
}

fn order_of(command: &OwnedCommand) -> Order {
    if is_flagged(command, Flag::UnorderedPairs) {
        Order::Any(2)
    } else if is_flagged(command, Flag::Unordered) {
        Order::Any(1)
    } else {
        Order::Fixed
    }
}

fn names_other_setting(command: &OwnedCommand) -> bool {
    let step = match name_of(command) {
        "CONFIG GET" => 1,
        "CONFIG SET" => 2,
        _ => return false,
    };
    let is_for_data = |name: &[u8]| DATA_SETTINGS.iter().any(|start| name.starts_with(start.as_bytes()));
    command[2..].iter().step_by(step).any(|name| !is_for_data(&name.to_ascii_lowercase()))
}

/// The reply, with [`ANY_INTEGER`] for each time that may differ.
fn with_times_open(command: &OwnedCommand, reply: &Reply, printed: &Printed) -> Reply {
    let any = Reply::status(ANY_INTEGER);
    let mut reply = reply.clone();
    match (name_of(command), &mut reply) {
        // The author took a while to type.
        ("TTL" | "PTTL", Reply::Integer(left)) if printed.integer().is_some_and(|less| (0..=*left).contains(&less)) => {
            reply = any
        }
        ("EXPIRETIME" | "PEXPIRETIME", Reply::Integer(0..)) if printed.integer() > Some(0) => reply = any,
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
    reply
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
