//! Starting afresh, and on the page, taking that back.

use std::mem;

use super::{Engine, History, Line, World};
use crate::server::{Config, Time};
use crate::transcript::Session;

#[derive(Default)]
pub(super) struct Resets {
    undoable: Vec<Dropped>,
    last_id: u32,
}

struct Dropped {
    id: u32,
    world: World,
    history: History,
    /// False for what one case of a paste left to the next, which pasting again would bring back.
    is_own_work: bool,
}

impl Resets {
    const MAX_KEPT: usize = 16;

    pub fn ids(&self) -> Vec<u32> {
        self.undoable.iter().map(|dropped| dropped.id).collect()
    }

    fn keep(&mut self, world: World, history: History, is_own_work: bool) -> u32 {
        self.last_id += 1;
        self.undoable.push(Dropped { id: self.last_id, world, history, is_own_work });
        while self.undoable.len() > Self::MAX_KEPT || self.undoable.len() > 1 && self.memory() > Config::MEMORY_CEILING
        {
            self.undoable.remove(self.undoable.iter().position(|dropped| !dropped.is_own_work).unwrap_or(0));
        }
        self.last_id
    }

    fn memory(&self) -> u64 {
        self.undoable
            .iter()
            .map(|dropped| dropped.world.server.keyspace.used_memory() + dropped.history.bytes() as u64)
            .sum()
    }
}

impl Engine {
    /// Drops every key, setting and client, and what is left of any paste. The clock goes on.
    pub fn reset(&mut self) {
        self.cancel();
        self.start_afresh(None, None, true);
    }

    pub(super) fn start_afresh(&mut self, title: Option<String>, session: Option<Session>, is_own_work: bool) {
        self.return_to_present();
        // A page tells its sessions apart by when they started, so two must not start in the same microsecond.
        let is_same_start = self.history.is_some() && self.now() == self.server().clock.started();
        let clock = self.now().micros() + u64::from(is_same_start);
        let Session { seed, clock, lists } =
            session.unwrap_or(Session { seed: self.seed, clock, ..Session::default() });
        self.exporter.iter_mut().for_each(|exporter| exporter.start_afresh(lists));
        let mut world = World::new(seed, Time::from_micros(clock));
        (world.server.config.lists, self.seed) = (lists, seed);
        let history = self.history.is_some().then(|| History::starting_with(&mut world, seed));
        let undo = self.replace_world(world, history, is_own_work);
        self.show(|| Line::Reset { title, undo, restored: false });
    }

    /// Brings back the server that a reset dropped, with its history, and its clock where it stood.
    pub fn undo_reset(&mut self, id: u32) {
        let Some(place) = self.resets.undoable.iter().position(|dropped| dropped.id == id) else { return };
        self.cancel();
        self.return_to_present();
        let Dropped { world, history, .. } = self.resets.undoable.remove(place);
        let undo = self.replace_world(world, Some(history), true);
        self.show(|| Line::Reset { title: None, undo, restored: true });
    }

    fn replace_world(&mut self, mut world: World, history: Option<History>, is_own_work: bool) -> Option<u32> {
        world.echoes_simulated = self.world.echoes_simulated;
        let (old, old_history) = (mem::replace(&mut self.world, world), mem::replace(&mut self.history, history));
        self.journey = None;
        self.part_from_programs();
        let old_history = old_history?;
        self.world.server.recorder.watch();
        (!old.is_blank()).then(|| self.resets.keep(old, old_history, is_own_work))
    }
}
