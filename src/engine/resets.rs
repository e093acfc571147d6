//! Starting afresh, and on the page, taking that back. A branch is taken back in the same way.

use std::mem;

use super::{Engine, Goal, History, Line, World};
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

    pub fn keep(&mut self, world: World, history: History, is_own_work: bool) -> u32 {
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
    /// Drops every key, setting and client, and what is left of any paste. The clock goes on, even if it was paused.
    pub fn reset(&mut self) {
        self.cancel();
        self.start_afresh(None, None, true);
        self.is_paused = false;
    }

    pub(super) fn start_afresh(&mut self, title: Option<String>, session: Option<Session>, is_own_work: bool) {
        // A page tells its sessions apart by when they started, so two must not start in the same microsecond.
        let is_same_start = self.history.is_some() && self.present() == self.server().clock.started();
        let clock = self.present().micros() + u64::from(is_same_start);
        let Session { seed, clock, lists, .. } =
            session.unwrap_or(Session { seed: self.seed, clock, ..Session::default() });
        self.exporter.iter_mut().for_each(|exporter| exporter.start_afresh(lists));
        let mut world = World::new(seed, Time::from_micros(clock));
        (world.server.config.lists, self.seed) = (lists, seed);
        let history = self.history.is_some().then(|| History::starting_with(&mut world, seed));
        let undo = self.replace_world(world, history, is_own_work);
        self.show(|| Line::Reset { title, undo, restored: None });
    }

    /// Brings back the server that a reset or a branch dropped, with its history, and its clock where it stood.
    pub fn undo_reset(&mut self, id: u32) {
        let Some(place) = self.resets.undoable.iter().position(|dropped| dropped.id == id) else { return };
        self.cancel();
        let Dropped { world, history, .. } = self.resets.undoable.remove(place);
        let is_rewound = history.is_rewound();
        let undo = self.replace_world(world, Some(history), true);
        self.show(|| Line::Reset { title: None, undo, restored: Some(id) });
        if is_rewound {
            let is_paused = self.is_paused;
            self.seek(Goal::Time(self.present()));
            self.is_paused = is_paused;
        }
    }

    fn replace_world(&mut self, mut world: World, history: Option<History>, is_own_work: bool) -> Option<u32> {
        self.come_out();
        if is_own_work {
            self.note_replacement();
        }
        world.echoes_simulated = self.world.echoes_simulated;
        world.server.nested.ran = self.world.server.nested.ran.take();
        let (old, old_history) = (mem::replace(&mut self.world, world), mem::replace(&mut self.history, history));
        self.journey = None;
        self.programs.detach_all();
        let old_history = old_history?;
        self.changes.note();
        self.world.server.recorder.watch();
        (old_history.is_rewound() || !old.is_blank()).then(|| self.resets.keep(old, old_history, is_own_work))
    }
}
