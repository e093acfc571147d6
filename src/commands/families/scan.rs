//! Listing keys, and the arguments that SCAN shares with HSCAN, SSCAN and ZSCAN.

use super::prelude::*;
use crate::commands::glob;
use crate::commands::request::saturate;
use crate::store::collection::Family;
use crate::text::c_string;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "KEYS",
        syntax: "pattern",
        arity: 1..=1,
        summary: "Lists every key that matches a pattern, in no set order.",
        cost: "O(N) in all keys",
        example: "RPUSH queue:mail a\nKEYS queue:*",
        keys: NoKeys,
        flags: &[Unordered],
        handler: Plain(keys),
    },
    Command {
        name: "SCAN",
        syntax: "cursor [MATCH pattern] [COUNT count] [TYPE type]",
        arity: 1..=MANY,
        summary: "Lists keys a few at a time. Start with cursor 0, and pass each reply's cursor on until it is 0 again.",
        cost: "O(1) per call, O(N) in all",
        example: "RPUSH queue a\nSCAN 0 TYPE list",
        keys: NoKeys,
        flags: &[Unrepeatable],
        handler: Plain(scan),
    },
];

/// A bare star lists everything, the empty name too.
fn is_listed(pattern: &[u8], name: &[u8], budget: &mut glob::Budget) -> bool {
    pattern == b"*" || glob::matches(pattern, name, budget)
}

fn keys(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let pattern = request.bytes()?;
    let keys = server.keyspace.iter().map(|(key, _)| &key[..]);
    let mut budget = glob::Budget::default();
    let found = keys.filter(|key| is_listed(pattern, key, &mut budget)).collect();
    budget.check().map(|()| Reply::Elements(found))
}

/// The cursor is how many keys are still to be seen.
fn scan(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (cursor, mut scan) = (read_cursor(request)?, Scan::read(request, None)?);
    let total = server.keyspace.iter().len();
    let end = if cursor == 0 { total } else { cursor.min(total as u64) as usize };
    let start = end.saturating_sub(scan.count);
    let found = server.keyspace.iter().skip(start).take(end - start).filter(|(key, record)| {
        let kind_name = record.value.kind().name().as_bytes();
        scan.matches(key) && scan.kind.is_none_or(|kind| kind.eq_ignore_ascii_case(kind_name))
    });
    let found = found.map(|(key, _)| &key[..]).collect();
    scan.finish(server, start as u64, found)
}

pub fn read_cursor(request: &mut Request) -> Result<u64> {
    let digits = str::from_utf8(c_string(request.bytes()?).trim_ascii_start()).ok();
    let cursor = digits.and_then(|digits| digits.parse::<i128>().ok()?.try_into().ok());
    cursor.ok_or(Error::new("ERR invalid cursor"))
}

pub struct Scan<'a> {
    pattern: &'a [u8],
    budget: glob::Budget,
    pub count: usize,
    kind: Option<&'a [u8]>,
    pub gives_values: bool,
}

impl<'a> Scan<'a> {
    /// `family` is that of the collection to be scanned, if it is not the keys.
    pub fn read(request: &mut Request<'a>, family: Option<Family>) -> Result<Self> {
        let mut scan = Self { pattern: b"*", budget: Default::default(), count: 10, kind: None, gives_values: true };
        while let Some(option) = request.keyword() {
            match &option[..] {
                b"MATCH" => scan.pattern = request.bytes()?,
                b"COUNT" => {
                    scan.count = saturate(Some(request.integer()?).filter(|&count| count > 0).ok_or(Error::SYNTAX)?)
                }
                b"TYPE" if family.is_none() => scan.kind = Some(request.bytes()?),
                b"NOVALUES" if family == Some(Family::Hash) => scan.gives_values = false,
                b"NOVALUES" => return Err(Error::new("ERR NOVALUES option can only be used in HSCAN")),
                _ => return Err(Error::SYNTAX),
            }
        }
        Ok(scan)
    }

    pub fn matches(&mut self, name: &[u8]) -> bool {
        is_listed(self.pattern, name, &mut self.budget)
    }

    pub fn finish(self, server: &mut Server, cursor: u64, found: Elements) -> Result<Reply> {
        server.recorder.add_effort(self.budget.spent() as u64 / 16);
        self.budget.check().map(|()| Self::reply(cursor, found))
    }

    pub fn reply(cursor: u64, found: Elements) -> Reply {
        Reply::Array(vec![Reply::bulk(cursor.to_string()), Reply::Elements(found)])
    }
}
