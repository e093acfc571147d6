//! Whether a lesson can go on after the reader has typed. Its captions speak of bytes, nodes and waiters that no reply
//! shows, so the server is compared with the one that the latest step left.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::keys::keys;
use crate::engine::Engine;
use crate::server::{Client, Config, Record, Server};
use crate::store::List;
use crate::transcript::{self, DEFAULT_CLIENT, Directive, Piece, StepKind, Task};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Changes {
    /// To the settings, or to keys and clients that the lesson names.
    pub to_lesson: bool,
    /// To other keys and clients.
    pub apart: bool,
}

impl Changes {
    const UNKNOWN: Self = Self { to_lesson: true, apart: true };
}

impl Engine {
    /// What has changed since a step of this lesson was played, other than by the passing of time.
    pub fn changes_to(&self, lesson: &str) -> Changes {
        let (after_step, typed) = match (self.last_paste_ends_step(), self.since_step()) {
            (Some(true), _) => return Changes::default(),
            (None, Some(since)) => since,
            // The reader's paste is still playing, or has cut the step short.
            _ => return Changes::UNKNOWN,
        };
        // What a blocked client sends is held back, and shows in no state until it runs.
        let is_blocked = |name: &str| client(after_step.server(), name).is_some_and(|client| client.blocked.is_some());
        let disturbs = |step: transcript::Step| match step.kind {
            StepKind::Command(line) => line.client.is_some_and(|name| is_blocked(&name)),
            StepKind::Directive { directive, .. } => {
                matches!(directive, Directive::Client { .. } | Directive::Control { .. })
            }
            kind => matches!(kind, StepKind::Session(_)),
        };
        if transcript::parse(&typed).into_iter().any(disturbs) {
            return Changes::UNKNOWN;
        }
        let mut untouched = after_step.fork();
        untouched.advance(self.now() - after_step.now());
        let (ours, theirs, named) = (untouched.server(), self.server(), names_in(lesson));
        let changed = changed_names(ours, theirs);
        Changes {
            to_lesson: ours.config != theirs.config || changed.iter().any(|name| named.contains(*name)),
            apart: changed.iter().any(|name| !named.contains(*name)),
        }
    }
}

/// The keys and the clients that a transcript uses. A routine's words may all be keys.
fn names_in(transcript: &str) -> FxHashSet<Vec<u8>> {
    let mut names = FxHashSet::default();
    for step in transcript::parse(transcript) {
        match step.kind {
            StepKind::Command(line) => {
                names.extend(keys(&line.arguments).into_iter().map(Vec::from));
                names.insert(line.client.unwrap_or_else(|| DEFAULT_CLIENT.into()).into());
            }
            StepKind::Directive { directive: Directive::Fill { key, .. }, .. } => _ = names.insert(key),
            StepKind::Directive { directive: Directive::Client { routine, .. }, .. } => {
                for step in routine.steps {
                    let Task::Command { words, .. } = step.task else { continue };
                    let text = |piece| if let Piece::Text(text) = piece { Some(text) } else { None };
                    names.extend(words.into_iter().flatten().filter_map(text));
                }
            }
            _ => {}
        }
    }
    names
}

/// The keys and the clients in which two servers differ. A client that differs brings the keys that it waits for.
fn changed_names<'a>(ours: &'a Server, theirs: &'a Server) -> Vec<&'a [u8]> {
    let mut names: Vec<&[u8]> = Vec::new();
    for (one, other) in [(ours, theirs), (theirs, ours)] {
        for (database, key, record) in one.all_records() {
            if !other.record_in(database, key).is_some_and(|twin| is_same_record(record, twin, &one.config)) {
                names.push(key);
            }
        }
        for own in one.clients.iter() {
            if !is_same_client(own, client(other, &own.label).unwrap_or(&Client::default())) {
                names.push(own.label.as_bytes());
                names.extend(own.blocked.iter().flat_map(|blocked| &blocked.keys).map(|key| &key[..]));
            }
        }
    }
    names
}

fn client<'a>(server: &'a Server, name: &str) -> Option<&'a Client> {
    server.clients.iter().find(|client| *client.label == *name)
}

fn is_same_record(one: &Record, other: &Record, config: &Config) -> bool {
    let is_same_value = match (one.value.as_list(), other.value.as_list()) {
        (Some(one), Some(other)) => is_same_list(one, other),
        _ => one.value.dump(config) == other.value.dump(config),
    };
    is_same_value && one.expires_at() == other.expires_at()
}

/// Ten million elements are too many to dump.
fn is_same_list(one: &List, other: &List) -> bool {
    let mut nodes = one.nodes_from(0).zip(other.nodes_from(0));
    std::ptr::eq(one, other)
        || (one.encoding(), one.len(), one.memory_usage()) == (other.encoding(), other.len(), other.memory_usage())
            && nodes.all(|((_, one), (_, other))| one.content().bytes() == other.content().bytes())
}

fn is_same_client(one: &Client, other: &Client) -> bool {
    let state = |client: &Client| {
        let wait = client.blocked.as_ref().map(|blocked| (blocked.command.clone(), blocked.since));
        let queued = client.transaction.as_ref().map(|transaction| transaction.queued.len());
        (wait, queued, client.database, client.protocol, client.replies, client.is_monitor, client.watched.len())
    };
    state(one) == state(other) && one.subscriptions == other.subscriptions
}
