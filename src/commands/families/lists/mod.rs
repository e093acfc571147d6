//! The list commands, and what they share: Redis's indexes, and reading a run of elements.

pub mod edit;
pub mod ends;
pub mod moves;
pub mod read;

use std::ops::{ControlFlow, Range};

use crate::protocol::{Elements, REPLY_TOO_LARGE, Result};
use crate::server::OpenList;
use crate::store::End;

/// Where an index points, if anywhere. A negative one counts from the tail.
fn resolve_index(index: i64, length: usize) -> Option<usize> {
    let index = if index < 0 { index + length as i64 } else { index };
    usize::try_from(index).ok().filter(|&index| index < length)
}

/// The part of an inclusive range that exists.
pub fn resolve_range(start: i64, stop: i64, length: usize) -> Range<usize> {
    let length = length as i64;
    let [start, stop] = [start, stop].map(|index| if index < 0 { index + length } else { index });
    let (start, end) = (start.max(0), stop.min(length - 1) + 1);
    if start < end { start as usize..end as usize } else { 0..0 }
}

/// The elements of a range that exists, starting at one of its ends.
pub fn collect(list: &mut OpenList, range: Range<usize>, from: End) -> Result<Elements> {
    let mut elements = Elements::with_room_for(range.len().min(1000) * 32);
    if !range.is_empty() {
        list.walk(range.start + from.index(0, range.len()), from.opposite(), |entry| {
            entry.with_bytes(|element| elements.push(element));
            let goes_on = elements.count() < range.len() && !elements.is_over_limit();
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
    if elements.is_over_limit() { Err(REPLY_TOO_LARGE) } else { Ok(elements) }
}
