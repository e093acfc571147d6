//! Simulated clients: who they are and where they stand in their routines. The engine carries their commands.

mod client;
mod phase;

use std::rc::Rc;

pub use client::{Move, Sim};
pub use phase::Phase;

use crate::server::Time;
use crate::transcript::Routine;

pub type SimId = usize;

#[derive(Clone, Debug, Default)]
pub struct Simulation {
    seed: u64,
    /// In order of id.
    sims: Vec<Sim>,
    last_id: SimId,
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
        let position = self.sims.binary_search_by_key(&id, |sim| sim.id).ok()?;
        Some(&mut self.sims[position])
    }

    pub fn add(&mut self, name: &str, group: &str, routine: Rc<Routine>) -> SimId {
        self.last_id += 1;
        self.sims.push(Sim::new(self.last_id, name, group, routine, self.seed));
        self.last_id
    }

    pub fn remove(&mut self, id: SimId) {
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
