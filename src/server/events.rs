//! What the server did, command by command. Nothing is recorded unless somebody watches.

use std::mem;

use serde::Serialize;

use super::{ClientId, DatabaseId, MemberChange, Server, StreamChange, Time, Value};
use crate::facts::{Fact, Reason};
use crate::store::{Change, Cost, Trace};
use crate::text::Key;

/// One step of a command, for a picture to follow.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Event {
    /// The key is new, or holds a wholly new value.
    KeyCreated {
        key: Key,
    },
    KeyDeleted {
        key: Key,
    },
    /// The key's expiry time was set or cleared.
    ExpiryChanged {
        key: Key,
    },
    /// Every key of the database went at once.
    Flushed,
    List {
        key: Key,
        change: Change,
    },
    Stream {
        key: Key,
        change: StreamChange,
    },
    Hash {
        key: Key,
        change: MemberChange,
    },
    Set {
        key: Key,
        change: MemberChange,
    },
    Zset {
        key: Key,
        change: MemberChange,
    },
}

/// One run of one command, or one timeout. A waiter that a push wakes gets an action of its own, right after the push.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Action {
    pub time: Time,
    /// Nobody, where the server acts by itself.
    pub client: Option<ClientId>,
    /// The client may have gone by the time that this is read.
    pub client_name: String,
    /// That of the keys which its facts and events name.
    pub database: DatabaseId,
    /// In upper case, as in the command table.
    pub command: &'static str,
    pub facts: Vec<Fact>,
    pub events: Vec<Event>,
    pub cost: Cost,
    /// It ran inside an EXEC or a script, whose own action comes after it.
    pub nested: bool,
    /// It has more facts or events than were recorded.
    pub is_cut: bool,
    /// Actions came after it that were not recorded.
    pub more_followed: bool,
}

/// The actions since the last look.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Activity {
    pub actions: Vec<Action>,
    /// More happened than `actions` tells, so elements cannot be followed from the last picture to the next.
    pub incomplete: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Recorder {
    watched: bool,
    activity: Activity,
    /// Whether the action under way began within the budget. If so it is reported, even if it uses the budget up.
    reports_action: bool,
    /// Those of the action under way.
    facts: Vec<Fact>,
    events: Vec<Event>,
    /// The list that `trace` speaks of.
    subject: Option<Key>,
    trace: Trace,
    /// Costs that are worked out only for a watcher, and so must not count as effort.
    charged: Cost,
    effort: u64,
}

impl Recorder {
    /// Actions and events between two looks. Nobody could follow more in one frame.
    const BUDGET: usize = 2000;
    const MAX_FACTS: usize = 100;

    pub fn watch(&mut self) {
        *self = Self { watched: true, reports_action: true, ..Self::default() };
        self.trace.budget = Self::BUDGET;
    }

    pub fn take(&mut self) -> Activity {
        let mut activity = mem::take(&mut self.activity);
        if self.watched {
            activity.incomplete |= !self.is_recording();
            self.watch();
        }
        activity
    }

    /// Forgets what it has recorded, and records nothing more until the next look.
    pub fn look_away(&mut self) {
        if self.is_recording() || !self.activity.actions.is_empty() {
            *self = Self { watched: self.watched, effort: self.effort, ..Self::default() };
        }
    }

    pub fn has_news(&self) -> bool {
        self.activity.incomplete || !self.activity.actions.is_empty()
    }

    /// Notes that the state changed in a way that the recorded events do not describe.
    pub fn note_jump(&mut self) {
        self.activity.incomplete = true;
    }

    /// The work done since it was last asked, in units of about one cheap command.
    pub fn take_effort(&mut self) -> u64 {
        mem::take(&mut self.effort)
    }

    pub fn add_effort(&mut self, effort: u64) {
        self.effort += effort;
    }

    #[inline]
    pub fn is_recording(&self) -> bool {
        self.trace.budget > 0
    }

    #[inline]
    pub fn record(&mut self, event: impl FnOnce() -> Event) {
        if self.is_recording() {
            self.trace.budget -= 1;
            self.collect_changes();
            self.events.push(event());
        }
    }

