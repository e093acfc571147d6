//! SORT, with its patterns that look up weights and results in other keys.

use std::cell::Cell;
use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

use super::collections::elements;
use super::lists::collect;
use super::prelude::*;
use crate::commands::long_double::LongDouble;
use crate::protocol::Shape;
use crate::server::{Kind, Value};
use crate::store::collection::{ConversionCause, Family};
use crate::store::{Cost, End, List, compare};
use crate::text::parse_integer;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "SORT",
        syntax: "key [BY pattern] [LIMIT offset count] [GET pattern ...] [ASC|DESC] [ALPHA] [STORE destination]",
        arity: 1..=MANY,
        summary: "Gives the elements of a list, a set or a sorted set in order, as numbers unless ALPHA is given. STORE puts them in a key instead.",
        cost: "O(N log N)",
        example: "RPUSH laps 30 7 100\nSORT laps DESC LIMIT 0 2",
        keys: FirstAndStored,
        flags: &[Grows],
        handler: Plain(|server, request| Sort::read(request, true)?.run(server)),
    },
    Command {
        name: "SORT_RO",
        syntax: "key [BY pattern] [LIMIT offset count] [GET pattern ...] [ASC|DESC] [ALPHA]",
        arity: 1..=MANY,
        summary: "SORT without STORE.",
        cost: "O(N log N)",
        example: "RPUSH names eve al bo\nSORT_RO names ALPHA",
        keys: First,
        flags: &[],
        handler: Plain(|server, request| Sort::read(request, false)?.run(server)),
    },
];

const MAX_SORTED: usize = 10_000_000;
/// Of the keys that BY and GET name, and their values.
const MAX_BYTES_LOOKED_UP: usize = 512 << 20;
const TOO_MANY_LOOKUPS: Error = Error::limit("ERR BY and GET are over this playground's limit of 512 MB of lookups");

#[derive(Default)]
struct Sort<'a> {
    key: &'a [u8],
    by: Option<&'a [u8]>,
    /// BY with a pattern that has no star, such as `nosort`.
    keeps_order: bool,
    limit: Option<(i64, i64)>,
    gets: Vec<&'a [u8]>,
    descending: bool,
    alphabetic: bool,
    destination: Option<&'a [u8]>,
    bytes_looked_up: Cell<usize>,
}

struct Item<'a> {
    element: &'a [u8],
    score: f64,
    /// What ALPHA compares with BY, if the key exists.
    weight: Option<Vec<u8>>,
}

impl<'a> Sort<'a> {
    fn read(request: &mut Request<'a>, may_store: bool) -> Result<Self> {
        let mut sort = Self { key: request.bytes()?, ..Self::default() };
        while let Some(option) = request.keyword() {
            match &option[..] {
                b"ASC" => sort.descending = false,
                b"DESC" => sort.descending = true,
                b"ALPHA" => sort.alphabetic = true,
                b"LIMIT" if request.remaining() >= 2 => sort.limit = Some((request.integer()?, request.integer()?)),
                b"STORE" if may_store => sort.destination = Some(request.bytes()?),
                b"BY" => sort.keeps_order |= !sort.by.insert(request.bytes()?).contains(&b'*'),
                b"GET" => sort.gets.push(request.bytes()?),
                _ => return Err(Error::SYNTAX),
            }
        }
        Ok(sort)
    }

    fn run(mut self, server: &mut Server) -> Result<Reply> {
        // A set has no order to keep, and what is stored or seen by a script must not depend on chance.
        let is_set = server.keyspace.get(self.key).is_some_and(|record| record.value.kind() == Kind::Set);
        if is_set && self.keeps_order && (self.destination.is_some() || server.scripts.is_running) {
            (self.keeps_order, self.by, self.alphabetic) = (false, None, true);
        }
        let elements = self.elements(server)?;
        // Redis looks up every weight before it complains about one.
        let weighed: Vec<_> = elements.iter().map(|element| self.weigh(server, element)).collect();
        self.check_lookups()?;
        let mut items = weighed.into_iter().collect::<Result<Vec<_>>>()?;
        let mut window = 0..items.len();
        if !self.keeps_order {
            items.sort_by(|a, b| if self.descending { self.compare(b, a) } else { self.compare(a, b) });
            window = self.window(items.len());
            if !items.is_empty() {
                server.state(|| Fact::Sorted { key: self.key.into(), count: items.len() });
            }
        }
        if self.gets.is_empty() && self.destination.is_none() {
            return Ok(Reply::Elements(items[window].iter().map(|item| item.element).collect()));
        }
        let mut results = Vec::new();
        for Item { element, .. } in &items[window] {
            results.extend(self.gets.is_empty().then(|| Some(element.to_vec())));
            results.extend(self.gets.iter().map(|pattern| self.look_up(server, pattern, element)));
        }
        self.check_lookups()?;
        match self.destination {
            Some(destination) => store(server, destination, &results, destination == self.key),
            None => within_reply_limit(&mut results.iter().map(|found| found.as_ref().map_or(Reply::Nil, Reply::bulk)))
                .map(Reply::Array),
        }
    }

