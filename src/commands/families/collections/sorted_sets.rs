//! The members of sorted sets, by name. Queues keep delayed and running jobs in them, with a time as the score.

use super::{length, look_up, look_up_each, random, read_for_lookup, remove, scan, score, scores, value};
use crate::commands::families::prelude::*;
use crate::commands::request::keyword;
use crate::store::End::{self, Head, Tail};
use crate::store::collection::Attribute;
use crate::store::collection::Family::SortedSet;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "ZADD",
        syntax: "key [NX|XX] [GT|LT] [CH] [INCR] score member [score member ...]",
        arity: 3..=MANY,
        summary: "Gives members their scores, and tells how many are new. NX only adds, XX only updates, GT only raises, and LT only lowers.",
        cost: "O(log N) per member",
        example: "ZADD delayed 950 sms 900 mail\nZRANGE delayed 0 -1 WITHSCORES",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(|server, request| add(server, request, false)),
    },
    Command {
        name: "ZINCRBY",
        syntax: "key increment member",
        arity: 3..=3,
        summary: "Adds a number to a member's score. A missing member starts at 0.",
        cost: "O(log N)",
        example: "ZADD delayed 900 mail\nZINCRBY delayed 60 mail",
        keys: First,
        flags: &[Grows, ByKeysAlone],
        handler: Plain(|server, request| add(server, request, true)),
    },
    Command {
        name: "ZREM",
        syntax: "key member [member ...]",
        arity: 2..=MANY,
        summary: "Removes members, and tells how many existed. The key goes with its last member.",
        cost: "O(log N) per member",
        example: "ZADD delayed 900 mail 950 sms\nZREM delayed mail",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(|server, request| remove(server, request, SortedSet)),
    },
    Command {
        name: "ZCARD",
        syntax: "key",
        arity: 1..=1,
        summary: "Tells how many members a sorted set has.",
        cost: "O(1)",
        example: "ZADD delayed 900 mail 950 sms\nZCARD delayed",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| length(server, request, SortedSet)),
    },
    Command {
        name: "ZSCORE",
        syntax: "key member",
        arity: 2..=2,
        summary: "Reads a member's score.",
        cost: "O(1)",
        example: "ZADD delayed 900 mail\nZSCORE delayed mail",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| look_up(server, request, SortedSet, value)),
    },
    Command {
        name: "ZMSCORE",
        syntax: "key member [member ...]",
        arity: 2..=MANY,
        summary: "Reads the scores of several members. A missing one gives nil.",
        cost: "O(1) per member",
        example: "ZADD delayed 900 mail\nZMSCORE delayed mail sms",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| look_up_each(server, request, SortedSet, value)),
    },
    Command {
        name: "ZRANK",
        syntax: "key member [WITHSCORE]",
        arity: 2..=MANY,
        summary: "Tells a member's place, from 0 at the lowest score.",
        cost: "O(log N)",
        example: "ZADD delayed 900 mail 950 sms\nZRANK delayed sms",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| rank(server, request, Head)),
    },
    Command {
        name: "ZREVRANK",
        syntax: "key member [WITHSCORE]",
        arity: 2..=MANY,
        summary: "Tells a member's place, from 0 at the highest score.",
        cost: "O(log N)",
        example: "ZADD points 7 ada 9 bo\nZREVRANK points bo",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| rank(server, request, Tail)),
    },
    Command {
        name: "ZRANDMEMBER",
        syntax: "key [count [WITHSCORES]]",
        arity: 1..=MANY,
        summary: "Picks members at random. With a negative count, one may come more than once.",
        cost: "O(1) per member picked",
        example: "ZADD points 7 ada 9 bo\nZRANDMEMBER points",
        keys: First,
        flags: &[Unrepeatable],
        handler: Plain(|server, request| random::pick(server, request, SortedSet)),
    },
    Command {
        name: "ZSCAN",
        syntax: "key cursor [MATCH pattern] [COUNT count]",
        arity: 2..=MANY,
        summary: "Lists members with their scores a few at a time, as SCAN does keys. A small sorted set comes all at once.",
        cost: "O(1) per call, O(N) in all",
        example: "ZADD points 7 ada 9 bo\nZSCAN points 0",
        keys: First,
        flags: &[Unrepeatable],
        handler: Plain(|server, request| scan(server, request, SortedSet)),
    },
];

