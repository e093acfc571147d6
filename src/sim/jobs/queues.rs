//! Which keys are queues: those that a simulated client takes from, or that a producer sends to.

use crate::text::parse_integer;

/// The queues that a simulated client's command names.
pub fn named_by(command: &[Vec<u8>], is_producer: bool) -> &[Vec<u8>] {
    let mut name = [0; 10];
    let Some(name) = name.get_mut(..command[0].len()) else { return &[] };
    name.copy_from_slice(&command[0]);
    name.make_ascii_uppercase();
    let counted_at = |at: usize| {
        let count = command.get(at).and_then(|count| parse_integer(count)).unwrap_or(0);
        at + 1..at + 1 + count.clamp(0, command.len() as i64) as usize
    };
    let keys = match &*name {
        b"LPUSH" | b"RPUSH" | b"XADD" if is_producer => 1..2,
        b"LPOP" | b"RPOP" | b"LMOVE" | b"BLMOVE" | b"RPOPLPUSH" | b"BRPOPLPUSH" => 1..2,
        b"BLPOP" | b"BRPOP" => 1..command.len() - 1,
        b"LMPOP" => counted_at(1),
        b"BLMPOP" => counted_at(2),
        b"XREADGROUP" => {
            let first = command.iter().rposition(|word| word.eq_ignore_ascii_case(b"STREAMS")).map_or(0, |at| at + 1);
            first..first + if first > 0 { (command.len() - first) / 2 } else { 0 }
        }
        _ => 0..0,
    };
    command.get(keys).unwrap_or_default()
}
