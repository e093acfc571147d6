//! The owner of the world. Inputs and time reach it only through here, so that history has them all.
//!
//! On a page, the world may stand in the past. `seeking` and `stepping` take it there, and `undo` keeps what a reset
//! or a branch drops. A served engine keeps a `record` instead, and its pages are `following` that.

mod following;
mod history;
mod record;
mod seeking;
mod stepping;
mod undo;

use std::time::Duration;

use following::Following;
use history::History;
pub use history::{Goal, LanesView};
pub use record::FeedFrom;
use record::Record;
use seeking::Seek;
use stepping::Inside;
use undo::Undoable;
pub use undo::Work;

use super::frame::TimelineView;
use super::listeners::Listeners;
use super::world::{Input, Peer, Ticket, Verbosity, World};
use crate::message::{self, Message};
use crate::protocol::{Protocol, Reply, Result};
use crate::server::{Activity, ClientId, DatabaseId, Server, Time};

/// Asked between two moves of long work. A yes ends the work for now, so that a page can draw.
pub type MustYield<'a> = &'a mut dyn FnMut() -> bool;

pub struct Timeline {
    world: World,
    seed: u64,
    /// Kept only while a page watches.
    history: Option<History>,
    /// Kept only while it is served.
    record: Option<Record>,
    following: Option<Following>,
    seek: Option<Seek>,
    inside: Option<Inside>,
    undoable: Undoable,
    /// How many times faster than the browser's clock ours runs, unless it is paused.
    speed: f64,
    is_paused: bool,
    /// Programs did not go back in time with the world, so their connections in it are no longer theirs.
    has_stale_programs: bool,
    /// See [`Self::take_changes`].
    changes: Option<Vec<String>>,
}

impl Timeline {
    pub fn new(seed: u64, now: Time) -> Self {
        Self {
            world: World::new(seed, now),
            seed,
            history: None,
            record: None,
            following: None,
            seek: None,
            inside: None,
            undoable: Undoable::default(),
            speed: 1.0,
            is_paused: false,
            has_stale_programs: false,
            changes: None,
        }
    }

    /// A copy of the moment that is shown, without a past.
    pub fn fork(&self) -> Self {
        Self { world: self.world.snapshot(), has_stale_programs: true, ..Self::new(self.seed, self.world.now()) }
    }

    pub fn keep_history(&mut self) {
        self.history = Some(History::starting_with(&mut self.world, self.seed));
        self.world.server.recorder.watch();
    }

