//! Commands that build a snapshot's state on an empty server. A snapshot's own bytes would not open in a later release.

use std::rc::Rc;

use super::write::Writer;
use super::{Position, World};
use crate::commands::changed_settings;
use crate::engine::world::Peer;
use crate::facts::ChannelKind;
use crate::protocol::Protocol;
use crate::server::{Blocked, Client, ClientId, DatabaseId, Server, Time};

/// No real client has this id.
const SETUP: ClientId = 0;

/// A waiter with a timeout sends its command when it really did, so that the timeout ends when it really did.
pub fn start_of(world: &World) -> Time {
    let timed = waiters(&world.server).filter(|(_, blocked)| blocked.deadline.is_some());
    timed.map(|(_, blocked)| blocked.since).min().unwrap_or(world.now())
}

fn waiters(server: &Server) -> impl Iterator<Item = (&Client, &Blocked)> {
    server.clients.iter().filter_map(|client| Some((client, client.blocked.as_ref()?)))
}

impl Writer {
    /// `None` if a value is too large for a command.
    pub fn rebuild(&mut self, world: &World) -> Option<()> {
        self.rebuild_data(&world.server)?;
        let is_simulated = |client: &Client| matches!(world.peer(client.id), Peer::Simulated(_));
        for client in world.server.clients.iter().filter(|client| !is_simulated(client)) {
            self.connect(&client.label, world.peer(client.id), client.id);
            self.rebuild_client(client);
        }
        // In the order in which they stand in their queues.
        let turn = |client: &Client, blocked: &Blocked| {
            let (_, queues) = world.server.database(client.database)?;
            blocked.keys.iter().map(|key| queues.at(key).position(|&id| id == client.id)).max()
        };
        let waiters = waiters(&world.server).filter(|(client, _)| !is_simulated(client));
        let mut waiters: Vec<_> =
            waiters.map(|(client, blocked)| ((blocked.since, turn(client, blocked)), client.id, blocked)).collect();
        waiters.sort_unstable_by_key(|&(order, ..)| order);
        for (_, client, blocked) in waiters {
            self.wait_until(Position { time: blocked.since.max(self.at.time), ..self.at });
            self.send(client, &blocked.command);
            world.all_held(client).for_each(|command| self.send(client, command));
        }
        self.wait_until(Position { time: world.now(), ..self.at });
        self.at = world.position();
        for sim in world.simulation.iter() {
            self.line(&format!("@client {}\n{}\n@end", sim.name, sim.routine.source.trim_end()));
        }
        Some(())
    }

    fn rebuild_data(&mut self, server: &Server) -> Option<()> {
        let length = self.text.len();
        self.names.insert(SETUP, Rc::from("snapshot"));
        for (name, value) in changed_settings(&server.config).filter(|&(name, _)| name != "maxmemory") {
            self.say(SETUP, &[b"CONFIG", b"SET", name.as_bytes(), value.as_bytes()]);
        }
        server.scripts.sources().for_each(|source| self.say(SETUP, &[b"SCRIPT", b"LOAD", source]));
        let mut selected = 0;
        for (database, key, record) in server.all_records() {
            self.select(SETUP, &mut selected, database);
            let (expiry, payload) = (record.expires_at().unwrap_or(0), record.value.dump(&server.config).bytes?);
            self.say(SETUP, &[b"RESTORE", key, expiry.to_string().as_bytes(), &payload, b"ABSTTL"]);
        }
        // It comes last, since the data may be over it.
        if server.config.max_memory > 0 {
            self.say(SETUP, &[b"CONFIG", b"SET", b"maxmemory", server.config.max_memory.to_string().as_bytes()]);
        }
        if self.text.len() > length {
            self.line("snapshot> EXIT");
        }
        Some(())
    }

    fn rebuild_client(&mut self, client: &Client) {
        let (id, mut selected) = (client.id, 0);
        if client.protocol == Protocol::Resp3 {
            self.say(id, &[b"HELLO", b"3"]);
        }
        if !client.name.is_empty() {
            self.say(id, &[b"CLIENT", b"SETNAME", &client.name]);
        }
        for (database, key) in &client.watched {
            self.select(id, &mut selected, *database);
            self.say(id, &[b"WATCH", key]);
        }
        self.select(id, &mut selected, client.database);
        if client.watched_key_changed {
            const KEY: &[u8] = b"listscope:a-watched-key-has-changed";
            self.say(id, &[b"WATCH", KEY]);
            self.say(id, &[b"SET", KEY, b""]);
            self.say(id, &[b"DEL", KEY]);
        }
        for kind in [ChannelKind::Channel, ChannelKind::Pattern, ChannelKind::Shard] {
            let command: &[u8] = match kind {
                ChannelKind::Channel => b"SUBSCRIBE",
                ChannelKind::Pattern => b"PSUBSCRIBE",
                ChannelKind::Shard => b"SSUBSCRIBE",
            };
            client.subscriptions[kind as usize].iter().for_each(|name| self.say(id, &[command, name]));
        }
        if client.is_monitor {
            self.say(id, &[b"MONITOR"]);
        }
        if let Some(transaction) = &client.transaction {
            self.say(id, &[b"MULTI"]);
            transaction.queued.iter().for_each(|command| self.send(id, command));
            if transaction.doomed {
                // Without its argument it is rejected, as one of the real commands was.
                self.say(id, &[b"ECHO"]);
            }
        }
    }

    fn select(&mut self, client: ClientId, selected: &mut DatabaseId, database: DatabaseId) {
        if std::mem::replace(selected, database) != database {
            self.say(client, &[b"SELECT", database.to_string().as_bytes()]);
        }
    }

    fn say(&mut self, client: ClientId, words: &[&[u8]]) {
        self.send(client, &crate::protocol::own(words));
    }
}
