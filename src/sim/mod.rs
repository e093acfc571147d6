//! Simulated clients: where they stand in their routines, and what became of their jobs. The engine carries their
//! commands.

mod assignment;
mod chance;
mod client;
mod jobs;
mod phase;

use std::mem;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use chance::minus_ln;
pub use client::{Move, Sim};
use jobs::HeldJobs;
pub use jobs::{DroppedJob, JobCounts, JobSample, Jobs, JobsView};
pub use phase::Phase;

use crate::protocol::OwnedCommand;
use crate::server::{ClientId, Server, Time, position_by_id};
use crate::transcript::Routine;

pub type SimId = usize;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Simulation {
    seed: u64,
    /// In order of id.
    sims: Vec<Sim>,
    last_id: SimId,
    pub jobs: Jobs,
    /// The buffers of the latest command.
    #[serde(skip)]
    pub spare_command: OwnedCommand,
    instant: Time,
    commands_in_instant: u32,
}

impl Simulation {
    pub const MAX_CLIENTS: usize = 5_000;
    /// Enough for a worker to drain a million jobs without sleeping, and few enough to be over in a moment.
    pub const MAX_COMMANDS_IN_AN_INSTANT: u32 = 2_500_000;

    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Sim> {
        self.sims.iter()
    }

    /// The one client with this name, or all that were started together under it.
    pub fn named(&self, name: &str) -> Vec<SimId> {
        self.sims.iter().filter(|sim| *sim.name == *name || *sim.group == *name).map(|sim| sim.id).collect()
    }

    pub fn get_mut(&mut self, id: SimId) -> Option<&mut Sim> {
        self.with_jobs(id).map(|(sim, _)| sim)
    }

    pub fn has_unfinished_job(&mut self, id: SimId) -> bool {
        self.get_mut(id).is_some_and(|sim| sim.held.has_unfinished())
    }

    /// A client, and the accounts that its steps go into.
    #[inline(always)]
    pub fn with_jobs(&mut self, id: SimId) -> Option<(&mut Sim, &mut Jobs)> {
        let position = position_by_id(&self.sims, id, |sim| sim.id)?;
        Some((&mut self.sims[position], &mut self.jobs))
    }

    /// A client's present command. From now on, the jobs of any queue that it names are counted.
    pub fn prepare_command(&mut self, id: SimId, server: &mut Server) -> OwnedCommand {
        let mut command = mem::take(&mut self.spare_command);
        if let Some((sim, jobs)) = self.with_jobs(id) {
            sim.write_command(&mut command);
            let database = sim.client.map_or(0, |client| server.clients[client].database);
            jobs.anticipate(database, &command, &sim.held, server);
        }
        command
    }

    /// Empties the server's journal into the accounts.
    pub fn account(&mut self, server: &mut Server, sim_behind: &dyn Fn(ClientId) -> Option<SimId>) {
        self.jobs.catch_up(server.clock.now());
        // Nobody can tell what a person or a program does with a job, so they hold it for one command only.
        let (mut outsider, mut unsettled) = (HeldJobs::default(), Vec::new());
        for edit in &server.journal.edits {
            let sim = edit.author.and_then(|(client, _)| sim_behind(client));
            let (held, jobs) = match sim.and_then(|sim| self.with_jobs(sim)) {
                Some((sim, jobs)) => (&mut sim.held, jobs),
                None => (&mut outsider, &mut self.jobs),
            };
            if jobs.follow(edit, held, server) {
                unsettled.push(edit);
            }
        }
        self.jobs.let_go(&mut outsider);
        unsettled.iter().for_each(|edit| self.jobs.recount_stream(edit, server));
        server.journal.edits.clear();
        server.journal.attribute(None);
    }

    pub fn add(&mut self, name: &str, group: &str, routine: Rc<Routine>) -> SimId {
        self.last_id += 1;
        let sim = Sim::new(self.last_id, name, group, routine, self.seed);
        self.jobs.statistics.workers += u32::from(sim.held.last_work.is_some());
        self.sims.push(sim);
        self.last_id
    }

    pub fn remove(&mut self, id: SimId) {
        if let Some((sim, jobs)) = self.with_jobs(id) {
            sim.halt(Phase::Finished, jobs);
            jobs.statistics.workers -= u32::from(sim.held.last_work.is_some());
        }
        self.sims.retain(|sim| sim.id != id);
    }

    /// Counts a command, and tells whether this instant has seen too many.
    pub fn is_overrun(&mut self, now: Time) -> bool {
        if self.instant != now {
            (self.instant, self.commands_in_instant) = (now, 0);
        }
        self.commands_in_instant += 1;
        self.commands_in_instant > Self::MAX_COMMANDS_IN_AN_INSTANT
    }
}
