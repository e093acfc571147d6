//! The commands of hashes, sets and sorted sets, and what they share: reading members, and replying with them.

mod algebra;
pub mod hashes;
pub mod pops;
mod random;
pub mod ranges;
mod scores;
pub mod set_algebra;
pub mod sets;
pub mod sorted_algebra;
pub mod sorted_sets;

use std::rc::Rc;

use super::prelude::*;
use super::scan::{Scan, read_cursor};
use crate::double;
use crate::protocol::{REPLY_TOO_LARGE, Shape};
use crate::store::Entry;
use crate::store::collection::{Attribute, Collection, CollectionEncoding, Family, Member};

type Members<'a, 'b> = &'a mut dyn Iterator<Item = Member<'b>>;

fn score(score: f64) -> Reply {
    Reply::Double(double::format(score))
}

fn bulk(entry: Entry) -> Reply {
    Reply::Bulk(entry.to_vec())
}

/// Nil for a member that is not there.
fn value(value: Option<Attribute>) -> Reply {
    match value {
        Some(Attribute::Text(text)) => bulk(text),
        Some(Attribute::Score(number)) => score(number),
        Some(Attribute::None) | None => Reply::Nil,
    }
}

/// Adds the part of a member that is asked for.
#[inline]
fn push(elements: &mut Elements, part: Attribute) -> Result<()> {
    part.with_text(|text| elements.push(text));
    if elements.is_over_limit() { Err(REPLY_TOO_LARGE) } else { Ok(()) }
}

/// Their names, and in a shape that has pairs, their values too.
pub fn elements(members: Members, shape: Shape) -> Result<Elements> {
    let mut elements = Elements::with_room_for(members.size_hint().0.min(1000) * 48);
    elements.shape = shape;
    for member in members {
        push(&mut elements, Attribute::Text(member.name))?;
        if !matches!(shape, Shape::Array | Shape::Set) {
            push(&mut elements, member.value)?;
        }
    }
    Ok(elements)
}

fn listing(members: Members, shape: Shape) -> Result<Reply> {
    elements(members, shape).map(Reply::Elements)
}

/// States what a command does with a collection, or else that there is none.
fn state(server: &mut Server, collection: &Collection, fact: &dyn Fn(&Collection) -> Fact) {
    server.state(
        || if collection.is_empty() { Fact::Nothing { reason: Reason::NoCollection } } else { fact(collection) },
    );
}

fn read(server: &mut Server, key: &[u8], family: Family, fact: &dyn Fn(&Collection) -> Fact) -> Result<Rc<Collection>> {
    server.read_collection(key, family).inspect(|collection| state(server, collection, fact))
}

fn read_all(server: &mut Server, key: &[u8], family: Family) -> Result<Rc<Collection>> {
    read(server, key, family, &|all| Fact::MembersRead { key: key.into(), count: all.len() })
        .inspect(|all| server.record_read(key, family, 0..all.len()))
}

fn length(server: &mut Server, request: &mut Request, family: Family) -> Result<Reply> {
    let key = request.bytes()?;
    Ok(read(server, key, family, &|_| Fact::Counted { key: key.into() })?.len().into())
}

/// What a lookup makes of a member's value, or of its absence.
type Answer = fn(Option<Attribute>) -> Reply;

fn is_present(value: Option<Attribute>) -> Reply {
    value.is_some().into()
}

/// States that members are looked up by name, unless that is too much work.
fn begin_lookup(server: &mut Server, key: &[u8], collection: &Collection, names: &[&[u8]]) -> Result<()> {
    server.spend_lookups(collection.lookups_to_find() * names.len() as u64)?;
    state(server, collection, &|collection| Fact::LookedUp {
        key: key.into(),
        asked: names.len(),
        found: names.iter().filter(|name| collection.get(name).is_some()).count(),
        encoding: collection.encoding(),
    });
    /// No picture shows more at once.
    const MOST_RECORDED: usize = 32;
    if server.recorder.is_recording() {
        for index in names.iter().take(MOST_RECORDED).filter_map(|name| collection.index_of(name)) {
            server.record_read(key, collection.family(), index..index + 1);
        }
    }
    Ok(())
}

fn read_for_lookup(server: &mut Server, key: &[u8], family: Family, names: &[&[u8]]) -> Result<Rc<Collection>> {
    let collection = server.read_collection(key, family)?;
    begin_lookup(server, key, &collection, names).map(|()| collection)
}

fn look_up(server: &mut Server, request: &mut Request, family: Family, answer: Answer) -> Result<Reply> {
    let (key, name) = (request.bytes()?, request.bytes()?);
    Ok(answer(read_for_lookup(server, key, family, &[name])?.get(name)))
}

fn look_up_each(server: &mut Server, request: &mut Request, family: Family, answer: Answer) -> Result<Reply> {
    let (key, names) = (request.bytes()?, request.rest());
    answer_each(&*read_for_lookup(server, key, family, names)?, names, answer)
}

fn answer_each(collection: &Collection, names: &[&[u8]], answer: Answer) -> Result<Reply> {
    within_reply_limit(&mut names.iter().map(|name| answer(collection.get(name)))).map(Reply::Array)
}

fn remove(server: &mut Server, request: &mut Request, family: Family) -> Result<Reply> {
    let (key, names) = (request.bytes()?, request.rest());
    let removed = server.edit_collection(key, family)?.map(|mut collection| {
        collection.spend_edits(names.len())?;
        let removed = names.iter().filter(|name| collection.remove(name)).count();
        collection.unless_changed(Reason::NoSuchMember);
        Ok(removed)
    });
    removed.unwrap_or_else(|| Ok(server.nothing(Reason::NoCollection, 0))).map(Reply::from)
}

fn scan(server: &mut Server, request: &mut Request, family: Family) -> Result<Reply> {
    let (key, cursor) = (request.bytes()?, read_cursor(request)?);
    let collection = server.read_collection(key, family)?;
    // Redis reads the options only if the key exists.
    if collection.is_empty() {
        return Ok(server.nothing(Reason::NoCollection, Scan::reply(0, Elements::default())));
    }
    let mut scan = Scan::read(request, Some(family))?;
    // It takes several lookups' time to write a score in full.
    let lookups_per_member = if collection.encoding() == CollectionEncoding::Skiplist { 4 } else { 1 };
    let count = if collection.is_table() { scan.count.min(collection.len()) } else { collection.len() };
    server.spend_lookups(lookups_per_member * count as u64)?;
    let (members, cursor) = collection.scan(cursor, scan.count);
    server.state(|| Fact::MembersRead { key: key.into(), count: members.len() });
    let mut found = Elements::with_room_for(members.len().min(1000) * 48);
    for Member { name, value } in members {
        if name.with_bytes(|name| scan.matches(name)) {
            push(&mut found, Attribute::Text(name))?;
            match value {
                Attribute::Score(score) => found.push(scores::format_in_full(score).as_bytes()),
                _ if scan.gives_values => push(&mut found, value)?,
                _ => {}
            }
        }
    }
    scan.finish(server, cursor, found)
}
