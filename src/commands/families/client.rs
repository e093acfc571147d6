//! CLIENT: naming, listing, unblocking and dropping connections.

use super::docs::help;
use super::prelude::*;
use crate::commands::blocking;
use crate::commands::request::keyword;
use crate::commands::table::{lookup, redis_name};
use crate::server::{Client, ClientId, Notice, Replies};
use crate::text::parse_integer;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "CLIENT ID",
        syntax: "",
        arity: 0..=0,
        summary: "Tells this connection's number.",
        cost: "O(1)",
        example: "CLIENT ID",
        keys: NoKeys,
        flags: &[NoScript, Unrepeatable],
        handler: Plain(|_, request| Ok(Reply::Integer(request.client.into()))),
    },
    Command {
        name: "CLIENT SETNAME",
        syntax: "connection-name",
        arity: 1..=1,
        summary: "Names this connection, for CLIENT LIST.",
        cost: "O(1)",
        example: "CLIENT SETNAME mailer",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(set_name),
    },
    Command {
        name: "CLIENT GETNAME",
        syntax: "",
        arity: 0..=0,
        summary: "Tells the name that CLIENT SETNAME gave.",
        cost: "O(1)",
        example: "CLIENT SETNAME mailer\nCLIENT GETNAME",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(|server, request| {
            Ok(Some(server.clients[request.client].name.clone()).filter(|name| !name.is_empty()).into())
        }),
    },
    Command {
        name: "CLIENT SETINFO",
        syntax: "LIB-NAME libname|LIB-VER libver",
        arity: 2..=2,
        summary: "Notes which library is behind this connection.",
        cost: "O(1)",
        example: "CLIENT SETINFO LIB-NAME demo",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(set_info),
    },
    Command {
        name: "CLIENT INFO",
        syntax: "",
        arity: 0..=0,
        summary: "Describes this connection.",
        cost: "O(1)",
        example: "CLIENT INFO",
        keys: NoKeys,
        flags: &[NoScript, Unrepeatable, AboutClients],
        handler: Plain(|server, request| Ok(Reply::Text(describe(server, &server.clients[request.client])))),
    },
    Command {
        name: "CLIENT LIST",
        syntax: "[TYPE type] [ID client-id [client-id ...]]",
        arity: 0..=MANY,
        summary: "Describes connections. A blocked one has the flag b.",
        cost: "O(N) in the connections",
        example: "worker> BLPOP inbox 5\n> CLIENT LIST",
        keys: NoKeys,
        flags: &[NoScript, Unrepeatable, AboutClients],
        handler: Plain(list),
    },
    Command {
        name: "CLIENT REPLY",
        syntax: "ON|OFF|SKIP",
        arity: 1..=1,
        summary: "Turns this connection's replies on or off, or skips the next one. Messages still come.",
        cost: "O(1)",
        example: "CLIENT REPLY OFF\nRPUSH queue a\nCLIENT REPLY ON",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(reply),
    },
    Command {
        name: "CLIENT UNBLOCK",
        syntax: "client-id [TIMEOUT|ERROR]",
        arity: 1..=MANY,
        summary: "Ends another connection's wait, as a timeout or with an error. CLIENT LIST shows the ids.",
        cost: "O(log N) in the connections",
        example: "worker> BLPOP inbox 0\n> CLIENT UNBLOCK 1",
        keys: NoKeys,
        flags: &[NoScript, AboutClients],
        handler: Plain(unblock),
    },
    Command {
        name: "CLIENT KILL",
        syntax: "[ID client-id] [ADDR address] [TYPE type] [MAXAGE seconds] [SKIPME yes|no]",
        arity: 1..=MANY,
        summary: "Closes connections. A blocked one leaves its queues.",
        cost: "O(N) in the connections",
        example: "worker> BLPOP inbox 0\n> CLIENT KILL ID 1",
        keys: NoKeys,
        flags: &[NoScript, AboutClients],
        handler: Plain(kill),
    },
    help::row("CLIENT HELP"),
];

/// A name must not break CLIENT LIST's lines.
pub fn checked_name(name: &[u8], what: &[u8]) -> Result<Vec<u8>> {
    let invalid = || Error::quoting("ERR ", what, " cannot contain spaces, newlines or special characters.");
    name.iter().all(u8::is_ascii_graphic).then(|| name.to_vec()).ok_or_else(invalid)
}

fn set_name(server: &mut Server, request: &mut Request) -> Result<Reply> {
    server.clients[request.client].name = checked_name(request.bytes()?, b"Client names")?;
    server.notices.push_back(Notice::Named(request.client));
    Ok(Reply::OK)
}

fn set_info(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (client, attribute) = (&mut server.clients[request.client], request.bytes()?);
    let field = match &keyword(attribute)[..] {
        b"LIB-NAME" => &mut client.library_name,
        b"LIB-VER" => &mut client.library_version,
        _ => return Err(Error::quoting("ERR Unrecognized option '", attribute, "'")),
    };
    *field = checked_name(request.bytes()?, attribute)?;
    server.notices.push_back(Notice::Named(request.client));
    Ok(Reply::OK)
}

fn reply(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let replies = &mut server.clients[request.client].replies;
    *replies = match &keyword(request.bytes()?)[..] {
        b"ON" => Replies::On,
        b"SKIP" if *replies != Replies::Off => Replies::SkipTwo,
        b"OFF" | b"SKIP" => Replies::Off,
        _ => return Err(Error::SYNTAX),
    };
    Ok(Reply::OK)
}