#[derive(Default)]
struct AddOptions {
    only_new: bool,
    only_existing: bool,
    only_greater: bool,
    only_less: bool,
    counts_changed: bool,
    increments: bool,
}

impl AddOptions {
    /// Leaves whole pairs of a score and a member. Redis reads these options for ZINCRBY too.
    fn read(request: &mut Request, increments: bool) -> Result<Self> {
        let mut options = Self { increments, ..Self::default() };
        while let Some(word) = request.peek().filter(|word| word.first().is_some_and(u8::is_ascii_alphabetic)) {
            *match &keyword(word)[..] {
                b"NX" => &mut options.only_new,
                b"XX" => &mut options.only_existing,
                b"GT" => &mut options.only_greater,
                b"LT" => &mut options.only_less,
                b"CH" => &mut options.counts_changed,
                b"INCR" => &mut options.increments,
                _ => break,
            } = true;
            request.optional();
        }
        let rivals = u8::from(options.only_new) + u8::from(options.only_greater) + u8::from(options.only_less);
        Err(match request.remaining() {
            words if words == 0 || words % 2 == 1 => Error::SYNTAX,
            _ if options.only_new && options.only_existing => {
                Error::new("ERR XX and NX options at the same time are not compatible")
            }
            _ if rivals > 1 => Error::new("ERR GT, LT, and/or NX options at the same time are not compatible"),
            3.. if options.increments => Error::new("ERR INCR option supports a single increment-element pair"),
            _ => return Ok(options),
        })
    }

    /// The score that a member is to have, unless an option rules it out.
    fn new_score(&self, old: Option<f64>, given: f64) -> Result<Option<f64>> {
        let Some(old) = old else { return Ok((!self.only_existing).then_some(given)) };
        match if self.increments { old + given } else { given } {
            _ if self.only_new => Ok(None),
            new if new.is_nan() => Err(Error::new("ERR resulting score is not a number (NaN)")),
            new => Ok((!(self.only_greater && new <= old || self.only_less && new >= old)).then_some(new)),
        }
    }
}

fn add(server: &mut Server, request: &mut Request, increments: bool) -> Result<Reply> {
    let (key, options) = (request.bytes()?, AddOptions::read(request, increments)?);
    let pairs = request.rest().chunks(2).map(|pair| scores::parse(pair[0]).map(|score| (score, pair[1])));
    let pairs = pairs.collect::<Option<Vec<_>>>().ok_or(Error::NOT_A_FLOAT)?;
    let (mut counted, mut latest) = (0_usize, None);
    if options.only_existing && !server.keyspace.contains(key) {
        server.nothing(Reason::NoCollection, ());
    } else {
        let mut set = server.edit_or_create_collection(key, SortedSet, pairs[0].1, pairs.len())?;
        set.prepare_for(pairs.len())?;
        for (given, name) in pairs {
            let old = set.get(name).map(Attribute::score);
            latest = options.new_score(old, given)?;
            if let Some(new) = latest.filter(|&new| Some(new) != old) {
                counted += usize::from(set.put(name, Attribute::Score(new)) || options.counts_changed);
            }
        }
        set.unless_changed(Reason::ScoresUnchanged);
    }
    Ok(if options.increments { latest.map_or(Reply::Nil, score) } else { counted.into() })
}

fn rank(server: &mut Server, request: &mut Request, from: End) -> Result<Reply> {
    let (key, name) = (request.bytes()?, request.bytes()?);
    if request.remaining() > 1 {
        return Err(request.wrong_arity());
    }
    let has_score = request.last_option(b"WITHSCORE")?;
    let set = read_for_lookup(server, key, SortedSet, &[name])?;
    Ok(match (set.index_of(name).map(|index| from.index(index, set.len()).into()), has_score) {
        (Some(rank), true) => Reply::Array(vec![rank, value(set.get(name))]),
        (None, true) => Reply::NilArray,
        (rank, false) => rank.unwrap_or(Reply::Nil),
    })
}
