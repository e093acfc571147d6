//! What the server and the interpreter tell each other. Each message is some integers, then replies, in RESP.

use super::resp::Reader;
use crate::protocol::{Error, OwnedCommand, Protocol, Reply};

pub(super) const GARBLED: Error = Error::new("ERR Lua and the server did not understand each other");

#[derive(Default)]
pub struct Job {
    pub source: Vec<u8>,
    /// Without this, the script is only compiled.
    pub runs: bool,
    /// How many of the arguments are KEYS. The rest are ARGV.
    pub keys: usize,
    pub arguments: Vec<Vec<u8>>,
    /// The state of `math.random`.
    pub random: i64,
    /// As the last [`Verdict`] gave them, or empty for the defaults. Only the interpreter reads them.
    pub json_settings: Vec<u8>,
    /// The parts of Lua that the script must go without.
    pub withheld: Vec<Vec<u8>>,
}

/// A `redis.call`.
pub struct Call {
    pub protocol: Protocol,
    pub command: OwnedCommand,
}

pub struct Response {
    /// What the command's work takes from the script's budget.
    pub steps: i64,
    /// The command failed at one of our limits, so the script must stop.
    pub met_limit: bool,
    pub protocol: Protocol,
    pub reply: Reply,
}

pub struct Verdict {
    pub compiled: bool,
    /// The parts of Redis's Lua that it asked for and we lack.
    pub left_out: Vec<String>,
    pub steps: i64,
    pub random: i64,
    pub json_settings: Vec<u8>,
    pub reply: Reply,
}

fn encode(integers: &[i64], replies: impl IntoIterator<Item = Reply>, protocol: Protocol) -> Vec<u8> {
    let mut out = Vec::with_capacity(128);
    integers.iter().for_each(|&integer| Reply::Integer(integer).encode(protocol, &mut out));
    replies.into_iter().for_each(|reply| reply.encode(protocol, &mut out));
    out
}

fn protocol(version: i64) -> Protocol {
    if version == Protocol::Resp3 as i64 { Protocol::Resp3 } else { Protocol::Resp2 }
}

impl Job {
    pub fn encode(self) -> Vec<u8> {
        let integers = [self.runs.into(), self.keys as i64, self.random, self.arguments.len() as i64];
        let strings = [self.source, self.json_settings].into_iter().chain(self.arguments).chain(self.withheld);
        encode(&integers, strings.map(Reply::Bulk), Protocol::Resp2)
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let (runs, keys, random) = (reader.integer()? != 0, reader.integer()? as usize, reader.integer()?);
        let (count, source, json_settings) = (reader.integer()? as usize, reader.string()?, reader.string()?);
        let arguments = reader.several(count, Reader::string)?;
        Some(Self { source, runs, keys, arguments, random, json_settings, withheld: reader.strings() })
    }
}

impl Call {
    pub fn encode(self) -> Vec<u8> {
        encode(&[self.protocol as i64], self.command.into_iter().map(Reply::Bulk), Protocol::Resp2)
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        Some(Self { protocol: protocol(reader.integer()?), command: reader.strings() })
    }
}

impl Response {
    pub fn encode(self) -> Vec<u8> {
        encode(&[self.steps, self.met_limit.into(), self.protocol as i64], [self.reply], self.protocol)
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let (steps, met_limit) = (reader.integer()?, reader.integer()? != 0);
        Some(Self { steps, met_limit, protocol: protocol(reader.integer()?), reply: reader.reply()? })
    }
}

impl Verdict {
    pub fn encode(self) -> Vec<u8> {
        let integers = [self.compiled.into(), self.steps, self.random];
        let replies = [Reply::Bulk(self.json_settings), self.reply];
        encode(&integers, replies.into_iter().chain(self.left_out.into_iter().map(Reply::bulk)), Protocol::Resp3)
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let compiled = reader.integer()? != 0;
        let (steps, random) = (reader.integer()?, reader.integer()?);
        let (json_settings, reply) = (reader.string()?, reader.reply()?);
        let left_out = reader.strings().into_iter().filter_map(|name| String::from_utf8(name).ok()).collect();
        Some(Self { compiled, left_out, steps, random, json_settings, reply })
    }
}
