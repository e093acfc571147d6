//! Expiry times, on the virtual clock.

use super::prelude::*;
use crate::commands::request::keyword;
use crate::commands::table::redis_name;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "EXPIRE",
        syntax: "key seconds [NX|XX|GT|LT]",
        arity: 2..=MANY,
        summary: "Deletes the whole key after some seconds. Single elements cannot expire.",
        cost: "O(1)",
        example: "RPUSH queue a\nEXPIRE queue 5",
        keys: First,
        flags: &[Writes],
        handler: Plain(|server, request| expire(server, request, SECONDS)),
    },
    Command {
        name: "PEXPIRE",
        syntax: "key milliseconds [NX|XX|GT|LT]",
        arity: 2..=MANY,
        summary: "Deletes the whole key after some milliseconds.",
        cost: "O(1)",
        example: "RPUSH queue a\nPEXPIRE queue 1500",
        keys: First,
        flags: &[Writes],
        handler: Plain(|server, request| expire(server, request, MILLISECONDS)),
    },
    Command {
        name: "EXPIREAT",
        syntax: "key unix-time-seconds [NX|XX|GT|LT]",
        arity: 2..=MANY,
        summary: "Deletes the whole key at a Unix time in seconds.",
        cost: "O(1)",
        example: "RPUSH queue a\nEXPIREAT queue 4000000000",
        keys: First,
        flags: &[Writes],
        handler: Plain(|server, request| expire(server, request, UNIX_SECONDS)),
    },
    Command {
        name: "PEXPIREAT",
        syntax: "key unix-time-milliseconds [NX|XX|GT|LT]",
        arity: 2..=MANY,
        summary: "Deletes the whole key at a Unix time in milliseconds.",
        cost: "O(1)",
        example: "RPUSH queue a\nPEXPIREAT queue 4000000000000",
        keys: First,
        flags: &[Writes],
        handler: Plain(|server, request| expire(server, request, UNIX_MILLISECONDS)),
    },
    Command {
        name: "TTL",
        syntax: "key",
        arity: 1..=1,
        summary: "Tells a key's seconds left: -1 if it has no expiry time, -2 if it is missing.",
        cost: "O(1)",
        example: "SET token a EX 5\nTTL token",
        keys: First,
        flags: &[],
        handler: Plain(|server, request| time_to_live(server, request, SECONDS)),
    },
    Command {
        name: "PTTL",
        syntax: "key",
        arity: 1..=1,
        summary: "Tells a key's milliseconds left: -1 if it has no expiry time, -2 if it is missing.",
        cost: "O(1)",
        example: "SET token a EX 5\nPTTL token",
        keys: First,
        flags: &[],
        handler: Plain(|server, request| time_to_live(server, request, MILLISECONDS)),
    },
    Command {
        name: "EXPIRETIME",
        syntax: "key",
        arity: 1..=1,
        summary: "Tells when a key expires, as a Unix time in seconds.",
        cost: "O(1)",
        example: "SET token a EX 5\nEXPIRETIME token",
        keys: First,
        flags: &[],
        handler: Plain(|server, request| time_to_live(server, request, UNIX_SECONDS)),
    },
    Command {
        name: "PEXPIRETIME",
        syntax: "key",
        arity: 1..=1,
        summary: "Tells when a key expires, as a Unix time in milliseconds.",
        cost: "O(1)",
        example: "SET token a EX 5\nPEXPIRETIME token",
        keys: First,
        flags: &[],
        handler: Plain(|server, request| time_to_live(server, request, UNIX_MILLISECONDS)),
    },
    Command {
        name: "PERSIST",
        syntax: "key",
        arity: 1..=1,
        summary: "Takes a key's expiry time away.",
        cost: "O(1)",
        example: "SET token a EX 5\nPERSIST token",
        keys: First,
        flags: &[Writes],
        handler: Plain(|server, request| Ok(persist(server, request.bytes()?).into())),
    },
];

/// How a command counts time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    millis_per_unit: i64,
    from_now: bool,
}

