//! What each connection has popped and shown no sign of having finished with.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::Moment;
use super::losses::{Loss, Losses};
use super::queue::Queue;
use super::search::{Allowance, is_held, long_ids};
use crate::server::{ClientId, DatabaseId, Element, Fingerprint, KeyUse, Server};
use crate::text::Key;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Takes {
    by_client: IndexMap<ClientId, Take, FxBuildHasher>,
    /// By the fingerprint of each long ID in their elements.
    by_id: IndexMap<u64, ClientId, FxBuildHasher>,
    conduct: IndexMap<ClientId, Conduct, FxBuildHasher>,
    allowance: Allowance,
    pub losses: Losses,
    pub unsearched: u64,
}

/// One pop.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Take {
    pub database: DatabaseId,
    pub key: Key,
    pub count: usize,
    pub last: Element,
    pub popped: Moment,
    ids: Vec<u64>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Conduct {
    /// Whether it pushed before it ever asked for a job.
    is_producer: Option<bool>,
    /// Its latest write, unless it has asked for a job since.
    wrote: Option<Moment>,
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
        let conduct = self.conduct.entry(client).or_default();
        let is_producer = *conduct.is_producer.get_or_insert(is_push);
        conduct.wrote = None;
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
        let take = Take { database, key, count, last, popped: now, ids };
        self.by_client.insert(client, take);
    }

    pub fn settle(&mut self, client: ClientId) {
        self.remove(client);
    }

    /// A write may be the result of the writer's job. With a pool of connections, it may be that of any job it names.
    pub fn settle_written(&mut self, writer: ClientId, words: &[Vec<u8>], now: Moment) {
        self.conduct.entry(writer).or_default().wrote = Some(now);
        self.settle(writer);
        for id in words.iter().flat_map(|word| long_ids(word)) {
            if let Some(&taker) = self.by_id.get(&Fingerprint::of(id).0) {
                self.settle(taker);
            }
        }
    }

    pub fn close(&mut self, client: ClientId, name: &str, server: &Server, now: Moment) {
        if let Some(Conduct { wrote: Some(wrote), .. }) = self.conduct.swap_remove(&client) {
            self.losses.close_after_write(wrote, now);
        }
        // A list with an ID in its name was made for one reply.
        let is_job = |take: &Take| take.last.length > 0 && long_ids(&take.key).next().is_none();
        let Some(take) = self.remove(client).filter(is_job) else { return };
        match is_held(&take, server, &mut self.allowance) {
            Some(true) => {}
            Some(false) => self.losses.add(Loss { take, client: name.into(), closed: now }),
            None => self.unsearched += 1,
        }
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
