//! Blocked clients: a first-come queue at each key, and the keys whose queues are due to be served.

use std::collections::{VecDeque, vec_deque};
use std::time::Duration;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::{ClientId, DatabaseId, Kind, Server, Time, Timer, TimerId};
use crate::facts::{Awaited, Fact, QueuePlace};
use crate::protocol::OwnedCommand;
use crate::text::Key;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Blocked {
    /// Waking runs it again from the start.
    pub command: OwnedCommand,
    pub keys: Vec<Key>,
    pub awaits: Awaited,
    pub since: Time,
    pub deadline: Option<Time>,
    pub timer: Option<TimerId>,
}

impl Blocked {
    pub fn awaited_kind(&self) -> Kind {
        match self.awaits {
            Awaited::Element => Kind::List,
            Awaited::Entry | Awaited::GroupEntry => Kind::Stream,
            Awaited::Member => Kind::Zset,
        }
    }

    /// Whether its command is to run again when one of its keys is ready, and holds this type of value or none.
    pub fn is_due(&self, kind: Option<Kind>) -> bool {
        // A group's reader must hear that its stream has gone.
        kind == Some(self.awaited_kind()) || self.awaits == Awaited::GroupEntry
    }
}

pub(super) type Queues = IndexMap<Key, Queue, FxBuildHasher>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Waiters {
    pub(super) queues: Queues,
    /// Of all databases.
    pub(super) ready: VecDeque<(DatabaseId, Key)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Queue {
    clients: VecDeque<ClientId>,
    is_ready: bool,
    /// How many of them there are, by `Awaited`.
    counts: [usize; 4],
}

impl Waiters {
    pub fn keys(&self) -> impl ExactSizeIterator<Item = &Key> {
        self.queues.keys()
    }

    /// In the order of serving.
    pub fn at(&self, key: &[u8]) -> vec_deque::Iter<'_, ClientId> {
        self.queues.get(key).map(|queue| queue.clients.iter()).unwrap_or_default()
    }

    pub fn count(&self, key: &[u8], awaits: Awaited) -> usize {
        self.queues.get(key).map_or(0, |queue| queue.counts[awaits as usize])
    }

    pub fn awaits_deletion(&self, key: &[u8]) -> bool {
        self.count(key, Awaited::GroupEntry) > 0
    }

    #[inline]
    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }
}

impl Server {
    /// Notes that `key` may have something for its waiters, once the present command has ended.
    pub(super) fn signal(&mut self, key: &[u8]) {
        if let Some((_, key, queue)) = self.waiters.queues.get_full_mut(key).filter(|(_, _, queue)| !queue.is_ready) {
            queue.is_ready = true;
            self.waiters.ready.push_back((self.database, key.clone()));
        }
    }

    /// The same for a key whose turn has been cut short.
    pub fn signal_first(&mut self, key: &Key) {
        self.signal(key);
        let ready = &mut self.waiters.ready;
        if let Some(place) = ready.iter().position(|(database, ready)| *database == self.database && ready == key) {
            ready.make_contiguous()[..=place].rotate_right(1);
        }
    }

    #[inline]
    pub fn next_ready(&mut self) -> Option<(DatabaseId, Key)> {
        let (database, key) = self.waiters.ready.pop_front()?;
        self.mark_not_ready(database, &key);
        Some((database, key))
    }

    pub(super) fn mark_not_ready(&mut self, database: DatabaseId, key: &Key) {
        self.in_database(database, |server| {
            if let Some(queue) = server.waiters.queues.get_mut(key) {
                queue.is_ready = false;
            }
        });
    }

    /// Puts a client at the back of the queue of each of its keys.
    pub fn park(&mut self, client: ClientId, blocked: Blocked) {
        self.in_database(self.clients[client].database, |server| server.join_queues(client, blocked));
    }

    fn join_queues(&mut self, client: ClientId, mut blocked: Blocked) {
        blocked.keys.retain(|key| {
            let queue = self.waiters.queues.entry(key.clone()).or_default();
            let is_repeated = queue.clients.back() == Some(&client);
            if !is_repeated {
                queue.clients.push_back(client);
                queue.counts[blocked.awaits as usize] += 1;
            }
            !is_repeated
        });
        // An idle Redis looks at timeouts ten times a second, and until then still serves the waiter.
        let delay = Duration::from_millis(if self.is_from_log { 100 } else { 0 });
        blocked.timer = blocked.deadline.map(|deadline| self.clock.set(deadline + delay, Timer::Timeout(client)));
        self.recorder.state(|| {
            let Blocked { awaits, ref keys, deadline, .. } = blocked;
            let place = |key: &Key| QueuePlace { key: key.clone(), ahead: self.waiters.count(key, awaits) - 1 };
            let timeout_ms = deadline.map(|deadline| (deadline - self.clock.now()).as_secs_f64() * 1000.0);
            Fact::Blocked { awaits, places: keys.iter().map(place).collect(), timeout_ms }
        });
        self.clients[client].blocked = Some(blocked);
    }

    /// Takes a client out of all its queues, if it is in any.
    pub fn unpark(&mut self, client: ClientId) -> Option<Blocked> {
        let blocked = self.clients[client].blocked.take()?;
        self.clock.cancel(blocked.timer);
        self.in_database(self.clients[client].database, |server| server.leave_queues(client, &blocked));
        Some(blocked)
    }

    fn leave_queues(&mut self, client: ClientId, blocked: &Blocked) {
        for key in &blocked.keys {
            let Queue { clients: queue, counts, .. } = &mut self.waiters.queues[key];
            counts[blocked.awaits as usize] -= 1;
            let place = queue.iter().position(|&waiter| waiter == client);
            queue.remove(place.expect("a blocked client stands in each of its queues"));
            if queue.is_empty() {
                self.waiters.queues.swap_remove(key);
            }
        }
    }
}
