//! Whether any key still holds an element that was popped: as it is, wrapped in something longer, or by an ID in it.

use memchr::memmem::Finder;
use serde::{Deserialize, Serialize};

use super::takes::Take;
use crate::server::{Record, Server, Time, Value};
use crate::store::collection::Attribute;
use crate::store::stream::StreamId;
use crate::store::{End, Entry};
use crate::text::ids;

/// Nothing this long matches by chance.
const LONG: usize = 16;
const MOST_IDS: usize = 8;

/// A search holds up every client, so only so many bytes are searched at once, and so many more each second.
const BYTES_AT_ONCE: u64 = 32 << 20;
const BYTES_A_SECOND: u64 = 2 << 20;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Allowance {
    spent: u64,
    as_of: Time,
}

impl Allowance {
    fn renew(&mut self, now: Time) {
        let earned = ((now - self.as_of).as_secs_f64() * BYTES_A_SECOND as f64) as u64;
        *self = Self { spent: self.spent.saturating_sub(earned), as_of: now };
    }

    fn left(&self) -> u64 {
        BYTES_AT_ONCE - self.spent
    }

    fn spend(&mut self, bytes: usize) -> Option<()> {
        (bytes as u64 <= self.left()).then(|| self.spent += bytes as u64)
    }
}

/// The UUIDs and hashes in a text.
pub fn long_ids(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let searched = if text.len() < LONG || !text.iter().any(u8::is_ascii_digit) { &[] } else { text };
    ids(searched).map(|id| &text[id]).filter(|id| id.len() >= LONG).take(MOST_IDS)
}

/// None if there is too much data to tell.
pub fn is_held(take: &Take, server: &Server, allowance: &mut Allowance) -> Option<bool> {
    allowance.renew(server.clock.now());
    if server.keyspace.used_memory() > allowance.left() {
        return None;
    }
    let element = unescaped(&take.last.start);
    let (element, ids) = (Finder::new(&element), long_ids(&take.last.start).map(Finder::new).collect::<Vec<_>>());
    let has_trace = |text: &[u8]| {
        let has_element = if text.contains(&b'\\') { has(&unescaped(text), &element) } else { has(text, &element) };
        has_element || ids.iter().any(|id| has(text, id))
    };
    let is_same = |text: &[u8]| text.len() == take.last.length && text.starts_with(&take.last.start);
    for (database, key, record) in server.all_records() {
        // A compressed list holds more than it takes.
        allowance.spend(record.footprint(key).max(record.value.as_list().map_or(0, |list| list.totals().size)))?;
        // The other jobs of its queue may well share an ID with it, such as their sender's.
        let is_its_queue = database == take.database && *key == take.key;
        let holds_it = match is_its_queue {
            true => any_text(record, &is_same),
            false => has_trace(key) || any_text(record, &has_trace),
        };
        if holds_it {
            return Some(true);
        }
    }
    Some(false)
}

fn any_text(record: &Record, test: &dyn Fn(&[u8]) -> bool) -> bool {
    let passes = |entry: Entry| entry.with_bytes(test);
    match &record.value {
        Value::String(_) => record.value.as_string().is_some_and(test),
        Value::List(list) => {
            let mut is_found = false;
            list.peek(0..list.len(), |entry| is_found = is_found || passes(entry));
            is_found
        }
        Value::Stream(stream) => stream
            .range(StreamId::MIN..=StreamId::MAX, End::Head)
            .any(|entry| entry.pairs().any(|(_, value)| passes(value))),
        Value::Collection(collection) => collection
            .members()
            .any(|member| passes(member.name) || matches!(member.value, Attribute::Text(text) if passes(text))),
    }
}

/// JSON that is wrapped in JSON gains backslashes.
fn unescaped(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|&byte| byte != b'\\').collect()
}

/// A short part must stand as a word of its own: `job:17` has `17`, and `job:170` does not.
fn has(text: &[u8], part: &Finder) -> bool {
    let is_word = |at: usize| text.get(at).is_some_and(u8::is_ascii_alphanumeric);
    let splits_word = |at: usize| at > 0 && is_word(at - 1) && is_word(at);
    let length = part.needle().len();
    part.find_iter(text).any(|at| length >= LONG || !(splits_word(at) || splits_word(at + length)))
}
