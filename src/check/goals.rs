//! Judges a lesson's challenge. A goal's printed replies are checked on a copy of the server. For its other conditions,
//! what the reader typed is played again on a copy of the server that the challenge began with.

use std::cell::LazyCell;
use std::rc::Rc;

use serde::Serialize;

use super::compare::Leniency;
use super::run::Run;
use crate::engine::{Delay, Engine, Exchange, Output, Playback, Verbosity};
use crate::protocol::{OwnedCommand, Reply};
use crate::store::Cost;
use crate::text::Excerpt;
use crate::transcript::{self, Condition, DEFAULT_CLIENT, Lesson, LessonPart, Purpose, Unit};

/// More would not fit beside a goal.
const MAX_VALUES: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GoalState {
    Met,
    /// There is nothing to add to the goal's own words.
    Open,
    /// A reply holds other values than the printed ones. A nil holds none.
    Found {
        values: Vec<String>,
        has_more: bool,
    },
    /// An `At most` is exceeded, so only another try can meet it.
    Exceeded {
        spent: u64,
    },
}

/// What the reader has done since the challenge began.
#[derive(Default)]
struct Attempt {
    /// The commands that changed data, with their senders. A transaction counts as the commands in it.
    changes: Vec<(Rc<str>, OwnedCommand)>,
    /// Of those commands. Looking around is free.
    cost: Cost,
    replies: Vec<(Rc<str>, Reply)>,
}

impl Engine {
    /// One state for each of the lesson's goals.
    pub fn judge(&self, lesson: &Lesson) -> Vec<GoalState> {
        let attempt = LazyCell::new(|| self.since_step().map(Attempt::replay).unwrap_or_default());
        let judge = |goal: &LessonPart| {
            let states = goal.conditions.iter().map(|condition| match condition {
                Condition::Sent { client, words } => attempt.has_sent(client.as_deref(), words).into(),
                Condition::Got { client, value } => attempt.has_got(client, value).into(),
                Condition::Waits { client, key } => self.is_waiting(client, key).into(),
                Condition::AtMost(limit, unit) => attempt.judge_limit(*limit, *unit),
            });
            let mut states = states.chain(std::iter::once_with(|| self.judge_replies(&goal.transcript)));
            states.find(|state| *state != GoalState::Met).unwrap_or(GoalState::Met)
        };
        lesson.parts.iter().filter(|part| part.purpose == Purpose::Goal).map(judge).collect()
    }

    fn is_waiting(&self, name: &str, key: &[u8]) -> bool {
        let clients = self.server().clients.iter().filter(|client| *client.label == *name);
        clients.flat_map(|client| &client.blocked).flat_map(|blocked| &blocked.keys).any(|awaited| awaited[..] == *key)
    }

    fn judge_replies(&self, goal: &str) -> GoalState {
        let played = Run::on(self.fork(), Leniency::Exact).play(transcript::parse(goal));
        let Some(answer) = played.differing().next() else { return played.refused.is_none().into() };
        // Where a nil is wanted, the reply is only a detail of something that should not be there.
        let wants_nil = answer.printed.as_ref().is_some_and(|printed| printed.text == "(nil)");
        let Some(reply) = answer.reply.as_ref().filter(|reply| !reply.is_error() && !wants_nil) else {
            return GoalState::Open;
        };
        let mut found = values_in(reply);
        let values = found.by_ref().take(MAX_VALUES).map(|value| Excerpt::of(&value).text).collect();
        GoalState::Found { values, has_more: found.next().is_some() }
    }
}

impl From<bool> for GoalState {
    fn from(is_met: bool) -> Self {
        if is_met { Self::Met } else { Self::Open }
    }
}

impl Attempt {
    fn replay((start, typed): (&Engine, String)) -> Self {
        let (mut attempt, mut engine) = (Self::default(), start.fork());
        engine.watch();
        engine.listen(Verbosity::Effects);
        let mut playback = Playback::new(&typed, DEFAULT_CLIENT);
        while !playback.is_over() {
            let changes_before = engine.server().stats.changes;
            // A line that was refused did nothing.
            _ = engine.play_on(&mut playback, &mut || false);
            let has_changed = engine.server().stats.changes > changes_before;
            let cost = engine.frame().activity.actions.iter().map(|action| action.cost).sum();
            attempt.cost = attempt.cost + if has_changed { cost } else { Cost::default() };
            for output in engine.take_outputs() {
                if let Output::Exchange(exchange) = output {
                    attempt.hear(exchange, has_changed);
                }
            }
        }
        attempt
    }

    fn hear(&mut self, Exchange { sender, command, reply, delay, ran, .. }: Exchange, has_changed: bool) {
        // A waiter that is woken has sent nothing new.
        if let Some(command) = command.filter(|_| has_changed && delay != Some(Delay::Blocked)) {
            let is_exec = command[0].eq_ignore_ascii_case(b"EXEC");
            let sent = if is_exec { ran.into_iter().map(|ran| ran.command).collect() } else { vec![command.to_vec()] };
            self.changes.extend(sent.into_iter().map(|command| (sender.name.clone(), command)));
        }
        self.replies.push((sender.name, reply));
    }

    fn has_sent(&self, client: Option<&str>, words: &OwnedCommand) -> bool {
        let mut own = self.changes.iter().filter(|(name, _)| client.is_none_or(|client| **name == *client));
        own.any(|(_, command)| has_words(command, words))
    }

    fn has_got(&self, client: &str, value: &[u8]) -> bool {
        let own = self.replies.iter().filter(|(name, _)| **name == *client);
        own.flat_map(|(_, reply)| values_in(reply)).any(|found| found == value)
    }

    /// To have done nothing is no achievement.
    fn judge_limit(&self, limit: u64, unit: Unit) -> GoalState {
        let spent = match unit {
            Unit::Commands => self.changes.len() as u64,
            Unit::Entries => self.cost.entries_scanned,
            Unit::Nodes => self.cost.nodes_visited,
        };
        if spent > limit { GoalState::Exceeded { spent } } else { (!self.changes.is_empty()).into() }
    }
}

/// A wanted word in capitals is a keyword, which may be typed in any case.
fn has_words(command: &OwnedCommand, wanted: &OwnedCommand) -> bool {
    let mut words = command.iter();
    wanted.iter().all(|wanted| words.any(|word| word == wanted || word.to_ascii_uppercase() == *wanted))
}

/// The strings and numbers of a reply, however they are nested.
fn values_in(reply: &Reply) -> Box<dyn Iterator<Item = Vec<u8>> + '_> {
    let one = |value: &[u8]| Box::new(std::iter::once(value.to_vec()));
    match reply {
        Reply::Bulk(value) => one(value),
        Reply::Status(text) => one(text.as_bytes()),
        Reply::Double(text) | Reply::Text(text) => one(text.as_bytes()),
        Reply::Integer(number) => one(number.to_string().as_bytes()),
        Reply::Elements(elements) => Box::new(elements.iter().map(Vec::from)),
        Reply::Array(items) | Reply::Set(items) => Box::new(items.iter().flat_map(values_in)),
        Reply::Map(pairs) | Reply::Pairs(pairs) => Box::new(pairs.iter().flat_map(|(a, b)| [a, b]).flat_map(values_in)),
        _ => Box::new(std::iter::empty()),
    }
}
