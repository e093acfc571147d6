//! A key, and who waits at it.

use serde::Serialize;

use crate::protocol::quoting::{join_arguments, unescape};
use crate::server::{ClientId, DatabaseId, Kind, Record, Server, Time, ValueView};
use crate::text::{Charset, Key, abridge, escape};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KeyView {
    /// See [`key_id`].
    pub id: String,
    pub database: DatabaseId,
    pub key: Key,
    pub value: ValueView,
    pub expires_at: Option<Time>,
    /// The front of the queue, in the order of serving.
    pub waiters: Vec<WaiterView>,
    pub waiter_count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WaiterView {
    pub client: ClientId,
    pub command: String,
    pub awaits: Kind,
    pub since: Time,
    /// None for a wait without end.
    pub deadline: Option<Time>,
}

const WAITERS_SHOWN: usize = 24;

/// What the page knows a key by, given its escaped name. That is the name itself in database 0, and elsewhere such as
/// `[1] jobs`. The space is a no-break space, which an escaped name never holds.
pub fn key_id(database: DatabaseId, name: &str) -> String {
    if database == 0 { name.into() } else { format!("[{database}]\u{a0}{name}") }
}

pub fn read_key_id(id: &str) -> (DatabaseId, Vec<u8>) {
    let (database, name) = id.strip_prefix('[').and_then(|id| id.split_once("]\u{a0}")).unwrap_or(("0", id));
    (database.parse().unwrap_or(0), unescape(name))
}

pub fn key(server: &Server, key: &Key) -> KeyView {
    key_in(server, server.database_in_use(), key)
}

pub(super) fn key_in(server: &Server, database: DatabaseId, key: &Key) -> KeyView {
    let (keyspace, waiters) = server.database(database).expect("it is listed, or in use");
    let value = keyspace.get(key).map_or(ValueView::Missing, |record| record.view(key, &server.config));
    let waiter = |&client| {
        let blocked = server.clients[client].blocked.as_ref()?;
        let command = abridge(join_arguments(&blocked.command), 200);
        Some(WaiterView {
            client,
            command,
            awaits: blocked.awaited_kind(),
            since: blocked.since,
            deadline: blocked.deadline,
        })
    };
    KeyView {
        id: key_id(database, &escape(key, Charset::Utf8)),
        database,
        key: key.clone(),
        value,
        expires_at: keyspace.get(key).and_then(Record::expires_at).map(Time::from_millis),
        waiters: waiters.at(key).take(WAITERS_SHOWN).filter_map(waiter).collect(),
        waiter_count: waiters.at(key).len(),
    }
}
