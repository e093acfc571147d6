//! One simulated client, stepping through its routine.

use std::mem;
use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::jobs::{DroppedJob, HeldJobs, Jobs};
use super::{Phase, SimId, assignment};
use crate::chance::Chance;
use crate::protocol::{OwnedCommand, Reply};
use crate::server::{ClientId, DatabaseId, Fingerprint, Time, TimerId};
use crate::transcript::{Piece, Routine, Span, Task};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sim {
    pub id: SimId,
    pub name: Rc<str>,
    /// `worker`, for `worker-1` and `worker-2`.
    pub group: Rc<str>,
    pub routine: Rc<Routine>,
    pub client: Option<ClientId>,
    /// What its last connection had selected. As a library would, it goes back there with its next one.
    pub database: DatabaseId,
    /// Ends the step under way.
    pub alarm: Option<TimerId>,
    /// Crashes it if it is up, and restarts it if it is down.
    pub fate: Option<TimerId>,
    pub step: usize,
    pub round: u64,
    #[serde(with = "super::phase::StoredPhase")]
    pub phase: Phase,
    /// The round from which `rounds` counts.
    first_round: u64,
    /// When its latest round ended.
    round_ended: Option<Time>,
    /// What was left of a rest when it was paused.
    remaining: Option<Duration>,
    /// The sleep that it owes before its next round.
    backoff: Option<Span>,
    trip: Trip,
    variables: Vec<Vec<u8>>,
    first_assigned: Option<usize>,
    pub(super) held: HeldJobs,
    /// What became of its job when it last went down.
    pub dropped: Option<DroppedJob>,
    seed: u64,
    timing: Chance,
    /// Apart from `timing`, so that it crashes at the same moments whatever its steps are.
    fortune: Chance,
}

/// Where the present command is on a network that takes time.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Trip {
    Outward,
    Arrived,
    Homeward(Reply),
}

pub enum Move {
    Send,
    RestUntil(Time),
    Finish,
}

impl Sim {
    pub(super) fn new(id: SimId, name: &str, group: &str, routine: Rc<Routine>, seed: u64) -> Self {
        let Fingerprint(own) = Fingerprint::of(name.as_bytes());
        Self {
            id,
            name: name.into(),
            group: group.into(),
            variables: vec![Vec::new(); routine.variables],
            held: HeldJobs::of(&routine),
            dropped: None,
            routine,
            client: None,
            database: 0,
            alarm: None,
            fate: None,
            step: 0,
            round: 1,
            phase: Phase::Ready,
            first_round: 1,
            round_ended: None,
            remaining: None,
            backoff: None,
            trip: Trip::Outward,
            first_assigned: None,
            seed,
            timing: Chance::new(seed, own),
            fortune: Chance::new(seed, !own),
        }
    }

    /// What its first assignment of this round got: the job that it holds.
    pub fn holding(&self) -> Option<&[u8]> {
        self.first_assigned.map(|variable| self.variables[variable].as_slice())
    }

    /// Whether it has already been through a whole round in this instant.
    pub fn is_spinning(&self, now: Time) -> bool {
        self.round_ended == Some(now)
    }

    pub fn is_at_command(&self) -> bool {
        matches!(self.task(), Task::Command { .. }) && matches!(self.trip, Trip::Outward) && self.backoff.is_none()
    }

    /// How long until it next crashes or restarts by itself, if it does.
    pub fn draw_fate(&mut self) -> Option<Duration> {
        let habits = &self.routine.habits;
        let span = if self.phase == Phase::Crashed { habits.restart_after } else { habits.crash_every }?;
        // Never within the same instant, or the two could take turns for ever.
        Some(self.fortune.draw(span).max(Duration::from_millis(1)))
    }

    /// Starts its present step.
    pub fn begin_step(&mut self, now: Time, jobs: &mut Jobs) -> Move {
        let habits = &self.routine.habits;
        let rounds_done = self.round - self.first_round;
        if habits.rounds.is_some_and(|rounds| rounds_done >= rounds) {
            return Move::Finish;
        }
        let routine = Rc::clone(&self.routine);
        let backoff = self.backoff.map(Task::Sleep);
        let task = backoff.as_ref().unwrap_or(&routine.steps[self.step].task);
        let span = match (task, habits.network, &self.trip) {
            (Task::Sleep(_), ..)
                if backoff.is_none() && habits.burst.is_some_and(|size| !rounds_done.is_multiple_of(size)) =>
            {
                Span::NONE
            }
            (&Task::Sleep(span) | &Task::Work(span), ..) | (_, Some(span), Trip::Outward | Trip::Homeward(_)) => span,
            _ => {
                self.phase = Phase::Waiting;
                return Move::Send;
            }
        };
        let (since, until) = (now, now + self.remaining.take().unwrap_or_else(|| self.draw(span, jobs)));
        self.phase = match task {
            Task::Sleep(_) => Phase::Sleeping { since, until },
            Task::Work(_) => Phase::Working { since, until },
            Task::Command { .. } => Phase::InTransit { since, until },
        };
        jobs.statistics.busy += u32::from(self.is_working());
        Move::RestUntil(until)
    }

