//! What the server and the interpreter tell each other. A message is some numbers and strings, and then a reply in RESP.

use super::ONCE_LEFT_OUT;
use super::resp::Reader;
use crate::protocol::{Arguments, Error, Protocol, Reply};

pub(super) const GARBLED: Error = Error::new("ERR Lua and the server did not understand each other");

/// For each of [`ONCE_LEFT_OUT`], whether the script must go without it.
pub type Withheld = [bool; ONCE_LEFT_OUT.len()];

#[derive(Default)]
pub struct Job<'a> {
    pub source: &'a [u8],
    /// Without this, the script is only compiled.
    pub runs: bool,
    /// How many of the arguments are KEYS. The rest are ARGV.
    pub keys: usize,
    pub arguments: Arguments<'a>,
    /// The state of `math.random`.
    pub random: i64,
    /// As a [`Verdict`] last gave them, or empty for the defaults. Only the interpreter reads them.
    pub json_settings: &'a [u8],
    pub withheld: Withheld,
}

/// A `redis.call`.
pub struct Call<'a> {
    pub protocol: Protocol,
    pub command: Arguments<'a>,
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
    /// What it took to run. Compiling is charged to its budget each time, but is done only once.
    pub steps: i64,
    pub random: i64,
    pub json_settings: Vec<u8>,
    pub reply: Reply,
}

/// Each string has its length before it, and so has their list.
fn encode<const N: usize>(numbers: [i64; N], strings: &[&[&[u8]]]) -> Vec<u8> {
    const ROOM_FOR_THE_REST: usize = 128;
    let size: usize = strings.iter().copied().flatten().map(|string| 4 + string.len()).sum();
    let mut out = Vec::with_capacity(size + ROOM_FOR_THE_REST);
    numbers.iter().for_each(|number| out.extend(number.to_le_bytes()));
    for list in strings {
        out.extend((list.len() as u32).to_le_bytes());
        for string in *list {
            out.extend((string.len() as u32).to_le_bytes());
            out.extend_from_slice(string);
        }
    }
    out
}

impl<'a> Reader<'a> {
    fn chunk<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn number(&mut self) -> Option<i64> {
        self.chunk().map(i64::from_le_bytes)
    }

    fn flag(&mut self) -> Option<bool> {
        Some(self.number()? != 0)
    }

    fn protocol(&mut self) -> Option<Protocol> {
        Some(if self.number()? == Protocol::Resp3 as i64 { Protocol::Resp3 } else { Protocol::Resp2 })
    }

    fn strings(&mut self) -> Option<Arguments<'a>> {
        let mut strings = Arguments::new();
        for _ in 0..u32::from_le_bytes(self.chunk()?) {
            let length = u32::from_le_bytes(self.chunk()?);
            strings.push(self.0.split_off(..length as usize)?);
        }
        Some(strings)
    }
}

impl<'a> Job<'a> {
    pub fn encode(&self) -> Vec<u8> {
        let texts = [self.source, self.json_settings, &self.withheld.map(u8::from)];
        encode([self.runs.into(), self.keys as i64, self.random], &[&texts, &self.arguments])
    }

    pub fn decode(bytes: &'a [u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let (runs, keys, random) = (reader.flag()?, reader.number()? as usize, reader.number()?);
        let [source, json_settings, withheld] = reader.strings()?[..] else { return None };
        let withheld = std::array::from_fn(|place| withheld.get(place) == Some(&1));
        Some(Self { source, runs, keys, arguments: reader.strings()?, random, json_settings, withheld })
    }
}

impl<'a> Call<'a> {
    pub fn encode(&self) -> Vec<u8> {
        encode([self.protocol as i64], &[&self.command])
    }

    pub fn decode(bytes: &'a [u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        Some(Self { protocol: reader.protocol()?, command: reader.strings()? })
    }
}

impl Response {
    pub fn encode(&self) -> Vec<u8> {
        let mut out = encode([self.steps, self.met_limit.into(), self.protocol as i64], &[]);
        self.reply.encode(self.protocol, &mut out);
        out
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let (steps, met_limit) = (reader.number()?, reader.flag()?);
        Some(Self { steps, met_limit, protocol: reader.protocol()?, reply: reader.reply()? })
    }
}

impl Verdict {
    pub fn encode(&self) -> Vec<u8> {
        let left_out: Vec<_> = self.left_out.iter().map(String::as_bytes).collect();
        let mut out = encode([self.compiled.into(), self.steps, self.random], &[&[&self.json_settings], &left_out]);
        self.reply.encode(Protocol::Resp3, &mut out);
        out
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let (compiled, steps, random) = (reader.flag()?, reader.number()?, reader.number()?);
        let json_settings = reader.strings()?.first()?.to_vec();
        let left_out = reader.strings()?.iter().map(|name| String::from_utf8_lossy(name).into_owned()).collect();
        Some(Self { compiled, left_out, steps, random, json_settings, reply: reader.reply()? })
    }
}
