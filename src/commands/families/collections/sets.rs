//! Sets, one at a time.

use super::{
    bulk, elements, is_present, length, listing, look_up, look_up_each, random, read_all, remove, scan, state,
};
use crate::commands::families::prelude::*;
use crate::protocol::Shape;
use crate::store::collection::Family::Set;
use crate::store::collection::{Attribute, ConversionCause};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "SADD",
        syntax: "key member [member ...]",
        arity: 2..=MANY,
        summary: "Adds members, and tells how many are new. Creates the set if need be.",
        cost: "O(1) per member",
        example: "SADD workers ada bo ada",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(|server, request| add(server, request.bytes()?, request.rest()).map(Reply::from)),
    },
    Command {
        name: "SREM",
        syntax: "key member [member ...]",
        arity: 2..=MANY,
        summary: "Removes members, and tells how many existed. The key goes with its last member.",
        cost: "O(1) per member",
        example: "SADD workers ada bo\nSREM workers bo cy",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(|server, request| remove(server, request, Set)),
    },
    Command {
        name: "SMEMBERS",
        syntax: "key",
        arity: 1..=1,
        summary: "Lists every member, in no set order.",
        cost: "O(N)",
        example: "SADD workers ada bo\nSMEMBERS workers",
        keys: First,
        flags: &[ByKeysAlone, Unordered],
        handler: Plain(|server, request| listing(&mut read_all(server, request.bytes()?, Set)?.members(), Shape::Set)),
    },
    Command {
        name: "SISMEMBER",
        syntax: "key member",
        arity: 2..=2,
        summary: "Tells whether a set has a member.",
        cost: "O(1)",
        example: "SADD workers ada bo\nSISMEMBER workers bo",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| look_up(server, request, Set, is_present)),
    },
    Command {
        name: "SMISMEMBER",
        syntax: "key member [member ...]",
        arity: 2..=MANY,
        summary: "Tells of each of several members whether a set has it.",
        cost: "O(1) per member",
        example: "SADD workers ada bo\nSMISMEMBER workers bo cy",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| look_up_each(server, request, Set, is_present)),
    },
    Command {
        name: "SCARD",
        syntax: "key",
        arity: 1..=1,
        summary: "Tells how many members a set has.",
        cost: "O(1)",
        example: "SADD workers ada bo\nSCARD workers",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| length(server, request, Set)),
    },
    Command {
        name: "SMOVE",
        syntax: "source destination member",
        arity: 3..=3,
        summary: "Moves a member from one set to another, in one step.",
        cost: "O(1)",
        example: "SADD idle ada bo\nSMOVE idle busy ada",
        keys: FirstTwo,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(move_member),
    },
    Command {
        name: "SPOP",
        syntax: "key [count]",
        arity: 1..=MANY,
        summary: "Takes members out at random.",
        cost: "O(1) per member",
        example: "SADD idle ada bo cy\nSPOP idle",
        keys: First,
        flags: &[Writes, Unrepeatable],
        handler: Plain(pop),
    },
    Command {
        name: "SRANDMEMBER",
        syntax: "key [count]",
        arity: 1..=MANY,
        summary: "Picks members at random, and leaves them in. With a negative count, one may come more than once.",
        cost: "O(1) per member picked",
        example: "SADD workers ada bo cy\nSRANDMEMBER workers 2",
        keys: First,
        flags: &[Unrepeatable],
        handler: Plain(|server, request| random::pick(server, request, Set)),
    },
    Command {
        name: "SSCAN",
        syntax: "key cursor [MATCH pattern] [COUNT count]",
        arity: 2..=MANY,
        summary: "Lists members a few at a time, as SCAN does keys. A small set comes all at once.",
        cost: "O(1) per call, O(N) in all",
        example: "SADD workers ada bo\nSSCAN workers 0 MATCH a*",
        keys: First,
        flags: &[Unrepeatable],
        handler: Plain(|server, request| scan(server, request, Set)),
    },
];

fn add(server: &mut Server, key: &[u8], names: &[&[u8]]) -> Result<usize> {
    let mut set = server.edit_or_create_collection(key, Set, names[0], names.len())?;
    set.prepare_for(names.len())?;
    let added = names.iter().filter(|name| set.put(name, Attribute::None)).count();
    set.unless_changed(Reason::AlreadyMembers);
    Ok(added)
}

fn move_member(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (source, destination, name) = (request.bytes()?, request.bytes()?, request.bytes()?);
    if !server.keyspace.contains(source) {
        return Ok(server.nothing(Reason::NoCollection, false.into()));
    }
    server.peek_collection(destination, Set)?;
    if server.peek_collection(source, Set)?.get(name).is_none() {
        return Ok(server.nothing(Reason::NoSuchMember, false.into()));
    }
    if source != destination {
        server.edit_collection(source, Set)?.map(|mut set| set.remove(name));
        server.edit_or_create_collection(destination, Set, name, 1)?.put(name, Attribute::None);
    }
    Ok(true.into())
}

fn pop(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let Some(count) = request.last_count()? else { return pop_one(server, key) };
    let set = server.peek_collection(key, Set)?;
    // Redis answers with a union when it is to pop them all, which counts as a read.
    let pops_all = count >= set.len();
    server.stats.hits += u64::from(pops_all && !set.is_empty());
    let indexes = if pops_all {
        server.spend_lookups(set.len() as u64)?;
        (0..set.len()).collect()
    } else {
        random::sample(server, count, set.len())?
    };
    let names = elements(&mut indexes.into_iter().map(set.by_index()), Shape::Set)?;
    state(server, &set, &|_| Fact::PickedAtRandom { key: key.into() });
    drop(set);
    match server.edit_collection(key, Set)? {
        None => {}
        Some(mut set) if pops_all => set.remove_range(0..set.len())?,
        Some(mut set) => {
            set.spend_edits(names.count())?;
            names.iter().for_each(|name| _ = set.remove(name));
            if set.is_table() && !set.is_empty() && set.len() * 5 <= names.count() {
                set.rebuild(ConversionCause::Popped);
            }
        }
    }
    Ok(Reply::Elements(names))
}

fn pop_one(server: &mut Server, key: &[u8]) -> Result<Reply> {
    let len = server.peek_collection(key, Set)?.len();
    if len == 0 {
        return Ok(server.nothing(Reason::NoCollection, Reply::Nil));
    }
    let index = server.chance.below(len);
    let mut set = server.edit_collection(key, Set)?.expect("it has members");
    let reply = bulk(set.at(index).name);
    set.state(|key| Fact::PickedAtRandom { key });
    set.remove_range(index..index + 1).map(|()| reply)
}
