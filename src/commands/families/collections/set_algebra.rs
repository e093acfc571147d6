//! Unions, intersections and differences of sets. The way in which Redis builds each decides its order and encoding.

use std::rc::Rc;

use super::algebra::{begin, count_common, filter_first, prefers_lookups, put_smallest_first, read_limit};
use super::listing;
use crate::commands::families::prelude::*;
use crate::facts::Combination::{self, Difference, Intersection, Union};
use crate::protocol::Shape;
use crate::store::collection::Family::Set;
use crate::store::collection::{Collection, CollectionEncoding};
use crate::text::parse_integer;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "SINTER",
        syntax: "key [key ...]",
        arity: 1..=MANY,
        summary: "Lists the members that all the sets have.",
        cost: "O(N) in the smallest set, for each key",
        example: "SADD idle ada bo\nSADD fast bo cy\nSINTER idle fast",
        keys: All,
        flags: &[ByKeysAlone, Unordered],
        handler: Plain(|server, request| list(server, request, Intersection)),
    },
    Command {
        name: "SINTERSTORE",
        syntax: "destination key [key ...]",
        arity: 2..=MANY,
        summary: "Stores the members that all the sets have, replacing whatever the destination held.",
        cost: "O(N) in the smallest set, for each key",
        example: "SADD idle ada bo\nSADD fast bo cy\nSINTERSTORE best idle fast",
        keys: All,
        flags: &[Grows, ByKeysAlone, StoresResult],
        handler: Plain(|server, request| store(server, request, Intersection)),
    },
    Command {
        name: "SINTERCARD",
        syntax: "numkeys key [key ...] [LIMIT limit]",
        arity: 2..=MANY,
        summary: "Counts the members that all the sets have, and stops at the limit.",
        cost: "O(N) in the smallest set, for each key",
        example: "SADD idle ada bo\nSADD fast bo cy\nSINTERCARD 2 idle fast",
        keys: CountedAt(0),
        flags: &[ByKeysAlone],
        handler: Plain(count),
    },
    Command {
        name: "SUNION",
        syntax: "key [key ...]",
        arity: 1..=MANY,
        summary: "Lists the members that any of the sets has.",
        cost: "O(N) in all the sets",
        example: "SADD idle ada bo\nSADD busy cy\nSUNION idle busy",
        keys: All,
        flags: &[ByKeysAlone, Unordered],
        handler: Plain(|server, request| list(server, request, Union)),
    },
    Command {
        name: "SUNIONSTORE",
        syntax: "destination key [key ...]",
        arity: 2..=MANY,
        summary: "Stores the members that any of the sets has, replacing whatever the destination held.",
        cost: "O(N) in all the sets",
        example: "SADD idle ada bo\nSADD busy cy\nSUNIONSTORE workers idle busy",
        keys: All,
        flags: &[Grows, ByKeysAlone, StoresResult],
        handler: Plain(|server, request| store(server, request, Union)),
    },
    Command {
        name: "SDIFF",
        syntax: "key [key ...]",
        arity: 1..=MANY,
        summary: "Lists the members of the first set that none of the others has.",
        cost: "O(N) in all the sets",
        example: "SADD workers ada bo cy\nSADD busy cy\nSDIFF workers busy",
        keys: All,
        flags: &[ByKeysAlone, Unordered],
        handler: Plain(|server, request| list(server, request, Difference)),
    },
    Command {
        name: "SDIFFSTORE",
        syntax: "destination key [key ...]",
        arity: 2..=MANY,
        summary: "Stores the members of the first set that none of the others has, replacing whatever the destination held.",
        cost: "O(N) in all the sets",
        example: "SADD workers ada bo cy\nSADD busy cy\nSDIFFSTORE idle workers busy",
        keys: All,
        flags: &[Grows, ByKeysAlone, StoresResult],
        handler: Plain(|server, request| store(server, request, Difference)),
    },
];

fn read_sets(server: &mut Server, keys: &[&[u8]], combination: Combination) -> Result<Vec<Rc<Collection>>> {
    let mut sets = keys.iter().map(|key| server.read_collection(key, Set)).collect::<Result<Vec<_>>>()?;
    if combination == Intersection {
        put_smallest_first(&mut sets);
    }
    begin(server, combination, &sets).map(|()| sets)
}

fn list(server: &mut Server, request: &mut Request, combination: Combination) -> Result<Reply> {
    let sets = read_sets(server, request.rest(), combination)?;
    match combination {
        Intersection => listing(&mut filter_first(&sets, true), Shape::Set),
        _ => listing(&mut combine(server, &sets, combination)?.members(), Shape::Set),
    }
}

fn store(server: &mut Server, request: &mut Request, combination: Combination) -> Result<Reply> {
    let destination = request.bytes()?;
    let sets = read_sets(server, request.rest(), combination)?;
    let result = combine(server, &sets, combination)?;
    Ok(server.store_collection(destination, result).into())
}

fn count(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key_count = request.count(1, "ERR numkeys should be greater than 0")?;
    let too_many = Error::new("ERR Number of keys can't be greater than number of args");
    let (keys, limit) = (request.several(key_count).or(Err(too_many))?, read_limit(request)?);
    let sets = keys.iter().map(|key| server.read_collection(key, Set)).collect::<Result<_>>()?;
    count_common(server, sets, limit)
}

fn combine(server: &mut Server, sets: &[Rc<Collection>], combination: Combination) -> Result<Collection> {
    let empty = Collection::intset();
    match combination {
        Union => server.fill(empty, &mut sets.iter().flat_map(|set| set.members())),
        Intersection => intersection(server, sets),
        Difference if prefers_lookups(sets) => server.fill(empty, &mut filter_first(sets, false)),
        Difference => {
            let mut rest = server.fill(empty, &mut sets[0].members())?;
            server.spend_lookups(sets[1..].iter().map(|set| set.len() as u64 * rest.lookups_to_edit()).sum())?;
            let others = sets[1..].iter().flat_map(|set| set.members());
            others.for_each(|member| _ = member.name.with_bytes(|name| rest.remove(name)));
            Ok(rest)
        }
    }
}

fn intersection(server: &mut Server, sets: &[Rc<Collection>]) -> Result<Collection> {
    let common: Vec<_> = filter_first(sets, true).collect();
    let are_integers = common.iter().all(|member| member.name.with_bytes(parse_integer).is_some());
    let fits_intset = are_integers && common.len() as u64 <= server.config.collections.of_intset();
    let is_intset = fits_intset || sets[0].encoding() == CollectionEncoding::Intset;
    let empty = if is_intset { Collection::intset() } else { Collection::listpack(Set) };
    server.fill(empty, &mut common.into_iter())
}
