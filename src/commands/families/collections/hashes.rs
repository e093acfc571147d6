//! Hashes, in which queue libraries keep each job's details. Their fields cannot expire here.

use rustc_hash::FxHashSet;

use super::{answer_each, begin_lookup, is_present, length, listing, look_up, look_up_each, random};
use super::{read_all, remove, scan, value};
use crate::commands::families::prelude::*;
use crate::commands::long_double::LongDouble;
use crate::commands::request::keyword;
use crate::protocol::Shape;
use crate::store::Entry;
use crate::store::collection::Family::Hash;
use crate::store::collection::{Attribute, Member};
use crate::text::parse_integer;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "HSET",
        syntax: "key field value [field value ...]",
        arity: 3..=MANY,
        summary: "Gives fields their values, and tells how many are new. Creates the hash if need be.",
        cost: "O(1) per field",
        example: "HSET job:1 task resize tries 0\nHSET job:1 tries 1",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(|server, request| set(server, request).map(Reply::from)),
    },
    Command {
        name: "HMSET",
        syntax: "key field value [field value ...]",
        arity: 3..=MANY,
        summary: "The older form of HSET, which answers OK.",
        cost: "O(1) per field",
        example: "HMSET job:1 task resize tries 0",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(|server, request| set(server, request).map(|_| Reply::OK)),
    },
    Command {
        name: "HSETNX",
        syntax: "key field value",
        arity: 3..=3,
        summary: "Gives a field a value, unless it has one.",
        cost: "O(1)",
        example: "HSETNX job:1 owner ada\nHSETNX job:1 owner bo",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(set_if_missing),
    },
    Command {
        name: "HSETEX",
        syntax: "key [FNX|FXX] [KEEPTTL] FIELDS numfields field value [field value ...]",
        arity: 5..=MANY,
        summary: "Sets all the fields or none: with FNX only if none exists, with FXX only if all do. Fields cannot expire here.",
        cost: "O(1) per field",
        example: "HSETEX job:1 FNX FIELDS 2 owner ada state busy",
        keys: First,
        flags: &[Grows],
        handler: Plain(set_with_options),
    },
    Command {
        name: "HGET",
        syntax: "key field",
        arity: 2..=2,
        summary: "Reads a field's value.",
        cost: "O(1)",
        example: "HSET job:1 task resize\nHGET job:1 task",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| look_up(server, request, Hash, value)),
    },
    Command {
        name: "HMGET",
        syntax: "key field [field ...]",
        arity: 2..=MANY,
        summary: "Reads the values of several fields. A missing one gives nil.",
        cost: "O(1) per field",
        example: "HSET job:1 task resize\nHMGET job:1 task owner",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| look_up_each(server, request, Hash, value)),
    },
    Command {
        name: "HGETEX",
        syntax: "key FIELDS numfields field [field ...]",
        arity: 4..=MANY,
        summary: "Reads fields as HMGET does. Its options, which all concern their expiry, are not in this playground.",
        cost: "O(1) per field",
        example: "HSET job:1 task resize\nHGETEX job:1 FIELDS 1 task",
        keys: First,
        flags: &[Writes],
        handler: Plain(get_with_options),
    },
    Command {
        name: "HGETDEL",
        syntax: "key FIELDS numfields field [field ...]",
        arity: 4..=MANY,
        summary: "Reads fields and removes them.",
        cost: "O(1) per field",
        example: "HSET job:1 task resize result done\nHGETDEL job:1 FIELDS 1 result",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(take),
    },
    Command {
        name: "HGETALL",
        syntax: "key",
        arity: 1..=1,
        summary: "Lists every field with its value, in no set order.",
        cost: "O(N)",
        example: "HSET job:1 task resize tries 0\nHGETALL job:1",
        keys: First,
        flags: &[ByKeysAlone, UnorderedPairs],
        handler: Plain(|server, request| listing(&mut read_all(server, request.bytes()?, Hash)?.members(), Shape::Map)),
    },
    Command {
        name: "HKEYS",
        syntax: "key",
        arity: 1..=1,
        summary: "Lists every field's name, in no set order.",
        cost: "O(N)",
        example: "HSET job:1 task resize tries 0\nHKEYS job:1",
        keys: First,
        flags: &[ByKeysAlone, Unordered],
        handler: Plain(|server, request| {
            listing(&mut read_all(server, request.bytes()?, Hash)?.members(), Shape::Array)
        }),
    },
    Command {
        name: "HVALS",
        syntax: "key",
        arity: 1..=1,
        summary: "Lists every field's value, in no set order.",
        cost: "O(N)",
        example: "HSET job:1 task resize tries 0\nHVALS job:1",
        keys: First,
        flags: &[ByKeysAlone, Unordered],
        handler: Plain(values),
    },
    Command {
        name: "HLEN",
        syntax: "key",
        arity: 1..=1,
        summary: "Tells how many fields a hash has.",
        cost: "O(1)",
        example: "HSET job:1 task resize tries 0\nHLEN job:1",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| length(server, request, Hash)),
    },
    Command {
        name: "HEXISTS",
        syntax: "key field",
        arity: 2..=2,
        summary: "Tells whether a hash has a field.",
        cost: "O(1)",
        example: "HSET job:1 task resize\nHEXISTS job:1 owner",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| look_up(server, request, Hash, is_present)),
    },
    Command {
        name: "HSTRLEN",
        syntax: "key field",
        arity: 2..=2,
        summary: "Tells how many bytes a field's value has.",
        cost: "O(1)",
        example: "HSET job:1 task resize\nHSTRLEN job:1 task",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| {
            look_up(server, request, Hash, |value| text(value).map_or(0, |text| text.with_bytes(<[u8]>::len)).into())
        }),
    },
    Command {
        name: "HDEL",
        syntax: "key field [field ...]",
        arity: 2..=MANY,
        summary: "Removes fields, and tells how many existed. The key goes with its last field.",
        cost: "O(1) per field",
        example: "HSET job:1 task resize tries 0\nHDEL job:1 tries",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(|server, request| remove(server, request, Hash)),
    },
    Command {
        name: "HINCRBY",
        syntax: "key field increment",
        arity: 3..=3,
        summary: "Adds a whole number to a field. A missing one starts at 0.",
        cost: "O(1)",
        example: "HINCRBY job:1 tries 1",
        keys: First,
        flags: &[Grows, ByKeysAlone],
        handler: Plain(add),
    },
    Command {
        name: "HINCRBYFLOAT",
        syntax: "key field increment",
        arity: 3..=3,
        summary: "Adds a decimal number to a field.",
        cost: "O(1)",
        example: "HINCRBYFLOAT job:1 progress 0.25",
        keys: First,
        flags: &[Grows],
        handler: Plain(add_float),
    },
    Command {
        name: "HRANDFIELD",
        syntax: "key [count [WITHVALUES]]",
        arity: 1..=MANY,
        summary: "Picks fields at random. With a negative count, one may come more than once.",
        cost: "O(1) per field picked",
        example: "HSET job:1 task resize tries 0\nHRANDFIELD job:1",
        keys: First,
        flags: &[Unrepeatable],
        handler: Plain(|server, request| random::pick(server, request, Hash)),
    },
    Command {
        name: "HSCAN",
        syntax: "key cursor [MATCH pattern] [COUNT count] [NOVALUES]",
        arity: 2..=MANY,
        summary: "Lists fields a few at a time, as SCAN does keys. A small hash comes all at once.",
        cost: "O(1) per call, O(N) in all",
        example: "HSET job:1 task resize tries 0\nHSCAN job:1 0",
        keys: First,
        flags: &[Unrepeatable],
        handler: Plain(|server, request| scan(server, request, Hash)),
    },
];

