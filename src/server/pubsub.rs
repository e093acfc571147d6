//! Who listens: the subscribers of each channel and pattern, and the monitors. None of it belongs to a database.

use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::{ClientId, Notice, Server};
use crate::facts::ChannelKind;
use crate::protocol::{Error, MAX_REPLY_BYTES, MAX_WAITING_PUSHES, Reply, Result};
use crate::text::Key;

/// One client's, by [`ChannelKind`].
pub type Subscriptions = [IndexSet<Key, FxBuildHasher>; 3];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PubSub {
    /// By [`ChannelKind`]. A channel is here only while it has subscribers.
    channels: [IndexMap<Key, Vec<ClientId>, FxBuildHasher>; 3],
    subscription_bytes: usize,
    pub monitors: Vec<ClientId>,
    /// The name of the running EXEC as it was sent, which monitors get after its commands.
    pub exec_name: Vec<u8>,
}

/// What a client is sent without having asked. All who get it share its bytes.
#[derive(Clone, Debug)]
pub enum Push {
    /// `subscription` is the channel again, or the pattern that matched it.
    Message { kind: ChannelKind, subscription: Key, channel: Key, payload: Rc<[u8]> },
    /// A line for a monitor.
    Command(Rc<str>),
}

impl Push {
    pub fn reply(&self) -> Reply {
        match self {
            Self::Message { kind, subscription, channel, payload } => {
                let mut parts = vec![kind.prefixed("message")];
                parts.extend((*kind == ChannelKind::Pattern).then(|| Reply::bulk(&subscription[..])));
                parts.extend([Reply::bulk(&channel[..]), Reply::bulk(payload)]);
                Reply::Push(parts)
            }
            Self::Command(line) => Reply::Status(line.to_string().into()),
        }
    }
}

impl ChannelKind {
    pub const ALL: [Self; 3] = [Self::Channel, Self::Pattern, Self::Shard];

    /// The word that a push starts with, such as `message`, `pmessage` or `smessage`.
    pub fn prefixed(self, word: &str) -> Reply {
        Reply::Bulk([["", "p", "s"][self as usize], word].concat().into())
    }
}

impl PubSub {
    #[inline(always)]
    pub fn has_listeners(&self) -> bool {
        self.subscription_bytes + self.monitors.len() > 0
    }

    /// Each with its subscribers, in the order in which they came.
    pub fn channels(&self, kind: ChannelKind) -> impl ExactSizeIterator<Item = (&Key, &Vec<ClientId>)> {
        self.channels[kind as usize].iter()
    }

    pub fn subscribers(&self, kind: ChannelKind, name: &[u8]) -> &[ClientId] {
        self.channels[kind as usize].get(name).map_or(&[], Vec::as_slice)
    }

    /// Fails if subscriptions to these might take too much memory.
    pub fn check_room(&self, names: &[&[u8]]) -> Result<()> {
        const FULL: Error = Error::limit("ERR the subscriptions would be over this playground's limit of 256 MB");
        let bytes = names.iter().fold(self.subscription_bytes, |bytes, name| bytes.saturating_add(kept_size(name)));
        if bytes > MAX_REPLY_BYTES { Err(FULL) } else { Ok(()) }
    }
}

/// About what it takes to keep a subscription.
fn kept_size(name: &[u8]) -> usize {
    name.len() + 128
}

impl Server {
    pub fn subscribe(&mut self, client: ClientId, kind: ChannelKind, name: Key) {
        if self.clients[client].subscriptions[kind as usize].insert(name.clone()) {
            self.pubsub.subscription_bytes += kept_size(&name);
            self.pubsub.channels[kind as usize].entry(name).or_default().push(client);
        }
    }

    /// Tells whether it was subscribed.
    pub fn unsubscribe(&mut self, client: ClientId, kind: ChannelKind, name: &Key) -> bool {
        if !self.clients[client].subscriptions[kind as usize].swap_remove(name) {
            return false;
        }
        self.pubsub.subscription_bytes -= kept_size(name);
        let channels = &mut self.pubsub.channels[kind as usize];
        channels[name].retain(|&subscriber| subscriber != client);
        if channels[name].is_empty() {
            channels.swap_remove(name);
        }
        true
    }

    /// Ends all of a client's subscriptions, and its MONITOR.
    pub fn stop_listening(&mut self, client: ClientId) {
        for kind in ChannelKind::ALL {
            while let Some(name) = self.clients[client].subscriptions[kind as usize].last().cloned() {
                self.unsubscribe(client, kind, &name);
            }
        }
        if std::mem::take(&mut self.clients[client].is_monitor) {
            self.pubsub.monitors.retain(|&monitor| monitor != client);
        }
    }

    /// Whether a transaction or a script has made more lines than can wait for its end. The monitors then miss the
    /// rest, and are dropped.
    #[inline(always)]
    pub fn has_flooded_monitors(&self) -> bool {
        self.notices.len() > MAX_WAITING_PUSHES
    }

    #[cold]
    pub fn drop_monitors(&mut self) {
        self.pubsub.monitors.clone().into_iter().for_each(|monitor| self.disconnect(monitor));
    }

    /// It arrives after the reply to the present command, which may be the client's own.
    pub fn push(&mut self, client: ClientId, push: Push) {
        self.recorder.add_effort(4);
        self.notices.push_back(Notice::Pushed(client, push));
    }
}
