//! Channels and patterns, and who listens to them.

use serde::Serialize;

use crate::facts::ChannelKind;
use crate::server::{ClientId, Server};
use crate::text::Key;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ChannelsView {
    pub total: usize,
    pub channels: Vec<ChannelView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChannelView {
    pub name: Key,
    pub kind: ChannelKind,
    /// The first to come.
    pub subscribers: Vec<ClientId>,
    pub subscriber_count: usize,
}

const SUBSCRIBERS_SHOWN: usize = 12;

/// The first of those that have subscribers.
pub fn channels(server: &Server, most: usize) -> ChannelsView {
    let mut view = ChannelsView { total: 0, channels: Vec::new() };
    for kind in ChannelKind::ALL {
        let names = server.pubsub.channels(kind);
        view.total += names.len();
        view.channels.extend(names.take(most - view.channels.len()).map(|(name, all)| ChannelView {
            name: name.clone(),
            kind,
            subscribers: all[..all.len().min(SUBSCRIBERS_SHOWN)].to_vec(),
            subscriber_count: all.len(),
        }));
    }
    view
}
