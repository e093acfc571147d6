//! CONFIG, and the table of settings behind it.

use std::ops::RangeInclusive;

use super::docs::help;
use super::prelude::*;
use crate::commands::glob;
use crate::commands::request::keyword;
use crate::protocol::MAX_ARGUMENT_BYTES;
use crate::server::DATABASES;
use crate::server::{Clients, Config};
use crate::text::parse_integer;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "CONFIG GET",
        syntax: "parameter [parameter ...]",
        arity: 1..=MANY,
        summary: "Reads the settings that match some patterns.",
        cost: "O(N) in the settings",
        example: "CONFIG GET list-*",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(get),
    },
    Command {
        name: "CONFIG SET",
        syntax: "parameter value [parameter value ...]",
        arity: 2..=MANY,
        summary: "Changes settings. A quicklist that already exists keeps the node size and depth that it was made with.",
        cost: "O(1) per setting",
        example: "CONFIG SET list-max-listpack-size 3\nRPUSH small a b c d e f g",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(set),
    },
    Command {
        name: "CONFIG RESETSTAT",
        syntax: "",
        arity: 0..=0,
        summary: "Sets INFO's counters back to 0.",
        cost: "O(1)",
        example: "CONFIG RESETSTAT\nINFO commandstats",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(reset_statistics),
    },
    help::row("CONFIG HELP"),
];

struct Setting {
    name: &'static str,
    get: fn(&Config) -> String,
    set: Option<Setter>,
}

/// Fails with the reason.
type Setter = fn(&mut Config, &[u8]) -> std::result::Result<(), String>;

const FILL: Setting = Setting {
    name: "list-max-listpack-size",
    get: |config| config.lists.fill.to_string(),
    set: Some(|config, value| {
        integer(value, i32::MIN.into()..=i32::MAX.into()).map(|fill| config.lists.fill = fill as i32)
    }),
};
const HASH_ENTRIES: Setting = Setting {
    name: "hash-max-listpack-entries",
    get: |config| config.collections.hash.entries.to_string(),
    set: Some(|config, value| count(value).map(|limit| config.collections.hash.entries = limit)),
};
const HASH_VALUE: Setting = Setting {
    name: "hash-max-listpack-value",
    get: |config| config.collections.hash.value.to_string(),
    set: Some(|config, value| bounded_memory(value).map(|limit| config.collections.hash.value = limit)),
};
const ZSET_ENTRIES: Setting = Setting {
    name: "zset-max-listpack-entries",
    get: |config| config.collections.sorted_set.entries.to_string(),
    set: Some(|config, value| count(value).map(|limit| config.collections.sorted_set.entries = limit)),
};
const ZSET_VALUE: Setting = Setting {
    name: "zset-max-listpack-value",
    get: |config| config.collections.sorted_set.value.to_string(),
    set: Some(|config, value| bounded_memory(value).map(|limit| config.collections.sorted_set.value = limit)),
};

