//! What the server knows about each connection.

use std::borrow::Cow;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Blocked, DatabaseId, Server, Subscriptions, Time};
use crate::protocol::{Error, OwnedCommand, Protocol, Result};
use crate::text::Key;

#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type ClientId = u32;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Client {
    pub id: ClientId,
    /// What it was opened as.
    pub label: Rc<str>,
    /// What people call it. A program's follows the names that it gives itself.
    pub shown_name: Rc<str>,
    /// Only a connection behind a socket has them.
    pub addresses: Option<Rc<Addresses>>,
    /// What CLIENT SETNAME and SETINFO gave it.
    pub name: Vec<u8>,
    pub library_name: Vec<u8>,
    pub library_version: Vec<u8>,
    pub protocol: Protocol,
    /// Where its commands run.
    pub database: DatabaseId,
    pub connected_at: Time,
    pub active_at: Time,
    pub last_command: Cow<'static, str>,
    pub blocked: Option<Blocked>,
    pub transaction: Option<Transaction>,
    pub watched: Vec<(DatabaseId, Key)>,
    pub watched_key_changed: bool,
    /// To be dropped once its present command has been answered.
    pub leaving: bool,
    pub subscriptions: Subscriptions,
    pub is_monitor: bool,
    pub replies: Replies,
}

/// The two ends of a socket, such as `127.0.0.1:6380`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Addresses {
    pub client: String,
    pub server: String,
}

/// What CLIENT REPLY has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Replies {
    #[default]
    On,
    Off,
    /// Neither the present command is answered, nor the next.
    SkipTwo,
    SkipOne,
}

impl Client {
    /// Without a socket, it is made up to show who the client is.
    pub fn address(&self) -> String {
        if let Some(addresses) = &self.addresses {
            return addresses.client.clone();
        }
        format!("{}:{}", self.label.replace(|c: char| c.is_whitespace() || c.is_control() || c == '=', "_"), self.id)
    }

    pub fn server_address(&self) -> &str {
        self.addresses.as_ref().map_or("listscope:6379", |addresses| &addresses.server)
    }

    pub fn is_subscribed(&self) -> bool {
        self.subscriptions.iter().any(|names| !names.is_empty())
    }

    /// RESP2 cannot tell a message from a reply, so a subscriber may send only a few commands.
    pub fn is_in_subscriber_mode(&self) -> bool {
        self.protocol == Protocol::Resp2 && self.is_subscribed()
    }

    pub fn is_listening(&self) -> bool {
        self.is_monitor || self.is_subscribed()
    }

    /// For a key, or for messages.
    pub fn is_waiting(&self) -> bool {
        self.blocked.is_some() || self.is_listening()
    }

    pub fn is_free(&self) -> bool {
        self.transaction.is_none() && !self.is_waiting()
    }

    /// Whether CLIENT REPLY keeps the present reply from it. It is asked once for each command.
    #[inline(always)]
    pub fn mutes_reply(&mut self) -> bool {
        self.replies = match self.replies {
            Replies::On => return false,
            Replies::Off => Replies::Off,
            Replies::SkipTwo => Replies::SkipOne,
            Replies::SkipOne => Replies::On,
        };
        true
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Transaction {
    pub queued: Vec<OwnedCommand>,
    pub queued_bytes: usize,
    /// A command was rejected while queueing, so EXEC will refuse.
    pub doomed: bool,
}

/// In order of id.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Clients {
    clients: Vec<Client>,
    last_id: ClientId,
}

impl Clients {
    pub const MAX: usize = 10_000;

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Client> {
        self.clients.iter()
    }

    pub fn next_id(&self) -> ClientId {
        self.last_id + 1
    }

    #[inline(always)]
    pub fn get(&self, id: ClientId) -> Option<&Client> {
        self.position(id).map(|position| &self.clients[position])
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: ClientId) -> Option<&mut Client> {
        self.position(id).map(|position| &mut self.clients[position])
    }

    pub(super) fn remove(&mut self, id: ClientId) {
        self.position(id).map(|position| self.clients.remove(position));
    }

    #[inline(always)]
    fn position(&self, id: ClientId) -> Option<usize> {
        super::position_by_id(&self.clients, id as usize, |client| client.id as usize)
    }
}

impl Index<ClientId> for Clients {
    type Output = Client;

    #[inline(always)]
    fn index(&self, id: ClientId) -> &Client {
        self.get(id).expect("the client is connected")
    }
}

impl IndexMut<ClientId> for Clients {
    #[inline(always)]
    fn index_mut(&mut self, id: ClientId) -> &mut Client {
        self.get_mut(id).expect("the client is connected")
    }
}

impl Server {
    pub fn connect(&mut self, label: Rc<str>) -> Result<ClientId> {
        let Clients { clients, last_id } = &mut self.clients;
        if clients.len() >= Clients::MAX {
            return Err(Error::new("ERR max number of clients reached"));
        }
        *last_id += 1;
        self.stats.connections += 1;
        let now = self.clock.now();
        let shown_name = label.clone();
        clients.push(Client {
            id: *last_id,
            label,
            shown_name,
            connected_at: now,
            active_at: now,
            ..Client::default()
        });
        Ok(*last_id)
    }
}
