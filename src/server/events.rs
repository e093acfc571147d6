//! What the server did, command by command. Nothing is recorded unless somebody watches.

use std::mem;

use serde::Serialize;

use super::{ClientId, StreamChange, Time};
use crate::store::{Change, Cost, Trace};
use crate::text::Key;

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
    /// Every key went at once.
    Flushed,
    List {
        key: Key,
        change: Change,
    },
    Stream {
        key: Key,
        change: StreamChange,
    },
    /// The action's client began to wait on these keys.
    Parked {
        keys: Vec<Key>,
    },
    /// The action's client stopped waiting because of this key. Its command runs again in the events that follow.
    Woken {
        key: Key,
    },
    /// The action's client stopped waiting with nothing.
    TimedOut {
        keys: Vec<Key>,
    },
}

/// One run of one command, or one timeout. A waiter that a push wakes gets an action of its own, right after the push.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Action {
    pub time: Time,
    /// Nobody, where the server acts by itself.
    pub client: Option<ClientId>,
    /// In upper case, as in the command table.
    pub command: &'static str,
    pub events: Vec<Event>,
    pub cost: Cost,
    /// It ran inside an EXEC or a script, whose own action comes after it.
    pub nested: bool,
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
    /// The events of the action under way.
    events: Vec<Event>,
    /// The list that `trace` speaks of.
    subject: Option<Key>,
    trace: Trace,
    effort: u64,
}

impl Recorder {
    /// Actions and events between two looks. Nobody could follow more in one frame.
    const BUDGET: usize = 2000;

    pub fn watch(&mut self) {
        *self = Self { watched: true, ..Self::default() };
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

    /// Closes the action under way.
    #[inline]
    pub fn finish(&mut self, time: Time, client: Option<ClientId>, command: &'static str) {
        let cost = mem::take(&mut self.trace.cost);
        self.effort += (cost.entries_scanned + cost.nodes_visited) / 16;
        // An action that used up the budget is still reported, with the events that it has.
        if self.is_recording() || self.subject.is_some() || !self.events.is_empty() {
            self.trace.budget = self.trace.budget.saturating_sub(1);
            self.collect_changes();
            self.subject = None;
            let events = mem::take(&mut self.events);
            self.activity.actions.push(Action { time, client, command, events, cost, nested: false });
        }
    }

    /// Says so of the action that has just finished.
    #[inline]
    pub(super) fn mark_nested(&mut self) {
        if let (true, Some(action)) = (self.is_recording(), self.activity.actions.last_mut()) {
            action.nested = true;
        }
    }

    fn collect_changes(&mut self) {
        if let Some(key) = &self.subject {
            self.events.extend(self.trace.changes.drain(..).map(|change| Event::List { key: key.clone(), change }));
        }
    }
}
