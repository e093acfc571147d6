//! The transcript format: a redis-cli session, plus client names and a few directives.
//!
//! An ordinary paste reads as the clean transcript would. A doubtful line is refused, with its cause: nothing becomes
//! data that its author did not mean as data.

mod blocks;
mod command;
mod comment;
mod compare;
mod directive;
mod hints;
mod input;
mod lesson;
mod library;
mod mistakes;
mod prompt;
mod quantity;
mod reader;
mod recognise;
mod reply;
mod routine;
mod run_on;
mod scripts;
mod session;
mod shell;
mod step;
mod terminal;
mod typography;
mod words;

pub use command::write as write_command;
pub use compare::ANY_INTEGER;
pub use lesson::{Lesson, LessonPart, Purpose};
pub use prompt::check_client_name;
pub use recognise::is_transcript;
pub use scripts::needs_lua;
pub use session::Session;
pub use step::*;

/// The client that `> ` and redis-cli's own prompts stand for.
pub const DEFAULT_CLIENT: &str = "you";

const MAX_BYTES: usize = 64 << 20;
/// A step is far larger than a short line, so the byte limit alone would not bound memory.
const MAX_LINES: usize = 2_000_000;

/// Reads a transcript, a paste or one typed line, in linear time. What cannot run becomes a [`StepKind::Refused`].
pub fn parse(text: &str) -> Vec<Step> {
    if text.len() > MAX_BYTES {
        return too_large("64 MB");
    }
    let text = terminal::without_codes(text);
    let lines: Vec<_> = blocks::lines(&text).take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return too_large("2,000,000 lines");
    }
    let Some(session) = lines.first().and_then(|first| Session::read(first.text)) else {
        return reader::read(&blocks::split(&lines));
    };
    let rest = if session.is_ok() { reader::read(&blocks::split(&lines[1..])) } else { Vec::new() };
    let first = Step { line: lines[0].number, kind: session.map_or_else(StepKind::Refused, StepKind::Session) };
    [first].into_iter().chain(rest).collect()
}

fn too_large(limit: &str) -> Vec<Step> {
    let message = format!("This text is over the limit of {limit}. To make a long list, use @fill KEY COUNT.");
    vec![Step { line: 1, kind: StepKind::Refused(Refusal { text: String::new(), message, offer: None }) }]
}