fn describe(server: &Server, client: &Client) -> String {
    let [channels, patterns, shards] = client.subscriptions.each_ref().map(|names| names.len());
    let flags = [
        (client.is_monitor, 'O'),
        (client.is_subscribed(), 'P'),
        (client.transaction.is_some(), 'x'),
        (client.blocked.is_some(), 'b'),
        (client.watched_key_changed, 'd'),
    ];
    let flags: String = flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).collect();
    let now = server.clock.now();
    format!(
        "id={} addr={} laddr={} fd=0 name={} age={} idle={} flags={} db={} sub={channels} \
         psub={patterns} ssub={shards} multi={} watch={} qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 obl=0 oll=0 omem=0 \
         tot-mem=0 events=r cmd={} user=default redir=-1 resp={} lib-name={} lib-ver={}\n",
        client.id,
        client.address(),
        client.server_address(),
        String::from_utf8_lossy(&client.name),
        (now - client.connected_at).as_secs(),
        (now - client.active_at).as_secs(),
        if flags.is_empty() { "N" } else { &flags },
        client.database,
        client.transaction.as_ref().map_or(-1, |transaction| transaction.queued.len() as i64),
        client.watched.len(),
        if client.last_command.is_empty() { "NULL".into() } else { redis_name(&client.last_command) },
        client.protocol as u8,
        String::from_utf8_lossy(&client.library_name),
        String::from_utf8_lossy(&client.library_version),
    )
}

fn find(server: &Server, id: i64) -> Option<&Client> {
    server.clients.get(id.try_into().ok()?)
}

/// The test for the clients that a TYPE takes in.
fn of_type(kind: &[u8]) -> Result<fn(&Client) -> bool> {
    match &keyword(kind)[..] {
        b"NORMAL" => Ok(|client| !client.is_subscribed()),
        b"PUBSUB" => Ok(Client::is_subscribed),
        b"MASTER" | b"REPLICA" | b"SLAVE" => Ok(|_| false),
        _ => Err(Error::quoting("ERR Unknown client type '", kind, "'")),
    }
}

fn list(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let mut clients = Vec::new();
    match (request.keyword().as_deref(), request.rest()) {
        (None, _) => clients.extend(server.clients.iter()),
        (Some(b"TYPE"), [kind]) => {
            let is_of_type = of_type(kind)?;
            clients.extend(server.clients.iter().filter(|client| is_of_type(client)));
        }
        (Some(b"ID"), ids @ [_, ..]) => {
            for id in ids {
                clients.extend(find(server, parse_integer(id).ok_or(Error::new("ERR Invalid client ID"))?));
            }
        }
        _ => return Err(Error::SYNTAX),
    }
    Ok(Reply::Text(clients.into_iter().map(|client| describe(server, client)).collect()))
}

fn unblock(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let id = request.bytes()?;
    let reply = match (request.keyword().as_deref(), request.remaining()) {
        (_, 1..) => {
            return Err(request.bad_subcommand());
        }
        (None | Some(b"TIMEOUT"), _) => Reply::NilArray,
        (Some(b"ERROR"), _) => Reply::Error(Error::new("UNBLOCKED client unblocked via CLIENT UNBLOCK")),
        _ => return Err(Error::new("ERR CLIENT UNBLOCK reason should be TIMEOUT or ERROR")),
    };
    let client = find(server, parse_integer(id).ok_or(Error::NOT_AN_INTEGER)?).map(|client| client.id);
    let is_error = reply.is_error();
    let was_blocked = client.is_some_and(|client| blocking::unblock(server, client, reply));
    // Redis's statistics blame the other client's error on this command too.
    server.stats.of_command(lookup(&[b"CLIENT", b"UNBLOCK"])?.0).failed += u64::from(was_blocked && is_error);
    Ok(was_blocked.into())
}

fn kill(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let is_old_form = request.remaining() == 1;
    let mut victims: Vec<&Client> = server.clients.iter().collect();
    let mut keep = |test: &dyn Fn(&Client) -> bool| victims.retain(|client| test(client));
    let mut spares_caller = !is_old_form;
    while request.remaining() > 0 {
        let filter = if is_old_form { keyword(b"ADDR") } else { keyword(request.bytes()?) };
        let value = request.bytes()?;
        match (&filter[..], parse_integer(value)) {
            (b"ID", Some(id @ 1..)) => keep(&|client| i64::from(client.id) == id),
            (b"ID", _) => return Err(Error::new("ERR client-id should be greater than 0")),
            (b"ADDR", _) => keep(&|client| client.address().as_bytes() == value),
            (b"LADDR", _) => keep(&|client| client.server_address().as_bytes() == value),
            (b"TYPE", _) => keep(&of_type(value)?),
            (b"USER", _) if value == b"default" => {}
            (b"USER", _) => return Err(Error::quoting("ERR No such user '", value, "'")),
            (b"MAXAGE", Some(age @ 1..)) => {
                keep(&|client| (server.clock.now() - client.connected_at).as_secs() >= age as u64)
            }
            (b"MAXAGE", Some(_)) => return Err(Error::new("ERR maxage should be greater than 0")),
            (b"MAXAGE", None) => return Err(Error::new("ERR maxage is not an integer or out of range")),
            (b"SKIPME", _) if value.eq_ignore_ascii_case(b"yes") => spares_caller = true,
            (b"SKIPME", _) if value.eq_ignore_ascii_case(b"no") => spares_caller = false,
            _ => return Err(Error::SYNTAX),
        }
    }
    keep(&|client| !spares_caller || client.id != request.client);
    let victims: Vec<ClientId> = victims.iter().map(|client| client.id).collect();
    for &victim in &victims {
        if victim == request.client { server.clients[victim].leaving = true } else { server.disconnect(victim) }
    }
    match (is_old_form, victims.len()) {
        (true, 0) => Err(Error::new("ERR No such client")),
        (true, _) => Ok(Reply::OK),
        (false, count) => Ok(count.into()),
    }
}
