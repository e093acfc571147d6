//! Pushing and popping.

use super::collect;
use crate::commands::blocking::{Outcome, Wait, deadline};
use crate::commands::families::prelude::*;
use crate::commands::request::LEFT_OR_RIGHT;
use crate::facts::Run;
use crate::server::{KeyUse, OpenList};
use crate::store::End::{self, Head, Tail};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "LPUSH",
        syntax: "key element [element ...]",
        arity: 2..=MANY,
        summary: "Adds elements at the head, one by one, so the last one ends up first. Creates the list if need be.",
        cost: "O(1) per element",
        example: "LPUSH feed a b c\nLRANGE feed 0 -1",
        keys: First,
        flags: &[Grows, ByKeysAlone, TellsLength, StoresText, SendsJobs],
        handler: Plain(|server, request| push(server, request, Head)),
    },
    Command {
        name: "RPUSH",
        syntax: "key element [element ...]",
        arity: 2..=MANY,
        summary: "Adds elements at the tail, in the order given. Creates the list if need be.",
        cost: "O(1) per element",
        example: "RPUSH queue a b c\nLRANGE queue 0 -1",
        keys: First,
        flags: &[Grows, ByKeysAlone, TellsLength, StoresText, SendsJobs],
        handler: Plain(|server, request| push(server, request, Tail)),
    },
    Command {
        name: "LPUSHX",
        syntax: "key element [element ...]",
        arity: 2..=MANY,
        summary: "Adds elements at the head, but only to a list that exists.",
        cost: "O(1) per element",
        example: "LPUSHX feed a\nLPUSH feed b\nLPUSHX feed c",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(|server, request| push_if_present(server, request, Head)),
    },
    Command {
        name: "RPUSHX",
        syntax: "key element [element ...]",
        arity: 2..=MANY,
        summary: "Adds elements at the tail, but only to a list that exists.",
        cost: "O(1) per element",
        example: "RPUSHX queue a\nRPUSH queue b\nRPUSHX queue c",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(|server, request| push_if_present(server, request, Tail)),
    },
    Command {
        name: "LPOP",
        syntax: "key [count]",
        arity: 1..=MANY,
        summary: "Takes elements off the head. The key goes with its last element.",
        cost: "O(1) per element",
        example: "RPUSH queue a b c\nLPOP queue\nLPOP queue 2",
        keys: First,
        flags: &[Writes, ByKeysAlone, TakesJobs],
        handler: Plain(|server, request| pop(server, request, Head)),
    },
    Command {
        name: "RPOP",
        syntax: "key [count]",
        arity: 1..=MANY,
        summary: "Takes elements off the tail. The key goes with its last element.",
        cost: "O(1) per element",
        example: "RPUSH queue a b c\nRPOP queue\nRPOP queue 2",
        keys: First,
        flags: &[Writes, ByKeysAlone, TakesJobs],
        handler: Plain(|server, request| pop(server, request, Tail)),
    },
    Command {
        name: "LMPOP",
        syntax: "numkeys key [key ...] LEFT|RIGHT [COUNT count]",
        arity: 3..=MANY,
        summary: "Takes elements off the first of several lists that has any.",
        cost: "O(1) per key and per element",
        example: "RPUSH queue a b c\nLMPOP 2 urgent queue LEFT COUNT 2",
        keys: CountedAt(0),
        flags: &[Writes, ByKeysAlone, TakesJobs],
        handler: Plain(multi_pop),
    },
    Command {
        name: "BLPOP",
        syntax: "key [key ...] timeout",
        arity: 2..=MANY,
        summary: "Takes the head of the first list that has one, or waits for it: timeout seconds, or for ever with 0.",
        cost: "O(1) per key",
        example: "worker> BLPOP inbox 5\n> RPUSH inbox hello",
        keys: AllButLast,
        flags: &[Writes, ByKeysAlone, TakesJobs],
        handler: Blocking(|server, request| blocking_pop(server, request, Head)),
    },
    Command {
        name: "BRPOP",
        syntax: "key [key ...] timeout",
        arity: 2..=MANY,
        summary: "Takes the tail of the first list that has one, or waits for it: timeout seconds, or for ever with 0.",
        cost: "O(1) per key",
        example: "worker> BRPOP inbox 5\n> LPUSH inbox hello",
        keys: AllButLast,
        flags: &[Writes, ByKeysAlone, TakesJobs],
        handler: Blocking(|server, request| blocking_pop(server, request, Tail)),
    },
    Command {
        name: "BLMPOP",
        syntax: "timeout numkeys key [key ...] LEFT|RIGHT [COUNT count]",
        arity: 4..=MANY,
        summary: "Takes elements off the first of several lists that has any, or waits until one has.",
        cost: "O(1) per key and per element",
        example: "worker> BLMPOP 5 2 urgent inbox LEFT COUNT 2\n> RPUSH inbox a b c",
        keys: CountedAt(1),
        flags: &[Writes, ByKeysAlone, TakesJobs],
        handler: Blocking(blocking_multi_pop),
    },
];

