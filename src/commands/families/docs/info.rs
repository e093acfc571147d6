//! COMMAND INFO and COMMAND GETKEYS, from which client libraries learn where a command's keys are.

use super::Topic;
use crate::commands::dispatch::has_right_arity;
use crate::commands::families::prelude::*;
use crate::commands::table::{lookup, redis_name};
use crate::text::parse_integer;

pub fn describe(topic: Topic) -> Reply {
    let row = topic.row();
    let (flags, [first, last, step]) = row.map(|row| (flags(row), row.key_places())).unwrap_or_default();
    let none = || Reply::Set(Vec::new());
    Reply::Array(vec![
        Reply::bulk(redis_name(topic.0)),
        Reply::Integer(row.map_or(-2, arity)),
        Reply::Set(flags),
        Reply::Integer(first),
        Reply::Integer(last),
        Reply::Integer(step),
        // ACL categories, tips for clusters, and key specifications.
        none(),
        none(),
        none(),
        Reply::Array(topic.subcommands().map(describe).collect()),
    ])
}

/// The number of words, its name included. It is negative where there may be more.
fn arity(command: &Command) -> i64 {
    let least = (command.arity.start() + command.name.split(' ').count()) as i64;
    if command.arity.start() == command.arity.end() { least } else { -least }
}

fn flags(command: &Command) -> Vec<Reply> {
    let flags = [
        ("write", command.writes()),
        ("readonly", command.keys != NoKeys && !command.writes() && !command.has(NoScript)),
        ("denyoom", command.has(Grows)),
        ("noscript", command.has(NoScript)),
        ("blocking", command.can_block()),
        ("movablekeys", matches!(command.keys, CountedAt(_) | FirstAndCounted | AfterStreams | FirstAndStored)),
    ];
    flags.into_iter().filter(|&(_, is_set)| is_set).map(|(flag, _)| Reply::status(flag)).collect()
}

impl Command {
    /// The places of its first and its last key, and the step between keys. A negative place counts from the end.
    fn key_places(&self) -> [i64; 3] {
        let first = self.name.split(' ').count() as i64;
        match self.keys {
            NoKeys | CountedAt(_) | AfterStreams => [0, 0, 0],
            First | FirstAndCounted | FirstAndStored => [first, first, 1],
            FirstTwo => [first, first + 1, 1],
            All => [first, -1, 1],
            AllButLast => [first, -2, 1],
            EveryOther => [first, -1, 2],
        }
    }
}

pub fn get_keys(_: &mut Server, request: &mut Request) -> Result<Reply> {
    let words = request.rest();
    let unknown = |error: Error| if error.is_our_own() { error } else { Error::new("ERR Invalid command specified") };
    let (_, command) = lookup(words).map_err(unknown)?;
    if command.keys == NoKeys {
        return Err(Error::new("ERR The command has no key arguments"));
    } else if !has_right_arity(command, words) {
        return Err(Error::new("ERR Invalid number of arguments specified for command"));
    }
    let keys: Vec<_> = command.keys_in(words).map(Reply::bulk).collect();
    let has_counted = |place: usize, others| parse_integer(words[1 + place]) == Some(keys.len() as i64 - others);
    let are_all_there = match command.keys {
        CountedAt(place) => has_counted(place, 0),
        FirstAndCounted => has_counted(1, 1),
        _ => true,
    };
    match are_all_there && !keys.is_empty() {
        true => Ok(Reply::Array(keys)),
        false if command.has(RunsScript) => Ok(Reply::Array(Vec::new())),
        false => Err(Error::new("ERR Invalid arguments specified for command")),
    }
}