fn text(value: Option<Attribute<'_>>) -> Option<Entry<'_>> {
    if let Some(Attribute::Text(text)) = value { Some(text) } else { None }
}

fn set(server: &mut Server, request: &mut Request) -> Result<usize> {
    let key = request.bytes()?;
    let (pairs, []) = request.rest().as_chunks() else { return Err(request.wrong_arity()) };
    put(server, key, pairs)
}

/// Tells how many of the fields are new.
fn put(server: &mut Server, key: &[u8], pairs: &[[&[u8]; 2]]) -> Result<usize> {
    let mut hash = server.edit_or_create_collection(key, Hash, pairs[0][0], pairs.len())?;
    hash.prepare_for(pairs.len())?;
    Ok(pairs.iter().filter(|[field, value]| hash.put(field, Attribute::Text(Entry::String(value)))).count())
}

fn set_if_missing(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, field, value) = (request.bytes()?, request.bytes()?, request.bytes()?);
    if server.peek_collection(key, Hash)?.get(field).is_some() {
        return Ok(server.nothing(Reason::ConditionNotMet, false.into()));
    }
    put(server, key, &[[field, value]]).map(Reply::from)
}

fn values(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let hash = read_all(server, request.bytes()?, Hash)?;
    listing(
        &mut hash.members().filter_map(|field| Some(Member { name: text(Some(field.value))?, ..field })),
        Shape::Array,
    )
}

/// A missing field counts as 0.
fn number_at<T>(server: &mut Server, key: &[u8], field: &[u8], parse: fn(&[u8]) -> Option<T>) -> Result<Option<T>> {
    let hash = server.peek_collection(key, Hash)?;
    Ok(text(hash.get(field)).unwrap_or(Entry::Integer(0)).with_bytes(parse))
}

