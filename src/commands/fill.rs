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
    let mut value = Vec::new();
    let mut next = numbers.start;
    while next < numbers.end {
        if server.is_out_of_memory() {
            return Err(Error::OUT_OF_MEMORY);
        }
        // A waiter must get its turn after each push.
        let batch = next..if server.waiters.at(key).len() > 0 { next + 1 } else { numbers.end };
        let mut list = server.edit_or_create_list(key)?;
        for number in batch.clone() {
            generate(&mut value, number, length);
            list.push(End::Tail, &[&value]);
        }
        list.state(|key, _| Fact::Filled { key });
        drop(list);
        server.stats.of_command(place).calls += batch.end - batch.start;
        server.recorder.finish(server.clock.now(), None, command.name);
        serve_waiters(server);
        next = batch.end;
    }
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
