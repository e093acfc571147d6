//! What only a page asks of the engine: frames to draw, and control of the timeline.

use super::frame::SettingsView;
use super::log::Log;
use super::timeline::Work;
use super::{Engine, Frame, Goal, LanesView, Verbosity};
use crate::inspect::{self, ClientView};
use crate::server::Time;
use crate::sim::{JobSample, JobsView};
use crate::store::{Limits, Settings};
use crate::text::Charset;

impl Engine {
    /// From now on, keeps history, findings, and the log and the events that [`Self::frame`] hands out.
    pub fn watch(&mut self) {
        self.listeners.log.get_or_insert_with(Log::default);
        self.show_simulated(false);
        self.keep_findings();
        self.timeline.keep_history();
    }

    pub fn show_simulated(&mut self, is_shown: bool) {
        self.timeline.set_verbosity(if is_shown { Verbosity::Simulated } else { Verbosity::Commands });
    }

    /// How later replies are printed in the log.
    pub fn set_charset(&mut self, charset: Charset) {
        self.listeners.log.iter_mut().for_each(|log| log.charset = charset);
    }

    /// Takes what happened since the last frame, with the state that every frame needs.
    pub fn frame(&mut self) -> Frame {
        let Settings { fill, depth } = self.server().config.lists;
        let role = |client| self.world().peer(client).role();
        Frame {
            now: self.now(),
            clients: self.server().clients.iter().map(|client| ClientView::of(client, role(client.id))).collect(),
            sims: inspect::sims(&self.world().simulation),
            findings: self.world().findings.found(self.server()).len(),
            settings: SettingsView {
                fill,
                default_fill: Settings::default().fill,
                depth,
                limits: Limits::of_fill(fill),
            },
            timeline: self.timeline.view(),
            playing: self.paste_progress(),
            due_in: self.due_in().map(|duration| duration.as_secs_f64() * 1000.0),
            busy: self.world().is_busy(),
            undoable: self.timeline.undoable(),
            lines: self
                .listeners
                .log
                .as_mut()
                .map(|log| log.take(self.timeline.last_beat_to_log()))
                .unwrap_or_default(),
            activity: self.timeline.take_activity(),
        }
    }

    /// What became of the jobs, in all and in each of the last few seconds. None until there is a queue.
    pub fn jobs(&self, seconds: usize) -> Option<JobsView> {
        self.world().simulation.jobs.view(self.now(), seconds)
    }

    /// The same for a run that is over, in which the jobs that were never taken have waited too.
    pub fn final_figures(&self) -> Option<JobSample> {
        self.world().simulation.jobs.final_figures(self.now())
    }

    pub fn lanes(&self, from: Time, to: Time, columns: u32, max_lanes: usize) -> LanesView {
        self.timeline.lanes(from, to, columns, max_lanes)
    }

    /// The session as a transcript that replays to the same state: all of it, or up to the moment that is shown.
    /// `None` once it has grown too large to keep.
    pub fn transcript(&self, whole: bool) -> Option<String> {
        self.timeline.transcript(whole)
    }

    /// `None` if nothing but time has changed the session since the last call. Otherwise, the transcripts of the
    /// sessions that were replaced or cut short meanwhile.
    pub fn take_changes(&mut self) -> Option<Vec<String>> {
        self.timeline.take_changes()
    }

    /// How many times faster than the browser's clock ours runs. 0 pauses.
    pub fn set_speed(&mut self, speed: f64) {
        self.timeline.set_speed(speed);
    }

    pub fn resume(&mut self) {
        self.timeline.rejoin();
        self.timeline.set_paused(false);
    }

    // Each of the rest leaves the moment at which a paste was playing, and so drops what is left of it.

    /// Pauses, and starts for a recorded moment. [`Self::tick`] goes the way.
    pub fn seek(&mut self, goal: Goal) {
        self.cancel();
        self.timeline.seek(goal);
    }

    /// The same for the present. A served page's present does not stand still, so there it also ends the pause.
    pub fn seek_present(&mut self) {
        if self.timeline.is_following() {
            self.timeline.rejoin()
        } else {
            self.seek(Goal::Time(self.timeline.view().end))
        }
    }

    pub fn step_back(&mut self) {
        self.cancel();
        self.timeline.step_back();
    }

    pub fn step_forward(&mut self) {
        self.cancel();
        self.timeline.step_forward();
    }

    /// Drops every key, setting and client. The clock goes on, even if it was paused.
    pub fn reset(&mut self) {
        self.start_lesson(None, true);
        self.resume();
    }

    /// Resets under a title. That can be undone only if it `drops_own_work`.
    pub fn start_lesson(&mut self, title: Option<String>, drops_own_work: bool) {
        self.cancel();
        self.timeline.reset(title, None, if drops_own_work { Work::Own } else { Work::Lesson }, &mut self.listeners);
    }

    /// Takes back a reset or a branch.
    pub fn undo_reset(&mut self, id: u32) {
        self.cancel();
        self.timeline.undo(id, &mut self.listeners);
    }
}
