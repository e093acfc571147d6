//! Whether a transcript will need Lua, which a browser has to download first.

use super::{Directive, Piece, RoutineStep, StepKind, Task, parse};
use crate::commands;
use crate::protocol::borrow;

pub fn needs_lua(text: &str) -> bool {
    parse(text).iter().any(|step| match &step.kind {
        StepKind::Command(line) => commands::needs_lua(&borrow(&line.arguments)),
        StepKind::Directive { directive: Directive::Client { routine, .. }, .. } => {
            routine.steps.iter().any(step_needs_lua)
        }
        _ => false,
    })
}

fn step_needs_lua(step: &RoutineStep) -> bool {
    let Task::Command { words, .. } = &step.task else { return false };
    let fixed = words.iter().map(|word| if let [Piece::Text(text)] = &word[..] { &text[..] } else { b"" });
    commands::needs_lua(&fixed.collect::<Vec<_>>())
}