/// Those that cannot be changed are here because tools read them, or set them to what they already are.
const SETTINGS: &[Setting] = &[
    Setting { name: "list-max-ziplist-size", ..FILL },
    FILL,
    Setting {
        name: "list-compress-depth",
        get: |config| config.lists.depth.to_string(),
        set: Some(|config, value| integer(value, 0..=i32::MAX.into()).map(|depth| config.lists.depth = depth as usize)),
    },
    Setting {
        name: "stream-node-max-bytes",
        get: |config| config.streams.bytes.to_string(),
        set: Some(|config, value| memory(value).map(|bytes| config.streams.bytes = bytes)),
    },
    Setting {
        name: "stream-node-max-entries",
        get: |config| config.streams.entries.to_string(),
        set: Some(|config, value| count(value).map(|entries| config.streams.entries = entries)),
    },
    Setting { name: "hash-max-ziplist-entries", ..HASH_ENTRIES },
    HASH_ENTRIES,
    Setting { name: "hash-max-ziplist-value", ..HASH_VALUE },
    HASH_VALUE,
    Setting { name: "zset-max-ziplist-entries", ..ZSET_ENTRIES },
    ZSET_ENTRIES,
    Setting { name: "zset-max-ziplist-value", ..ZSET_VALUE },
    ZSET_VALUE,
    Setting {
        name: "set-max-intset-entries",
        get: |config| config.collections.intset_entries.to_string(),
        set: Some(|config, value| count(value).map(|limit| config.collections.intset_entries = limit)),
    },
    Setting {
        name: "set-max-listpack-entries",
        get: |config| config.collections.set.entries.to_string(),
        set: Some(|config, value| count(value).map(|limit| config.collections.set.entries = limit)),
    },
    Setting {
        name: "set-max-listpack-value",
        get: |config| config.collections.set.value.to_string(),
        set: Some(|config, value| count(value).map(|limit| config.collections.set.value = limit)),
    },
    Setting {
        name: "rdbcompression",
        get: |config| if config.compress_dumps { "yes" } else { "no" }.into(),
        set: Some(|config, value| yes_or_no(value).map(|compress| config.compress_dumps = compress)),
    },
    Setting {
        name: "maxmemory",
        get: |config| config.max_memory.to_string(),
        set: Some(|config, value| memory(value).map(|bytes| config.max_memory = bytes)),
    },
    Setting { name: "maxmemory-policy", get: |_| "noeviction".into(), set: None },
    Setting { name: "maxclients", get: |_| Clients::MAX.to_string(), set: None },
    Setting { name: "proto-max-bulk-len", get: |_| MAX_ARGUMENT_BYTES.to_string(), set: None },
    Setting { name: "sanitize-dump-payload", get: |_| "yes".into(), set: None },
    Setting { name: "databases", get: |_| DATABASES.to_string(), set: None },
    Setting { name: "appendonly", get: |_| "no".into(), set: None },
    Setting { name: "save", get: |_| String::new(), set: None },
    Setting { name: "notify-keyspace-events", get: |_| String::new(), set: None },
    Setting { name: "timeout", get: |_| "0".into(), set: None },
];

/// From `CONFIG GET *` on Redis 8.8.0. One that we lack must not be called unknown.
const REAL_NAMES: &str = include_str!("config_names.txt");

/// Earlier releases refused to set those that start like these.
const ONCE_LEFT_OUT: [&str; 5] = ["hash-max-", "set-max-", "zset-max-", "notify-", "timeout"];

pub fn setting_names() -> impl Iterator<Item = &'static str> {
    SETTINGS.iter().map(|setting| setting.name)
}

/// Those that are not at their default, with their values.
pub fn changed_settings(config: &Config) -> impl Iterator<Item = (&'static str, String)> {
    let changed = SETTINGS.iter().filter(|setting| (setting.get)(config) != (setting.get)(&Config::default()));
    changed.map(|setting| (setting.name, (setting.get)(config)))
}

/// Those that can be read, but not changed.
pub fn fixed_setting_names() -> impl Iterator<Item = &'static str> {
    SETTINGS.iter().filter(|setting| setting.set.is_none()).map(|setting| setting.name)
}

fn integer(value: &[u8], range: RangeInclusive<i64>) -> std::result::Result<i64, String> {
    let integer = parse_integer(value).ok_or("argument couldn't be parsed into an integer")?;
    let out_of_range = || format!("argument must be between {} and {} inclusive", range.start(), range.end());
    range.contains(&integer).then_some(integer).ok_or_else(out_of_range)
}

fn count(value: &[u8]) -> std::result::Result<u64, String> {
    integer(value, 0..=i64::MAX).map(i64::unsigned_abs)
}

fn bounded_memory(value: &[u8]) -> std::result::Result<u64, String> {
    let bytes = memory(value).map(|bytes| i64::try_from(bytes).unwrap_or(-1))?;
    count(bytes.to_string().as_bytes())
}

fn yes_or_no(value: &[u8]) -> std::result::Result<bool, String> {
    match &keyword(value)[..] {
        b"YES" => Ok(true),
        b"NO" => Ok(false),
        _ => Err("argument must be 'yes' or 'no'".into()),
    }
}

