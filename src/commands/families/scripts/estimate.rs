//! The work of a command that shows neither in the recorder, nor in the memory used, nor in the reply's size.

use crate::commands::table::Command;
use crate::server::Server;
use crate::store::stream::Stream;
use crate::text::parse_integer;

/// In steps, for a command that has just run. `walked` is what the recorder saw of it.
pub fn untraced_steps(server: &Server, command: &Command, arguments: &[&[u8]], walked: u64) -> u64 {
    let keys = server.keyspace.iter().len() as u64;
    let record = |place: usize| arguments.get(place).and_then(|key| server.keyspace.get(key));
    let string = |place| record(place).and_then(|record| record.value.as_string()).unwrap_or_default();
    let stream = |place| record(place).and_then(|record| record.value.as_stream());
    let nodes = |place| stream(place).map_or(0, |stream| stream.nodes().len() as u64);
    let pending = |place| stream(place).map_or(0, pending_count);
    let collection = |place| record(place).and_then(|record| record.value.as_collection());
    let in_listpack = |place| collection(place).filter(|found| !found.is_table()).map_or(0, |found| found.len() as u64);
    let own = match command.words().0 {
        "KEYS" | "SCAN" => 4 * keys * arguments.iter().map(|argument| argument.len() as u64).sum::<u64>(),
        "INFO" => 10_000 + 4 * keys,
        "COMMAND" => 500_000 + 10_000 * arguments.len() as u64,
        // The two keys share a string, which the first write to either must copy.
        "COPY" => string(1).len() as u64 / 8,
        "SORT" | "SORT_RO" => 20 * walked * arguments.len() as u64,
        "DUMP" | "RESTORE" => 8 * record(1).map_or(0, |record| record.footprint(arguments[1]) as u64),
        "INCRBYFLOAT" => 10_000 + digits(string(1)).max(digits(arguments[2])).pow(2) / 16,
        // These go through a stream's nodes or pending entries, however little they answer.
        "MEMORY" => 200 * nodes(2) + 500 * pending(2),
        "XINFO" => 1000 + 200 * nodes(2),
        "XPENDING" if option(arguments, b"IDLE").is_some() => 1000 + 100 * pending(1),
        "XAUTOCLAIM" => 1000 + 200 * pending(1).min(option(arguments, b"COUNT").unwrap_or(100).saturating_mul(10)),
        _ => match command.family() {
            // A listpack keeps scores as text, which has to be read on the way to a member's place.
            "sorted-set" => 50 * in_listpack(1),
            "stream" => 200 * arguments.len() as u64,
            _ => 0,
        },
    };
    let unpacks_nodes = server.config.lists.depth > 0;
    own + if unpacks_nodes { 4000 } else { 0 }
}

fn pending_count(stream: &Stream) -> u64 {
    stream.groups.iter().map(|(_, group)| group.pending().len() as u64).sum()
}

/// The number that follows a keyword.
fn option(arguments: &[&[u8]], keyword: &[u8]) -> Option<u64> {
    let pair = arguments.windows(2).rfind(|pair| pair[0].eq_ignore_ascii_case(keyword))?;
    parse_integer(pair[1]).map(i64::unsigned_abs)
}

/// About how many a number has when it is written without an exponent.
fn digits(number: &[u8]) -> u64 {
    /// A long double has no more, and longer text is refused.
    const MOST: u64 = 5000;
    let exponent = number.split(|byte| b"eE".contains(byte)).nth(1);
    let exponent = exponent.and_then(|text| str::from_utf8(text).ok()?.parse().ok()).map_or(0, i32::unsigned_abs);
    (number.len() as u64 + u64::from(exponent)).min(MOST)
}
