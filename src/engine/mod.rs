//! The one entrance. Programs, transcripts and the page all reach the server through an [`Engine`].

mod changes;
mod check;
mod console;
mod controls;
mod export;
mod frame;
mod history;
mod lessons;
mod log;
mod pacing;
mod player;
mod programs;
mod resets;
mod stepping;
mod time_travel;
mod watching;
mod world;

use std::mem;
use std::rc::Rc;
use std::time::Duration;

use changes::Changes;
use check::Checker;
pub use check::{Mismatch, Report};
pub use controls::Control;
use export::Exporter;
pub use frame::{Frame, Line, TimelineView};
use history::History;
pub use history::{Goal, LanesView};
use log::Log;
use pacing::Pastes;
pub use player::Refused;
use programs::Programs;
pub use programs::{ConnectionId, LateReply};
use resets::Resets;
use stepping::Inside;
use time_travel::Journey;
pub use world::Answer;
use world::{Input, News, Output, Peer, Sent, World};

use crate::protocol::{Result, own};
use crate::server::{ClientId, Server, Time};

pub struct Engine {
    seed: u64,
    world: World,
    programs: Programs,
    /// These two are kept only while a page watches.
    log: Option<Log>,
    history: Option<History>,
    journey: Option<Journey>,
    inside: Option<Inside>,
    /// How many times faster than the browser's clock ours runs, unless it is paused.
    speed: f64,
    is_paused: bool,
    changes: Changes,
    pastes: Pastes,
    resets: Resets,
    /// Present once a transcript has been checked.
    checker: Option<Checker>,
    /// Present only while one is being turned into plain commands.
    exporter: Option<Exporter>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(0, Time::default())
    }
}

impl Engine {
    /// `seed` starts the random numbers of simulated clients, and `now` the clock.
    pub fn new(seed: u64, now: Time) -> Self {
        Self {
            seed,
            world: World::new(seed, now),
            programs: Programs::default(),
            log: None,
            history: None,
            journey: None,
            inside: None,
            exporter: None,
            speed: 1.0,
            is_paused: false,
            changes: Changes::default(),
            pastes: Pastes::default(),
            resets: Resets::default(),
            checker: None,
        }
    }

    /// For the views of [`crate::inspect`].
    pub fn server(&self) -> &Server {
        &self.world.server
    }

    pub fn now(&self) -> Time {
        self.world.now()
    }

    /// Lets time pass, firing timeouts, expiry and simulated clients in order. One long advance equals many short ones.
    pub fn advance(&mut self, duration: Duration) {
        self.travel(&mut || false);
        self.advance_to(self.now() + duration, &mut || false);
    }

    /// Tells whether it got there before it had to yield.
    fn advance_to(&mut self, limit: Time, must_yield: &mut dyn FnMut() -> bool) -> bool {
        if self.come_out() {
            self.world.server.recorder.note_jump();
        }
        while self.move_once(limit) {
            if must_yield() {
                return false;
            }
        }
        true
    }

    /// Runs the commands that the latest beat has left, and tells whether it could before it had to yield.
    pub fn finish_beat(&mut self, must_yield: &mut dyn FnMut() -> bool) -> bool {
        while self.world.is_busy() {
            self.move_once(self.now());
            if must_yield() {
                break;
            }
        }
        !self.world.is_busy()
    }

    #[inline]
    fn move_once(&mut self, limit: Time) -> bool {
        let has_moved = match &mut self.history {
            Some(history) => history.advance_towards(&mut self.world, limit),
            None => self.world.advance_towards(limit),
        };
        self.route_outputs();
        has_moved
    }

    fn open(&mut self, name: Rc<str>, peer: Peer) -> Result<ClientId> {
        let client = self.server().clients.next_id();
        self.recording(
            || Input::Connect { name: name.clone(), peer, client },
            |world| world.connect(name.clone(), peer),
        )
    }

    #[inline]
    fn send(&mut self, client: ClientId, command: &[&[u8]], must_yield: &mut dyn FnMut() -> bool) -> Sent {
        let input = || Input::Send { client, command: own(command) };
        self.recording(input, |world| world.send(client, command, must_yield))
    }

    fn give(&mut self, input: Input) -> Result<()> {
        self.recording(|| input.clone(), |world| world.apply(&input))
    }

    fn apply(&mut self, input: Input) -> Result<()> {
        let result = self.give(input);
        self.route_outputs();
        result
    }

    /// Every input reaches the world through here, so that history has it.
    #[inline]
    fn recording<T>(&mut self, input: impl FnOnce() -> Input, act: impl FnOnce(&mut World) -> T) -> T {
        if let Some(history) = &mut self.history {
            debug_assert!(!history.is_rewound(), "an input in the past must branch first");
            history.record(&self.world, input());
            self.changes.note();
        }
        let result = act(&mut self.world);
        if let Some(history) = &mut self.history {
            history.observe(&mut self.world);
        }
        result
    }

    /// Passes on what the world has to tell: to the log, and to whoever awaits a reply.
    #[inline]
    fn route_outputs(&mut self) {
        if !self.world.outputs.is_empty() {
            mem::take(&mut self.world.outputs).into_iter().for_each(|output| self.route(output));
        }
    }

    fn route(&mut self, output: Output) {
        if let Some(log) = self.log() {
            log.output(&output);
        }
        self.exporter.iter_mut().for_each(|exporter| exporter.hear(&output.name, &output.news));
        match (output.peer, output.news, &mut self.checker) {
            (Peer::Program(id), News::Answered { answer, .. }, _) => self.answer_program(id, answer),
            (Peer::Program(id), News::Closed { .. }, _) => self.programs.mark_closed(id),
            (Peer::Console, news, Some(checker)) => checker.hear(&output.name, &news),
            _ => {}
        }
    }
}

/// A script that has no Lua to run it is refused before it is recorded. Otherwise a replay would run it after all.
#[inline]
fn check_lua(command: &[&[u8]]) -> Result<()> {
    crate::script::installed()
        .map(drop)
        .or_else(|error| if crate::commands::needs_lua(command) { Err(error) } else { Ok(()) })
}
