//! Ranges of a sorted set: by rank, by score, or by name among members of one score.

use std::ops::Range;

use super::scores::Interval;
use super::{listing, read};
use crate::commands::families::lists::resolve_range;
use crate::commands::families::prelude::*;
use crate::commands::request::saturate;
use crate::protocol::Shape;
use crate::store::End::{self, Head, Tail};
use crate::store::collection::Collection;
use crate::store::collection::Family::SortedSet;
use crate::text::parse_integer;
use By::{Name, Rank, Score};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "ZRANGE",
        syntax: "key start stop [BYSCORE|BYLEX] [REV] [LIMIT offset count] [WITHSCORES]",
        arity: 3..=MANY,
        summary: "Lists members from the lowest score up, or down with REV. start and stop are ranks, or scores with BYSCORE, where ( leaves the bound itself out.",
        cost: "O(log N), plus O(1) per member listed",
        example: "ZADD delayed 900 mail 950 sms\nZRANGE delayed -inf 920 BYSCORE",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| list(server, request, None)),
    },
    Command {
        name: "ZRANGESTORE",
        syntax: "dst src min max [BYSCORE|BYLEX] [REV] [LIMIT offset count]",
        arity: 4..=MANY,
        summary: "Stores what ZRANGE would list, replacing whatever the destination held.",
        cost: "O(log N) per member stored",
        example: "ZADD points 7 ada 9 bo 4 cy\nZRANGESTORE best points 0 1 REV",
        keys: FirstTwo,
        flags: &[Grows, ByKeysAlone, StoresResult],
        handler: Plain(store),
    },
    Command {
        name: "ZREVRANGE",
        syntax: "key start stop [WITHSCORES]",
        arity: 3..=MANY,
        summary: "The older form of ZRANGE with REV.",
        cost: "O(log N), plus O(1) per member listed",
        example: "ZADD points 7 ada 9 bo\nZREVRANGE points 0 -1",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| list(server, request, Some((Rank, Tail)))),
    },
    Command {
        name: "ZRANGEBYSCORE",
        syntax: "key min max [WITHSCORES] [LIMIT offset count]",
        arity: 3..=MANY,
        summary: "The older form of ZRANGE with BYSCORE.",
        cost: "O(log N), plus O(1) per member listed",
        example: "ZADD delayed 900 mail 950 sms\nZRANGEBYSCORE delayed -inf 920",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| list(server, request, Some((Score, Head)))),
    },
    Command {
        name: "ZREVRANGEBYSCORE",
        syntax: "key max min [WITHSCORES] [LIMIT offset count]",
        arity: 3..=MANY,
        summary: "The older form of ZRANGE with BYSCORE and REV.",
        cost: "O(log N), plus O(1) per member listed",
        example: "ZADD points 7 ada 9 bo\nZREVRANGEBYSCORE points +inf (7",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| list(server, request, Some((Score, Tail)))),
    },
    Command {
        name: "ZRANGEBYLEX",
        syntax: "key min max [LIMIT offset count]",
        arity: 3..=MANY,
        summary: "Lists members between two names, where all have one score. A bound is [name, (name to leave it out, - or +.",
        cost: "O(log N), plus O(1) per member listed",
        example: "ZADD names 0 ada 0 bo 0 cy\nZRANGEBYLEX names [b +",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| list(server, request, Some((Name, Head)))),
    },
    Command {
        name: "ZREVRANGEBYLEX",
        syntax: "key max min [LIMIT offset count]",
        arity: 3..=MANY,
        summary: "ZRANGEBYLEX, from the last name down.",
        cost: "O(log N), plus O(1) per member listed",
        example: "ZADD names 0 ada 0 bo 0 cy\nZREVRANGEBYLEX names (cy -",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| list(server, request, Some((Name, Tail)))),
    },
    Command {
        name: "ZCOUNT",
        syntax: "key min max",
        arity: 3..=3,
        summary: "Counts the members between two scores.",
        cost: "O(log N)",
        example: "ZADD delayed 900 mail 950 sms\nZCOUNT delayed -inf 920",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| count(server, request, Score)),
    },
    Command {
        name: "ZLEXCOUNT",
        syntax: "key min max",
        arity: 3..=3,
        summary: "Counts the members between two names, where all have one score.",
        cost: "O(log N)",
        example: "ZADD names 0 ada 0 bo 0 cy\nZLEXCOUNT names [b +",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| count(server, request, Name)),
    },
    Command {
        name: "ZREMRANGEBYRANK",
        syntax: "key start stop",
        arity: 3..=3,
        summary: "Removes the members between two ranks.",
        cost: "O(log N) per member removed",
        example: "ZADD points 7 ada 9 bo 4 cy\nZREMRANGEBYRANK points 0 -3",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(|server, request| remove(server, request, Rank)),
    },
    Command {
        name: "ZREMRANGEBYSCORE",
        syntax: "key min max",
        arity: 3..=3,
        summary: "Removes the members between two scores.",
        cost: "O(log N) per member removed",
        example: "ZADD delayed 900 mail 950 sms\nZREMRANGEBYSCORE delayed -inf 920",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(|server, request| remove(server, request, Score)),
    },
    Command {
        name: "ZREMRANGEBYLEX",
        syntax: "key min max",
        arity: 3..=3,
        summary: "Removes the members between two names, where all have one score.",
        cost: "O(log N) per member removed",
        example: "ZADD names 0 ada 0 bo 0 cy\nZREMRANGEBYLEX names - (bo",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(|server, request| remove(server, request, Name)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum By {
    Rank,
    Score,
    Name,
}

enum Bounds<'a> {
    Ranks(i64, i64),
    Interval(Interval<'a>),
}

struct Query<'a> {
    bounds: Bounds<'a>,
    from: End,
    /// An offset and a count.
    limit: (i64, i64),
    has_scores: bool,
}

impl<'a> Query<'a> {
    const NO_LIMIT: (i64, i64) = (0, -1);

    /// `fixed` is what the name of an older command says, which its options then cannot.
    fn read(request: &mut Request<'a>, fixed: Option<(By, End)>, may_have_scores: bool) -> Result<Self> {
        let (first, second) = (request.bytes()?, request.bytes()?);
        let ((mut by, mut from), mut limit, mut has_scores) = (fixed.unzip(), Self::NO_LIMIT, false);
        while let Some(option) = request.keyword() {
            match &option[..] {
                b"WITHSCORES" if may_have_scores => has_scores = true,
                b"LIMIT" if request.remaining() >= 2 => limit = (request.integer()?, request.integer()?),
                b"REV" if from.is_none() => from = Some(Tail),
                b"BYSCORE" if by.is_none() => by = Some(Score),
                b"BYLEX" if by.is_none() => by = Some(Name),
                _ => return Err(Error::SYNTAX),
            }
        }
        let from = from.unwrap_or(Head);
        let (min, max) = if from == Head { (first, second) } else { (second, first) };
        let rank = |text| parse_integer(text).ok_or(Error::NOT_AN_INTEGER);
        let bounds = match by.unwrap_or(Rank) {
            Rank if limit.1 != -1 => {
                let text = "ERR syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX";
                return Err(Error::new(text));
            }
            Name if has_scores => {
                return Err(Error::new("ERR syntax error, WITHSCORES not supported in combination with BYLEX"));
            }
            Rank => Bounds::Ranks(rank(first)?, rank(second)?),
            Score => Bounds::Interval(Interval::of_scores(min, max)?),
            Name => Bounds::Interval(Interval::of_names(min, max)?),
        };
        Ok(Self { bounds, from, limit, has_scores })
    }

    fn ranks(&self, set: &Collection) -> Range<usize> {
        match (&self.bounds, self.limit) {
            (&Bounds::Ranks(start, stop), _) => self.from.range(resolve_range(start, stop, set.len()), set.len()),
            (Bounds::Interval(_), (..0, _)) => 0..0,
            (Bounds::Interval(interval), (offset, count)) => {
                interval.ranks(set, self.from, saturate(offset), if count < 0 { usize::MAX } else { saturate(count) })
            }
        }
    }
}

fn list(server: &mut Server, request: &mut Request, fixed: Option<(By, End)>) -> Result<Reply> {
    let (key, query) = (request.bytes()?, Query::read(request, fixed, true)?);
    let set =
        read(server, key, SortedSet, &|set| Fact::MembersRead { key: key.into(), count: query.ranks(set).len() })?;
    let ranks = query.ranks(&set);
    server.record_read(key, SortedSet, ranks.clone());
    let mut members = set.range(ranks, query.from);
    if query.has_scores { listing(&mut members, Shape::Scored) } else { listing(&mut members.unparsed(), Shape::Array) }
}

fn store(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (destination, key, query) = (request.bytes()?, request.bytes()?, Query::read(request, None, false)?);
    let set = server.read_collection(key, SortedSet)?;
    let (ranks, mut result) = (query.ranks(&set), Collection::listpack(SortedSet));
    // Only for ranks does Redis know the length ahead. It matters since a listpack drops the sign of a zero.
    if let Bounds::Ranks(..) = query.bounds {
        result.prepare_for(ranks.len(), &server.config.collections);
    }
    let result = server.fill(result, &mut set.range(ranks, query.from))?;
    Ok(server.store_collection(destination, result).into())
}

fn count(server: &mut Server, request: &mut Request, by: By) -> Result<Reply> {
    let (key, query) = (request.bytes()?, Query::read(request, Some((by, Head)), false)?);
    let set =
        read(server, key, SortedSet, &|set| Fact::RangeCounted { key: key.into(), count: query.ranks(set).len() })?;
    Ok(query.ranks(&set).len().into())
}

fn remove(server: &mut Server, request: &mut Request, by: By) -> Result<Reply> {
    let (key, query) = (request.bytes()?, Query::read(request, Some((by, Head)), false)?);
    let removed = server.edit_collection(key, SortedSet)?.map(|mut set| {
        let ranks = query.ranks(&set);
        set.remove_range(ranks.clone())?;
        set.unless_changed(Reason::NoSuchMember);
        Ok(ranks.len())
    });
    removed.unwrap_or_else(|| Ok(server.nothing(Reason::NoCollection, 0))).map(Reply::from)
}
