//! Strings, which queue designs use for locks, counters and payloads.

pub mod parts;

use super::expiry::{MILLISECONDS, SECONDS, Scale, UNIX_MILLISECONDS, UNIX_SECONDS, expire_at, persist};
use super::keys::delete;
use super::prelude::*;
use crate::commands::long_double::LongDouble;
use crate::commands::request::keyword;
use crate::server::{Record, Value};
use crate::text::parse_integer;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "SET",
        syntax: "key value [NX|XX|IFEQ value|IFNE value] [GET] [EX seconds|PX ms|EXAT time|PXAT time|KEEPTTL]",
        arity: 2..=MANY,
        summary: "Stores a string, replacing whatever the key held, a list too.",
        cost: "O(1), plus the DEL of what it replaces",
        example: "SET lock mine NX EX 10\nSET lock yours NX",
        keys: First,
        flags: &[Grows, Replaces, StoresText],
        handler: Plain(set),
    },
    Command {
        name: "GET",
        syntax: "key",
        arity: 1..=1,
        summary: "Reads a string.",
        cost: "O(1)",
        example: "SET colour teal\nGET colour",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| get(server, request.bytes()?)),
    },
    Command {
        name: "GETSET",
        syntax: "key value",
        arity: 2..=2,
        summary: "Stores a string, and gives the one that it replaces.",
        cost: "O(1)",
        example: "SET done 7\nGETSET done 0",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(get_and_set),
    },
    Command {
        name: "GETDEL",
        syntax: "key",
        arity: 1..=1,
        summary: "Reads a string and deletes it.",
        cost: "O(1)",
        example: "SET token a\nGETDEL token",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(get_and_delete),
    },
    Command {
        name: "GETEX",
        syntax: "key [EX seconds|PX ms|EXAT time|PXAT time|PERSIST]",
        arity: 1..=MANY,
        summary: "Reads a string, and sets or clears its expiry time.",
        cost: "O(1)",
        example: "SET session a\nGETEX session EX 60",
        keys: First,
        flags: &[Writes],
        handler: Plain(get_and_expire),
    },
    Command {
        name: "DELEX",
        syntax: "key [IFEQ value|IFNE value]",
        arity: 1..=MANY,
        summary: "Deletes a string if it has, or does not have, a given value. So only a lock's owner frees it.",
        cost: "O(1)",
        example: "SET lock mine\nDELEX lock IFEQ yours\nDELEX lock IFEQ mine",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(delete_if),
    },
    Command {
        name: "SETNX",
        syntax: "key value",
        arity: 2..=2,
        summary: "Stores a string, unless the key exists.",
        cost: "O(1)",
        example: "SETNX lock mine\nSETNX lock yours",
        keys: First,
        flags: &[Grows, ByKeysAlone],
        handler: Plain(set_if_missing),
    },
    Command {
        name: "SETEX",
        syntax: "key seconds value",
        arity: 3..=3,
        summary: "Stores a string for some seconds.",
        cost: "O(1), plus the DEL of what it replaces",
        example: "SETEX token 5 a",
        keys: First,
        flags: &[Grows],
        handler: Plain(|server, request| set_expiring(server, request, SECONDS)),
    },
    Command {
        name: "PSETEX",
        syntax: "key milliseconds value",
        arity: 3..=3,
        summary: "Stores a string for some milliseconds.",
        cost: "O(1), plus the DEL of what it replaces",
        example: "PSETEX token 1500 a",
        keys: First,
        flags: &[Grows],
        handler: Plain(|server, request| set_expiring(server, request, MILLISECONDS)),
    },
    Command {
        name: "MSET",
        syntax: "key value [key value ...]",
        arity: 2..=MANY,
        summary: "Stores several strings at once.",
        cost: "O(1) per key, plus the DEL of what it replaces",
        example: "MSET job:1 wash job:2 dry",
        keys: EveryOther,
        flags: &[Grows, ByKeysAlone, Replaces],
        handler: Plain(|server, request| set_each(server, request, true).map(|_| Reply::OK)),
    },
    Command {
        name: "MSETNX",
        syntax: "key value [key value ...]",
        arity: 2..=MANY,
        summary: "Stores several strings at once, or none if any of the keys exists.",
        cost: "O(1) per key",
        example: "MSETNX job:1 wash job:2 dry\nMSETNX job:2 fold job:3 iron",
        keys: EveryOther,
        flags: &[Grows, ByKeysAlone],
        handler: Plain(|server, request| set_each(server, request, false).map(Reply::from)),
    },
    Command {
        name: "MGET",
        syntax: "key [key ...]",
        arity: 1..=MANY,
        summary: "Reads several strings. A key that holds none gives nil.",
        cost: "O(1) per key",
        example: "SET job:1 wash\nMGET job:1 job:2",
        keys: All,
        flags: &[ByKeysAlone],
        handler: Plain(get_each),
    },
    Command {
        name: "INCR",
        syntax: "key",
        arity: 1..=1,
        summary: "Adds 1 to a counter. A missing one starts at 0.",
        cost: "O(1)",
        example: "INCR done",
        keys: First,
        flags: &[Grows, ByKeysAlone],
        handler: Plain(|server, request| add(server, request.bytes()?, 1)),
    },
    Command {
        name: "DECR",
        syntax: "key",
        arity: 1..=1,
        summary: "Takes 1 from a counter. A missing one starts at 0.",
        cost: "O(1)",
        example: "DECR stock",
        keys: First,
        flags: &[Grows, ByKeysAlone],
        handler: Plain(|server, request| add(server, request.bytes()?, -1)),
    },
    Command {
        name: "INCRBY",
        syntax: "key increment",
        arity: 2..=2,
        summary: "Adds a whole number to a counter.",
        cost: "O(1)",
        example: "INCRBY done 10",
        keys: First,
        flags: &[Grows, ByKeysAlone],
        handler: Plain(|server, request| add(server, request.bytes()?, request.integer()?)),
    },
    Command {
        name: "DECRBY",
        syntax: "key decrement",
        arity: 2..=2,
        summary: "Takes a whole number from a counter.",
        cost: "O(1)",
        example: "DECRBY stock 10",
        keys: First,
        flags: &[Grows, ByKeysAlone],
        handler: Plain(subtract),
    },
    Command {
        name: "INCRBYFLOAT",
        syntax: "key increment",
        arity: 2..=2,
        summary: "Adds a decimal number to a counter.",
        cost: "O(1)",
        example: "INCRBYFLOAT price 0.25",
        keys: First,
        flags: &[Grows],
        handler: Plain(add_float),
    },
];