    /// Writes out its present command, in buffers that are used again.
    pub fn write_command(&self, command: &mut OwnedCommand) {
        let Task::Command { words, .. } = self.task() else { return };
        command.resize(words.len(), Vec::new());
        let mut digits = itoa::Buffer::new();
        for (word, written) in words.iter().zip(command) {
            written.clear();
            for piece in word {
                written.extend_from_slice(match piece {
                    Piece::Text(text) => text,
                    Piece::Round => digits.format(self.round).as_bytes(),
                    Piece::Name => self.name.as_bytes(),
                    Piece::Variable(variable) => &self.variables[*variable],
                });
            }
        }
    }

    /// Ends a rest, if it was in one.
    pub fn wake(&mut self, now: Time, jobs: &mut Jobs) {
        self.alarm = None;
        match self.leave_phase(Phase::Ready, jobs) {
            Phase::Ready => {}
            _ if self.backoff.is_some() => self.backoff = None,
            Phase::InTransit { .. } => {
                if let Trip::Homeward(reply) = mem::replace(&mut self.trip, Trip::Arrived) {
                    self.read_reply(reply, now, jobs);
                }
            }
            _ => {
                if self.held.last_work == Some(self.step) {
                    jobs.complete(&mut self.held);
                }
                self.next_step(now, jobs);
            }
        }
    }

    /// The server has answered its command.
    pub fn receive(&mut self, reply: Reply, now: Time, jobs: &mut Jobs) {
        self.phase = Phase::Ready;
        match self.routine.habits.network {
            Some(_) => self.trip = Trip::Homeward(reply),
            None => self.read_reply(reply, now, jobs),
        }
    }

    /// It will take up the same step again, with the time that it had left.
    pub fn pause(&mut self, now: Time, jobs: &mut Jobs) {
        if let Phase::Sleeping { until, .. } | Phase::Working { until, .. } | Phase::InTransit { until, .. } =
            self.leave_phase(Phase::Paused, jobs)
        {
            self.remaining = Some(until - now);
        }
    }

    /// Goes down, and drops what it held.
    pub fn halt(&mut self, phase: Phase, jobs: &mut Jobs) {
        self.leave_phase(phase, jobs);
        self.dropped = jobs.fate_of_latest(&self.held);
        jobs.let_go(&mut self.held);
    }

    /// Forgets what it held. A round that was under way is not repeated, so `{n}` never names two things.
    pub fn start_afresh(&mut self, now: Time, jobs: &mut Jobs) {
        let has_finished = self.phase == Phase::Finished;
        self.halt(Phase::Ready, jobs);
        if self.step > 0 || matches!(self.trip, Trip::Homeward(_)) {
            self.next_round(now, jobs);
        }
        if has_finished {
            self.first_round = self.round;
        }
        (self.remaining, self.round_ended, self.backoff, self.trip) = (None, None, None, Trip::Outward);
    }

    fn task(&self) -> &Task {
        &self.routine.steps[self.step].task
    }

    fn is_working(&self) -> bool {
        matches!(self.phase, Phase::Working { .. })
    }

    fn leave_phase(&mut self, next: Phase, jobs: &mut Jobs) -> Phase {
        jobs.statistics.busy -= u32::from(self.is_working());
        mem::replace(&mut self.phase, next)
    }

    /// A job takes the same time whoever works on it, so that designs can be compared on the same jobs.
    fn draw(&mut self, span: Span, jobs: &Jobs) -> Duration {
        match jobs.number_of_latest(&self.held).filter(|_| matches!(self.task(), Task::Work(_))) {
            Some(number) => {
                let earlier = self.routine.steps[..self.step].iter().filter(|step| matches!(step.task, Task::Work(_)));
                Chance::new(self.seed, number << 8 ^ earlier.count() as u64).draw(span)
            }
            None => self.timing.draw(span),
        }
    }

    /// Ends a command. A nil for an assignment ends the round too.
    fn read_reply(&mut self, reply: Reply, now: Time, jobs: &mut Jobs) {
        self.trip = Trip::Outward;
        let &Task::Command { assign: Some(variable), assign_name, ref words } = self.task() else {
            jobs.statistics.count_command(matches!(reply, Reply::Nil | Reply::NilArray));
            return self.next_step(now, jobs);
        };
        let parts = assignment::parts(&words[0], reply);
        jobs.statistics.count_command(parts.is_none());
        let Some((name, value)) = parts else {
            self.backoff = self.routine.habits.backoff;
            return self.next_round(now, jobs);
        };
        if let Some(variable) = assign_name {
            self.variables[variable] = name;
        }
        self.variables[variable] = value;
        self.first_assigned = self.first_assigned.or(Some(variable));
        self.next_step(now, jobs);
    }

    fn next_step(&mut self, now: Time, jobs: &mut Jobs) {
        self.step += 1;
        if self.step == self.routine.steps.len() {
            // With no work step, to take a job and not pass it on is to do it.
            if self.held.last_work.is_none() {
                jobs.complete(&mut self.held);
            }
            self.next_round(now, jobs);
        }
    }

    fn next_round(&mut self, now: Time, jobs: &mut Jobs) {
        jobs.let_go(&mut self.held);
        (self.step, self.first_assigned, self.round_ended) = (0, None, Some(now));
        self.round += 1;
    }
}
