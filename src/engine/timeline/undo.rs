//! Resets and branches, which both drop work, and taking them back.

use std::mem;

use super::{Goal, History, Listeners, Timeline, World};
use crate::engine::LogLine;
use crate::server::{Config, Time};
use crate::transcript::Session;

/// Whose work a reset drops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Own,
    /// What one case of a paste left to the next. Pasting again would bring it back, so it is forgotten first.
    Pasted,
    /// A lesson can bring its own steps back, and copies of them would crowd the reader's work out.
    Lesson,
}

#[derive(Default)]
pub(super) struct Undoable {
    kept: Vec<Dropped>,
    last_id: u32,
}

struct Dropped {
    id: u32,
    world: World,
    history: History,
    work: Work,
}

impl Undoable {
    const MAX_KEPT: usize = 16;

    fn keep(&mut self, world: World, history: History, work: Work) -> u32 {
        self.last_id += 1;
        self.kept.push(Dropped { id: self.last_id, world, history, work });
        while self.kept.len() > Self::MAX_KEPT || self.kept.len() > 1 && self.memory() > Config::MEMORY_CEILING {
            self.kept.remove(self.kept.iter().position(|dropped| dropped.work != Work::Own).unwrap_or(0));
        }
        self.last_id
    }

    fn memory(&self) -> u64 {
        let memory = |dropped: &Dropped| dropped.world.server.keyspace.used_memory() + dropped.history.bytes() as u64;
        self.kept.iter().map(memory).sum()
    }
}

impl Timeline {
    pub fn undoable(&self) -> Vec<u32> {
        self.undoable.kept.iter().map(|dropped| dropped.id).collect()
    }

    /// Starts an empty server: the one that `session` began with, or one whose clock goes on.
    pub fn reset(&mut self, title: Option<String>, session: Option<Session>, work: Work, listeners: &mut Listeners) {
        if self.is_following() {
            return;
        }
        // A page tells its sessions apart by when they started, so two must not start in the same microsecond.
        let is_same_start = self.history.is_some() && self.present() == self.world.server.clock.started();
        let clock = self.present().micros() + u64::from(is_same_start);
        let Session { seed, clock, lists, chance, is_paused, is_from_log } =
            session.unwrap_or(Session { seed: self.seed, clock, is_paused: self.is_paused, ..Session::default() });
        let mut world = World::new(seed, Time::from_micros(clock));
        (world.server.config.lists, world.server.is_from_log) = (lists, is_from_log);
        world.server.journal.keeps_usage = self.world.server.journal.keeps_usage;
        world.server.chance = chance.unwrap_or(world.server.chance);
        let history = self.history.is_some().then(|| History::starting_with(&mut world, seed));
        let undo = self.replace_world(world, history, work);
        (self.seed, self.is_paused) = (seed, is_paused);
        listeners.hear_of_new_history(
            &self.world,
            LogLine::Reset { title, undo, opened: session.is_some(), restored: None },
        );
    }

    /// Brings back the server that a reset or a branch dropped, with its history, and its clock where it stood.
    pub fn undo(&mut self, id: u32, listeners: &mut Listeners) {
        let Some(place) = self.undoable.kept.iter().position(|dropped| dropped.id == id) else { return };
        let Dropped { world, history, .. } = self.undoable.kept.remove(place);
        let undo = self.replace_world(world, Some(history), Work::Own);
        self.has_stale_programs = true;
        listeners
            .hear_of_new_history(&self.world, LogLine::Reset { title: None, undo, opened: false, restored: Some(id) });
        if self.is_rewound() {
            let is_paused = self.is_paused;
            self.seek(Goal::Time(self.present()));
            self.is_paused = is_paused;
        }
    }

    pub(super) fn branch_if_rewound(&mut self, listeners: &mut Listeners) {
        self.continue_seek(listeners, &mut || false);
        // A step into a beat that was still under way is inside it without being in the past.
        self.jump_out();
        self.finish_beat(listeners, &mut || false);
        let Some(history) = self.history.as_ref().filter(|history| history.is_rewound()) else { return };
        let here = self.world.position();
        // A future in which only time passed is no loss.
        let whole = (history.newest(&self.world).moves > here.moves).then(|| history.clone());
        let undo = whole.map(|history| {
            self.note_replacement();
            self.undoable.keep(self.world.snapshot(), history, Work::Own)
        });
        self.history.iter_mut().for_each(|history| history.branch(&self.world));
        self.has_stale_programs = true;
        listeners.hear_of_new_history(&self.world, LogLine::Branched { beat: here.beat, undo });
    }

    /// Tells how to undo it, if that dropped anything.
    fn replace_world(&mut self, mut world: World, history: Option<History>, work: Work) -> Option<u32> {
        self.leave_inside();
        if work == Work::Own {
            self.note_replacement();
        }
        world.set_verbosity(self.world.verbosity());
        let (old, old_history) = (mem::replace(&mut self.world, world), mem::replace(&mut self.history, history));
        self.seek = None;
        let old_history = old_history?;
        self.changes.get_or_insert_default();
        self.world.server.recorder.watch();
        let is_missed = work != Work::Lesson && (old_history.is_rewound() || !old.is_blank());
        is_missed.then(|| self.undoable.keep(old, old_history, work))
    }

    fn note_replacement(&mut self) {
        if self.history.as_ref().is_some_and(|history| history.newest(&self.world).inputs > 0) {
            let transcript = self.transcript(true);
            self.changes.get_or_insert_default().extend(transcript);
        }
    }
}
