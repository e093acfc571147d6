//! What each connection has popped and shown no sign of having finished with.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::Moment;
use super::queue::Queue;
use super::search::{Allowance, is_held, long_ids};
use crate::server::{ClientId, DatabaseId, Element, Fingerprint, KeyUse, Server, Time};
use crate::text::Key;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Takes {
    by_client: IndexMap<ClientId, Take, FxBuildHasher>,
    /// By the fingerprint of each long ID in their elements.
    by_id: IndexMap<u64, ClientId, FxBuildHasher>,
    /// Whether each connection pushed before it ever asked for a job.
    is_producer: IndexMap<ClientId, bool, FxBuildHasher>,
    allowance: Allowance,
    pub unsearched: u64,
}

/// One pop.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Take {
    pub database: DatabaseId,
    pub key: Key,
    pub count: usize,
    pub last: Element,
    pub time: Time,
    ids: Vec<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Loss {
    pub take: Take,
    pub client: String,
    pub closed: Moment,
}

impl Takes {
    pub fn has_ids(&self) -> bool {
        !self.by_id.is_empty()
    }

    /// Whoever pushes, or asks for a job, has finished with the one before.
    pub fn follow(
        &mut self,
        (client, command): (ClientId, &str),
        database: DatabaseId,
        key: Key,
        queue: &Queue,
        what: KeyUse,
        now: Moment,
    ) {
        use KeyUse::*;
        let is_push = match what {
            Added { .. } => true,
            Popped { .. } | Moved { .. } | EntryDelivered(_) | FoundNothing { .. } | Waited => false,
            _ => return,
        };
        let is_producer = *self.is_producer.entry(client).or_insert(is_push);
        self.settle(client);
        let Popped { count, last, .. } = what else { return };
        let is_own_list = queue.last_pusher == Some(client);
        let keeps_it_short = is_own_list && matches!(command, "LPOP" | "RPOP");
        let is_reply = queue.has_had_lifetime || (is_producer && !is_own_list);
        if keeps_it_short || is_reply {
            return;
        }
        let ids: Vec<_> = long_ids(&last.start).map(|id| Fingerprint::of(id).0).collect();
        self.by_id.extend(ids.iter().map(|&id| (id, client)));
        let take = Take { database, key, count, last, time: now.time, ids };
        self.by_client.insert(client, take);
    }

    pub fn settle(&mut self, client: ClientId) {
        self.remove(client);
    }

    /// A write may be the result of the writer's job. With a pool of connections, it may be that of any job it names.
    pub fn settle_written(&mut self, writer: ClientId, words: &[Vec<u8>]) {
        self.settle(writer);
        for id in words.iter().flat_map(|word| long_ids(word)) {
            if let Some(&taker) = self.by_id.get(&Fingerprint::of(id).0) {
                self.settle(taker);
            }
        }
    }

    /// What went with a connection that has closed.
    pub fn close(&mut self, client: ClientId, name: &str, server: &Server, now: Moment) -> Option<Loss> {
        self.is_producer.swap_remove(&client);
        // A list with an ID in its name was made for one reply.
        let take = self.remove(client).filter(|take| take.last.length > 0 && long_ids(&take.key).next().is_none())?;
        let is_held = is_held(&take, server, &mut self.allowance);
        self.unsearched += u64::from(is_held.is_none());
        (!is_held?).then(|| Loss { take, client: name.into(), closed: now })
    }

    fn remove(&mut self, client: ClientId) -> Option<Take> {
        let take = self.by_client.swap_remove(&client)?;
        for id in &take.ids {
            if self.by_id.get(id) == Some(&client) {
                self.by_id.swap_remove(id);
            }
        }
        Some(take)
    }
}
