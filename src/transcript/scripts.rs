//! Whether a transcript will need Lua, which a browser has to download first.

use super::{Directive, Piece, RoutineStep, Step, StepKind, Task, parse};
use crate::commands::{self, Command, Flag};
use crate::protocol::borrow;

pub fn needs_lua(text: &str) -> bool {
    may_name_script_command(text) && parse(text).iter().any(Step::needs_lua)
}

/// Spares most long sessions from being parsed twice. Whatever the reader drops from a name is no letter, unless it
/// belongs to an escape or a terminal's code.
fn may_name_script_command(text: &str) -> bool {
    let letters =
        |text: &str| text.replace(|character: char| !character.is_ascii_alphabetic(), "").to_ascii_uppercase();
    let bare = letters(text);
    let mut commands = Command::all().iter().filter(|command| command.has(Flag::BringsScript));
    text.contains("\\x") || text.contains('\x1b') || commands.any(|command| bare.contains(&letters(command.words().0)))
}

impl Step {
    pub fn needs_lua(&self) -> bool {
        match &self.kind {
            StepKind::Command(line) => commands::needs_lua(&borrow(&line.arguments)),
            StepKind::Directive { directive, .. } => directive.needs_lua(),
            _ => false,
        }
    }
}

impl Directive {
    pub fn needs_lua(&self) -> bool {
        matches!(self, Self::Client { routine, .. } if routine.steps.iter().any(step_needs_lua))
    }
}

fn step_needs_lua(step: &RoutineStep) -> bool {
    let Task::Command { words, .. } = &step.task else { return false };
    let fixed = words.iter().map(|word| if let [Piece::Text(text)] = &word[..] { &text[..] } else { b"" });
    commands::needs_lua(&fixed.collect::<Vec<_>>())
}
