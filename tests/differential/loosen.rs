//! Replies are compared byte for byte, except for the parts named here, which no two servers would agree on.

use listscope::Reply;

use crate::redis::Received;

const INFO_FIELDS: &str = "connected_clients blocked_clients watching_clients clients_in_timeout_table total_watched_keys \
    total_blocking_keys total_blocking_keys_on_nokey rdb_changes_since_last_save total_commands_processed \
    keyspace_hits keyspace_misses total_error_replies";

pub fn loosen(command: &[Vec<u8>], received: Received, earlier_changes: i64) -> Received {
    let reply = match (&command[0].to_ascii_uppercase()[..], received.reply.clone()) {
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
        (b"XINFO" | b"XPENDING", reply @ Reply::Array(_)) => {
            without_times(reply, command.len() > 3 && command[0] == b"XPENDING")
        }
        (b"KEYS", Reply::Array(mut keys)) => {
            keys.sort_by_key(Reply::to_string);
            Reply::Array(keys)
        }
        _ => return received,
    };
    Received { raw: reply.to_string().into_bytes(), reply }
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
fn without_times(reply: Reply, lists_idle_times: bool) -> Reply {
    const HOUR: i64 = 3_600_000;
    let now = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    let Reply::Array(items) = reply else { return reply };
    let names_idle_time = |at: usize| at > 0 && [Reply::bulk("idle"), Reply::bulk("inactive")].contains(&items[at - 1]);
    let loosened = items.iter().enumerate().map(|(at, item)| match *item {
        Reply::Integer(time) if time.abs_diff(now) < 24 * HOUR as u64 => Reply::Integer((now - time) / HOUR),
        Reply::Integer(idle @ 0..) if names_idle_time(at) || lists_idle_times && at == 2 => Reply::Integer(idle / HOUR),
        _ => without_times(item.clone(), lists_idle_times),
    });
    Reply::Array(loosened.collect())
}