    /// All of them, or with no sorting to do, only the part that is wanted.
    fn elements(&self, server: &mut Server) -> Result<Elements> {
        let found = server.keyspace.get(self.key).and_then(|record| record.value.as_collection());
        let Some(family) = found.map(|found| found.family()).filter(|&family| family != Family::Hash) else {
            let Some(mut list) = server.read_list(self.key)? else { return Ok(Elements::default()) };
            let (range, from) = self.part_to_read(list.length(), true)?;
            return collect(&mut list, range, from);
        };
        if family == Family::SortedSet
            && let Some(mut set) = server.edit_collection(self.key, family)?
        {
            set.convert_to_table(ConversionCause::Sorted);
        }
        let collection = server.read_collection(self.key, family)?;
        let (range, from) = self.part_to_read(collection.len(), family == Family::SortedSet)?;
        server.spend_lookups(range.len() as u64)?;
        elements(&mut collection.range(range, from), Shape::Array)
    }

    fn part_to_read(&self, length: usize, has_order: bool) -> Result<(Range<usize>, End)> {
        let window = if self.keeps_order { self.window(length) } else { 0..length };
        if window.len().saturating_mul(self.gets.len().max(1)) > MAX_SORTED {
            return Err(Error::limit("ERR SORT is limited to 10,000,000 results in this playground"));
        }
        let from = if has_order && self.keeps_order && self.descending { End::Tail } else { End::Head };
        Ok((from.range(window, length), from))
    }

    fn window(&self, length: usize) -> Range<usize> {
        let (offset, count) = self.limit.unwrap_or((0, -1));
        let start = offset.clamp(0, length as i64) as usize;
        start..if count < 0 { length } else { start + count.min((length - start) as i64) as usize }
    }

    fn weigh<'e>(&self, server: &mut Server, element: &'e [u8]) -> Result<Item<'e>> {
        let weight = self.by.filter(|_| !self.keeps_order).and_then(|pattern| self.look_up(server, pattern, element));
        let number = if self.by.is_some() { weight.as_deref() } else { Some(element) };
        let score = number.filter(|_| !self.alphabetic).map_or(Some(0.0), parse_score);
        let score = score.ok_or(Error::new("ERR One or more scores can't be converted into double"))?;
        Ok(Item { element, score, weight })
    }

    /// Finds nothing once it is over its limit.
    fn look_up(&self, server: &mut Server, pattern: &[u8], element: &[u8]) -> Option<Vec<u8>> {
        self.check_lookups().ok()?;
        let mut bytes = pattern.len() + element.len();
        let found = look_up(server, pattern, element, &mut bytes);
        bytes += found.as_ref().map_or(0, Vec::len);
        self.bytes_looked_up.update(|sum| sum + bytes);
        found
    }

    fn check_lookups(&self) -> Result<()> {
        if self.bytes_looked_up.get() > MAX_BYTES_LOOKED_UP { Err(TOO_MANY_LOOKUPS) } else { Ok(()) }
    }

    fn compare(&self, a: &Item, b: &Item) -> Ordering {
        match (self.alphabetic, self.by) {
            (true, Some(_)) => a.weight.cmp(&b.weight),
            _ => a.score.total_cmp(&b.score).then_with(|| compare(a.element, b.element)),
        }
    }
}

fn parse_score(text: &[u8]) -> Option<f64> {
    parse_integer(text).map(|integer| integer as f64).or_else(|| LongDouble::parse(text)?.to_f64())
}

/// The string, or after `->` the field of a hash, that `pattern` names for this element. `#` is the element itself.
/// It adds the size of a listpack that it has to search to `searched`.
fn look_up(server: &mut Server, pattern: &[u8], element: &[u8], searched: &mut usize) -> Option<Vec<u8>> {
    if pattern == b"#" {
        return Some(element.into());
    }
    let star = pattern.iter().position(|&byte| byte == b'*')?;
    let (prefix, suffix) = (&pattern[..star], &pattern[star + 1..]);
    let arrow = suffix.windows(3).position(|window| window.starts_with(b"->"));
    let value = &server.read(&[prefix, element, &suffix[..arrow.unwrap_or(suffix.len())]].concat())?.value;
    let Some(arrow) = arrow else { return value.as_string().map(Vec::from) };
    let hash = value.as_collection().filter(|hash| hash.family() == Family::Hash)?;
    *searched += hash.bytes().map_or(0, <[u8]>::len);
    hash.get(&suffix[arrow + 2..])?.with_text(<[u8]>::to_vec)
}

fn store(server: &mut Server, destination: &[u8], results: &[Option<Vec<u8>>], is_source: bool) -> Result<Reply> {
    server.charge_freeing(destination);
    if results.is_empty() {
        if server.delete(destination).is_some() {
            server.stats.changes += 1;
            server.state(|| Fact::Deleted { key: destination.into(), others: 0 });
        }
    } else {
        server.state(|| Fact::Stored { key: destination.into() });
        server.recorder.charge(|| Cost::nodes(results.len()));
        // The source is still in use, so the result cannot move into its object.
        if is_source {
            server.delete(destination);
        }
        let elements = results.iter().map(|found| found.as_deref().unwrap_or_default());
        server.put(destination, Value::List(Rc::new(List::of_elements(elements, server.config.lists))));
        server.stats.changes += results.len() as u64;
    }
    Ok(results.len().into())
}
