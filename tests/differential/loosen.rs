//! Replies are compared byte for byte, except for the parts named here, which no two servers would agree on.

use listscope::Reply;
use listscope::protocol::Protocol;

use crate::redis::Received;

const INFO_FIELDS: &str = "connected_clients blocked_clients watching_clients clients_in_timeout_table total_watched_keys \
    total_blocking_keys total_blocking_keys_on_nokey rdb_changes_since_last_save total_commands_processed \
    keyspace_hits keyspace_misses total_error_replies";

/// From a hash table, they give members in an order that depends on chance. The last two may build one for the purpose.
pub const UNORDERED: &[&str] =
    &["HGETALL", "HKEYS", "HVALS", "HSCAN", "SMEMBERS", "SINTER", "SPOP", "SSCAN", "ZSCAN", "SUNION", "SDIFF"];

/// Sorts an array, whose items belong together in runs of `run`.
pub fn in_order(reply: Reply, run: usize) -> Reply {
    let Reply::Array(items) = reply else { return reply };
    let mut runs: Vec<_> = items.chunks(run).collect();
    runs.sort_by_cached_key(|run| run[0].to_string());
    Reply::Array(runs.concat())
}

/// `has_tables` tells whether there has been a hash table or a skip list, whose order may have spread to any set.
pub fn loosen_members(command: &[Vec<u8>], received: Received, has_tables: bool) -> Received {
    let name = &*String::from_utf8_lossy(&command[0]);
    let is_unordered = UNORDERED.contains(&name) && (has_tables || ["SUNION", "SDIFF", "SPOP"].contains(&name));
    let has_pairs = ["HGETALL", "HSCAN", "ZSCAN"].contains(&name) && !command.contains(&b"NOVALUES".into());
    let run = if has_pairs { 2 } else { 1 };
    let reply = match received.reply {
        Reply::Array(picked) if name.contains("RAND") => picked.len().into(),
        Reply::Bulk(_) if name.contains("RAND") => Reply::OK,
        // What a made-up cursor finds in a hash table is chance.
        Reply::Array(_) if is_unordered && name.ends_with("SCAN") && command[2] != b"0" => Reply::OK,
        Reply::Array(mut step) if is_unordered && name.ends_with("SCAN") => in_order(step.remove(1), run),
        reply if is_unordered => in_order(reply, run),
        reply => return Received { raw: received.raw, reply },
    };
    // The first byte tells a set from a map or an array.
    let mut raw = received.raw[..1].to_vec();
    reply.encode(Protocol::Resp2, &mut raw);
    Received { raw, reply }
}

pub fn loosen(command: &[Vec<u8>], received: Received, earlier_changes: i64) -> Received {
    let reply = match (&command[0].to_ascii_uppercase()[..], received.reply) {
        (b"INFO", Reply::Bulk(report)) => {
            Reply::bulk(comparable_fields(&String::from_utf8_lossy(&report), earlier_changes))
        }
        // Real time passes, and the generator's lifetimes are far apart.
        (b"TTL", Reply::Integer(seconds @ 1..)) => Reply::Integer((seconds + 500) / 1000),
        (b"DEBUG", Reply::Status(line)) => {
            let is_stable = |field: &&str| !field.starts_with("at:") && !field.starts_with("lru");
            Reply::bulk(line.split(' ').filter(is_stable).collect::<Vec<_>>().join(" "))
        }
        (b"HELLO", Reply::Array(fields)) => Reply::Array([&fields[..6], &fields[8..12]].concat()),
        (b"XINFO" | b"XPENDING", Reply::Array(mut items)) => {
            let now = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
            round_times(&mut items, now, command.len() > 3 && command[0] == b"XPENDING");
            Reply::Array(items)
        }
        (b"KEYS", Reply::Array(mut keys)) => {
            keys.sort_by_key(Reply::to_string);
            Reply::Array(keys)
        }
        (_, reply) => return Received { raw: received.raw, reply },
    };
    let mut raw = Vec::new();
    reply.encode(Protocol::Resp2, &mut raw);
    Received { raw, reply }
}

fn comparable_fields(report: &str, earlier_changes: i64) -> String {
    let mut fields: Vec<String> = Vec::new();
    for (name, value) in report.lines().filter_map(|line| line.split_once(':')) {
        if name == "rdb_changes_since_last_save" {
            fields.push(format!("{name}:{}", value.parse::<i64>().unwrap() - earlier_changes));
        } else if name.contains("stat_") || INFO_FIELDS.split(' ').any(|field| field == name) {
            let counts = value
                .split(',')
                .filter(|part| part.contains("calls=") || !part.contains("calls") && !name.starts_with("cmd"));
            fields.push(format!("{name}:{}", counts.collect::<Vec<_>>().join(",")));
        }
    }
    fields.sort();
    fields.join("\n")
}

/// Keeps of each time only whether it is now or hours ago.
fn round_times(items: &mut [Reply], now: i64, lists_idle_times: bool) {
    const HOUR: i64 = 3_600_000;
    let mut follows_idle_label = false;
    for (at, item) in items.iter_mut().enumerate() {
        match item {
            Reply::Integer(time) if time.abs_diff(now) < 24 * HOUR as u64 => *time = (now - *time) / HOUR,
            Reply::Integer(idle @ 0..) if follows_idle_label || lists_idle_times && at == 2 => *idle /= HOUR,
            Reply::Array(inner) => round_times(inner, now, lists_idle_times),
            _ => {}
        }
        follows_idle_label = matches!(item, Reply::Bulk(label) if matches!(&label[..], b"idle" | b"inactive"));
    }
}
