//! One simulated client, stepping through its routine.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::{Phase, SimId};
use crate::protocol::{OwnedCommand, Reply};
use crate::server::{ClientId, Time, TimerId};
use crate::transcript::{Piece, Routine, Task};

#[derive(Clone, Debug)]
pub struct Sim {
    pub id: SimId,
    pub name: Rc<str>,
    /// `worker`, for `worker-1` and `worker-2`.
    pub(super) group: Rc<str>,
    pub routine: Rc<Routine>,
    pub client: Option<ClientId>,
    pub alarm: Option<TimerId>,
    pub step: usize,
    pub round: u64,
    pub phase: Phase,
    /// When its latest round ended.
    round_ended: Option<Time>,
    /// What was left of a sleep or of work when it was paused.
    remaining: Option<Duration>,
    variables: Vec<Vec<u8>>,
    latest_assigned: Option<usize>,
    /// Each has its own numbers, so adding a client changes no other's luck.
    random: Pcg32,
}

pub enum Move {
    Send(OwnedCommand),
    RestUntil(Time),
}

impl Sim {
    pub(super) fn new(id: SimId, name: &str, group: &str, routine: Rc<Routine>, seed: u64) -> Self {
        // FNV-1a, because std's and rustc's hashes differ between 32 and 64 bits.
        let stream =
            name.bytes().fold(0xcbf29ce484222325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3));
        Self {
            id,
            name: name.into(),
            group: group.into(),
            variables: vec![Vec::new(); routine.variables],
            routine,
            client: None,
            alarm: None,
            step: 0,
            round: 1,
            phase: Phase::Ready,
            round_ended: None,
            remaining: None,
            latest_assigned: None,
            random: Pcg32::new(seed ^ stream.rotate_left(32), stream),
        }
    }

    /// What its latest assignment of this round got: the job in its hands.
    pub fn holding(&self) -> Option<&[u8]> {
        self.latest_assigned.map(|variable| self.variables[variable].as_slice())
    }

    /// Whether it has already been through a whole round in this instant.
    pub fn is_spinning(&self, now: Time) -> bool {
        self.round_ended == Some(now)
    }

    pub fn is_at_command(&self) -> bool {
        matches!(self.routine.steps[self.step].task, Task::Command { .. })
    }

    /// Starts its present step.
    pub fn begin_step(&mut self, now: Time) -> Move {
        let routine = Rc::clone(&self.routine);
        let (range, is_work) = match &routine.steps[self.step].task {
            Task::Command { words, .. } => {
                self.phase = Phase::Waiting;
                return Move::Send(words.iter().map(|word| self.expand(word)).collect());
            }
            Task::Sleep(range) => (range, false),
            Task::Work(range) => (range, true),
        };
        let (since, until) = (now, now + self.remaining.take().unwrap_or_else(|| self.draw(range)));
        self.phase = if is_work { Phase::Working { since, until } } else { Phase::Sleeping { since, until } };
        Move::RestUntil(until)
    }

    /// Ends a sleep or a stretch of work, if it was in one.
    pub fn wake(&mut self, now: Time) {
        self.alarm = None;
        if self.phase != Phase::Ready {
            self.next_step(now);
        }
    }

    /// Ends a command. A nil for an assignment ends the round too.
    pub fn receive(&mut self, reply: Reply, now: Time) {
        if let Task::Command { assign: Some(variable), .. } = self.routine.steps[self.step].task {
            let Some(value) = last_value(reply) else { return self.next_round(now) };
            self.variables[variable] = value;
            self.latest_assigned = Some(variable);
        }
        self.next_step(now);
    }

    /// It will take up the same step again, with the time that it had left.
    pub fn pause(&mut self, now: Time) {
        if let Phase::Sleeping { until, .. } | Phase::Working { until, .. } = self.phase {
            self.remaining = Some(until - now);
        }
        self.phase = Phase::Paused;
    }

    /// Forgets what it held. A round that was under way is not repeated, so `{n}` never names two things.
    pub fn start_afresh(&mut self, now: Time) {
        if self.step > 0 {
            self.next_round(now);
        }
        (self.phase, self.remaining, self.round_ended) = (Phase::Ready, None, None);
    }

    fn next_step(&mut self, now: Time) {
        self.phase = Phase::Ready;
        self.step += 1;
        if self.step == self.routine.steps.len() {
            self.next_round(now);
        }
    }

    fn next_round(&mut self, now: Time) {
        (self.phase, self.step, self.latest_assigned, self.round_ended) = (Phase::Ready, 0, None, Some(now));
        self.round += 1;
    }

    fn expand(&self, word: &[Piece]) -> Vec<u8> {
        let mut expanded = Vec::new();
        let mut digits = itoa::Buffer::new();
        for piece in word {
            expanded.extend_from_slice(match piece {
                Piece::Text(text) => text,
                Piece::Round => digits.format(self.round).as_bytes(),
                Piece::Name => self.name.as_bytes(),
                Piece::Variable(variable) => &self.variables[*variable],
            });
        }
        expanded
    }

    /// Evenly, to the microsecond.
    fn draw(&mut self, range: &RangeInclusive<Duration>) -> Duration {
        let width = range.end().saturating_sub(*range.start()).as_micros() as u64;
        *range.start() + Duration::from_micros(self.random.next_u64() % (width + 1))
    }
}

/// What an assignment gets. BLPOP and its kin name the key first and the element last.
fn last_value(reply: Reply) -> Option<Vec<u8>> {
    match reply {
        Reply::Bulk(bytes) => Some(bytes),
        Reply::Integer(integer) => Some(integer.to_string().into_bytes()),
        Reply::Status(text) => Some(text.as_bytes().to_vec()),
        Reply::Text(text) => Some(text.into_bytes()),
        Reply::Array(mut items) => last_value(items.pop()?),
        Reply::Map(mut pairs) => last_value(pairs.pop()?.1),
        Reply::Elements(elements) => elements.iter().last().map(<[u8]>::to_vec),
        Reply::Nil | Reply::NilArray | Reply::Error(_) => None,
    }
}
