//! Taking the lowest or the highest scores out of a sorted set, with or without waiting.

use super::{bulk, value};
use crate::commands::blocking::{Outcome, Wait, deadline};
use crate::commands::families::lists::ends::MultiPop;
use crate::commands::families::prelude::*;
use crate::facts::Awaited;
use crate::server::OpenCollection;
use crate::store::End::{self, Head, Tail};
use crate::store::collection::Family::SortedSet;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "ZPOPMIN",
        syntax: "key [count]",
        arity: 1..=MANY,
        summary: "Takes out the members with the lowest scores.",
        cost: "O(log N) per member",
        example: "ZADD delayed 900 mail 950 sms\nZPOPMIN delayed",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(|server, request| pop(server, request, Head)),
    },
    Command {
        name: "ZPOPMAX",
        syntax: "key [count]",
        arity: 1..=MANY,
        summary: "Takes out the members with the highest scores.",
        cost: "O(log N) per member",
        example: "ZADD urgency 1 mail 9 alarm\nZPOPMAX urgency",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(|server, request| pop(server, request, Tail)),
    },
    Command {
        name: "ZMPOP",
        syntax: "numkeys key [key ...] MIN|MAX [COUNT count]",
        arity: 3..=MANY,
        summary: "Takes members out of the first of several sorted sets that has any.",
        cost: "O(1) per key, and O(log N) per member",
        example: "ZADD delayed 900 mail 950 sms\nZMPOP 2 urgent delayed MIN COUNT 2",
        keys: CountedAt(0),
        flags: &[Writes, ByKeysAlone],
        handler: Plain(multi_pop),
    },
    Command {
        name: "BZPOPMIN",
        syntax: "key [key ...] timeout",
        arity: 2..=MANY,
        summary: "Takes the lowest score of the first sorted set that has one, or waits for it: timeout seconds, or for ever with 0.",
        cost: "O(log N)",
        example: "worker> BZPOPMIN delayed 5\n> ZADD delayed 900 mail",
        keys: AllButLast,
        flags: &[Writes, ByKeysAlone],
        handler: Blocking(|server, request| blocking_pop(server, request, Head)),
    },
    Command {
        name: "BZPOPMAX",
        syntax: "key [key ...] timeout",
        arity: 2..=MANY,
        summary: "Takes the highest score of the first sorted set that has one, or waits for it: timeout seconds, or for ever with 0.",
        cost: "O(log N)",
        example: "worker> BZPOPMAX urgency 5\n> ZADD urgency 1 mail 9 alarm",
        keys: AllButLast,
        flags: &[Writes, ByKeysAlone],
        handler: Blocking(|server, request| blocking_pop(server, request, Tail)),
    },
    Command {
        name: "BZMPOP",
        syntax: "timeout numkeys key [key ...] MIN|MAX [COUNT count]",
        arity: 4..=MANY,
        summary: "Takes members out of the first of several sorted sets that has any, or waits until one has.",
        cost: "O(1) per key, and O(log N) per member",
        example: "worker> BZMPOP 5 2 urgent delayed MIN COUNT 2\n> ZADD delayed 900 mail 950 sms",
        keys: CountedAt(1),
        flags: &[Writes, ByKeysAlone],
        handler: Blocking(blocking_multi_pop),
    },
];

const ENDS: [&[u8]; 2] = [b"MIN", b"MAX"];

/// Each name, and then its score.
type Popped = Vec<Reply>;

/// What a command that names several keys makes of the one that it popped from, and of what it got.
type Answer = fn(Reply, Popped) -> Vec<Reply>;

fn take(mut set: OpenCollection, end: End, count: usize) -> Result<Popped> {
    let ranks = end.range(0..count.min(set.len()), set.len());
    let mut parts = set.range(ranks.clone(), end).flat_map(|member| [bulk(member.name), value(Some(member.value))]);
    let popped = within_reply_limit(&mut parts)?;
    set.remove_range(ranks.clone())?;
    set.state(|key| Fact::PoppedByScore { key, end, count: ranks.len() });
    Ok(popped)
}

fn pairs(popped: Popped) -> impl Iterator<Item = (Reply, Reply)> {
    let mut parts = popped.into_iter();
    std::iter::from_fn(move || parts.next().zip(parts.next()))
}

fn nested(key: Reply, popped: Popped) -> Vec<Reply> {
    vec![key, Reply::Array(pairs(popped).map(|(name, score)| Reply::Array(vec![name, score])).collect())]
}

fn pop(server: &mut Server, request: &mut Request, end: End) -> Result<Reply> {
    let (key, count) = (request.bytes()?, request.last_count()?);
    let popped = server.edit_collection(key, SortedSet)?.map(|set| take(set, end, count.unwrap_or(1))).transpose()?;
    let popped = popped.unwrap_or_else(|| server.nothing(Reason::NoCollection, Vec::new()));
    Ok(if count.is_some() { Reply::Pairs(pairs(popped).collect()) } else { Reply::Array(popped) })
}

/// Pops from the first key that holds a sorted set.
fn pop_first(server: &mut Server, pop: &MultiPop, answer: Answer) -> Result<Option<Reply>> {
    for key in pop.keys {
        if let Some(set) = server.edit_collection(key, SortedSet)? {
            return Ok(Some(Reply::Array(answer(Reply::bulk(key), take(set, pop.end, pop.count)?))));
        }
    }
    Ok(None)
}

fn pop_or_wait(server: &mut Server, pop: &MultiPop, timeout: &[u8], answer: Answer) -> Result<Outcome> {
    let deadline = deadline(timeout, server.clock.now())?;
    let popped = pop_first(server, pop, answer)?;
    Ok(popped.map_or_else(|| Outcome::Wait(Wait::on(server, pop.keys, Awaited::Member, deadline)), Outcome::Reply))
}

fn blocking_pop(server: &mut Server, request: &mut Request, end: End) -> Result<Outcome> {
    let pop = MultiPop { keys: request.several(request.remaining() - 1)?, end, count: 1 };
    pop_or_wait(server, &pop, request.bytes()?, |key, popped| [key].into_iter().chain(popped).collect())
}

fn multi_pop(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let popped = pop_first(server, &MultiPop::read(request, ENDS)?, nested)?;
    Ok(popped.unwrap_or_else(|| server.nothing(Reason::NoCollection, Reply::NilArray)))
}

fn blocking_multi_pop(server: &mut Server, request: &mut Request) -> Result<Outcome> {
    let timeout = request.bytes()?;
    pop_or_wait(server, &MultiPop::read(request, ENDS)?, timeout, nested)
}
