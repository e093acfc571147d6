//! Hands what the world tells to all who listen.

use super::LogLine;
use super::log::Log;
use super::programs::Programs;
use super::world::{Output, World};

#[derive(Default)]
pub struct Listeners {
    pub programs: Programs,
    /// While a page watches.
    pub log: Option<Log>,
    /// For a listener outside the engine. See [`super::Engine::listen`].
    pub kept: Option<Vec<Output>>,
}

impl Listeners {
    pub fn hear(&mut self, world: &mut World) {
        let beat = world.position().beat;
        for output in &mut world.outputs {
            if let Some(log) = &mut self.log {
                log.hear(beat, output);
            }
            if let Some(kept) = &mut self.kept {
                kept.push(output.clone());
            }
            self.programs.hear(output);
        }
        world.outputs.clear();
    }

    /// A reset, an undo, a branch or a replay has come between programs and what they were waiting for.
    pub fn hear_of_new_history(&mut self, world: &World, line: LogLine) {
        self.programs.detach_all();
        self.show(world, || line);
    }

    /// Logs a line about the latest beat.
    pub fn show(&mut self, world: &World, line: impl FnOnce() -> LogLine) {
        if let Some(log) = &mut self.log {
            log.push(world.position().beat, line());
        }
    }
}