fn get(server: &mut Server, key: &[u8]) -> Result<Reply> {
    server.read(key);
    Ok(server.keyspace.string(key)?.map_or(Reply::Nil, Reply::bulk))
}

fn get_each(server: &mut Server, request: &mut Request) -> Result<Reply> {
    within_reply_limit(&mut request.rest().iter().map(|key| get(server, key).unwrap_or(Reply::Nil))).map(Reply::Array)
}

#[derive(Clone, Copy, PartialEq)]
enum Lifetime {
    Kept,
    Endless,
    Given(Scale),
}

impl Lifetime {
    fn given_by(option: &[u8]) -> Result<Self> {
        Ok(Self::Given(match option {
            b"EX" => SECONDS,
            b"PX" => MILLISECONDS,
            b"EXAT" => UNIX_SECONDS,
            b"PXAT" => UNIX_MILLISECONDS,
            _ => return Err(Error::SYNTAX),
        }))
    }
}

/// One of a group of options that exclude each other, with its operand. Only the same one may be repeated.
type Choice<'a, T> = Option<(T, &'a [u8])>;

fn choose<'a, T: PartialEq>(choice: &mut Choice<'a, T>, option: T, operand: &'a [u8]) -> Result<()> {
    if choice.as_ref().is_some_and(|(earlier, _)| *earlier != option) {
        return Err(Error::SYNTAX);
    }
    *choice = Some((option, operand));
    Ok(())
}

fn set(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, value) = (request.bytes()?, request.bytes()?);
    let (mut must_exist, mut must_equal, mut lifetime, mut gives_old) = (None, None, None, false);
    while let Some(option) = request.keyword() {
        match &option[..] {
            b"GET" => gives_old = true,
            b"NX" => choose(&mut must_exist, false, b"")?,
            b"XX" => choose(&mut must_exist, true, b"")?,
            b"IFEQ" if must_exist.is_none() => choose(&mut must_equal, true, request.bytes()?)?,
            b"IFNE" if must_exist.is_none() => choose(&mut must_equal, false, request.bytes()?)?,
            b"IFDEQ" | b"IFDNE" => return Err(Error::left_out("SET with a digest")),
            b"KEEPTTL" => choose(&mut lifetime, Lifetime::Kept, b"")?,
            other => choose(&mut lifetime, Lifetime::given_by(other)?, request.bytes()?)?,
        }
    }
    let expires_at = match lifetime {
        None | Some((Lifetime::Endless, _)) => None,
        Some((Lifetime::Kept, _)) => server.keyspace.get(key).and_then(Record::expires_at),
        Some((Lifetime::Given(scale), amount)) => Some(scale.resolve(amount, 1, server, request)?),
    };
    let old = gives_old.then(|| get(server, key)).transpose()?;
    let mut applies = must_exist.is_none_or(|(must_exist, _)| must_exist == server.keyspace.contains(key));
    if let Some((must_equal, operand)) = must_equal.filter(|_| applies) {
        applies = must_equal == (compared(server, key)? == Some(operand));
    }
    if applies {
        store(server, key, Value::string(value), expires_at);
    }
    Ok(old.unwrap_or(if applies { Reply::OK } else { Reply::Nil }))
}

