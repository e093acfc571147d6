//! Unions, intersections and differences of sorted sets. A plain set may stand in for one, with scores of 1.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::algebra::{begin, count_common, filter_first, prefers_lookups, read_limit};
use super::{listing, scores};
use crate::commands::families::prelude::*;
use crate::commands::request::saturate;
use crate::facts::Combination::{self, Difference, Intersection, Union};
use crate::protocol::Shape;
use crate::server::Kind;
use crate::store::Entry;
use crate::store::collection::{Attribute, Collection, Family, Member};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "ZUNION",
        syntax: "numkeys key [key ...] [WEIGHTS weight ...] [AGGREGATE SUM|MIN|MAX|COUNT] [WITHSCORES]",
        arity: 2..=MANY,
        summary: "Lists the members that any of the sorted sets has. Their scores are added up, unless AGGREGATE says otherwise.",
        cost: "O(N log N) in all the sets",
        example: "ZADD monday 7 ada 9 bo\nZADD tuesday 5 ada\nZUNION 2 monday tuesday WITHSCORES",
        keys: CountedAt(0),
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| list(server, request, Union)),
    },
    Command {
        name: "ZUNIONSTORE",
        syntax: "destination numkeys key [key ...] [WEIGHTS weight ...] [AGGREGATE SUM|MIN|MAX|COUNT]",
        arity: 3..=MANY,
        summary: "Stores what ZUNION would list, replacing whatever the destination held.",
        cost: "O(N log N) in all the sets",
        example: "ZADD monday 7 ada 9 bo\nZADD tuesday 5 ada\nZUNIONSTORE week 2 monday tuesday",
        keys: FirstAndCounted,
        flags: &[Grows, ByKeysAlone, StoresResult],
        handler: Plain(|server, request| store(server, request, Union)),
    },
    Command {
        name: "ZINTER",
        syntax: "numkeys key [key ...] [WEIGHTS weight ...] [AGGREGATE SUM|MIN|MAX|COUNT] [WITHSCORES]",
        arity: 2..=MANY,
        summary: "Lists the members that all the sorted sets have. Their scores are added up, unless AGGREGATE says otherwise.",
        cost: "O(N log N) in the smallest set, for each key",
        example: "ZADD monday 7 ada 9 bo\nZADD tuesday 5 ada\nZINTER 2 monday tuesday AGGREGATE MAX WITHSCORES",
        keys: CountedAt(0),
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| list(server, request, Intersection)),
    },
    Command {
        name: "ZINTERSTORE",
        syntax: "destination numkeys key [key ...] [WEIGHTS weight ...] [AGGREGATE SUM|MIN|MAX|COUNT]",
        arity: 3..=MANY,
        summary: "Stores what ZINTER would list, replacing whatever the destination held.",
        cost: "O(N log N) in the smallest set, for each key",
        example: "ZADD monday 7 ada 9 bo\nZADD tuesday 5 ada\nZINTERSTORE both 2 monday tuesday",
        keys: FirstAndCounted,
        flags: &[Grows, ByKeysAlone, StoresResult],
        handler: Plain(|server, request| store(server, request, Intersection)),
    },
    Command {
        name: "ZINTERCARD",
        syntax: "numkeys key [key ...] [LIMIT limit]",
        arity: 2..=MANY,
        summary: "Counts the members that all the sorted sets have, and stops at the limit.",
        cost: "O(N) in the smallest set, for each key",
        example: "ZADD monday 7 ada 9 bo\nZADD tuesday 5 ada\nZINTERCARD 2 monday tuesday",
        keys: CountedAt(0),
        flags: &[ByKeysAlone],
        handler: Plain(count),
    },
    Command {
        name: "ZDIFF",
        syntax: "numkeys key [key ...] [WITHSCORES]",
        arity: 2..=MANY,
        summary: "Lists the members of the first sorted set that none of the others has.",
        cost: "O(N log N) in all the sets",
        example: "ZADD monday 7 ada 9 bo\nZADD tuesday 5 ada\nZDIFF 2 monday tuesday",
        keys: CountedAt(0),
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| list(server, request, Difference)),
    },
    Command {
        name: "ZDIFFSTORE",
        syntax: "destination numkeys key [key ...]",
        arity: 3..=MANY,
        summary: "Stores what ZDIFF would list, replacing whatever the destination held.",
        cost: "O(N log N) in all the sets",
        example: "ZADD monday 7 ada 9 bo\nZADD tuesday 5 ada\nZDIFFSTORE absent 2 monday tuesday",
        keys: FirstAndCounted,
        flags: &[Grows, ByKeysAlone, StoresResult],
        handler: Plain(|server, request| store(server, request, Difference)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Aggregate {
    Sum,
    Min,
    Max,
    /// Of the sets that have the member, each by its weight.
    Count,
}

impl Aggregate {
    /// Adds a member's score in one more set to what the earlier ones came to. NaN, as from inf - inf, counts as 0.
    fn fold(self, earlier: Option<f64>, score: f64, weight: f64, combination: Combination) -> f64 {
        let or_zero = |number: f64| if number.is_nan() { 0.0 } else { number };
        let weighted = if self == Self::Count { weight } else { score * weight };
        let Some(earlier) = earlier else { return or_zero(weighted) };
        let next = if combination == Union { or_zero(weighted) } else { weighted };
        match self {
            Self::Sum | Self::Count => or_zero(earlier + next),
            Self::Min if next < earlier => next,
            Self::Max if next > earlier => next,
            Self::Min | Self::Max => earlier,
        }
    }
}

/// Each name is as a listpack would store it, since a table keeps one such as `7` as text.
type Scores<'a> = FxHashMap<Entry<'a>, f64>;

fn fill(server: &mut Server, empty: Collection, scores: Scores) -> Result<Collection> {
    server.fill(empty, &mut scores.into_iter().map(|(name, score)| Member { name, value: Attribute::Score(score) }))
}

struct Operation {
    combination: Combination,
    sources: Vec<Rc<Collection>>,
    weights: Vec<f64>,
    aggregate: Aggregate,
    has_scores: bool,
}

/// Redis looks the keys up before it reads any option.
fn read_sources(server: &mut Server, request: &mut Request) -> Result<Vec<Rc<Collection>>> {
    let count = request.integer()?;
    if count < 1 {
        let name = request.name.to_ascii_lowercase();
        return Err(format!("ERR at least 1 input key is needed for '{name}' command").into());
    }
    let read = |key: &&[u8]| {
        let is_set = server.keyspace.get(key).is_some_and(|record| record.value.kind() == Kind::Set);
        server.read_collection(key, if is_set { Family::Set } else { Family::SortedSet })
    };
    request.several(saturate(count))?.iter().map(read).collect()
}

impl Operation {
    fn read(server: &mut Server, request: &mut Request, combination: Combination, stores: bool) -> Result<Self> {
        let sources = read_sources(server, request)?;
        let (mut weights, mut aggregate, mut has_scores) = (vec![1.0; sources.len()], Aggregate::Sum, false);
        while let Some(option) = request.keyword() {
            match &option[..] {
                b"WEIGHTS" if combination != Difference => {
                    let parsed = request.several(sources.len())?.iter().map(|weight| scores::parse(weight));
                    weights = parsed.collect::<Option<_>>().ok_or(Error::new("ERR weight value is not a float"))?;
                }
                b"AGGREGATE" if combination != Difference => {
                    aggregate = match request.keyword().as_deref() {
                        Some(b"SUM") => Aggregate::Sum,
                        Some(b"MIN") => Aggregate::Min,
                        Some(b"MAX") => Aggregate::Max,
                        Some(b"COUNT") => Aggregate::Count,
                        _ => return Err(Error::SYNTAX),
                    }
                }
                b"WITHSCORES" if !stores => has_scores = true,
                _ => return Err(Error::SYNTAX),
            }
        }
        // Redis goes from the smallest set to the largest, which decides how a sum is rounded.
        let mut weighted: Vec<_> = sources.into_iter().zip(weights).collect();
        if combination != Difference {
            weighted.sort_by_key(|(source, _)| source.len());
        }
        let (sources, weights): (Vec<_>, _) = weighted.into_iter().unzip();
        begin(server, combination, &sources)?;
        Ok(Self { combination, sources, weights, aggregate, has_scores })
    }

    fn scores(&self) -> Scores<'_> {
        let Self { combination, ref sources, aggregate, .. } = *self;
        let weighted = || sources.iter().zip(self.weights.iter().copied());
        let mut scores = FxHashMap::default();
        match combination {
            Union => {
                for (source, weight) in weighted() {
                    for Member { name, value } in source.members() {
                        let fold = |earlier| aggregate.fold(earlier, value.score(), weight, combination);
                        scores
                            .entry(name.as_stored())
                            .and_modify(|score| *score = fold(Some(*score)))
                            .or_insert(fold(None));
                    }
                }
            }
            Intersection => {
                for name in sources[0].members().map(|member| member.name.as_stored()) {
                    let score = weighted().try_fold(None, |earlier, (source, weight)| {
                        let value = name.with_bytes(|name| source.get(name))?;
                        Some(Some(aggregate.fold(earlier, value.score(), weight, combination)))
                    });
                    scores.extend(score.flatten().map(|score| (name, score)));
                }
            }
            Difference => {
                let (looked_up, removed) = sources.split_at(if prefers_lookups(sources) { sources.len() } else { 1 });
                scores.extend(
                    filter_first(looked_up, false).map(|member| (member.name.as_stored(), member.value.score())),
                );
                for member in removed.iter().flat_map(|source| source.members()) {
                    scores.remove(&member.name.as_stored());
                }
            }
        }
        scores
    }
}

fn list(server: &mut Server, request: &mut Request, combination: Combination) -> Result<Reply> {
    let operation = Operation::read(server, request, combination, false)?;
    // A listpack would drop the sign of a zero.
    let result = fill(server, Collection::table(Family::SortedSet), operation.scores())?;
    listing(&mut result.members(), if operation.has_scores { Shape::Scored } else { Shape::Array })
}

fn store(server: &mut Server, request: &mut Request, combination: Combination) -> Result<Reply> {
    let destination = request.bytes()?;
    let operation = Operation::read(server, request, combination, true)?;
    let scores = operation.scores();
    let empty = Collection::with_room_for(Family::SortedSet, &mut scores.keys().copied(), &server.config.collections);
    let result = fill(server, empty, scores)?;
    Ok(server.store_collection(destination, result).into())
}

fn count(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let sources = read_sources(server, request)?;
    count_common(server, sources, read_limit(request)?)
}
