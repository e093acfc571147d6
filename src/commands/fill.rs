//! Many single RPUSHes, without the cost of dispatching each.

use std::ops::Range;

use super::blocking::serve_waiters;
use super::lookup;
use crate::facts::Fact;
use crate::protocol::{Error, Result};
use crate::server::Server;
use crate::store::End;

/// Pushes a generated value for each number: `item-1`, or with a length, `v1` padded with dots.
pub fn fill(server: &mut Server, key: &[u8], numbers: Range<u64>, length: Option<usize>) -> Result<()> {
    let (place, command) = lookup(&[b"RPUSH"])?;
    if server.is_out_of_memory() {
        return Err(Error::OUT_OF_MEMORY);
    }
    let (mut list, mut value) = (server.edit_or_create_list(key)?, Vec::new());
    list.note_added(End::Tail, (numbers.end - numbers.start) as usize);
    for number in numbers.clone() {
        generate(&mut value, number, length);
        list.push(End::Tail, &[&value]);
    }
    list.state(|key, _| Fact::Filled { key });
    drop(list);
    server.stats.of_command(place).calls += numbers.end - numbers.start;
    server.finish_action(None, command.name);
    serve_waiters(server);
    Ok(())
}

/// A letter comes first, so that no value is stored as an integer.
#[inline]
pub fn generate(value: &mut Vec<u8>, number: u64, length: Option<usize>) {
    let mut digits = itoa::Buffer::new();
    let digits = digits.format(number).as_bytes();
    value.clear();
    match length {
        None => {
            value.extend_from_slice(b"item-");
            value.extend_from_slice(digits);
        }
        Some(length) => {
            value.push(b'v');
            value.extend_from_slice(&digits[digits.len().saturating_sub(length.saturating_sub(1))..]);
            value.resize(length, b'.');
        }
    }
}
