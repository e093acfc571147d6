//! What client libraries say when they connect and leave.

use super::client::checked_name;
use super::info::REDIS_VERSION;
use super::prelude::*;
use crate::commands::request::keyword;
use crate::protocol::Protocol;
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
        name: "SELECT",
        syntax: "index",
        arity: 1..=1,
        summary: "Chooses a database. Here there is only number 0.",
        cost: "O(1)",
        example: "SELECT 0",
        keys: NoKeys,
        flags: &[],
        handler: Plain(|_, request| read_database(request).map(|()| Reply::OK)),
    },
    Command {
        name: "RESET",
        syntax: "",
        arity: 0..=0,
        summary: "Ends this connection's transaction and watches, forgets its name, and goes back to RESP2.",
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

fn ping(_: &mut Server, request: &mut Request) -> Result<Reply> {
    match request.rest() {
        [] => Ok(Reply::status("PONG")),
        [message] => Ok(Reply::bulk(message)),
        _ => Err(request.wrong_arity()),
    }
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
            // As on a server without a password, any will do for the default user.
            (b"AUTH", 2..) => user = request.several(2)?[0],
            (b"SETNAME", 1..) => name = Some(checked_name(request.bytes()?, b"Client names")?),
            _ => return Err(Error::quoting("ERR Syntax error in HELLO option '", option, "'")),
        }
    }
    if user != b"default" {
        return Err(Error::new("WRONGPASS invalid username-password pair or user is disabled."));
    }
    client.protocol = protocol;
    if let Some(name) = name {
        client.name = name;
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

/// Accepts only the one database that we have, out of a default server's 16.
pub fn read_database(request: &mut Request) -> Result<()> {
    match request.integer_in(i32::MIN.into()..=i32::MAX.into())? {
        0 => Ok(()),
        1..16 => Err(Error::left_out("a database other than 0")),
        _ => Err(Error::new("ERR DB index is out of range")),
    }
}

fn reset(server: &mut Server, request: &mut Request) -> Result<Reply> {
    server.unwatch(request.client);
    let client = &mut server.clients[request.client];
    (client.transaction, client.protocol, client.name) = Default::default();
    Ok(Reply::status("RESET"))
}

fn quit(server: &mut Server, request: &mut Request) -> Result<Reply> {
    server.clients[request.client].leaving = true;
    Ok(Reply::OK)
}
