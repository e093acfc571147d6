//! What a page asks of the engine in order to draw it.

use super::frame::SettingsView;
use super::{Engine, Frame, History, Log, Peer};
use crate::inspect::{self, ClientView, Role};
use crate::sim::JobsView;
use crate::store::{Limits, Settings};
use crate::text::Charset;

impl Engine {
    /// From now on, keeps history, and the log and the events that [`Self::frame`] hands out.
    pub fn watch(&mut self) {
        self.log.get_or_insert_with(Log::default);
        self.history = Some(History::starting_with(&mut self.world, self.seed));
        self.world.server.recorder.watch();
    }

    /// The session as a transcript that replays to the same state: all of it, or up to the moment that is shown.
    /// `None` once it has grown too large to keep.
    pub fn transcript(&self, whole: bool) -> Option<String> {
        let history = self.history.as_ref()?;
        history.transcript(if whole { history.newest(&self.world) } else { self.world.position() }, self.is_paused)
    }

    pub fn show_simulated(&mut self, is_shown: bool) {
        self.world.echoes_simulated = is_shown;
    }

    /// How later replies are printed in the log.
    pub fn set_charset(&mut self, charset: Charset) {
        self.log.iter_mut().for_each(|log| log.charset = charset);
    }

    /// What became of the jobs, in all and in each of the last few seconds. None until there is a queue.
    pub fn jobs(&self, seconds: usize) -> Option<JobsView> {
        self.world.simulation.jobs.view(self.now(), seconds)
    }

    /// Takes what happened since the last frame, with the state that every frame needs.
    pub fn frame(&mut self) -> Frame {
        // Half of a beat would be explained as if it were all.
        if self.world.is_busy() {
            self.world.server.recorder.note_jump();
        }
        let Settings { fill, depth } = self.server().config.lists;
        let role = |client| match self.world.peer(client) {
            Peer::Console => Role::Console,
            Peer::Program(_) => Role::Program,
            Peer::Simulated(_) => Role::Simulated,
        };
        Frame {
            now: self.now(),
            clients: self.server().clients.iter().map(|client| ClientView::of(client, role(client.id))).collect(),
            sims: inspect::sims(&self.world.simulation),
            settings: SettingsView {
                fill,
                default_fill: Settings::default().fill,
                depth,
                limits: Limits::of_fill(fill),
            },
            timeline: self.timeline().unwrap_or_default(),
            playing: self.paste_progress(),
            due_in: self.due_in().map(|duration| duration.as_secs_f64() * 1000.0),
            busy: self.world.is_busy(),
            undoable: self.resets.ids(),
            lines: self.log.as_mut().map(Log::take).unwrap_or_default(),
            activity: self.world.server.recorder.take(),
        }
    }
}
