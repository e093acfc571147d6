//! What dispatch adds while there are subscribers or monitors: it limits their commands, and tells monitors of all.

use std::rc::Rc;

use crate::commands::keys::Keys;
use crate::commands::request::keyword;
use crate::commands::table::{Command, Flag, redis_name};
use crate::protocol::{Error, MAX_UNREAD_PUSH_BYTES};
use crate::server::{Client, ClientId, Push, Replies, Server};
use crate::text::{Charset, escape_into};

/// Why a subscriber or a monitor may not send this command.
pub fn refusal(client: &Client, command: &Command) -> Option<Error> {
    let is_for_subscribers = command.has(Flag::Listens) || matches!(command.name, "PING" | "QUIT" | "RESET");
    if client.is_in_subscriber_mode() && !is_for_subscribers {
        let allowed = "only (P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / RESET are allowed in this context";
        return Some(format!("ERR Can't execute '{}': {allowed}", redis_name(command.name)).into());
    }
    // To Redis, a monitor is a kind of replica.
    (client.is_monitor && uses_data(command)).then_some(Error::new("ERR Replica can't interact with the keyspace"))
}

fn uses_data(command: &Command) -> bool {
    match command.name {
        "WATCH" | "DEBUG" => false,
        "KEYS" | "SCAN" | "DBSIZE" | "RANDOMKEY" => true,
        _ => command.writes() || command.has(Flag::Publishes) || command.keys != Keys::NoKeys,
    }
}

/// Runs a command, and tells the monitors: of a script before its calls, and of anything else afterwards.
pub fn monitored<T>(
    server: &mut Server,
    client: ClientId,
    command: &Command,
    arguments: &[&[u8]],
    run: impl FnOnce(&mut Server) -> T,
) -> T {
    if server.pubsub.monitors.is_empty() || is_administrative(command) {
        return run(server);
    }
    if command.has(Flag::RunsScript) {
        report(server, client, arguments);
        return run(server);
    }
    let result = run(server);
    match server.nested.exec {
        Some(_) => server.pubsub.exec_name = arguments[0].to_vec(),
        None => report(server, client, arguments),
    }
    result
}

fn is_administrative(command: &Command) -> bool {
    match command.words() {
        (_, Some("HELP")) => false,
        ("CONFIG" | "DEBUG" | "MONITOR", _) | ("CLIENT", Some("LIST" | "KILL" | "UNBLOCK")) => true,
        _ => false,
    }
}

/// For an EXEC that has run its commands.
pub fn report_exec(server: &mut Server, client: ClientId) {
    let name = std::mem::take(&mut server.pubsub.exec_name);
    report(server, client, &[&name]);
}

pub fn report(server: &mut Server, client: ClientId, arguments: &[&[u8]]) {
    if server.has_flooded_monitors() {
        return;
    }
    let is_reading = |monitor: &Client| matches!(monitor.replies, Replies::On | Replies::SkipTwo) && !monitor.leaving;
    let mut monitors = server.pubsub.monitors.clone();
    monitors.retain(|&monitor| is_reading(&server.clients[monitor]));
    if monitors.is_empty() {
        return;
    }
    let line: Rc<str> = line(server, &server.clients[client], arguments).into();
    server.recorder.add_effort(line.len() as u64 / 16);
    monitors.into_iter().for_each(|monitor| server.push(monitor, Push::Command(line.clone())));
}

/// Such as `1800000000.000000 [0 you:1] "RPUSH" "jobs" "a"`.
fn line(server: &Server, client: &Client, arguments: &[&[u8]]) -> String {
    let micros = server.clock.now().micros();
    let sender = if server.nested.is_in_script { "lua".into() } else { client.address() };
    let mut line = format!("{}.{:06} [{} {sender}]", micros / 1_000_000, micros % 1_000_000, client.database);
    let logs_in = matches!((&keyword(arguments[0])[..], arguments.len()), (b"AUTH", ..=3) | (b"HELLO", _));
    let mut secrets = 0;
    for &argument in arguments {
        let shown = if secrets > 0 { b"(redacted)" } else { argument };
        secrets = match secrets {
            0 if logs_in && argument.eq_ignore_ascii_case(b"AUTH") => 2,
            left => left.max(1) - 1,
        };
        // No program could be sent a longer line.
        let Some(room) = MAX_UNREAD_PUSH_BYTES.checked_sub(line.len()) else { break };
        line.push_str(" \"");
        escape_into(&mut line, &shown[..shown.len().min(room)], Charset::Ascii);
        line.push('"');
    }
    line
}