    #[inline]
    pub fn state(&mut self, fact: impl FnOnce() -> Fact) {
        if self.reports_action && self.facts.len() < Self::MAX_FACTS {
            self.facts.push(fact());
        }
    }

    /// Adds work that the trace of a list does not count.
    #[inline]
    pub fn charge(&mut self, cost: impl FnOnce() -> Cost) {
        if self.reports_action {
            self.charged = self.charged + cost();
        }
    }

    /// Says which list the trace speaks of from now on.
    #[inline]
    pub(super) fn turn_to(&mut self, key: &Key) {
        if self.is_recording() {
            self.collect_changes();
            self.subject = Some(key.clone());
        }
    }

    #[inline]
    pub(super) fn trace(&mut self) -> &mut Trace {
        &mut self.trace
    }

    #[inline(always)]
    fn finish(
        &mut self,
        time: Time,
        client: Option<ClientId>,
        name_and_database: impl FnOnce() -> (String, DatabaseId),
        command: &'static str,
    ) {
        let cost = mem::take(&mut self.trace.cost);
        self.effort += (cost.entries_scanned + cost.nodes_visited) / 16;
        if self.reports_action {
            self.report(time, client, name_and_database(), command, cost);
        } else if let Some(last) = self.activity.actions.last_mut() {
            last.more_followed = true;
        }
    }

    fn report(
        &mut self,
        time: Time,
        client: Option<ClientId>,
        (client_name, database): (String, DatabaseId),
        command: &'static str,
        cost: Cost,
    ) {
        self.collect_changes();
        self.subject = None;
        self.activity.actions.push(Action {
            time,
            client,
            client_name,
            database,
            command,
            is_cut: !self.is_recording() || self.facts.len() >= Self::MAX_FACTS,
            facts: mem::take(&mut self.facts),
            events: mem::take(&mut self.events),
            cost: cost + mem::take(&mut self.charged),
            nested: false,
            more_followed: false,
        });
        self.trace.budget = self.trace.budget.saturating_sub(1);
        self.reports_action = self.is_recording();
    }

    /// The action that has just finished, if it was recorded.
    #[inline]
    pub(crate) fn last_action(&mut self) -> Option<&mut Action> {
        self.activity.actions.last_mut().filter(|action| !action.more_followed)
    }

    fn collect_changes(&mut self) {
        if let Some(key) = &self.subject {
            self.events.extend(self.trace.changes.drain(..).map(|change| Event::List { key: key.clone(), change }));
        }
    }
}

impl Server {
    /// Closes the action under way, which is a client's or the server's own.
    #[inline(always)]
    pub fn finish_action(&mut self, client: Option<ClientId>, command: &'static str) {
        let name_and_database = || match client.map(|client| &self.clients[client]) {
            Some(client) => (client.shown_name.to_string(), client.database),
            None => (String::new(), self.database),
        };
        self.recorder.finish(self.clock.now(), client, name_and_database, command);
    }

    #[inline]
    pub fn state(&mut self, fact: impl FnOnce() -> Fact) {
        self.recorder.state(fact);
    }

    /// States why the command did nothing, and passes its reply on.
    #[inline]
    pub fn nothing<T>(&mut self, reason: Reason, reply: T) -> T {
        self.state(|| Fact::Nothing { reason });
        reply
    }

    /// States what became of a key that has just been given a value, or an expiry time.
    #[inline]
    pub fn state_if_kept(&mut self, key: &[u8], fact: impl FnOnce(Key) -> Fact) {
        let is_kept = || self.keyspace.contains(key);
        self.recorder.state(|| if is_kept() { fact(key.into()) } else { Fact::ExpiredAtOnce { key: key.into() } });
    }

    /// To be called before the key's value, if it has one, is deleted or replaced.
    #[inline]
    pub fn charge_freeing(&mut self, key: &[u8]) {
        self.charge_for(key, |value| value.cost_of_freeing());
    }

    #[inline]
    pub fn charge_copying(&mut self, key: &[u8]) {
        self.charge_for(key, |value| value.cost_of_copying());
    }

    #[inline]
    fn charge_for(&mut self, key: &[u8], cost: fn(&Value) -> Cost) {
        self.recorder.charge(|| self.keyspace.get(key).map(|record| cost(&record.value)).unwrap_or_default());
    }
}