/// Redis's statistics count a comparison as a hit, but its absence as no miss.
fn compared<'a>(server: &'a mut Server, key: &[u8]) -> Result<Option<&'a [u8]>> {
    server.stats.hits += u64::from(server.keyspace.contains(key));
    server.keyspace.string(key)
}

fn get_and_set(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let old = get(server, key)?;
    store(server, key, Value::string(request.bytes()?), None);
    Ok(old)
}

fn get_and_delete(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let old = get(server, key)?;
    if old != Reply::Nil {
        delete(server, &[key], true)?;
    }
    Ok(old)
}

fn get_and_expire(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, mut lifetime) = (request.bytes()?, None);
    while let Some(option) = request.keyword() {
        match &option[..] {
            b"PERSIST" => choose(&mut lifetime, Lifetime::Endless, b"")?,
            other => choose(&mut lifetime, Lifetime::given_by(other)?, request.bytes()?)?,
        }
    }
    let value = get(server, key)?;
    match lifetime.filter(|_| value != Reply::Nil) {
        Some((Lifetime::Given(scale), amount)) => expire_at(server, key, scale.resolve(amount, 1, server, request)?),
        Some(_) => _ = persist(server, key),
        None => {}
    }
    Ok(value)
}

fn delete_if(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let (condition, operand) = match request.rest() {
        [] => return delete(server, &[key], true),
        [condition, operand] => (keyword(condition), *operand),
        _ => return Err(request.wrong_arity()),
    };
    let Some(record) = server.read(key) else { return Ok(false.into()) };
    let value = record.value.as_string();
    let value = value.ok_or(Error::new("ERR Key should be of string type if conditions are specified"))?;
    let applies = match &condition[..] {
        b"IFEQ" => value == operand,
        b"IFNE" => value != operand,
        b"IFDEQ" | b"IFDNE" => return Err(Error::left_out("DELEX with a digest")),
        _ => return Err(Error::new("ERR Invalid condition. Use IFEQ, IFNE, IFDEQ, or IFDNE")),
    };
    if applies { delete(server, &[key], true) } else { Ok(false.into()) }
}

fn set_if_missing(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let is_missing = !server.keyspace.contains(key);
    if is_missing {
        store(server, key, Value::string(request.bytes()?), None);
    }
    Ok(is_missing.into())
}

fn set_expiring(server: &mut Server, request: &mut Request, scale: Scale) -> Result<Reply> {
    let (key, amount, value) = (request.bytes()?, request.bytes()?, request.bytes()?);
    let expires_at = scale.resolve(amount, 1, server, request)?;
    store(server, key, Value::string(value), Some(expires_at));
    Ok(Reply::OK)
}

fn set_each(server: &mut Server, request: &mut Request, replaces: bool) -> Result<bool> {
    let (pairs, []) = request.rest().as_chunks() else { return Err(request.wrong_arity()) };
    let applies = replaces || !pairs.iter().any(|[key, _]| server.keyspace.contains(key));
    if applies {
        pairs.iter().for_each(|[key, value]| store(server, key, Value::string(value), None));
    }
    Ok(applies)
}

fn add(server: &mut Server, key: &[u8], amount: i64) -> Result<Reply> {
    let record = server.keyspace.get(key);
    let text = record.map(Record::string).transpose()?;
    let old = text.map_or(Some(0), parse_integer).ok_or(Error::NOT_AN_INTEGER)?;
    let sum = old.checked_add(amount).ok_or(Error::OVERFLOW)?;
    let counts_in_place = record.is_some_and(|record| record.value.encoding() == "int");
    let value = if counts_in_place { Value::counter(sum) } else { Value::string(sum.to_string().as_bytes()) };
    store(server, key, value, record.and_then(Record::expires_at));
    Ok(Reply::Integer(sum))
}

fn subtract(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, amount) = (request.bytes()?, request.integer()?);
    add(server, key, amount.checked_neg().ok_or(Error::new("ERR decrement would overflow"))?)
}

fn add_float(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let float = |text| LongDouble::parse(text).ok_or(Error::NOT_A_FLOAT);
    let key = request.bytes()?;
    let sum = float(server.keyspace.string(key)?.unwrap_or(b"0"))?.incremented(float(request.bytes()?)?)?;
    store(server, key, Value::text(sum.as_bytes()), server.keyspace.get(key).and_then(Record::expires_at));
    Ok(Reply::bulk(sum))
}

#[inline]
fn store(server: &mut Server, key: &[u8], value: Value, expires_at: Option<i64>) {
    server.charge_freeing(key);
    server.store(key, value, expires_at);
    server.state_if_kept(key, |key| Fact::Stored { key });
}
