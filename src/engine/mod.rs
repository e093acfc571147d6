//! The one entrance. Programs, transcripts and the page all reach the server through an [`Engine`].
//!
//! ```text
//! programs (calls, RESP) ─┐                                         ┌─> programs
//! player (transcripts) ───┼─> Input ─> timeline ─> world ─> Output ─┼─> log
//! controls (buttons) ─────┘                                         └─> checker, exporter
//! ```

mod console;
mod controls;
mod feed;
mod follower;
mod frame;
mod listeners;
mod log;
mod logged;
mod pacing;
mod page;
mod player;
mod programs;
mod serving;
mod timeline;
mod world;

use std::rc::Rc;
use std::time::Duration;

pub use controls::Control;
use follower::Follower;
pub use frame::{DirectiveEffect, Frame, LogLine, TimelineView};
use listeners::Listeners;
pub use log::Traffic;
use pacing::Pastes;
pub use player::{Playback, Refused};
pub use programs::{Answer, ConnectionId};
use timeline::Timeline;
pub use timeline::{FeedFrom, Goal, LanesView, MustYield};
pub use world::{Delay, Exchange, Output, Peer, Sender, Ticket, Verbosity};
use world::{Input, World};

use crate::findings::FindingsReport;
use crate::message::Message;
use crate::protocol::{Error, Result};
use crate::server::{Addresses, Client, ClientId, DatabaseId, Server, Time, Withheld};
use crate::{commands, script};

pub struct Engine {
    timeline: Timeline,
    listeners: Listeners,
    pastes: Pastes,
    follower: Follower,
    last_ticket: Ticket,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(0, Time::default())
    }
}

impl Engine {
    /// `seed` starts the random numbers of simulated clients, and `now` the clock.
    pub fn new(seed: u64, now: Time) -> Self {
        Self::on(Timeline::new(seed, now))
    }

    /// An engine with a copy of this one's server. This one, its history and its log stay as they are.
    pub fn fork(&self) -> Self {
        Self::on(self.timeline.fork())
    }

    fn on(timeline: Timeline) -> Self {
        let (listeners, pastes, follower) = Default::default();
        Self { timeline, listeners, pastes, follower, last_ticket: Ticket::MIN }
    }

    /// For the views of [`crate::inspect`].
    pub fn server(&self) -> &Server {
        &self.world().server
    }

    /// The same with another database in use, since a view names only a key.
    pub fn in_database<T>(&mut self, database: DatabaseId, look: impl FnOnce(&Server) -> T) -> T {
        self.timeline.in_database(database, look)
    }

    pub fn now(&self) -> Time {
        self.world().now()
    }

    /// Lets time pass, firing timeouts, expiry and simulated clients in order. One long advance equals many short ones.
    pub fn advance(&mut self, duration: Duration) {
        self.timeline.catch_up(&mut self.listeners, &mut || false);
        self.timeline.advance_to(self.now() + duration, &mut self.listeners, &mut || false);
    }

    /// When time alone will next change something.
    pub fn next_due(&self) -> Option<Time> {
        self.timeline.next_due()
    }

    /// From now on, keeps what the world tells for [`Self::take_outputs`].
    pub fn listen(&mut self, verbosity: Verbosity) {
        self.listeners.kept.get_or_insert_default();
        self.timeline.set_verbosity(verbosity);
    }

    /// From now on, counts what [`Self::findings`] needs.
    pub fn keep_findings(&mut self) {
        self.timeline.keep_findings();
    }

    /// Where clients have lost jobs or wasted work, and how their queues are doing.
    pub fn findings(&self) -> FindingsReport {
        self.world().findings.report(self.server())
    }

    pub fn stop_listening(&mut self) {
        self.listeners.kept = None;
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        self.listeners.kept.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// That of the latest call, or of a transcript's latest command.
    pub fn last_ticket(&self) -> Ticket {
        self.last_ticket
    }

    fn take_ticket(&mut self) -> Ticket {
        self.last_ticket = self.last_ticket.saturating_add(1);
        self.last_ticket
    }

    fn world(&self) -> &World {
        self.timeline.world()
    }

    fn console_client(&self, name: &str) -> Option<&Client> {
        self.server().clients.get(self.world().console(name)?)
    }

    /// Comes before a look at the world that an input depends on, since a branch changes what is there.
    fn prepare_for_input(&mut self) {
        self.timeline.prepare_for_input(&mut self.listeners);
    }

    fn give(&mut self, input: Input) -> Result<(), Message> {
        self.timeline.give(&input, &[], &mut self.listeners)
    }

    fn open(&mut self, name: Rc<str>, peer: Peer, addresses: Option<Rc<Addresses>>) -> Result<ClientId> {
        self.prepare_for_input();
        let client = self.server().clients.next_id();
        let input = Input::Connect { name, peer, client, addresses };
        self.give(input).map(|()| client).map_err(|refusal| refusal.to_string().into())
    }

    /// Its exchange comes as an output.
    fn send(&mut self, client: ClientId, ticket: Option<Ticket>, words: &[&[u8]]) {
        self.drop_overflowed();
        match lack_of_lua(words) {
            // Were it recorded as a command, a replay would run it after all.
            Some(error) => self.refuse(client, ticket, error, false),
            None => _ = self.timeline.give(&Input::Send { client, ticket }, words, &mut self.listeners),
        }
    }

    /// A saved session's own lines go without what it names. Nobody else's do.
    #[inline(always)]
    fn withhold(&mut self, withheld: Option<&Rc<Withheld>>) {
        if self.server().left_out.withheld.as_ref() != withheld {
            _ = self.give(Input::Withhold(withheld.cloned()));
        }
    }

    fn refuse(&mut self, client: ClientId, ticket: Option<Ticket>, error: Error, is_fatal: bool) {
        _ = self.give(Input::Refuse { client, ticket, error, is_fatal });
    }

    fn show(&mut self, line: impl FnOnce() -> LogLine) {
        self.listeners.show(self.timeline.world(), line);
    }

    /// Shows the line that is about to become an input.
    fn announce(&mut self, line: impl FnOnce() -> LogLine) {
        self.prepare_for_input();
        if let Some(log) = &mut self.listeners.log {
            log.push(self.timeline.world().position().beat + 1, line());
        }
    }
}

/// Why a command cannot be sent, if it brings a script and Lua is not there.
#[inline(always)]
fn lack_of_lua(words: &[&[u8]]) -> Option<Error> {
    script::installed().err().filter(|_| commands::needs_lua(words))
}
