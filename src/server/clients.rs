//! What the server knows about each connection.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use super::{Blocked, DatabaseId, Server, Time};
use crate::protocol::{Error, OwnedCommand, Protocol, Result};
use crate::text::Key;

#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type ClientId = u32;

#[derive(Clone, Debug, Default)]
pub struct Client {
    pub id: ClientId,
    /// What people call it. It stands in for a network address.
    pub label: Rc<str>,
    /// What CLIENT SETNAME and SETINFO gave it.
    pub name: Vec<u8>,
    pub library_name: Vec<u8>,
    pub library_version: Vec<u8>,
    pub protocol: Protocol,
    /// Where its commands run.
    pub database: DatabaseId,
    pub connected_at: Time,
    pub active_at: Time,
    pub last_command: &'static str,
    pub blocked: Option<Blocked>,
    pub transaction: Option<Transaction>,
    pub watched: Vec<(DatabaseId, Key)>,
    pub watched_key_changed: bool,
    /// To be dropped once its present command has been answered.
    pub leaving: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Transaction {
    pub queued: Vec<OwnedCommand>,
    pub queued_bytes: usize,
    /// A command was rejected while queueing, so EXEC will refuse.
    pub doomed: bool,
}

/// In order of id.
#[derive(Clone, Debug, Default)]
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
        let position = self.position(id).expect("the client is connected");
        &mut self.clients[position]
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
        clients.push(Client { id: *last_id, label, connected_at: now, active_at: now, ..Client::default() });
        Ok(*last_id)
    }
}
