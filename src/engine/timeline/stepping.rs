//! Steps of one beat. A recorded beat with an EXEC or a script in it takes a step for each command inside.

use super::{Goal, Timeline, World};

/// The timeline's world shows a moment inside a beat, from which nothing could go on. This is the one that can.
pub(super) struct Inside {
    /// How many of the commands inside have run.
    pub done: u32,
    pub after_beat: World,
}

impl Timeline {
    pub fn step_back(&mut self) {
        let (beat, first_beat) = (self.intended_beat(), self.view().first_beat);
        let whole = || if self.seek.is_none() && beat > first_beat { self.world.server.nested.count } else { 0 };
        match self.inside.as_ref().map_or_else(whole, |inside| inside.done - 1) {
            0 => self.seek(Goal::Beat(beat.saturating_sub(1))),
            done => self.start_seek(Goal::Beat(beat), Some(done - 1), true),
        }
    }

    /// At the present, lets time pass up to the next beat, if there is to be one.
    pub fn step_forward(&mut self) {
        let (beat, last_beat) = (self.intended_beat(), self.view().last_beat);
        match self.inside.as_ref().map(|inside| inside.done) {
            Some(done) => self.start_seek(Goal::Beat(beat), Some(done), false),
            None => self.start_seek(Goal::Beat(beat + 1), (beat < last_beat).then_some(0), false),
        }
    }

    /// Shows the moment inside the latest beat that its replay has stopped to look at, if there was one.
    pub(super) fn go_inside(&mut self) {
        self.world.server.nested.watch_after = None;
        if let Some(server) = self.world.server.nested.seen.take() {
            let after_beat = self.world.snapshot();
            self.world.server = *server;
            // It is only looked at, so it has no work left.
            self.world.server.nested.exec = None;
            while self.world.server.next_ready().is_some() {}
            self.inside = Some(Inside { done: self.world.server.nested.count, after_beat });
        }
    }

    /// Goes on to the end of the beat, if it was inside one, and tells whether it was.
    pub(super) fn leave_inside(&mut self) -> bool {
        self.inside.take().map(|inside| self.world.become_copy_of(&inside.after_beat)).is_some()
    }

    /// The same where the picture cannot follow.
    pub(super) fn jump_out(&mut self) {
        if self.leave_inside() {
            self.world.server.recorder.note_jump();
        }
    }
}
