//! INFO: the fields that mean something without a network, a disk or an allocator to measure.

use std::fmt::{Display, Write};

use super::prelude::*;
use crate::commands::long_double::LongDouble;
use crate::commands::table::redis_name;
use crate::facts::ChannelKind;
use crate::server::{Client, Clients, CommandStats};

pub const REDIS_VERSION: &str = "8.8.0";

pub const COMMANDS: &[Command] = &[Command {
    name: "INFO",
    syntax: "[section [section ...]]",
    arity: 0..=MANY,
    summary: "Reports on the server, clients, memory, persistence, stats, commandstats, errorstats and keyspace.",
    cost: "O(N) in the keys and connections",
    example: "worker> BLPOP inbox 5\n> INFO clients",
    keys: NoKeys,
    flags: &[Unrepeatable, AboutClients],
    handler: Plain(info),
}];

type Section = fn(&Server, &mut Report);

const SECTIONS: [(&str, Section); 10] = [
    ("Server", about),
    ("Clients", clients),
    ("Memory", memory),
    ("Persistence", persistence),
    ("Stats", stats),
    ("Replication", |_, report| report.field("role", &"master")),
    ("Commandstats", command_stats),
    ("Errorstats", error_stats),
    ("Cluster", |_, report| report.field("cluster_enabled", &0)),
    ("Keyspace", keyspace),
];

struct Report(String);

impl Report {
    fn field(&mut self, name: &str, value: &dyn Display) {
        _ = write!(self.0, "{name}:{value}\r\n");
    }
}

fn info(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let asked = request.rest();
    let is_asked = |name: &str| asked.iter().any(|asked| asked.eq_ignore_ascii_case(name.as_bytes()));
    let mut sections = Vec::new();
    for (title, section) in SECTIONS {
        let by_default = (asked.is_empty() || is_asked("default")) && title != "Commandstats";
        if by_default || is_asked(title) || is_asked("all") || is_asked("everything") {
            let mut report = Report(format!("# {title}\r\n"));
            section(server, &mut report);
            sections.push(report.0);
        }
    }
    Ok(Reply::Text(sections.join("\r\n")))
}

fn about(server: &Server, report: &mut Report) {
    report.field("redis_version", &REDIS_VERSION);
    report.field("listscope_version", &env!("CARGO_PKG_VERSION"));
    report.field("redis_mode", &"standalone");
    report.field("arch_bits", &64);
    report.field("server_time_usec", &server.clock.now().micros());
    let uptime = (server.clock.now() - server.clock.started()).as_secs();
    report.field("uptime_in_seconds", &uptime);
    report.field("uptime_in_days", &(uptime / 86_400));
}

fn clients(server: &Server, report: &mut Report) {
    let count = |test: fn(&Client) -> bool| server.clients.iter().filter(|client| test(client)).count();
    report.field("connected_clients", &server.clients.iter().len());
    report.field("maxclients", &Clients::MAX);
    report.field("blocked_clients", &count(|client| client.blocked.is_some()));
    report.field("pubsub_clients", &count(Client::is_subscribed));
    report.field("watching_clients", &count(|client| !client.watched.is_empty()));
    report.field(
        "clients_in_timeout_table",
        &count(|client| client.blocked.as_ref().is_some_and(|wait| wait.deadline.is_some())),
    );
    report.field("total_watched_keys", &server.watched_key_count());
    let awaited = || server.databases().flat_map(|(_, _, waiters)| waiters.keys().map(move |key| (waiters, key)));
    report.field("total_blocking_keys", &awaited().count());
    let awaiting_deletion = awaited().filter(|(waiters, key)| waiters.awaits_deletion(key));
    report.field("total_blocking_keys_on_nokey", &awaiting_deletion.count());
}

fn memory(server: &Server, report: &mut Report) {
    let used = server.keyspace.used_memory();
    let peak = server.stats.peak_memory;
    for (name, bytes) in [("used_memory", used), ("used_memory_peak", peak), ("maxmemory", server.config.max_memory)] {
        report.field(name, &bytes);
        report.field(&format!("{name}_human"), &human_size(bytes));
    }
    report.field("used_memory_dataset", &used);
    report.field("maxmemory_policy", &"noeviction");
}

fn human_size(bytes: u64) -> String {
    match (bytes.max(1).ilog2() / 10).min(5) as usize {
        0 => format!("{bytes}B"),
        power => {
            LongDouble::from_f64(bytes as f64 / (1_u64 << (10 * power)) as f64).format(2) + &"KMGTP"[power - 1..power]
        }
    }
}

fn persistence(server: &Server, report: &mut Report) {
    report.field("loading", &0);
    report.field("rdb_changes_since_last_save", &server.stats.changes);
    report.field("rdb_bgsave_in_progress", &0);
    report.field("aof_enabled", &0);
}

fn stats(Server { stats, pubsub, .. }: &Server, report: &mut Report) {
    report.field("total_connections_received", &stats.connections);
    report.field("total_commands_processed", &stats.commands.iter().map(|command| command.calls).sum::<u64>());
    report.field("expired_keys", &stats.expired);
    report.field("evicted_keys", &0);
    report.field("keyspace_hits", &stats.hits);
    report.field("keyspace_misses", &stats.misses);
    for (name, kind) in ["pubsub_channels", "pubsub_patterns", "pubsubshard_channels"].into_iter().zip(ChannelKind::ALL)
    {
        report.field(name, &pubsub.channels(kind).len());
    }
    report.field("total_error_replies", &stats.errors.iter().map(|(_, count)| count).sum::<u64>());
}

/// No command takes any virtual time.
fn command_stats(server: &Server, report: &mut Report) {
    for (command, &CommandStats { calls, rejected, failed }) in Command::all().iter().zip(&server.stats.commands) {
        if calls + rejected > 0 {
            report.field(
                &format!("cmdstat_{}", redis_name(command.name)),
                &format_args!(
                    "calls={calls},usec=0,usec_per_call=0.00,rejected_calls={rejected},failed_calls={failed}"
                ),
            );
        }
    }
}

fn error_stats(server: &Server, report: &mut Report) {
    for (code, count) in &server.stats.errors {
        report.field(&format!("errorstat_{}", String::from_utf8_lossy(code)), &format_args!("count={count}"));
    }
}

fn keyspace(server: &Server, report: &mut Report) {
    let now = server.clock.now().millis();
    for (database, keyspace, _) in server.databases().filter(|(_, keyspace, _)| keyspace.iter().len() > 0) {
        let lifetimes = || keyspace.iter().filter_map(|(_, record)| Some((record.expires_at()? - now) as f64));
        let (keys, expires) = (keyspace.iter().len(), lifetimes().count());
        let average = (lifetimes().sum::<f64>() / expires as f64) as i64;
        let counts = format_args!("keys={keys},expires={expires},avg_ttl={average},subexpiry=0");
        report.field(&format!("db{database}"), &counts);
    }
}
