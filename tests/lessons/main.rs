//! The lessons' format, their challenges, and what becomes of a lesson when its reader types.

#![cfg(not(target_arch = "wasm32"))]

mod answers;
mod format;
#[path = "../support/lesson_files.rs"]
mod lesson_files;
mod translations;
mod typing;

use std::time::Duration;

use listscope::Engine;
use listscope::check::GoalState;
use listscope::transcript::{Lesson, Purpose};

/// Goes through a lesson as the stepper does.
struct Reader {
    text: String,
    engine: Engine,
}

impl Reader {
    /// `step` counts from 1. One past the last step gives the challenge.
    fn at(text: &str, step: usize) -> Self {
        let mut engine = Engine::default();
        engine.watch();
        let Lesson { parts } = Lesson::read(text);
        let steps = parts.iter().filter(|part| matches!(part.purpose, Purpose::Step | Purpose::Challenge));
        for part in steps.take(step) {
            // A reader takes time between steps.
            engine.advance(Duration::from_secs(60));
            if part.title.is_some() {
                engine.start_lesson(part.title.clone(), false);
            }
            engine.run(&part.transcript).unwrap();
        }
        engine.end_step();
        Self { text: text.into(), engine }
    }

    fn at_challenge(text: &str) -> Self {
        Self::at(text, usize::MAX)
    }

    fn types(mut self, typed: &str) -> Self {
        self.engine.advance(Duration::from_secs(3));
        // In one paste, a line under a prompt would be its reply.
        typed.lines().for_each(|line| self.engine.run(line).unwrap());
        self
    }

    fn rewinds_to(mut self, beat: u64) -> Self {
        self.engine.seek(listscope::engine::Goal::Beat(beat));
        self.engine.advance(Duration::ZERO);
        self
    }

    fn goals(&self) -> Vec<GoalState> {
        self.engine.judge(&Lesson::read(&self.text))
    }

    fn has_solved(&self) -> bool {
        self.goals().iter().all(|goal| *goal == GoalState::Met)
    }
}

fn lesson(name: &str) -> String {
    lesson_files::lessons().into_iter().find(|(file, _)| file[3..] == *name).expect(name).1
}