fn push(server: &mut Server, request: &mut Request, end: End) -> Result<Reply> {
    Ok(push_onto(server.edit_or_create_list(request.bytes()?)?, end, request.rest()))
}

fn push_if_present(server: &mut Server, request: &mut Request, end: End) -> Result<Reply> {
    let length = server.edit_list(request.bytes()?)?.map(|list| push_onto(list, end, request.rest()));
    Ok(length.unwrap_or_else(|| server.nothing(Reason::NoListToPushTo, Reply::Integer(0))))
}

#[inline]
fn push_onto(mut list: OpenList, end: End, values: &[&[u8]]) -> Reply {
    list.state(|key, list| Fact::Pushed {
        key,
        end,
        elements: Run::of(values.iter().copied()),
        is_new: list.is_empty(),
    });
    list.note_added(end, values.len());
    list.push(end, values);
    list.length().into()
}

fn pop(server: &mut Server, request: &mut Request, end: End) -> Result<Reply> {
    let key = request.bytes()?;
    if request.remaining() > 1 {
        return Err(request.wrong_arity());
    }
    let (popped, nil) = match request.last_count()? {
        None => (server.edit_list(key)?.map(|list| pop_one(list, end)), Reply::Nil),
        Some(count) => (server.edit_list(key)?.map(|list| pop_run(list, end, count)).transpose()?, Reply::NilArray),
    };
    Ok(popped.unwrap_or_else(|| server.nothing(Reason::NoListToPop, nil)))
}

#[inline]
fn pop_one(mut list: OpenList, end: End) -> Reply {
    let value = list.pop(end);
    list.state(|key, _| Fact::Popped { key, end, elements: Run::copies(1, &value) });
    list.note_use(|left| KeyUse::popped(left + 1, end, 1, &value));
    Reply::Bulk(value)
}

/// Redis reads the whole run first, then cuts it off in one piece.
fn pop_run(mut list: OpenList, end: End, count: usize) -> Result<Reply> {
    let (length, count) = (list.length(), count.min(list.length()));
    let range = if end == Head { 0..count } else { length - count..length };
    let elements = collect(&mut list, range.clone(), end)?;
    if count > 0 {
        list.remove_range(range);
        list.state(|key, _| Fact::Popped { key, end, elements: Run::of(elements.iter()) });
        list.note_use(|_| KeyUse::popped(length, end, count, elements.iter().last().unwrap_or_default()));
    } else {
        list.state(|_, _| Fact::Nothing { reason: Reason::ZeroCount });
    }
    Ok(Reply::Elements(elements))
}

/// Pops from the first key that holds a list, and replies with that key and what `take` took.
fn pop_first(server: &mut Server, keys: &[&[u8]], take: &dyn Fn(OpenList) -> Result<Reply>) -> Result<Option<Reply>> {
    for key in keys {
        if let Some(list) = server.edit_list(key)? {
            return Ok(Some(Reply::Array(vec![Reply::bulk(key), take(list)?])));
        }
    }
    Ok(None)
}

fn blocking_pop(server: &mut Server, request: &mut Request, end: End) -> Result<Outcome> {
    let keys = request.several(request.remaining() - 1)?;
    let deadline = deadline(request.bytes()?, server.clock.now())?;
    let popped = pop_first(server, keys, &|list| Ok(pop_one(list, end)))?;
    Ok(popped.map_or_else(|| Wait::for_list(server, keys, deadline, Reply::NilArray), Outcome::Reply))
}

fn multi_pop(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let popped = MultiPop::read(request, LEFT_OR_RIGHT)?.attempt(server)?;
    Ok(popped.unwrap_or_else(|| server.nothing(Reason::NoListToPop, Reply::NilArray)))
}

fn blocking_multi_pop(server: &mut Server, request: &mut Request) -> Result<Outcome> {
    let timeout = request.bytes()?;
    let pop = MultiPop::read(request, LEFT_OR_RIGHT)?;
    let deadline = deadline(timeout, server.clock.now())?;
    Ok(pop.attempt(server)?.map_or_else(|| Wait::for_list(server, pop.keys, deadline, Reply::NilArray), Outcome::Reply))
}

/// The arguments of LMPOP, and of ZMPOP, which has other words for its `ends`.
pub struct MultiPop<'a> {
    pub keys: &'a [&'a [u8]],
    pub end: End,
    pub count: usize,
}

impl<'a> MultiPop<'a> {
    pub fn read(request: &mut Request<'a>, ends: [&[u8]; 2]) -> Result<Self> {
        let key_count = request.count(1, "ERR numkeys should be greater than 0")?;
        let (keys, end) = (request.several(key_count)?, request.end_among(ends)?);
        let count = match request.keyword().as_deref() {
            None => 1,
            Some(b"COUNT") => request.count(1, "ERR count should be greater than 0")?,
            Some(_) => return Err(Error::SYNTAX),
        };
        request.finish()?;
        Ok(Self { keys, end, count })
    }

    fn attempt(&self, server: &mut Server) -> Result<Option<Reply>> {
        pop_first(server, self.keys, &|list| pop_run(list, self.end, self.count))
    }
}
