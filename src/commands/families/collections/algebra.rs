//! What unions, intersections and differences share, whether of sets or of sorted sets.

use std::rc::Rc;

use crate::commands::families::prelude::*;
use crate::facts::Combination;
use crate::store::collection::{Collection, Member};

const BYTES_HASHED_PER_LOOKUP: usize = 512;

/// What it takes to find each member of `source` in `other`. Long names take time too.
fn lookups(source: &Collection, other: &Collection) -> u64 {
    source.len() as u64 * other.lookups_to_find() + (source.memory_usage() / BYTES_HASHED_PER_LOOKUP) as u64
}

/// Whether a difference is better found by looking each of the first set's members up in the others, than by removing
/// all of theirs from a copy of it. Redis decides this way.
pub fn prefers_lookups(sources: &[Rc<Collection>]) -> bool {
    let sizes = || sources.iter().map(|source| source.len() as u64).filter(|&len| len > 0);
    sources[0].len() as u64 * sizes().count() as u64 / 2 <= sizes().sum::<u64>()
}

/// States the combination, and refuses one that is too much work. An intersection's smallest source must be first.
pub fn begin(server: &mut Server, combination: Combination, sources: &[Rc<Collection>]) -> Result<()> {
    let present = sources.iter().filter(|source| !source.is_empty());
    let reads_first =
        combination == Combination::Intersection || combination == Combination::Difference && prefers_lookups(sources);
    server
        .spend_lookups(present.map(|source| lookups(if reads_first { &sources[0] } else { source }, source)).sum())?;
    server.state(|| Fact::Combined { combination, sources: sources.len() });
    Ok(())
}

/// The members of the first source that all the others have, or else that none of them has.
pub fn filter_first(sources: &[Rc<Collection>], in_others: bool) -> impl Iterator<Item = Member<'_>> {
    let others: Vec<_> = sources[1..].iter().filter(|other| in_others || !other.is_empty()).collect();
    let passes = move |name: &[u8]| others.iter().all(|other| other.get(name).is_some() == in_others);
    sources[0].members().filter(move |member| member.name.with_bytes(&passes))
}

/// The LIMIT of SINTERCARD and ZINTERCARD, where 0 is none.
pub fn read_limit(request: &mut Request) -> Result<usize> {
    let mut limit = 0;
    while let Some(option) = request.keyword() {
        if &option[..] != b"LIMIT" {
            return Err(Error::SYNTAX);
        }
        limit = request.count(0, "ERR LIMIT can't be negative")?;
    }
    Ok(if limit == 0 { usize::MAX } else { limit })
}

pub fn count_common(server: &mut Server, mut sources: Vec<Rc<Collection>>, limit: usize) -> Result<Reply> {
    put_smallest_first(&mut sources);
    begin(server, Combination::Intersection, &sources)?;
    Ok(filter_first(&sources, true).take(limit).count().into())
}

pub fn put_smallest_first(sources: &mut [Rc<Collection>]) {
    let smallest = (0..sources.len()).min_by_key(|&place| sources[place].len());
    sources.swap(0, smallest.unwrap_or(0));
}
