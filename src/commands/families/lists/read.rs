//! Reading and searching.

use std::ops::{ControlFlow, Range};

use smallvec::SmallVec;

use super::{collect, resolve_index, resolve_range};
use crate::commands::families::prelude::*;
use crate::commands::request::{NEGATABLE, saturate};
use crate::server::{KeyUse, OpenList};
use crate::store::{End, Needle};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "LLEN",
        syntax: "key",
        arity: 1..=1,
        summary: "Tells how many elements a list has. A missing key has none.",
        cost: "O(1): the count is stored",
        example: "RPUSH queue a b c\nLLEN queue",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(length),
    },
    Command {
        name: "LINDEX",
        syntax: "key index",
        arity: 2..=2,
        summary: "Reads one element. 0 is the head, and -1 the tail.",
        cost: "O(N) in the distance from the nearer end",
        example: "RPUSH queue a b c\nLINDEX queue -1",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(index),
    },
    Command {
        name: "LRANGE",
        syntax: "key start stop",
        arity: 3..=3,
        summary: "Reads the elements from start to stop, both included. 0 -1 is the whole list.",
        cost: "O(N) in the distance from the nearer end, plus the elements read",
        example: "RPUSH queue a b c d\nLRANGE queue 1 -2",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(range),
    },
    Command {
        name: "LPOS",
        syntax: "key element [RANK rank] [COUNT num-matches] [MAXLEN len]",
        arity: 2..=MANY,
        summary: "Finds an element's index. RANK skips matches, from the tail if negative; MAXLEN bounds the search.",
        cost: "O(N) in the elements compared",
        example: "RPUSH queue a b a c\nLPOS queue a RANK -1\nLPOS queue a COUNT 0",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(position),
    },
];

/// Reads a list, or states that there is none.
#[inline]
fn read<T: Default>(server: &mut Server, key: &[u8], read: impl FnOnce(OpenList) -> Result<T>) -> Result<T> {
    let found = server.read_list(key)?.map(read);
    found.unwrap_or_else(|| Ok(server.nothing(Reason::NoList, T::default())))
}

fn length(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let length = read(server, request.bytes()?, |mut list| {
        list.state(|key, _| Fact::Counted { key });
        Ok(list.length())
    });
    length.map(Reply::from)
}

fn index(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let element = read(server, request.bytes()?, |mut list| {
        let (index, mut element) = (resolve_index(request.integer()?, list.length()), None);
        state_read(&mut list, index.map_or(0..0, |index| index..index + 1));
        if let Some(index) = index {
            list.walk(index, End::Tail, |entry| {
                element = Some(entry.to_vec());
                ControlFlow::Break(())
            });
        }
        Ok(element)
    });
    element.map(Reply::from)
}

fn range(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, start, stop) = (request.bytes()?, request.integer()?, request.integer()?);
    let elements = read(server, key, |mut list| {
        let range = resolve_range(start, stop, list.length());
        let elements = collect(&mut list, range.clone(), End::Head)?;
        state_read(&mut list, range);
        if (start, stop) == (0, -1) {
            list.note_use(|length| KeyUse::ReadWhole { length });
        }
        Ok(elements)
    });
    elements.map(Reply::Elements)
}

#[inline]
fn state_read(list: &mut OpenList, range: Range<usize>) {
    if range.is_empty() {
        return list.state(|_, _| Fact::Nothing { reason: Reason::NoSuchIndex });
    }
    list.state_way_to(range.start);
    list.state(|key, _| Fact::Read { key, start: range.start, count: range.len() });
}

fn position(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, needle) = (request.bytes()?, Needle::new(request.bytes()?));
    let search = Search::read(request)?;
    let found = read(server, key, |list| Ok(search.run(list.searchable()?, needle)))?;
    let mut found = found.iter().map(|&index| Reply::from(index));
    Ok(if search.count.is_some() { Reply::Array(found.collect()) } else { found.next().unwrap_or(Reply::Nil) })
}

struct Search {
    rank: i64,
    count: Option<usize>,
    max_length: usize,
}

impl Search {
    const RANK_IS_ZERO: Error = Error::new(
        "ERR RANK can't be zero: use 1 to start from the first match, 2 from the second ... or use negative to start \
         from the end of the list",
    );

    fn read(request: &mut Request) -> Result<Self> {
        let unlimited_if_zero = |limit| if limit == 0 { usize::MAX } else { limit };
        let mut search = Self { rank: 1, count: None, max_length: usize::MAX };
        while let Some(option) = request.keyword() {
            match &option[..] {
                b"RANK" => search.rank = request.integer_in(NEGATABLE)?,
                b"COUNT" => search.count = Some(unlimited_if_zero(request.count(0, "ERR COUNT can't be negative")?)),
                b"MAXLEN" => search.max_length = unlimited_if_zero(request.count(0, "ERR MAXLEN can't be negative")?),
                _ => return Err(Error::SYNTAX),
            }
            if search.rank == 0 {
                return Err(Self::RANK_IS_ZERO);
            }
        }
        Ok(search)
    }

    fn run(&self, mut list: OpenList, needle: Needle) -> SmallVec<[usize; 2]> {
        let (from, length) = (if self.rank > 0 { End::Head } else { End::Tail }, list.length());
        let (mut found, mut compared, mut matches) = (SmallVec::new(), 0, 0);
        list.walk(from.index(0, length), from.opposite(), |entry| {
            if compared == self.max_length {
                return ControlFlow::Break(());
            }
            compared += 1;
            if needle.matches(entry) {
                matches += 1;
                if matches >= saturate(self.rank) {
                    found.push(from.index(compared - 1, length));
                }
                if found.len() == self.count.unwrap_or(1) {
                    return ControlFlow::Break(());
                }
            }
            ControlFlow::Continue(())
        });
        list.state(|key, _| Fact::Searched { key, from, compared, matches });
        found
    }
}
