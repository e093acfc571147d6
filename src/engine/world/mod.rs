//! Everything that a run's inputs and seed decide: the server, its connections and the simulated clients.
//!
//! A world can be cloned, and a clone that gets the same inputs at the same times ends in the same state.

mod connections;
mod marks;
mod sims;

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use connections::Connection;
pub use connections::{Answer, Peer, Sent};
pub use marks::{Doing, Mark, State};
use rustc_hash::FxHashMap;

use crate::commands;
use crate::protocol::{Error, OwnedCommand, Result, borrow};
use crate::server::{ClientId, Config, Recorder, Server, Time, Timer};
use crate::sim::Simulation;
use crate::text::Key;
use crate::transcript::{Routine, Verb};

#[derive(Clone, Debug)]
pub struct World {
    pub server: Server,
    pub simulation: Simulation,
    connections: FxHashMap<ClientId, Connection>,
    consoles: FxHashMap<Rc<str>, ClientId>,
    /// The clients whose waits have ended, and who have held commands to run.
    freed: VecDeque<ClientId>,
    /// Of the EXEC that is running.
    is_reply_late: bool,
    /// Whether simulated clients' commands and replies appear in `outputs`.
    pub echoes_simulated: bool,
    /// What happened to clients since the engine last looked.
    pub outputs: Vec<Output>,
    /// The same for the timeline, if there is one.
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

/// Everything that can be done to a world, beside letting time pass.
#[derive(Clone, Debug)]
pub enum Input {
    Connect {
        name: Rc<str>,
        peer: Peer,
        client: ClientId,
    },
    Send {
        client: ClientId,
        command: OwnedCommand,
    },
    /// Takes back a held command, which was the input with this number.
    Withdraw {
        client: ClientId,
        input: u64,
    },
    Disconnect(ClientId),
    /// One slice of a fill that goes up to `last`.
    Fill {
        key: Key,
        numbers: Range<u64>,
        last: u64,
        length: Option<usize>,
    },
    StartSims {
        name: Rc<str>,
        count: Option<u32>,
        routine: Rc<Routine>,
        text: Rc<str>,
    },
    Control {
        verb: Verb,
        name: Rc<str>,
        text: Rc<str>,
    },
    /// It does nothing, but belongs in a saved session.
    Comment(Rc<str>),
}

impl Input {
    /// About how much it holds outside itself.
    pub fn bytes(&self) -> usize {
        let Self::Send { command, .. } = self else { return 0 };
        command.iter().map(|argument| argument.len() + 2 * size_of::<Vec<u8>>()).sum()
    }
}

#[derive(Clone, Debug)]
pub struct Output {
    pub name: Rc<str>,
    pub peer: Peer,
    pub news: News,
}

#[derive(Clone, Debug)]
pub enum News {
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
    /// Told only to those who hear simulated clients too.
    Expired(Key),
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
            freed: VecDeque::new(),
            is_reply_late: false,
            echoes_simulated: false,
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
        (self.server.recorder, self.echoes_simulated) = (old.server.recorder, old.echoes_simulated);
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
        self.simulation.jobs.catch_up(self.now());
        let result = match input {
            Input::Comment(_) => {
                self.count_input();
                return Ok(());
            }
            Input::Connect { name, peer, .. } => return self.connect(name.clone(), *peer).map(drop),
            Input::Send { client, command } if self.connections.contains_key(client) => {
                self.send(*client, &borrow(command), &mut || true);
                return Ok(());
            }
            // Under revised settings, a replay can take another course.
            Input::Send { .. } => Err(Error::CLOSED),
            Input::Withdraw { client, input } => {
                self.withdraw(*client, *input);
                Ok(())
            }
            Input::Disconnect(client) => {
                self.server.disconnect(*client);
                Ok(())
            }
            Input::Fill { key, numbers, length, .. } => commands::fill(&mut self.server, key, numbers.clone(), *length),
            Input::StartSims { name, count, routine, .. } => self.start_sims(name, *count, routine),
            Input::Control { verb, name, .. } => self.control(*verb, name),
        };
        let goes_on = matches!(input, Input::Fill { numbers, last, .. } if numbers.end <= *last && result.is_ok());
        self.count_input();
        self.is_amid_timers = matches!(input, Input::StartSims { .. } | Input::Control { .. });
        if !goes_on {
            self.begin_beat();
        }
        self.settle();
        result
    }

    /// Runs a command that it is busy with, or else fires the first timer that is due by `limit`. With neither, it moves
    /// the clock to `limit` and says so with `false`.
    pub fn advance_towards(&mut self, limit: Time) -> bool {
        if self.is_busy() {
            self.work();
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
            Timer::Expiry(key) => {
                commands::expire(&mut self.server, &key);
                let news = self.echoes_simulated.then_some(News::Expired(key));
                self.outputs.extend(news.map(|news| Output { name: "".into(), peer: Peer::Console, news }));
            }
            Timer::Alarm(sim) => self.ring(sim),
            Timer::Fate(sim) => self.meet_fate(sim),
        }
        self.settle();
        true
    }

    fn count_input(&mut self) {
        (self.inputs, self.is_amid_timers) = (self.inputs + 1, false);
    }

    fn begin_beat(&mut self) {
        (self.beat, self.server.nested.count) = (self.beat + 1, 0);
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
