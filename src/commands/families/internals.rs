//! Commands that show how a value is stored, or carry it between servers.

use std::rc::Rc;

use super::docs::help;
use super::prelude::*;
use crate::commands::long_double::LongDouble;
use crate::protocol::REPLY_TOO_LARGE;
use crate::server::Value;
use crate::store::dump::{self, Fault, Payload, Restored};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "OBJECT ENCODING",
        syntax: "key",
        arity: 1..=1,
        summary: "Tells how a value is stored. A list is one listpack while small, and then a quicklist of them.",
        cost: "O(1)",
        example: "RPUSH queue a b c\nOBJECT ENCODING queue",
        keys: First,
        flags: &[],
        handler: Plain(encoding),
    },
    Command {
        name: "OBJECT REFCOUNT",
        syntax: "key",
        arity: 1..=1,
        summary: "Counts the references to a value. Each has its own key within it, so no two keys share one.",
        cost: "O(1)",
        example: "SET tries 1\nOBJECT REFCOUNT tries",
        keys: First,
        flags: &[ShowsInternals],
        handler: Plain(|server, request| Ok(server.read(request.bytes()?).map_or(Reply::Nil, |_| Reply::Integer(1)))),
    },
    help::row("OBJECT HELP"),
    Command {
        name: "MEMORY USAGE",
        syntax: "key [SAMPLES count]",
        arity: 1..=MANY,
        summary: "Tells how many bytes a key and its value take on a 64-bit server. For a stream, a hash table or a skip list, ours is an estimate.",
        cost: "O(1) in Redis. Here, for a stream, O(N log N) in its nodes and pending entries",
        example: "RPUSH queue a 1 hello\nMEMORY USAGE queue",
        keys: First,
        flags: &[ShowsInternals],
        handler: Plain(memory_usage),
    },
    help::row("MEMORY HELP"),
    Command {
        name: "DEBUG",
        syntax: "OBJECT key",
        arity: 1..=MANY,
        summary: "Describes a value. For a quicklist: its nodes, their average count, and the settings that it keeps to.",
        cost: "O(N) in the value's size",
        example: "@fill big 1000 64\nDEBUG OBJECT big",
        keys: NoKeys,
        flags: &[NoScript, Unrepeatable, ShowsInternals],
        handler: Plain(debug),
    },
    Command {
        name: "DUMP",
        syntax: "key",
        arity: 1..=1,
        summary: "Gives a value's bytes, in the form that RESTORE takes on Redis 8.8. Older servers refuse its version.",
        cost: "O(N) in the value's size",
        example: "RPUSH queue a b c\nDUMP queue",
        keys: First,
        flags: &[ShowsInternals],
        handler: Plain(dump),
    },
    Command {
        name: "RESTORE",
        syntax: "key ttl serialized-value [REPLACE] [ABSTTL] [IDLETIME seconds] [FREQ frequency]",
        arity: 3..=MANY,
        summary: "Makes a value from what DUMP gave, here or on your own server. ttl is in milliseconds, and 0 is none.",
        cost: "O(N) in the value's size",
        example: "RESTORE greeting 0 \"\\x00\\x02hi\\x0e\\x00\\x00\\x00\\x00\\x00\\x00\\x00\\x00\\x00\" REPLACE",
        keys: First,
        flags: &[Grows],
        handler: Plain(restore),
    },
];

/// What earlier releases refused.
const RESTORE_OF_OTHERS: &str = "RESTORE of anything but a list or a string";

fn encoding(server: &mut Server, request: &mut Request) -> Result<Reply> {
    Ok(server.read(request.bytes()?).map_or(Reply::Nil, |record| Reply::bulk(record.value.encoding())))
}

fn memory_usage(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    while let Some(option) = request.keyword() {
        if &option[..] != b"SAMPLES" || request.integer()? < 0 {
            return Err(Error::SYNTAX);
        }
    }
    Ok(server.keyspace.get(key).map_or(Reply::Nil, |record| record.memory_usage(key).into()))
}