fn add(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, field, amount) = (request.bytes()?, request.bytes()?, request.integer()?);
    let old = number_at(server, key, field, parse_integer)?.ok_or(Error::new("ERR hash value is not an integer"))?;
    let sum = old.checked_add(amount).ok_or(Error::OVERFLOW)?;
    put(server, key, &[[field, itoa::Buffer::new().format(sum).as_bytes()]])?;
    Ok(Reply::Integer(sum))
}

fn add_float(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, field) = (request.bytes()?, request.bytes()?);
    let amount = LongDouble::parse(request.bytes()?).ok_or(Error::NOT_A_FLOAT)?;
    if amount.is_infinite() {
        return Err(Error::new("ERR value is NaN or Infinity"));
    }
    let old = number_at(server, key, field, LongDouble::parse)?.ok_or(Error::new("ERR hash value is not a float"))?;
    let sum = old.incremented(amount)?;
    // Long arithmetic takes time by the square of the digits.
    server.recorder.add_effort(160 + old.digits().max(amount.digits()).pow(2) / 1024);
    put(server, key, &[[field, sum.as_bytes()]])?;
    Ok(Reply::bulk(sum))
}

fn take(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let hash = server.peek_collection(key, Hash)?;
    if request.keyword().as_deref() != Some(b"FIELDS") {
        return Err(Error::new("ERR Mandatory argument FIELDS is missing or not at the right position"));
    }
    if request.count(1, "ERR Number of fields must be a positive integer")? != request.remaining() {
        return Err(Error::new("ERR The `numfields` parameter must match the number of arguments"));
    }
    // A field that is named again has gone by then.
    let (fields, mut named) = (request.rest(), FxHashSet::default());
    begin_lookup(server, key, &hash, fields)?;
    let values =
        within_reply_limit(&mut fields.iter().map(|field| value(hash.get(field).filter(|_| named.insert(field)))))?;
    drop(hash);
    if let Some(mut hash) = server.edit_collection(key, Hash)? {
        fields.iter().for_each(|field| _ = hash.remove(field));
    }
    Ok(Reply::Array(values))
}

fn get_with_options(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let hash = server.peek_collection(key, Hash)?;
    let (fields, _) = read_options(request, false)?;
    begin_lookup(server, key, &hash, fields)?;
    answer_each(&hash, fields, value)
}

fn set_with_options(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let (pairs, must_exist) = read_options(request, true)?;
    let (pairs, hash) = (pairs.as_chunks().0, server.peek_collection(key, Hash)?);
    server.spend_lookups(hash.lookups_to_find() * pairs.len() as u64)?;
    if must_exist.is_some_and(|must_exist| pairs.iter().any(|[field, _]| hash.get(field).is_some() != must_exist)) {
        return Ok(server.nothing(Reason::ConditionNotMet, false.into()));
    }
    drop(hash);
    put(server, key, pairs).map(|_| true.into())
}

/// Those of HSETEX, or else of HGETEX: the words that FIELDS counts, and whether the fields must exist or must not.
fn read_options<'a>(request: &mut Request<'a>, sets: bool) -> Result<(&'a [&'a [u8]], Option<bool>)> {
    const NO_EXPIRY: &str = "the expiry of a hash's fields";
    let words_per_field = if sets { 2 } else { 1 };
    let (mut fields, mut must_exist, mut keeps_ttl) = (None, None, false);
    while let Some(word) = request.optional() {
        match &keyword(word)[..] {
            b"FIELDS" if fields.is_some() => return Err(Error::new("ERR FIELDS keyword specified multiple times")),
            b"FIELDS" => {
                const TOO_FEW: Error = Error::new("ERR wrong number of arguments");
                let count = request.optional().ok_or(TOO_FEW)?;
                let count = parse_integer(count).filter(|count| (1..=i32::MAX.into()).contains(count));
                let count = count.ok_or(Error::new("ERR invalid number of fields"))? as usize;
                fields = Some(request.several(count * words_per_field).or(Err(TOO_FEW))?);
            }
            b"FNX" | b"FXX" if sets && must_exist.is_some() => {
                return Err(Error::new("ERR Only one of FXX or FNX arguments can be specified"));
            }
            option @ (b"FNX" | b"FXX") if sets => must_exist = Some(option == b"FXX"),
            b"KEEPTTL" if keeps_ttl => {
                return Err(Error::new("ERR Only one of EX, PX, EXAT, PXAT or KEEPTTL arguments can be specified"));
            }
            b"KEEPTTL" if sets => keeps_ttl = true,
            b"EX" | b"PX" | b"EXAT" | b"PXAT" => return Err(Error::left_out(NO_EXPIRY)),
            // Even this one gives the hash an encoding that has room for expiry times.
            b"PERSIST" if !sets => return Err(Error::left_out(NO_EXPIRY)),
            _ => return Err(Error::quoting("ERR unknown argument: ", word, "")),
        }
    }
    Ok((fields.ok_or(Error::SYNTAX)?, must_exist))
}
