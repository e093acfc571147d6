//! Everything that a run's inputs and seed decide: the server, its connections and the simulated clients.
//!
//! A world can be cloned, and a clone that gets the same inputs at the same times ends in the same state.

mod connections;
mod sims;

use std::ops::Range;
use std::rc::Rc;

use connections::Connection;
pub use connections::{Answer, Peer, Sent};
use rustc_hash::FxHashMap;

use crate::commands;
use crate::protocol::{Error, OwnedCommand, Result};
use crate::server::{ClientId, Config, Server, Time, Timer};
use crate::sim::Simulation;
use crate::text::Key;
use crate::transcript::{Routine, Verb};

#[derive(Clone, Debug)]
pub struct World {
    pub server: Server,
    pub simulation: Simulation,
    connections: FxHashMap<ClientId, Connection>,
    consoles: FxHashMap<Rc<str>, ClientId>,
    /// Whether simulated clients' commands and replies appear in `outputs`.
    pub echoes_simulated: bool,
    /// What happened to clients since the engine last looked.
    pub outputs: Vec<Output>,
}

/// What can be done to a world, beside connecting, sending a command and letting time pass.
#[derive(Clone, Debug)]
pub enum Input {
    Disconnect(ClientId),
    Fill { key: Key, numbers: Range<u64>, length: Option<usize> },
    StartSims { name: Rc<str>, count: Option<u32>, routine: Rc<Routine> },
    Control { verb: Verb, name: Rc<str> },
}

#[derive(Clone, Debug)]
pub struct Output {
    pub name: Rc<str>,
    pub peer: Peer,
    pub news: News,
}

#[derive(Clone, Debug)]
pub enum News {
    /// A simulated client's command.
    Sent(OwnedCommand),
    Blocked {
        keys: Vec<Key>,
        deadline: Option<Time>,
    },
    Answered {
        answer: Answer,
        late: bool,
    },
    /// The connection has gone, with this many commands unanswered.
    Closed {
        unanswered: usize,
    },
    /// A simulated client cannot go on.
    Stopped(String),
}

impl World {
    pub fn new(seed: u64, now: Time) -> Self {
        Self {
            server: Server::starting_at(now),
            simulation: Simulation::new(seed),
            connections: FxHashMap::default(),
            consoles: FxHashMap::default(),
            echoes_simulated: false,
            outputs: Vec::new(),
        }
    }

    pub fn now(&self) -> Time {
        self.server.clock.now()
    }

    /// Whether a reset would drop nothing that anyone could miss.
    pub fn is_blank(&self) -> bool {
        let Server { keyspace, waiters, config, clients, .. } = &self.server;
        let has_transaction = clients.iter().any(|client| client.transaction.is_some());
        keyspace.iter().len() + waiters.keys().len() + self.simulation.iter().len() == 0
            && *config == Config::default()
            && !has_transaction
    }

    pub fn apply(&mut self, input: &Input) -> Result<()> {
        let result = match input {
            Input::Disconnect(client) => {
                self.server.disconnect(*client);
                Ok(())
            }
            Input::Fill { key, numbers, length } => commands::fill(&mut self.server, key, numbers.clone(), *length),
            Input::StartSims { name, count, routine } => self.start_sims(name, *count, routine),
            Input::Control { verb, name } => self.control(*verb, name),
        };
        self.settle();
        result
    }

    /// Fires the first timer that is due by `limit`. With none, moves the clock to `limit` and says so with `false`.
    pub fn advance_towards(&mut self, limit: Time) -> bool {
        match self.server.clock.advance_towards(limit) {
            None => return false,
            Some(Timer::Timeout(client)) => commands::time_out(&mut self.server, client),
            Some(Timer::Expiry(key)) => self.server.expire(&key),
            Some(Timer::Alarm(sim)) => self.ring(sim),
        }
        self.settle();
        true
    }

    fn control(&mut self, verb: Verb, name: &str) -> Result<()> {
        let sims = self.simulation.named(name);
        match (verb, self.console(name)) {
            _ if !sims.is_empty() => sims.into_iter().try_for_each(|sim| self.control_sim(verb, sim)),
            (Verb::Crash | Verb::Remove | Verb::Restart, Some(client)) => {
                self.server.disconnect(client);
                Ok(())
            }
            // A console client connects with its next command, so there is nothing to start or to remove.
            (Verb::Remove | Verb::Restart, None) if self.consoles.contains_key(name) => Ok(()),
            (_, Some(_)) => Err(Error::from(format!("{name} is not a simulated client, so it cannot be paused."))),
            (_, None) => Err(Error::from(format!("There is no client called {name}."))),
        }
    }
}
