//! The keys, and who waits at them.

use serde::Serialize;

use crate::protocol::quoting::join_arguments;
use crate::server::{ClientId, Kind, Record, Server, Time, ValueView};
use crate::text::{Key, abridge};

/// A window on the keys in order of name. A key that does not exist is listed while clients wait on it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KeysView {
    pub total: usize,
    pub keys: Vec<KeyView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KeyView {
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

/// Lists only the keys whose names contain `filter`.
pub fn keys(server: &Server, filter: &[u8], from: usize, count: usize) -> KeysView {
    let awaited = server.waiters.keys().filter(|key| !server.keyspace.contains(key));
    let mut names: Vec<&Key> = server.keyspace.iter().map(|(key, _)| key).chain(awaited).collect();
    if !filter.is_empty() {
        names.retain(|name| name.windows(filter.len()).any(|part| part == filter));
    }
    if count > 0 {
        names.sort_unstable();
    }
    let keys = names.iter().skip(from).take(count).map(|name| key(server, name)).collect();
    KeysView { total: names.len(), keys }
}

pub fn key(server: &Server, key: &Key) -> KeyView {
    let value = server.keyspace.get(key).map_or(ValueView::Missing, |record| record.view(key, &server.config));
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
    let waiters = server.waiters.at(key).take(WAITERS_SHOWN).filter_map(waiter).collect();
    let expires_at = server.keyspace.get(key).and_then(Record::expires_at).map(Time::from_millis);
    KeyView { key: key.clone(), value, expires_at, waiters, waiter_count: server.waiters.at(key).len() }
}