fn memory(value: &[u8]) -> std::result::Result<u64, String> {
    let (digits, unit) = value.split_at(value.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let units = [
        ("", 1),
        ("b", 1),
        ("k", 1000),
        ("kb", 1 << 10),
        ("m", 1_000_000),
        ("mb", 1 << 20),
        ("g", 1_000_000_000),
        ("gb", 1 << 30),
    ];
    let unit = units.into_iter().find(|(name, _)| unit.eq_ignore_ascii_case(name.as_bytes()));
    let bytes = parse_integer(digits).zip(unit).map(|(count, (_, bytes))| (count as u64).saturating_mul(bytes));
    bytes.ok_or("argument must be a memory value".into())
}

fn get(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (patterns, mut budget) = (request.rest(), glob::Budget::default());
    for pattern in patterns.iter().map(|pattern| pattern.to_ascii_lowercase()) {
        let mut matches = |name: &&str| glob::matches(&pattern, name.as_bytes(), &mut budget);
        // To answer nothing would say that Redis has no such setting.
        if setting_names().find(&mut matches).is_none()
            && let Some(lacking) = REAL_NAMES.split_ascii_whitespace().find(matches)
        {
            return Err(Error::left_out(&format!("the setting {lacking}")));
        }
    }
    let pairs = SETTINGS.iter().filter_map(|setting| {
        let name = setting.name.as_bytes();
        let pattern =
            patterns.iter().find(|pattern| glob::matches(&pattern.to_ascii_lowercase(), name, &mut budget))?;
        // A name that was asked for exactly comes back as it was spelled.
        let name = if pattern.eq_ignore_ascii_case(name) { pattern } else { name };
        Some((Reply::bulk(name), Reply::bulk((setting.get)(&server.config))))
    });
    let pairs = pairs.collect();
    budget.check().map(|()| Reply::Map(pairs))
}

/// Checks every name before any value, and changes all or nothing.
fn set(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let failed = |name, reason: &str| {
        Error::quoting("ERR CONFIG SET failed (possibly related to argument '", name, &format!("') - {reason}"))
    };
    let (pairs, []) = request.rest().as_chunks() else { return Err(Error::SYNTAX) };
    let mut changes: Vec<(&str, Setter, &[u8])> = Vec::new();
    for [name, value] in pairs {
        let (known_name, setter) = setter(name, value, &server.config)?;
        if ONCE_LEFT_OUT.iter().any(|start| known_name.starts_with(start)) {
            server.require(&format!("changing {known_name}"))?;
        }
        if changes.iter().any(|(earlier, ..)| *earlier == known_name) {
            return Err(failed(name, "duplicate parameter"));
        }
        changes.push((known_name, setter, value));
    }
    let mut config = server.config.clone();
    for (name, setter, value) in changes {
        setter(&mut config, value).map_err(|reason| failed(name.as_bytes(), &reason))?;
    }
    if config.lists != server.config.lists {
        server.state(|| Fact::ListSettingsChanged);
    }
    server.config = config;
    Ok(Reply::OK)
}

fn setter(name: &[u8], value: &[u8], config: &Config) -> Result<(&'static str, Setter)> {
    let lower = name.to_ascii_lowercase();
    match SETTINGS.iter().find(|setting| setting.name.as_bytes() == lower) {
        Some(&Setting { name, set: Some(setter), .. }) => Ok((name, setter)),
        Some(fixed) if value.eq_ignore_ascii_case((fixed.get)(config).as_bytes()) => Ok((fixed.name, |_, _| Ok(()))),
        None if !REAL_NAMES.split_ascii_whitespace().any(|real| real.as_bytes() == lower) => {
            Err(Error::quoting("ERR Unknown option or number of arguments for CONFIG SET - '", name, "'"))
        }
        _ => Err(Error::left_out(&format!("changing {}", String::from_utf8_lossy(&lower)))),
    }
}

fn reset_statistics(server: &mut Server, _: &mut Request) -> Result<Reply> {
    server.stats.reset();
    Ok(Reply::OK)
}
