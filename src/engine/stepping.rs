//! Steps of one beat. A recorded beat with an EXEC or a script in it takes a step for each command inside.

use std::mem;

use super::history::Goal;
use super::{Engine, World};

/// The engine's world shows a moment inside a beat, from which nothing could go on. This is the one that can.
pub(super) struct Inside {
    /// How many of the commands inside have run.
    pub done: u32,
    pub after_beat: World,
}

impl Engine {
    pub fn step_back(&mut self) {
        let (beat, first_beat) = (self.intended_beat(), self.timeline().map_or(0, |timeline| timeline.first_beat));
        let whole = || if self.journey.is_none() && beat > first_beat { self.server().nested.count } else { 0 };
        match self.inside.as_ref().map_or_else(whole, |inside| inside.done - 1) {
            0 => self.seek(Goal::Beat(beat.saturating_sub(1))),
            done => self.set_out(Goal::Beat(beat), Some(done - 1), true),
        }
    }

    /// At the present, lets time pass up to the next beat, if there is to be one.
    pub fn step_forward(&mut self) {
        let (beat, last_beat) = (self.intended_beat(), self.timeline().map_or(0, |timeline| timeline.last_beat));
        match self.inside.as_ref().map(|inside| inside.done) {
            Some(done) => self.set_out(Goal::Beat(beat), Some(done), false),
            None => self.set_out(Goal::Beat(beat + 1), (beat < last_beat).then_some(0), false),
        }
    }

    /// Shows the moment inside the latest beat that its replay has stopped to look at, if there was one.
    pub(super) fn go_inside(&mut self) {
        self.world.server.nested.watch_after = None;
        if let Some(server) = self.world.server.nested.seen.take() {
            let after_beat = self.world.snapshot();
            self.world.server = *server;
            self.world.server.nested.exec = None;
            self.inside = Some(Inside { done: self.server().nested.count, after_beat });
        }
    }

    /// Tells whether it was inside a beat.
    pub(super) fn come_out(&mut self) -> bool {
        mem::take(&mut self.inside).map(|inside| self.world.become_copy_of(&inside.after_beat)).is_some()
    }
}
