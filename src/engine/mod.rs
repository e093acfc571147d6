//! The one entrance. Programs, transcripts and the page all reach the server through an [`Engine`].

mod check;
mod console;
mod frame;
mod log;
mod pacing;
mod player;
mod programs;
mod resets;
mod watching;
mod world;

use std::mem;
use std::time::Duration;

use check::Checker;
pub use check::{Mismatch, Report};
pub use frame::{Frame, Line};
use log::Log;
use pacing::Pastes;
pub use player::Refused;
use programs::Programs;
pub use programs::{ConnectionId, LateReply};
use resets::Resets;
pub use world::Answer;
use world::{Input, News, Output, Peer, World};

use crate::protocol::Result;
use crate::server::{Server, Time};

pub struct Engine {
    seed: u64,
    world: World,
    programs: Programs,
    /// Kept only while a page watches.
    log: Option<Log>,
    pastes: Pastes,
    resets: Resets,
    /// Present only while a transcript is being checked.
    checker: Option<Checker>,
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
        self.advance_to(self.now() + duration, &mut || false);
    }

    /// Tells whether it got there before it had to yield.
    fn advance_to(&mut self, limit: Time, must_yield: &mut dyn FnMut() -> bool) -> bool {
        while self.world.advance_towards(limit) {
            self.route_outputs();
            if must_yield() {
                return false;
            }
        }
        true
    }

    fn apply(&mut self, input: Input) -> Result<()> {
        let result = self.world.apply(&input);
        self.route_outputs();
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
        if let Some(log) = &mut self.log {
            log.output(&output);
        }
        match (output.peer, output.news, &mut self.checker) {
            (Peer::Program(id), News::Answered { answer, .. }, _) => self.answer_program(id, answer),
            (Peer::Program(id), News::Closed { .. }, _) => self.programs.mark_closed(id),
            (Peer::Console, news, Some(checker)) => checker.hear(&output.name, &news),
            _ => {}
        }
    }
}
