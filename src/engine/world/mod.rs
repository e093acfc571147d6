//! Everything that a run's inputs and seed decide: the server, its connections and the simulated clients.
//!
//! A world can be cloned, and a clone that gets the same inputs at the same times ends in the same state.

mod connections;
mod input;
mod marks;
mod names;
mod output;
mod sims;

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use connections::Connection;
use indexmap::IndexMap;
pub use input::{Input, Ticket};
pub use marks::{Doing, Mark, State};
pub use names::default_name;
pub use output::{Delay, Exchange, Output, Peer, Sender, Verbosity};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::commands;
use crate::findings::Findings;
use crate::message::{self, Message};
use crate::protocol::Result;
use crate::server::{Client, ClientId, Config, Nested, Recorder, Server, Time, Timer};
use crate::sim::Simulation;
use crate::text::Key;
use crate::transcript::{DEFAULT_CLIENT, Verb};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    pub server: Server,
    pub simulation: Simulation,
    pub findings: Findings,
    connections: IndexMap<ClientId, Connection, FxBuildHasher>,
    consoles: IndexMap<Rc<str>, ClientId, FxBuildHasher>,
    /// The clients whose waits have ended, and who have held commands to run.
    #[serde(skip)]
    freed: VecDeque<ClientId>,
    #[serde(skip)]
    verbosity: Verbosity,
    /// What it has had to tell since its listeners last heard.
    #[serde(skip)]
    pub outputs: Vec<Output>,
    /// The same for the timeline, if there is one.
    #[serde(skip)]
    pub marks: Option<Vec<Mark>>,
    inputs: u64,
    timers_fired: u64,
    /// The commands that ran after the input or timer that led to them.
    steps: u64,
    beat: u64,
    /// In a transcript, the timers that are due now would all fire before the next line.
    pub is_amid_timers: bool,
}

/// How far a world has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub time: Time,
    pub inputs: u64,
    pub timers: u64,
    /// Inputs, timers and the commands that they led to, which orders what happens within one instant.
    pub moves: u64,
    /// The moves that one can see: a command, a timeout, an expiry or a directive, with all that it woke.
    pub beat: u64,
}

impl World {
    pub fn new(seed: u64, now: Time) -> Self {
        Self {
            server: Server::new(seed, now),
            simulation: Simulation::new(seed),
            findings: Findings::default(),
            connections: IndexMap::default(),
            consoles: IndexMap::default(),
            freed: VecDeque::new(),
            verbosity: Verbosity::Replies,
            outputs: Vec::new(),
            marks: None,
            inputs: 0,
            timers_fired: 0,
            steps: 0,
            beat: 0,
            is_amid_timers: false,
        }
    }

    pub fn now(&self) -> Time {
        self.server.clock.now()
    }

    pub fn position(&self) -> Position {
        let Self { inputs, timers_fired: timers, steps, beat, .. } = *self;
        Position { time: self.now(), inputs, timers, moves: inputs + timers + steps, beat }
    }

    /// A copy without what is only on its way to the page.
    pub fn snapshot(&self) -> Self {
        let mut copy = self.clone();
        (copy.server.recorder, copy.outputs) = (Recorder::default(), Vec::new());
        (copy.server.nested.watch_after, copy.server.nested.seen) = (None, None);
        copy
    }

    /// Takes on another world's state, and keeps its own ties to the page.
    pub fn become_copy_of(&mut self, snapshot: &Self) {
        let old = std::mem::replace(self, snapshot.clone());
        self.server.recorder = old.server.recorder;
        self.set_verbosity(old.verbosity);
    }

    pub fn verbosity(&self) -> Verbosity {
        self.verbosity
    }

    pub fn set_verbosity(&mut self, verbosity: Verbosity) {
        self.verbosity = verbosity;
        self.server.nested.ran = (verbosity >= Verbosity::Commands).then(Vec::new);
        self.server.nested.most_ran = if verbosity == Verbosity::Effects { usize::MAX } else { Nested::RAN_FOR_LOG };
    }

    /// Whether a reset would drop nothing that anyone could miss.
    pub fn is_blank(&self) -> bool {
        let Server { keyspace, config, clients, .. } = &self.server;
        keyspace.total_keys() + self.simulation.iter().len() == 0
            && *config == Config::default()
            && clients.iter().all(Client::is_free)
    }

