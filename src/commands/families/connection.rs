//! What client libraries say when they connect and leave.

use super::client::checked_name;
use super::info::REDIS_VERSION;
use super::prelude::*;
use crate::commands::request::keyword;
use crate::protocol::Protocol;
use crate::server::{Notice, Replies};
use crate::text::parse_integer;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "PING",
        syntax: "[message]",
        arity: 0..=MANY,
        summary: "Checks that the server answers.",
        cost: "O(1)",
        example: "PING",
        keys: NoKeys,
        flags: &[ByKeysAlone],
        handler: Plain(ping),
    },
    Command {
        name: "ECHO",
        syntax: "message",
        arity: 1..=1,
        summary: "Says a message back.",
        cost: "O(1)",
        example: "ECHO hello",
        keys: NoKeys,
        flags: &[ByKeysAlone],
        handler: Plain(|_, request| Ok(Reply::bulk(request.bytes()?))),
    },
    Command {
        name: "HELLO",
        syntax: "[protover [AUTH username password] [SETNAME clientname]]",
        arity: 0..=MANY,
        summary: "Describes the server, and switches the connection to RESP2 or RESP3.",
        cost: "O(1)",
        example: "HELLO 2",
        keys: NoKeys,
        flags: &[NoScript, Unrepeatable],
        handler: Plain(hello),
    },
    Command {
        name: "AUTH",
        syntax: "[username] password",
        arity: 1..=MANY,
        summary: "Logs in. This server has no password, so any will do for the user named default.",
        cost: "O(1)",
        example: "AUTH default anything",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(auth),
    },
    Command {
        name: "READONLY",
        syntax: "",
        arity: 0..=0,
        summary: "Lets a connection read from a cluster's replica. Without a cluster, it is an error.",
        cost: "O(1)",
        example: "READONLY",
        keys: NoKeys,
        flags: &[],
        handler: Plain(|_, _| Err(NO_CLUSTER)),
    },
    Command {
        name: "READWRITE",
        syntax: "",
        arity: 0..=0,
        summary: "Takes back READONLY. Without a cluster, it is an error.",
        cost: "O(1)",
        example: "READWRITE",
        keys: NoKeys,
        flags: &[],
        handler: Plain(|_, _| Err(NO_CLUSTER)),
    },
    Command {
        name: "RESET",
        syntax: "",
        arity: 0..=0,
        summary: "Makes this connection as new: no transaction, watch, subscription or name, database 0 and RESP2.",
        cost: "O(1)",
        example: "MULTI\nRESET",
        keys: NoKeys,
        flags: &[Steers, NoScript],
        handler: Plain(reset),
    },
    Command {
        name: "QUIT",
        syntax: "",
        arity: 0..=MANY,
        summary: "Closes this connection.",
        cost: "O(1)",
        example: "guest> QUIT",
        keys: NoKeys,
        flags: &[Steers, NoScript],
        handler: Plain(quit),
    },
];

const NO_CLUSTER: Error = Error::new("ERR This instance has cluster support disabled");

fn ping(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let message = request.optional();
    if request.remaining() > 0 {
        Err(request.wrong_arity())
    } else if server.clients[request.client].is_in_subscriber_mode() && !server.nested.is_in_script {
        Ok(Reply::Array(vec![Reply::bulk("pong"), Reply::bulk(message.unwrap_or_default())]))
    } else {
        Ok(message.map_or(Reply::status("PONG"), Reply::bulk))
    }
}

fn auth(_: &mut Server, request: &mut Request) -> Result<Reply> {
    match request.rest() {
        [_] => Err(Error::new(
            "ERR AUTH <password> called without any password configured for the default user. \
             Are you sure your configuration is correct?",
        )),
        [user, _] => log_in(user).map(|()| Reply::OK),
        _ => Err(Error::SYNTAX),
    }
}

/// As on a server without a password, any will do for the default user.
fn log_in(user: &[u8]) -> Result<()> {
    const REFUSED: Error = Error::new("WRONGPASS invalid username-password pair or user is disabled.");
    if user == b"default" { Ok(()) } else { Err(REFUSED) }
}

fn hello(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let client = &mut server.clients[request.client];
    let protocol = match request.optional().map(parse_integer) {
        None => client.protocol,
        Some(Some(2)) => Protocol::Resp2,
        Some(Some(3)) => Protocol::Resp3,
        Some(Some(_)) => return Err(Error::new("NOPROTO unsupported protocol version")),
        Some(None) => return Err(Error::new("ERR Protocol version is not an integer or out of range")),
    };
    let (mut user, mut name): (&[u8], _) = (b"default", None);
    while let Some(option) = request.optional() {
        match (&keyword(option)[..], request.remaining()) {
            (b"AUTH", 2..) => user = request.several(2)?[0],
            (b"SETNAME", 1..) => name = Some(checked_name(request.bytes()?, b"Client names")?),
            _ => return Err(Error::quoting("ERR Syntax error in HELLO option '", option, "'")),
        }
    }
    log_in(user)?;
    client.protocol = protocol;
    if let Some(name) = name {
        client.name = name;
        server.notices.push_back(Notice::Named(request.client));
    }
    Ok(Reply::fields([
        ("server", Reply::bulk("redis")),
        ("version", Reply::bulk(REDIS_VERSION)),
        ("proto", Reply::Integer(protocol as i64)),
        ("id", Reply::Integer(client.id.into())),
        ("mode", Reply::bulk("standalone")),
        ("role", Reply::bulk("master")),
        ("modules", Reply::Array(Vec::new())),
    ]))
}

fn reset(server: &mut Server, request: &mut Request) -> Result<Reply> {
    server.unwatch(request.client);
    server.stop_listening(request.client);
    let client = &mut server.clients[request.client];
    (client.transaction, client.protocol, client.name, client.database) = Default::default();
    if client.replies == Replies::Off {
        client.replies = Replies::On;
    }
    Ok(Reply::status("RESET"))
}

fn quit(server: &mut Server, request: &mut Request) -> Result<Reply> {
    server.clients[request.client].leaving = true;
    Ok(Reply::OK)
}
