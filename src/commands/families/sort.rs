//! SORT, with its patterns that look up weights and results in other keys.

use std::cell::Cell;
use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

use super::lists::collect;
use super::prelude::*;
use crate::commands::long_double::LongDouble;
use crate::server::Value;
use crate::store::{Cost, End, List};
use crate::text::parse_integer;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "SORT",
        syntax: "key [BY pattern] [LIMIT offset count] [GET pattern ...] [ASC|DESC] [ALPHA] [STORE destination]",
        arity: 1..=MANY,
        summary: "Gives a list's elements in order, as numbers unless ALPHA is given. STORE puts them in a key instead.",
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
    weight: Option<Rc<[u8]>>,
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

    fn run(&self, server: &mut Server) -> Result<Reply> {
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
        let mut results = Vec::new();
        for Item { element, .. } in &items[window] {
            results.extend(self.gets.is_empty().then(|| Some(Rc::from(*element))));
            results.extend(self.gets.iter().map(|pattern| self.look_up(server, pattern, element)));
        }
        self.check_lookups()?;
        match self.destination {
            Some(destination) => store(server, destination, &results, destination == self.key),
            None => within_reply_limit(&mut results.iter().map(|found| found.as_ref().map_or(Reply::Nil, Reply::bulk)))
                .map(Reply::Array),
        }
    }

    /// All of the list, or with no sorting to do, only the part that is wanted.
    fn elements(&self, server: &mut Server) -> Result<Elements> {
        let Some(mut list) = server.read_list(self.key)? else { return Ok(Elements::default()) };
        let length = list.length();
        let window = if self.keeps_order { self.window(length) } else { 0..length };
        if window.len().saturating_mul(self.gets.len().max(1)) > MAX_SORTED {
            return Err(Error::limit("ERR SORT is limited to 10,000,000 results in this playground"));
        }
        match self.keeps_order && self.descending {
            true => collect(&mut list, length - window.end..length - window.start, End::Tail),
            false => collect(&mut list, window, End::Head),
        }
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
    fn look_up(&self, server: &mut Server, pattern: &[u8], element: &[u8]) -> Option<Rc<[u8]>> {
        self.check_lookups().ok()?;
        let found = look_up(server, pattern, element);
        let bytes = pattern.len() + element.len() + found.as_ref().map_or(0, |value| value.len());
        self.bytes_looked_up.update(|sum| sum + bytes);
        found
    }

    fn check_lookups(&self) -> Result<()> {
        if self.bytes_looked_up.get() > MAX_BYTES_LOOKED_UP { Err(TOO_MANY_LOOKUPS) } else { Ok(()) }
    }

    fn compare(&self, a: &Item, b: &Item) -> Ordering {
        match (self.alphabetic, self.by) {
            (true, Some(_)) => a.weight.cmp(&b.weight),
            _ => a.score.total_cmp(&b.score).then_with(|| a.element.cmp(b.element)),
        }
    }
}

fn parse_score(text: &[u8]) -> Option<f64> {
    parse_integer(text).map(|integer| integer as f64).or_else(|| LongDouble::parse(text)?.to_f64())
}

/// The string at the key that `pattern` names for this element. `#` is the element itself.
fn look_up(server: &mut Server, pattern: &[u8], element: &[u8]) -> Option<Rc<[u8]>> {
    if pattern == b"#" {
        return Some(element.into());
    }
    let star = pattern.iter().position(|&byte| byte == b'*')?;
    let (prefix, suffix) = (&pattern[..star], &pattern[star + 1..]);
    // `->field` asks for a field of a hash, and no key holds one.
    let field = suffix.windows(3).position(|window| window.starts_with(b"->"));
    match &server.read(&[prefix, element, &suffix[..field.unwrap_or(suffix.len())]].concat())?.value {
        Value::String(string) if field.is_none() => Some(string.bytes.clone()),
        _ => None,
    }
}

fn store(server: &mut Server, destination: &[u8], results: &[Option<Rc<[u8]>>], is_source: bool) -> Result<Reply> {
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