fn debug(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (Some(b"OBJECT"), [key]) = (request.keyword().as_deref(), request.rest()) else {
        return Err(Error::left_out("DEBUG with anything but OBJECT key"));
    };
    let value = server.keyspace.get(key).ok_or(Error::NO_SUCH_KEY)?.value.clone();
    let (encoding, serialized) = (value.encoding(), serialize(server, &value)?.body_size);
    let mut line =
        format!("Value at:0x0 refcount:1 encoding:{encoding} serializedlength:{serialized} lru:0 lru_seconds_idle:0");
    if let Some(list) = value.as_list()
        && let Some(settings) = list.recorded_settings()
    {
        line += &format!(
            " ql_nodes:{} ql_avg_node:{} ql_listpack_max:{} ql_compressed:{} ql_uncompressed_size:{}",
            list.node_count(),
            LongDouble::from_f64(list.len() as f64 / list.node_count() as f64).format(2),
            settings.fill,
            settings.depth.min(1),
            list.nodes_from(0).map(|(_, node)| node.size() as u64).sum::<u64>(),
        );
    }
    Ok(Reply::Status(line.into()))
}

fn dump(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let value = server.read(key).map(|record| record.value.clone());
    server.charge_copying(key);
    Ok(value.map(|value| serialize(server, &value)?.bytes.ok_or(REPLY_TOO_LARGE)).transpose()?.into())
}

fn serialize(server: &mut Server, value: &Value) -> Result<Payload> {
    if value.as_stream().is_some() {
        server.require("serializing a stream")?;
    }
    Ok(value.dump(&server.config))
}

fn restore(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, ttl, payload) = (request.bytes()?, request.bytes()?, request.bytes()?);
    let (replaces, is_absolute) = read_restore_options(request)?;
    if !replaces && server.keyspace.contains(key) {
        return Err(Error::new("BUSYKEY Target key name already exists."));
    }
    let expires_at = match crate::text::parse_integer(ttl).ok_or(Error::NOT_AN_INTEGER)? {
        ..0 => return Err(Error::new("ERR Invalid TTL value, must be >= 0")),
        0 => None,
        ttl if is_absolute => Some(ttl),
        ttl => Some(ttl.saturating_add(server.clock.now().millis())),
    };
    let restored = dump::restore(payload, server.config.lists, &server.config.collections);
    // A payload may fail at its very end, and then leaves no value to tell the work by.
    server.recorder.add_effort(if restored.is_err() { payload.len() as u64 } else { 0 });
    let value = match restored {
        Ok(Restored::String(bytes)) => Value::string(&bytes),
        Ok(Restored::List(list)) => Value::List(Rc::new(list)),
        Ok(Restored::Collection(collection)) => {
            server.require(RESTORE_OF_OTHERS)?;
            Value::Collection(Rc::new(collection))
        }
        Ok(Restored::Stream(stream)) => server.require(RESTORE_OF_OTHERS).map(|()| Value::Stream(Rc::new(stream)))?,
        Err(Fault::VersionOrChecksum) => return Err(Error::new("ERR DUMP payload version or checksum are wrong")),
        Err(Fault::Malformed) => return Err(Error::new("ERR Bad data format")),
        Err(Fault::TooManyMembers) => {
            return Err(Error::limit("ERR the payload is over this playground's limit of 2,000,000 members"));
        }
        Err(Fault::OtherType) => return Err(Error::left_out("RESTORE of this type of value")),
    };
    server.charge_freeing(key);
    server.delete(key);
    server.store(key, value, expires_at);
    server.charge_copying(key);
    server.state_if_kept(key, |key| Fact::Stored { key });
    Ok(Reply::OK)
}

/// REPLACE and ABSTTL. The other two feed eviction, which we do not have, and are only checked.
fn read_restore_options(request: &mut Request) -> Result<(bool, bool)> {
    let (mut replaces, mut is_absolute, mut idle_time, mut frequency) = (false, false, None, None);
    while let Some(option) = request.keyword() {
        match &option[..] {
            b"REPLACE" => replaces = true,
            b"ABSTTL" => is_absolute = true,
            b"IDLETIME" if frequency.is_none() => idle_time = Some(request.integer()?),
            b"FREQ" if idle_time.is_none() => frequency = Some(request.integer()?),
            _ => return Err(Error::SYNTAX),
        }
        if idle_time.is_some_and(|seconds| seconds < 0) {
            return Err(Error::new("ERR Invalid IDLETIME value, must be >= 0"));
        }
        if frequency.is_some_and(|frequency| u8::try_from(frequency).is_err()) {
            return Err(Error::new("ERR Invalid FREQ value, must be >= 0 and <= 255"));
        }
    }
    Ok((replaces, is_absolute))
}
