//! Pausing, stepping and rewinding, on a page. Any input given in the past starts a new branch from there.

use std::time::Duration;

use super::frame::TimelineView;
use super::history::{Goal, LanesView};
use super::{Engine, Input, Line, Peer};
use crate::server::Time;

/// A way to a goal that may take several ticks.
pub(super) struct Journey {
    goal: Goal,
    /// More happened on the way than its last beat, so the picture cannot be followed from before.
    is_jump: bool,
    /// Stop inside the goal's beat, after one more of its commands than this.
    inside_after: Option<u32>,
    /// How many more timers it may fire in search of a beat that has yet to happen.
    patience: u32,
}

impl Engine {
    /// How many times faster than the browser's clock ours runs. 0 pauses.
    pub fn set_speed(&mut self, speed: f64) {
        self.set_paused(speed <= 0.0 || speed.is_nan());
        if !self.is_paused {
            self.speed = speed.min(1e6);
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if std::mem::replace(&mut self.is_paused, is_paused) != is_paused {
            self.changes.note();
        }
    }

    /// The latest time that history has reached.
    pub(super) fn present(&self) -> Time {
        self.history.as_ref().map_or(self.now(), |history| history.newest(&self.world).time)
    }

    /// Pauses, and sets out for a recorded moment. [`Self::tick`] goes the way.
    pub fn seek(&mut self, goal: Goal) {
        let Some(TimelineView { start, end, first_beat, last_beat, .. }) = self.timeline() else { return };
        let goal = match goal {
            Goal::Time(time) => Goal::Time(time.clamp(start, end)),
            Goal::Beat(beat) => Goal::Beat(beat.clamp(first_beat, last_beat)),
        };
        let is_next = matches!(goal, Goal::Beat(beat) if beat == self.world.position().beat + 1);
        self.set_out(goal, None, !is_next || self.inside.is_some());
    }

    pub(super) fn replay(&mut self) {
        self.prepare_for_input();
        let (settings, now) = (self.server().config.lists, self.now());
        if let Some(history) = self.history.as_mut().filter(|history| !history.has_dropped()) {
            history.revise(&mut self.world, settings);
            self.journey = Some(Journey { goal: Goal::Time(now), is_jump: true, inside_after: None, patience: 0 });
            self.changes.note();
            self.show(|| Line::Replayed);
        }
    }

    pub fn lanes(&self, from: Time, to: Time, columns: u32, max_lanes: usize) -> LanesView {
        let Some(history) = &self.history else { return LanesView::default() };
        let column = Duration::from_micros((to - from).as_micros() as u64 / u64::from(columns.max(1)));
        history.lanes.view(from, to.min(self.present()), column, max_lanes)
    }

    pub(super) fn timeline(&self) -> Option<TimelineView> {
        let history = self.history.as_ref()?;
        let (oldest, newest) = (history.oldest(), history.newest(&self.world));
        Some(TimelineView {
            origin: self.server().clock.started(),
            start: oldest.time,
            end: newest.time,
            beat: self.world.position().beat,
            first_beat: oldest.beat,
            last_beat: newest.beat.max(self.world.position().beat),
            inside: self.inside.as_ref().map(|inside| (inside.done, inside.after_beat.server.nested.count)),
            inside_script: self.inside.as_ref().is_some_and(|inside| inside.after_beat.server.nested.by_script),
            speed: if self.is_paused { 0.0 } else { self.speed },
            has_timers: self.server().clock.next_due().is_some(),
            rewound: history.is_rewound(),
            seeking: self.journey.is_some(),
            dropped: history.has_dropped(),
        })
    }

    pub(super) fn intended_beat(&self) -> u64 {
        match self.journey {
            Some(Journey { goal: Goal::Beat(beat), .. }) => beat,
            _ => self.world.position().beat,
        }
    }

    pub(super) fn set_out(&mut self, goal: Goal, inside_after: Option<u32>, is_jump: bool) {
        self.cancel();
        self.set_paused(true);
        // What has not been drawn yet would be lost on the way.
        let is_jump = is_jump || self.journey.is_some() || self.server().recorder.has_news();
        self.come_out();
        let Some(history) = &mut self.history else { return };
        if !matches!(goal, Goal::Beat(beat) if beat == self.world.position().beat + 1) {
            history.approach(&mut self.world, goal);
        }
        self.world.server.recorder.look_away();
        self.journey = Some(Journey { goal, is_jump, inside_after, patience: 100_000 });
    }

    /// Tells whether it has arrived, or had nowhere to go. Only the goal's own beat is recorded for the page.
    pub(super) fn travel(&mut self, must_yield: &mut dyn FnMut() -> bool) -> bool {
        let Some(mut journey) = self.journey.take() else { return true };
        let has_arrived = loop {
            let (beat, is_busy) = (self.world.position().beat, self.world.is_busy());
            let server = &mut self.world.server;
            match journey.goal {
                Goal::Beat(goal) if goal == beat + 1 && !is_busy => {
                    server.recorder.watch();
                    server.nested.watch_after = journey.inside_after;
                }
                Goal::Beat(goal) if goal <= beat => {}
                _ => server.recorder.look_away(),
            }
            if !self.move_towards(&mut journey) {
                break true;
            } else if must_yield() {
                break false;
            }
        };
        if has_arrived {
            self.go_inside();
            self.settle_if_at_present();
        }
        if journey.is_jump {
            self.world.server.recorder.note_jump();
        }
        self.journey = (!has_arrived).then_some(journey);
        has_arrived
    }

    /// Tells whether there may be further to go.
    fn move_towards(&mut self, journey: &mut Journey) -> bool {
        let recorded = self.history.as_ref().and_then(|history| history.next_due());
        match journey.goal {
            _ if self.world.is_busy() => self.move_once(self.now()) || self.world.is_busy(),
            Goal::Time(time) => recorded.is_some() && self.move_once(time),
            Goal::Beat(beat) if self.world.position().beat >= beat => false,
            Goal::Beat(_) => {
                journey.patience -= u32::from(recorded.is_none());
                let next = recorded.or(self.server().clock.next_due()).filter(|_| journey.patience > 0);
                next.map(|next| self.move_once(next)).is_some()
            }
        }
    }

    /// The last beat is the present if no time has passed since.
    fn settle_if_at_present(&mut self) {
        let history = self.history.as_mut().filter(|_| self.inside.is_none());
        if let Some(history) = history.filter(|history| history.newest(&self.world) == self.world.position()) {
            history.branch(&self.world);
        }
    }

    /// Does in slices what [`Self::prepare_for_input`] would have to do at once, and tells whether that is done.
    pub(super) fn get_ready_for_input(&mut self, must_yield: &mut dyn FnMut() -> bool) -> bool {
        let has_timers_to_fire = |engine: &Self| {
            engine.world.is_amid_timers && engine.history.as_ref().is_some_and(|history| !history.is_rewound())
        };
        self.travel(must_yield)
            && self.finish_beat(must_yield)
            && (!has_timers_to_fire(self) || self.advance_to(self.now(), must_yield))
    }

    /// Comes before any input. If the world stands in the past, that moment becomes the present.
    #[inline]
    pub(super) fn prepare_for_input(&mut self) {
        if self.history.as_ref().is_some_and(|history| history.is_rewound()) {
            self.branch();
        }
        if self.world.is_busy() || self.programs.are_stale {
            self.finish_beat(&mut || false);
            self.part_from_stale_programs();
        }
        // A step can stop between two timers of one instant, which a saved session could not.
        if self.world.is_amid_timers && self.history.is_some() {
            self.advance_to(self.now(), &mut || false);
        }
    }

    #[cold]
    fn branch(&mut self) {
        self.travel(&mut || false);
        if self.come_out() {
            self.world.server.recorder.note_jump();
        }
        self.finish_beat(&mut || false);
        let Some(history) = self.history.as_ref().filter(|history| history.is_rewound()) else { return };
        let here = self.world.position();
        // A future in which only time passed is no loss.
        let whole = (history.newest(&self.world).moves > here.moves).then(|| history.clone());
        let undo = whole.map(|history| {
            self.note_replacement();
            self.resets.keep(self.world.snapshot(), history, true)
        });
        self.history.iter_mut().for_each(|history| history.branch(&self.world));
        self.show(|| Line::Branched { beat: here.beat, undo });
        self.programs.detach_all();
    }

    /// Programs did not go back in time with the world, so their connections in it are no longer theirs.
    pub(super) fn part_from_stale_programs(&mut self) {
        let is_rewound = self.history.as_ref().is_some_and(|history| history.is_rewound());
        if is_rewound || !std::mem::take(&mut self.programs.are_stale) {
            return;
        }
        let clients: Vec<_> = self.server().clients.iter().map(|client| client.id).collect();
        for client in clients {
            if let Peer::Program(_) = self.world.peer(client) {
                _ = self.give(Input::Disconnect(client));
            }
        }
        self.world.outputs.clear();
    }
}
