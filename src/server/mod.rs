//! The server's state. It keeps its parts in step and names the waiters that are ready, but runs no command.

mod by_id;
mod clients;
mod clock;
mod collections;
mod config;
mod databases;
mod events;
mod journal;
mod key_index;
mod keyspace;
mod left_out;
mod lists;
mod nested;
mod pubsub;
mod records;
mod savepoint;
mod scripts;
mod stats;
mod streams;
mod strings;
mod usage;
mod values;
mod waiters;
mod watches;

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

pub use by_id::position_by_id;
pub use clients::{Addresses, Client, ClientId, Clients, Replies, Transaction};
pub use clock::{Clock, Time, Timer, TimerId};
pub use collections::{MemberChange, OpenCollection};
pub use config::Config;
use databases::Database;
pub use databases::{DATABASES, DatabaseId};
pub use events::{Action, Activity, Event, Recorder};
pub use journal::{Edit, EditKind, Fingerprint, Journal, ListEdit};
pub use key_index::{KeyGroup, KeyIndex, SortedKeys};
pub use keyspace::Keyspace;
pub use left_out::{Features, LeftOut, Withheld};
pub use lists::OpenList;
pub use nested::{Nested, Ran, RunningExec};
pub use pubsub::{PubSub, Push, Subscriptions};
pub use savepoint::Savepoint;
pub use scripts::{Script, Scripts};
pub use stats::{CommandStats, Stats};
pub use streams::{OpenStream, StreamChange};
pub use usage::{Element, KeyUse, Usage};
pub use values::{CollectionView, Kind, Record, StringValue, Type, Value, ValueView};
pub use waiters::{Blocked, Waiters};
use watches::Watches;

use crate::chance::Chance;
use crate::protocol::Reply;

/// Cloning is cheap: the clones share every value until one of them changes it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Server {
    /// The one in use, whose keys the next three fields speak of.
    database: DatabaseId,
    pub keyspace: Keyspace,
    pub waiters: Waiters,
    watches: Watches,
    set_aside: BTreeMap<DatabaseId, Database>,
    pub clients: Clients,
    pub pubsub: PubSub,
    pub config: Config,
    pub scripts: Scripts,
    pub stats: Stats,
    pub clock: Clock,
    pub chance: Chance,
    #[serde(skip)]
    pub recorder: Recorder,
    pub journal: Journal,
    pub nested: Nested,
    pub left_out: LeftOut,
    /// It plays a log from MONITOR, which shows neither earlier data, nor waits that end, nor connections that close.
    pub is_from_log: bool,
    /// What happened to clients other than the one whose command ran. Whoever holds the connections empties it.
    #[serde(skip)]
    pub notices: VecDeque<Notice>,
}

#[derive(Clone, Debug)]
pub enum Notice {
    /// The reply to the command that the client was blocked in.
    Unblocked(ClientId, Reply),
    Pushed(ClientId, Push),
    /// It has said what it or its library is called.
    Named(ClientId),
    /// The server has dropped the client.
    Dropped(ClientId),
}

impl Server {
    pub fn new(seed: u64, now: Time) -> Self {
        Self { clock: Clock::starting_at(now), chance: Chance::for_commands(seed), ..Self::default() }
    }

    /// Forgets a client, with its waits, watches and subscriptions.
    pub fn disconnect(&mut self, client: ClientId) {
        if self.clients.get(client).is_some() {
            self.unpark(client);
            self.unwatch(client);
            self.stop_listening(client);
            self.clients.remove(client);
            self.notices.push_back(Notice::Dropped(client));
        }
    }
}
