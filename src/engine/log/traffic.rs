//! What programs and simulated clients send, as one short line for each command. Repeats share a row of the log.

use std::collections::VecDeque;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::Serialize;

use crate::protocol::quoting::{join_arguments, quote};
use crate::protocol::{OwnedCommand, Reply};
use crate::server::{Nested, Ran};
use crate::text::{abridge, label, truncate};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Traffic {
    pub client: String,
    pub simulated: bool,
    /// What redis-cli's prompt would show, such as `[1]`.
    pub state: String,
    /// A line with the row of an earlier one repeats it.
    pub row: u32,
    /// None for a message to a subscriber.
    pub command: Option<TrafficText>,
    /// None while the command is blocked. Its reply then comes in another line.
    pub reply: Option<TrafficText>,
    pub is_error: bool,
    /// A program's MULTI, or a command that it queued. The line of its EXEC has those among its calls.
    pub is_queued: bool,
    /// It had been blocked, and so ends the client's line that has no reply.
    pub was_blocked: bool,
    /// It was blocked, or stood behind a command that was.
    pub late: bool,
    /// What ran inside a script or an EXEC.
    pub calls: Vec<Call>,
    /// There may have been more calls.
    pub has_more_calls: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TrafficText {
    /// For one line, with payloads by their labels.
    pub brief: String,
    /// As redis-cli has it.
    pub full: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Call {
    pub command: String,
    pub reply: String,
}

const BRIEF_COMMAND_BYTES: usize = 80;
const BRIEF_REPLY_BYTES: usize = 40;
const FULL_COMMAND_BYTES: usize = 512;

impl Traffic {
    /// A script inside an EXEC is followed by its own calls.
    pub(super) fn add_calls(&mut self, ran: &[Ran]) {
        for Ran { command, reply, inner, .. } in ran {
            if self.calls.len() < Nested::RAN_FOR_LOG {
                self.calls.push(Call { command: brief_command(command), reply: brief_reply(reply) });
                self.add_calls(inner);
            }
        }
        self.has_more_calls = self.calls.len() == Nested::RAN_FOR_LOG;
    }
}

impl TrafficText {
    pub(super) fn of_command(command: &OwnedCommand) -> Self {
        let starts = start_of(command, FULL_COMMAND_BYTES).map(|word| truncate(word, FULL_COMMAND_BYTES));
        let full = abridge(join_arguments(&Vec::from_iter(starts)), FULL_COMMAND_BYTES - 4);
        Self { brief: brief_command(command), full }
    }
}

/// The words that begin within so many bytes.
fn start_of(command: &OwnedCommand, bytes: usize) -> impl Iterator<Item = &Vec<u8>> {
    command.iter().scan(0, move |used, word| {
        let begins_within = *used <= bytes;
        *used += word.len() + 1;
        begins_within.then_some(word)
    })
}

/// A script is known by the start of its hash or of its text. Its keys are left to its calls.
fn brief_command(command: &OwnedCommand) -> String {
    let name = quote(truncate(&command[0], BRIEF_REPLY_BYTES)).to_ascii_uppercase();
    let mut words = command[1..].iter();
    match (name.trim_end_matches("_RO"), &command[1..]) {
        ("EVALSHA", [hash, ..]) => format!("{name} {}…", quote(truncate(hash, 6))),
        ("EVAL", [script, ..]) => format!("{name} {}", abridge(quote(truncate(script, 32)), 24)),
        _ => fill(name, " ", BRIEF_COMMAND_BYTES, &mut || words.next().map(|word| brief_word(word))),
    }
}

/// A name stays whole, so that it can be searched for.
fn brief_word(word: &[u8]) -> String {
    let is_name = word.len() <= BRIEF_COMMAND_BYTES && word.iter().all(|&byte| byte.is_ascii_graphic() && byte != b'"');
    let label = if is_name { None } else { label(word) };
    let most = if is_name { BRIEF_COMMAND_BYTES + 2 } else { BRIEF_REPLY_BYTES };
    abridge(label.unwrap_or_else(|| quote(truncate(word, most + 4))), most)
}

pub(super) fn brief_reply(reply: &Reply) -> String {
    let list =
        |next: &mut dyn FnMut() -> Option<String>| format!("[{}]", fill(String::new(), ", ", BRIEF_REPLY_BYTES, next));
    match reply {
        Reply::Bulk(bytes) | Reply::BigNumber(bytes) | Reply::Verbatim(_, bytes) => brief_word(bytes),
        Reply::Text(text) => brief_word(text.as_bytes()),
        Reply::Double(text) => text.clone(),
        Reply::Integer(integer) => integer.to_string(),
        Reply::Array(items) | Reply::Set(items) | Reply::Push(items) | Reply::Several(items) => {
            let mut items = items.iter();
            list(&mut || items.next().map(brief_reply))
        }
        Reply::Elements(elements) => {
            let mut elements = elements.iter();
            list(&mut || elements.next().map(brief_word))
        }
        Reply::Map(pairs) | Reply::Pairs(pairs) => {
            let mut items = pairs.iter().flat_map(|(name, value)| [name, value]);
            list(&mut || items.next().map(brief_reply))
        }
        _ => abridge(reply.to_string(), BRIEF_COMMAND_BYTES),
    }
}

/// Adds parts to `text` until it has `bytes`, and marks it if more were left.
fn fill(mut text: String, separator: &str, bytes: usize, next: &mut dyn FnMut() -> Option<String>) -> String {
    while let Some(part) = next() {
        let is_full = text.len() >= bytes;
        text += if text.is_empty() { "" } else { separator };
        text += if is_full { "…" } else { &part };
        if is_full {
            break;
        }
    }
    text
}

/// The latest rows, which a repeat may still join.
#[derive(Default)]
pub(super) struct Rows {
    open: VecDeque<Row>,
    last: u32,
}

struct Row {
    id: u32,
    /// Hashes of the client with its command, and of what came of it.
    question: u64,
    answer: u64,
    count: u32,
}

impl Rows {
    /// Enough for many pollers that take turns. A count further up would rise unseen.
    const OPEN: usize = 64;
    /// A page keeps the beat of each repeat, for rewinding.
    const MAX_COUNT: u32 = 9999;

    /// A row takes repeats until its command gets another answer.
    pub fn place(&mut self, line: &Traffic, command: Option<&OwnedCommand>) -> u32 {
        let reply = line.reply.as_ref().map(|reply| (&reply.full, &reply.brief));
        let found_nothing = reply.is_some_and(|(_, brief)| ["(nil)", "[]", "0"].contains(&&brief[..]));
        // A poller may send the time with each command.
        let words = command.into_iter().flatten().filter(|word| !(found_nothing && is_timestamp(word)));
        // All EXECs look alike, but for what they ran.
        let is_exec = command.is_some_and(|command| command[0].eq_ignore_ascii_case(b"EXEC"));
        let queued = Vec::from_iter(line.calls.iter().filter(|_| is_exec).map(|call| &call.command));
        let question = FxBuildHasher.hash_one((&line.client, &line.state, Vec::from_iter(words), queued));
        let answer = FxBuildHasher.hash_one((reply, line.calls.len()));
        if let Some(place) = self.open.iter().position(|row| row.question == question) {
            let row = &mut self.open[place];
            if row.answer == answer && row.count < Self::MAX_COUNT {
                row.count += 1;
                return row.id;
            }
            self.open.remove(place);
        }
        self.last = self.last.wrapping_add(1);
        let id = self.last;
        self.open.retain(|row| id.wrapping_sub(row.id) < Self::OPEN as u32);
        self.open.push_back(Row { id, question, answer, count: 1 });
        id
    }

    /// Nothing that comes after a person's line is counted above it.
    pub fn close_all(&mut self) {
        self.open.clear();
    }
}

/// Unix time in seconds or less, perhaps with a fraction.
fn is_timestamp(word: &[u8]) -> bool {
    let whole = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
    whole >= 10 && matches!(word.get(whole), None | Some(b'.'))
}
