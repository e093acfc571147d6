//! Rewrites a command that succeeded here so that it does the same on any server, at any time and without waiting.

use crate::commands::{Command, Flag};
use crate::protocol::{OwnedCommand, Reply, own};
use crate::server::Time;
use crate::text::parse_integer;

/// In milliseconds. Redis refuses one that overflows when its own time is added.
pub const LONGEST_LIFETIME: i64 = i64::MAX / 2;

/// What should stand in the place of `command`, which got `reply` at `now`.
pub fn commands(mut command: OwnedCommand, reply: &Reply, now: Time) -> Vec<OwnedCommand> {
    let Some(known) = Command::of(&command) else { return Vec::new() };
    match known.words() {
        ("CONFIG", Some("SET")) => return storage_settings(&command),
        // These change no data. Some would wait, and a real server refuses DEBUG unless it was told not to.
        _ if known.has(Flag::NoScript) || known.can_block() && !known.writes() => return Vec::new(),
        ("XREADGROUP", _) => remove_block(&mut command),
        _ if known.can_block() && matches!(reply, Reply::Nil | Reply::NilArray) => return Vec::new(),
        ("SPOP", _) => return Vec::from_iter(removal_of(&command[1], reply)),
        ("XADD", _) => spell_out_id(&mut command, reply),
        ("XCLAIM" | "XAUTOCLAIM", _) => return claims_by_id(&command, reply),
        ("SET", _) => remove_lifetime(&mut command, 3, now),
        ("GETEX", _) => remove_lifetime(&mut command, 2, now),
        ("SETEX" | "PSETEX", _) => command = own(&[b"SET", &command[1], &command[3]]),
        ("RESTORE", _) => {
            let is_absolute = command[4..].iter().any(|option| is(option, "ABSTTL"));
            let is_over = is_absolute && command[2] != b"0" && has_passed("PXAT", &command[2], now);
            command[2] = if is_over { "1" } else { "0" }.into();
        }
        (name @ ("EXPIRE" | "PEXPIRE" | "EXPIREAT" | "PEXPIREAT"), _) => {
            let deletes = *reply == Reply::Integer(1) && has_passed(name, &command[2], now);
            return Vec::from_iter(deletes.then(|| own(&[b"DEL", &command[1]])));
        }
        _ => {}
    }
    vec![command]
}

fn is(word: &[u8], keyword: &str) -> bool {
    word.split(|&byte| byte == 0).next().is_some_and(|word| word.eq_ignore_ascii_case(keyword.as_bytes()))
}

/// The others are not for an import to change: `save ""` would end a server's snapshots, and `maxmemory` counts more there.
fn storage_settings(command: &OwnedCommand) -> Vec<OwnedCommand> {
    let shapes_data = |name: &[u8]| {
        ["list-", "stream-", "hash-", "set-", "zset-"].iter().any(|start| name.starts_with(start.as_bytes()))
    };
    let pairs = command[2..].chunks(2).filter(|pair| shapes_data(&pair[0].to_ascii_lowercase()));
    pairs.map(|pair| [&command[..2], pair].concat()).collect()
}

/// `unit` is the command or the option that says what `amount` counts.
fn has_passed(unit: &str, amount: &[u8], now: Time) -> bool {
    let amount = parse_integer(amount).unwrap_or(0);
    match unit {
        "EXPIREAT" | "EXAT" => amount.saturating_mul(1000) <= now.millis(),
        "PEXPIREAT" | "PXAT" => amount <= now.millis(),
        _ => amount <= 0,
    }
}

/// A time that has passed deletes the key, and so becomes one that has passed everywhere.
fn remove_lifetime(command: &mut OwnedCommand, first_option: usize, now: Time) {
    let mut options = command.split_off(first_option).into_iter();
    let mut is_over = false;
    while let Some(option) = options.next() {
        if let Some(unit) = ["EX", "PX", "EXAT", "PXAT"].into_iter().find(|unit| is(&option, unit)) {
            is_over = has_passed(unit, &options.next().unwrap_or_default(), now);
        } else {
            let takes_value = is(&option, "IFEQ") || is(&option, "IFNE");
            command.push(option);
            command.extend(options.by_ref().take(takes_value.into()));
        }
    }
    if is_over {
        command.extend(own(&[b"PXAT", b"1"]));
    }
}

fn remove_block(command: &mut OwnedCommand) {
    let mut place = 1;
    while !is(&command[place], "STREAMS") {
        match &command[place] {
            option if is(option, "BLOCK") => _ = command.drain(place..place + 2),
            option if is(option, "GROUP") => place += 3,
            _ => place += 1,
        }
    }
}

/// Another server would pop other members.
fn removal_of(key: &[u8], popped: &Reply) -> Option<OwnedCommand> {
    let members = match popped {
        Reply::Elements(members) => members.iter().map(Vec::from).collect(),
        _ => ids_of(std::slice::from_ref(popped)),
    };
    (!members.is_empty()).then(|| [own(&[b"SREM", key]), members].concat())
}

/// Later commands name the ID that the entry got here.
fn spell_out_id(command: &mut OwnedCommand, reply: &Reply) {
    let Reply::Bulk(id) = reply else { return };
    let takes_operand = |word: &[u8]| ["MAXLEN", "MINID", "LIMIT", "=", "~"].iter().any(|option| is(word, option));
    let is_id = |&place: &usize| {
        let starts_as_id = !command[place].first().is_some_and(u8::is_ascii_alphabetic);
        starts_as_id && (place == 2 || !takes_operand(&command[place - 1]))
    };
    if let Some(place) = (2..command.len()).find(is_id) {
        command[place].clone_from(id);
    }
}

/// On a real server nothing will have been idle for long, so a claim names the entries that it got here.
fn claims_by_id(command: &OwnedCommand, reply: &Reply) -> Vec<OwnedCommand> {
    let (Reply::Array(parts), [name, key, group, consumer, _, rest @ ..]) = (reply, &command[..]) else {
        return Vec::new();
    };
    // No entry has the ID 0-0. It keeps the command valid, which still creates its consumer.
    let claim = |min_idle: &[u8], ids: &[Vec<u8>], options: &[Vec<u8>]| {
        [&own(&[b"XCLAIM", key, group, consumer, min_idle, b"0-0"]), ids, options].concat()
    };
    if let (true, [_, Reply::Array(claimed), Reply::Array(dropped)]) = (is(name, "XAUTOCLAIM"), &parts[..]) {
        let options: Vec<_> = rest.iter().filter(|word| is(word, "JUSTID")).cloned().collect();
        return vec![claim(b"0", &[ids_of(claimed), ids_of(dropped)].concat(), &options)];
    }
    let is_id = |word: &&Vec<u8>| !word.first().is_some_and(u8::is_ascii_alphabetic);
    let (named, options) = rest.split_at(rest.iter().take_while(is_id).count());
    let claimed = ids_of(parts);
    let mut claims = vec![claim(b"0", &claimed, options)];
    // XCLAIM also drops deleted entries from the pending list, and does not say which. This one only does that.
    if claimed.len() < named.len() {
        claims.push(claim(i64::MAX.to_string().as_bytes(), named, &[]));
    }
    claims
}

/// Of entries, or of their bare IDs.
fn ids_of(claimed: &[Reply]) -> Vec<Vec<u8>> {
    let id_of = |claimed: &Reply| match claimed {
        Reply::Bulk(id) => Some(id.clone()),
        Reply::Array(entry) => ids_of(entry.get(..1)?).pop(),
        _ => None,
    };
    claimed.iter().filter_map(id_of).collect()
}