    pub fn keep_findings(&mut self) {
        self.world.server.journal.keeps_usage = true;
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn in_database<T>(&mut self, database: DatabaseId, look: impl FnOnce(&Server) -> T) -> T {
        self.world.server.in_database(database, |server| look(server))
    }

    pub fn set_verbosity(&mut self, verbosity: Verbosity) {
        self.world.set_verbosity(verbosity);
    }

    /// The one way in for inputs. `words` are the command of an [`Input::Send`]. The world may be left busy.
    pub fn give(&mut self, input: &Input, words: &[&[u8]], listeners: &mut Listeners) -> Result<(), Message> {
        self.prepare_for_input(listeners);
        if let Some(record) = &mut self.record {
            record.add(&self.world, input, words);
        }
        let result = match &mut self.history {
            None => self.world.apply(input, words),
            Some(_) if self.following.is_some() => Err(message::only_a_copy()),
            Some(history) => {
                self.changes.get_or_insert_default();
                history.apply(&mut self.world, input, words)
            }
        };
        self.tell(listeners);
        result
    }

    /// Whether there is neither a history nor anybody who wants to know of commands.
    pub fn is_unwatched(&self) -> bool {
        self.history.is_none() && self.world.verbosity() == Verbosity::Replies
    }

    /// Gives an [`Input::Send`] through [`World::call`], while it [is unwatched](Self::is_unwatched). [`Self::tell`]
    /// has to follow.
    #[inline(always)]
    pub fn call(&mut self, client: ClientId, ticket: Option<Ticket>, words: &[&[u8]]) -> Option<(Reply, Protocol)> {
        if let Some(record) = &mut self.record {
            record.add(&self.world, &Input::Send { client, ticket }, words);
        }
        self.world.call(client, ticket, words)
    }

    /// Hands the world's outputs to the listeners.
    #[inline(always)]
    pub fn tell(&mut self, listeners: &mut Listeners) {
        if !self.world.outputs.is_empty() {
            listeners.hear(&mut self.world);
        }
    }

    /// Makes the world one that can take an input. If it stands in the past, that moment becomes the present.
    #[inline(always)]
    pub fn prepare_for_input(&mut self, listeners: &mut Listeners) {
        if (self.history.is_some() || self.has_stale_programs || self.world.is_busy()) && !self.is_following() {
            self.branch_if_rewound(listeners);
            self.get_ready_for_input(listeners, &mut || false);
        }
    }

    /// Does the same in slices, but for the branch, and tells whether that is done.
    pub fn get_ready_for_input(&mut self, listeners: &mut Listeners, must_yield: MustYield) -> bool {
        // A step can stop between two timers of one instant, which a saved session could not.
        let has_timers_to_fire =
            |this: &Self| this.world.is_amid_timers && this.history.is_some() && !this.is_rewound();
        self.catch_up(listeners, must_yield)
            && (!has_timers_to_fire(self) || self.advance_to(self.world.now(), listeners, must_yield))
    }

    /// Ends the seek and the beat that are under way, and tells whether it could.
    pub fn catch_up(&mut self, listeners: &mut Listeners, must_yield: MustYield) -> bool {
        let has_caught_up = self.continue_seek(listeners, must_yield) && self.finish_beat(listeners, must_yield);
        if has_caught_up && !self.is_rewound() && std::mem::take(&mut self.has_stale_programs) {
            let clients: Vec<_> = self.world.server.clients.iter().map(|client| client.id).collect();
            for client in clients {
                if let Peer::Program(_) = self.world.peer(client) {
                    _ = self.give(&Input::Disconnect(client), &[], listeners);
                }
            }
        }
        has_caught_up
    }

    /// Runs the commands that the latest beat has left, and tells whether it could.
    #[inline(always)]
    pub fn finish_beat(&mut self, listeners: &mut Listeners, must_yield: MustYield) -> bool {
        while self.world.is_busy() {
            self.move_once(self.world.now(), listeners);
            if must_yield() {
                break;
            }
        }
        !self.world.is_busy()
    }

    /// Lets time pass, and tells whether it got there.
    pub fn advance_to(&mut self, limit: Time, listeners: &mut Listeners, must_yield: MustYield) -> bool {
        self.jump_out();
        while self.move_once(limit, listeners) {
            if must_yield() {
                return false;
            }
        }
        if let Some(record) = &mut self.record {
            record.turn_over_if_full(&mut self.world);
        }
        self.rejoin_if_caught_up();
        true
    }

    #[inline]
    fn move_once(&mut self, limit: Time, listeners: &mut Listeners) -> bool {
        let has_moved = match &mut self.history {
            Some(history) if self.following.is_some() => history.replay_towards(&mut self.world, limit),
            Some(history) => history.advance_towards(&mut self.world, limit),
            None => self.world.advance_towards(limit),
        };
        self.tell(listeners);
        has_moved
    }

    /// 0 while paused.
    pub fn speed(&self) -> f64 {
        if self.is_paused { 0.0 } else { self.speed }
    }

    /// 0 pauses.
    pub fn set_speed(&mut self, speed: f64) {
        self.set_paused(speed <= 0.0 || speed.is_nan());
        if !self.is_paused {
            self.speed = speed.min(1e6);
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if is_paused {
            self.stay_behind();
        }
        if std::mem::replace(&mut self.is_paused, is_paused) != is_paused {
            self.changes.get_or_insert_default();
        }
    }

    /// Whether it has work that does not wait for the clock.
    pub fn is_working(&self) -> bool {
        self.seek.is_some() || self.world.is_busy()
    }

    /// When the next timer or recorded input is due.
    pub fn next_due(&self) -> Option<Time> {
        let recorded = self.history.as_ref().and_then(History::next_due);
        recorded.into_iter().chain(self.world.server.clock.next_due().filter(|_| !self.is_following())).min()
    }

    /// Whether an input would be recorded, and would not start a branch.
    pub fn is_recording(&self) -> bool {
        self.history.is_some() && !self.is_rewound()
    }

    pub fn is_rewound(&self) -> bool {
        self.history.as_ref().is_some_and(History::is_rewound)
    }

    /// The latest time that history has reached.
    fn present(&self) -> Time {
        self.history.as_ref().map_or(self.world.now(), |history| history.newest(&self.world).time)
    }

    /// The session as a transcript that replays to the same state: all of it, or up to the moment that is shown.
    /// `None` without a page, or once it has grown too large to keep.
    pub fn transcript(&self, whole: bool) -> Option<String> {
        let history = self.history.as_ref()?;
        let end = if whole { history.newest(&self.world) } else { self.world.position() };
        if self.is_following() {
            history.transcript_from_checkpoint(end)
        } else {
            history.transcript(end, self.is_paused)
        }
    }

    /// `None` if nothing but time has changed the session since the last call. Otherwise, the transcripts of the
    /// sessions that were replaced or cut short meanwhile.
    pub fn take_changes(&mut self) -> Option<Vec<String>> {
        self.changes.take()
    }

    pub fn take_activity(&mut self) -> Activity {
        let mut activity = self.world.server.recorder.take();
        // A part of a beat would be explained as if it were all. That holds for its last part too.
        if self.world.is_busy() {
            activity.incomplete = true;
            self.world.server.recorder.note_jump();
        }
        activity
    }

    pub fn lanes(&self, from: Time, to: Time, columns: u32, max_lanes: usize) -> LanesView {
        let Some(history) = &self.history else { return LanesView::default() };
        let column = Duration::from_micros((to - from).as_micros() as u64 / u64::from(columns.max(1)));
        history.lanes.view(from, to.min(self.present()), column, max_lanes)
    }

    pub fn view(&self) -> TimelineView {
        let Some(history) = &self.history else { return TimelineView::default() };
        let (oldest, newest, beat) = (history.oldest(), history.newest(&self.world), self.world.position().beat);
        TimelineView {
            origin: self.world.server.clock.started(),
            start: oldest.time,
            end: newest.time,
            beat,
            first_beat: oldest.beat,
            last_beat: newest.beat.max(beat),
            inside: self.inside.as_ref().map(|inside| (inside.done, inside.after_beat.server.nested.count)),
            inside_script: self.inside.as_ref().is_some_and(|inside| inside.after_beat.server.nested.by_script),
            speed: self.speed(),
            has_timers: self.world.server.clock.next_due().is_some(),
            rewound: history.is_rewound(),
            seeking: self.seek.is_some(),
            dropped: history.has_dropped(),
            following: self.is_following(),
        }
    }
}
