//! Going to a recorded moment, by a replay that may take several ticks.

use super::{Goal, History, Listeners, MustYield, Timeline, TimelineView};
use crate::engine::LogLine;

pub(super) struct Seek {
    goal: Goal,
    /// More happened on the way than its last beat, so the picture cannot be followed from before.
    is_jump: bool,
    /// Stop inside the goal's beat, after one more of its commands than this.
    inside_after: Option<u32>,
    /// How many more timers it may fire in search of a beat that has yet to happen.
    timers_left: u32,
}

impl Timeline {
    /// Pauses, and starts for a recorded moment. [`Self::catch_up`] goes the way.
    pub fn seek(&mut self, goal: Goal) {
        let TimelineView { start, end, first_beat, last_beat, beat, .. } = self.view();
        let goal = match goal {
            Goal::Time(time) => Goal::Time(time.clamp(start, end)),
            Goal::Beat(beat) => Goal::Beat(beat.clamp(first_beat, last_beat)),
        };
        let is_next = matches!(goal, Goal::Beat(goal) if goal == beat + 1);
        self.start_seek(goal, None, !is_next || self.inside.is_some());
    }

    /// Builds the present again as if the list settings had always been what they now are.
    pub fn replay(&mut self, listeners: &mut Listeners) {
        self.prepare_for_input(listeners);
        let (settings, now) = (self.world.server.config.lists, self.world.now());
        if let Some(history) = self.history.as_mut().filter(|history| !history.has_dropped()) {
            history.revise(&mut self.world, settings);
            self.seek = Some(Seek { goal: Goal::Time(now), is_jump: true, inside_after: None, timers_left: 0 });
            self.changes.get_or_insert_default();
            // The replay may take another course, in which other calls are waiting.
            self.has_stale_programs = true;
            listeners.hear_of_new_history(&self.world, LogLine::Replayed);
        }
    }

    /// The beat that is shown, or is about to be.
    pub(super) fn intended_beat(&self) -> u64 {
        match self.seek {
            Some(Seek { goal: Goal::Beat(beat), .. }) => beat,
            _ => self.world.position().beat,
        }
    }

    pub(super) fn start_seek(&mut self, goal: Goal, inside_after: Option<u32>, is_jump: bool) {
        self.set_paused(true);
        // What has not been drawn yet would be lost on the way.
        let is_jump = is_jump || self.seek.is_some() || self.world.server.recorder.has_news();
        self.leave_inside();
        let Some(history) = &mut self.history else { return };
        if !matches!(goal, Goal::Beat(beat) if beat == self.world.position().beat + 1) {
            history.approach(&mut self.world, goal);
        }
        self.world.server.recorder.look_away();
        self.seek = Some(Seek { goal, is_jump, inside_after, timers_left: 100_000 });
    }

    /// Tells whether it has arrived, or had nowhere to go. Only the goal's own beat is recorded for the page.
    pub(super) fn continue_seek(&mut self, listeners: &mut Listeners, must_yield: MustYield) -> bool {
        let Some(mut seek) = self.seek.take() else { return true };
        let has_arrived = loop {
            let (beat, is_busy) = (self.world.position().beat, self.world.is_busy());
            let server = &mut self.world.server;
            match seek.goal {
                Goal::Beat(goal) if goal == beat + 1 && !is_busy => {
                    server.recorder.watch();
                    server.nested.watch_after = seek.inside_after;
                }
                Goal::Beat(goal) if goal <= beat => {}
                _ => server.recorder.look_away(),
            }
            if !self.move_towards(&mut seek, listeners) {
                break true;
            } else if must_yield() {
                break false;
            }
        };
        if has_arrived {
            self.go_inside();
            self.settle_if_at_present();
        }
        if seek.is_jump {
            self.world.server.recorder.note_jump();
        }
        self.seek = (!has_arrived).then_some(seek);
        has_arrived
    }

    /// Tells whether there may be further to go.
    fn move_towards(&mut self, seek: &mut Seek, listeners: &mut Listeners) -> bool {
        let recorded = self.history.as_ref().and_then(History::next_due);
        match seek.goal {
            _ if self.world.is_busy() => self.move_once(self.world.now(), listeners) || self.world.is_busy(),
            Goal::Time(time) => recorded.is_some() && self.move_once(time, listeners),
            Goal::Beat(beat) if self.world.position().beat >= beat => false,
            Goal::Beat(_) if self.is_following() => recorded.is_some_and(|next| self.move_once(next, listeners)),
            Goal::Beat(_) => {
                seek.timers_left -= u32::from(recorded.is_none());
                let next = recorded.or(self.world.server.clock.next_due()).filter(|_| seek.timers_left > 0);
                next.map(|next| self.move_once(next, listeners)).is_some()
            }
        }
    }

    /// The last beat is the present if no time has passed since.
    fn settle_if_at_present(&mut self) {
        let history = self.history.as_mut().filter(|_| self.inside.is_none() && self.following.is_none());
        if let Some(history) = history.filter(|history| history.newest(&self.world) == self.world.position()) {
            history.branch(&self.world);
        }
    }
}