pub const SECONDS: Scale = Scale { millis_per_unit: 1000, from_now: true };
pub const MILLISECONDS: Scale = Scale { millis_per_unit: 1, from_now: true };
pub const UNIX_SECONDS: Scale = Scale { from_now: false, ..SECONDS };
pub const UNIX_MILLISECONDS: Scale = Scale { from_now: false, ..MILLISECONDS };

impl Scale {
    fn origin(self, server: &Server) -> i64 {
        if self.from_now { server.clock.now().millis() } else { 0 }
    }

    /// The Unix milliseconds that an amount of at least `minimum` stands for.
    pub fn resolve(self, amount: &[u8], minimum: i64, server: &Server, request: &Request) -> Result<i64> {
        let amount = crate::text::parse_integer(amount).ok_or(Error::NOT_AN_INTEGER)?;
        let millis = amount.checked_mul(self.millis_per_unit).filter(|_| amount >= minimum);
        let invalid = || format!("ERR invalid expire time in '{}' command", redis_name(request.name)).into();
        millis.and_then(|millis| millis.checked_add(self.origin(server))).ok_or_else(invalid)
    }
}

fn expire(server: &mut Server, request: &mut Request, scale: Scale) -> Result<Reply> {
    let (key, amount) = (request.bytes()?, request.bytes()?);
    let conditions = Conditions::read(request)?;
    let at = scale.resolve(amount, i64::MIN, server, request)?;
    let applies = server.keyspace.get(key).is_some_and(|record| conditions.allow(record.expires_at(), at));
    if applies {
        expire_at(server, key, at);
    }
    Ok(applies.into())
}

/// For a key that exists.
pub fn expire_at(server: &mut Server, key: &[u8], unix_millis: i64) {
    if unix_millis <= server.clock.now().millis() {
        server.charge_freeing(key);
    }
    server.set_expiry(key, Some(unix_millis));
    server.state_if_kept(key, |key| Fact::ExpirySet { key });
    server.stats.changes += 1;
}

#[derive(Default)]
struct Conditions {
    has_none: bool,
    has_one: bool,
    later: bool,
    sooner: bool,
}

impl Conditions {
    fn read(request: &mut Request) -> Result<Self> {
        let mut conditions = Self::default();
        while let Some(option) = request.optional() {
            *match &keyword(option)[..] {
                b"NX" => &mut conditions.has_none,
                b"XX" => &mut conditions.has_one,
                b"GT" => &mut conditions.later,
                b"LT" => &mut conditions.sooner,
                _ => return Err(Error::quoting("ERR Unsupported option ", option, "")),
            } = true;
        }
        if conditions.has_none && (conditions.has_one || conditions.later || conditions.sooner) {
            Err(Error::new("ERR NX and XX, GT or LT options at the same time are not compatible"))
        } else if conditions.later && conditions.sooner {
            Err(Error::new("ERR GT and LT options at the same time are not compatible"))
        } else {
            Ok(conditions)
        }
    }

    /// No expiry time counts as the latest of all.
    fn allow(&self, current: Option<i64>, new: i64) -> bool {
        match current {
            None => !self.has_one && !self.later,
            Some(current) => !self.has_none && (!self.later || new > current) && (!self.sooner || new < current),
        }
    }
}

fn time_to_live(server: &mut Server, request: &mut Request, scale: Scale) -> Result<Reply> {
    let origin = scale.origin(server);
    let unit = scale.millis_per_unit as u64;
    Ok(Reply::Integer(match server.read(request.bytes()?).map(|record| record.expires_at()) {
        None => -2,
        Some(None) => -1,
        Some(Some(at)) => (((at - origin) as u64 + unit / 2) / unit) as i64,
    }))
}

pub fn persist(server: &mut Server, key: &[u8]) -> bool {
    let had_expiry = server.keyspace.get(key).is_some_and(|record| record.expires_at().is_some());
    if had_expiry {
        server.set_expiry(key, None);
        server.state(|| Fact::ExpiryCleared { key: key.into() });
        server.stats.changes += 1;
    }
    had_expiry
}