    /// `words` are the command of an [`Input::Send`]. Afterwards, the world may be [busy](Self::is_busy).
    pub fn apply(&mut self, input: &Input, words: &[&[u8]]) -> Result<(), Message> {
        self.count_input(matches!(input, Input::StartSims { .. } | Input::Control { .. }));
        let is_beat = match input {
            Input::Connect { .. } | Input::Withhold(_) | Input::Comment(_) => false,
            Input::Fill { numbers, last, .. } => numbers.end > *last,
            _ => true,
        };
        if is_beat {
            self.begin_beat();
        }
        let mut result = Ok(());
        match *input {
            Input::Connect { ref name, peer, ref addresses, .. } => {
                let client = self.open(name.clone(), peer).map_err(Message::from);
                result = client.map(|client| self.server.clients[client].addresses.clone_from(addresses));
            }
            Input::Send { client, ticket } => result = self.send(client, ticket, words).map_err(Message::from),
            Input::Refuse { client, ticket, ref error, is_fatal } => {
                self.refuse(client, ticket, error.clone(), is_fatal)
            }
            Input::Withdraw { client, ticket } => self.withdraw(client, ticket),
            Input::Disconnect(client) => self.server.disconnect(client),
            Input::Fill { ref key, ref numbers, length, .. } => result = self.fill(key, numbers.clone(), length),
            Input::StartSims { ref name, count, ref routine, .. } => result = self.start_sims(name, count, routine),
            Input::Control { verb, ref name, .. } => result = self.control(verb, name),
            Input::Withhold(ref withheld) => self.server.left_out.withheld.clone_from(withheld),
            Input::Comment(_) => {}
        }
        // A fill that fails ends with this slice.
        if result.is_err() && !is_beat && matches!(input, Input::Fill { .. }) {
            self.begin_beat();
        }
        self.settle();
        result
    }

    /// Runs a command that it is busy with, or else fires the first timer that is due by `limit`. With neither, it moves
    /// the clock to `limit` and says so with `false`.
    pub fn advance_towards(&mut self, limit: Time) -> bool {
        if self.is_busy() {
            self.steps += 1;
            self.work();
            self.settle();
            return true;
        }
        let Some(timer) = self.server.clock.advance_towards(limit) else { return false };
        (self.timers_fired, self.is_amid_timers) = (self.timers_fired + 1, true);
        self.simulation.jobs.catch_up(self.now());
        // An alarm is a beat only if it leads to a command.
        if !matches!(timer, Timer::Alarm(_)) {
            self.begin_beat();
        }
        match timer {
            Timer::Timeout(client) => commands::time_out(&mut self.server, client),
            Timer::Expiry(database, key) => {
                commands::expire(&mut self.server, database, &key);
                self.outputs.extend((self.verbosity == Verbosity::Effects).then_some(Output::Expired(database, key)));
            }
            Timer::Alarm(sim) => self.ring(sim),
            Timer::Fate(sim) => self.meet_fate(sim),
        }
        self.settle();
        true
    }

    /// A directive has no connection, so it goes by the database of the default client.
    fn fill(&mut self, key: &Key, mut numbers: Range<u64>, length: Option<usize>) -> Result<(), Message> {
        let database = self.console(DEFAULT_CLIENT).map_or(0, |client| self.server.clients[client].database);
        while !numbers.is_empty() {
            // A waiter must get its turn after each push.
            let is_awaited = self.server.database(database).is_some_and(|(_, waiters)| waiters.at(key).len() > 0);
            let end = if is_awaited { numbers.start + 1 } else { numbers.end };
            let batch = std::mem::replace(&mut numbers.start, end)..end;
            self.server.in_database(database, |server| commands::fill(server, key, batch.clone(), length))?;
            let filled = || Output::Filled { database, key: key.clone(), numbers: batch, length };
            self.outputs.extend((self.verbosity == Verbosity::Effects).then(filled));
            self.settle();
        }
        Ok(())
    }

    #[inline(always)]
    fn count_input(&mut self, sets_timers: bool) {
        (self.inputs, self.is_amid_timers) = (self.inputs + 1, sets_timers);
        self.simulation.jobs.catch_up(self.now());
    }

    fn begin_beat(&mut self) {
        (self.beat, self.server.nested.count) = (self.beat + 1, 0);
    }

    fn control(&mut self, verb: Verb, name: &str) -> Result<(), Message> {
        let sims = self.simulation.named(name);
        match (verb, self.console(name)) {
            _ if !sims.is_empty() => sims.into_iter().try_for_each(|sim| self.control_sim(verb, sim)),
            (Verb::Crash | Verb::Remove | Verb::Restart, Some(client)) => {
                self.server.disconnect(client);
                Ok(())
            }
            // A console client connects with its next command, so there is nothing to start or to remove.
            (Verb::Remove | Verb::Restart, None) if self.consoles.contains_key(name) => Ok(()),
            (_, Some(_)) => Err(message::not_simulated(name)),
            (_, None) => Err(message::no_such_client(name)),
        }
    }
}
