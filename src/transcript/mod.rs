//! The transcript format: a redis-cli session, plus client names and a few directives.
//!
//! An ordinary paste reads as the clean transcript would. A doubtful line is refused, with its cause: nothing becomes
//! data that its author did not mean as data.

mod blocks;
mod command;
mod comment;
mod compare;
mod condition;
mod directive;
mod dump;
mod format_1;
mod hints;
mod input;
mod keyboard;
mod lesson;
mod library;
mod mistakes;
mod monitor;
mod outline;
mod prompt;
mod quantity;
mod reader;
mod recognise;
mod reply;
mod resemble;
mod rewrite;
mod routine;
mod run_on;
mod scripts;
mod session;
mod shell;
mod step;
mod terminal;
mod typography;
mod values;
mod words;

pub use command::write as write_command;
pub use compare::ANY_INTEGER;
pub use condition::{Condition, Unit};
pub use dump::dumped_list;
pub use keyboard::correction as keyboard_correction;
pub use lesson::{Lesson, LessonPart, Purpose};
pub use monitor::Logged;
pub use outline::{ClientBlock, first_client_block, first_mistake, is_saved_session};
pub use prompt::check_client_name;
pub use recognise::{is_transcript, reads_as_transcript, shows_session};
pub use reply::is_one_reply;
pub use resemble::Order;
pub use rewrite::is_one_plain_session;
pub use scripts::needs_lua;
pub use session::Session;
pub use step::*;
pub use values::{Form, Value, is_reply_in_comment};

pub use words::split as split_words;

use crate::message::{self, Message};

/// The client that `> ` and redis-cli's own prompts stand for.
pub const DEFAULT_CLIENT: &str = "you";

/// A saved session spells a binary byte with four, so this holds 64 MB of any data.
const MAX_BYTES: usize = 256 << 20;
/// A step is far larger than a short line, so the byte limit alone would not bound memory.
const MAX_LINES: usize = 2_000_000;

/// Reads a transcript, a paste or one typed line, in linear time. What cannot run becomes a [`StepKind::Refused`].
pub fn parse(text: &str) -> Vec<Step> {
    if let Some(message) = exceeded_limit(text) {
        return vec![Step { line: 1, kind: StepKind::Refused(Refusal { text: String::new(), message, offer: None }) }];
    }
    let text = terminal::without_codes(text);
    let lines: Vec<_> = blocks::lines(&text).collect();
    if monitor::is_log(lines.iter().copied()) {
        return monitor::read(&lines);
    }
    let Some(session) = lines.first().and_then(|first| Session::read(first.text)) else {
        return reader::read(&blocks::split(&lines));
    };
    let step = |kind| Step { line: lines[0].number, kind };
    let (version, session) = match session {
        Ok(read) => read,
        Err(refusal) => return vec![step(StepKind::Refused(refusal))],
    };
    let migration = (version == 1).then(|| StepKind::Without(format_1::withheld().into()));
    let first = [StepKind::Session(session)].into_iter().chain(migration).map(step);
    first.chain(reader::read(&blocks::split(&lines[1..]))).collect()
}

/// Why a text is too large to read, if it is.
pub fn exceeded_limit(text: &str) -> Option<Message> {
    let too_long = || blocks::lines(text).nth(MAX_LINES).map(|_| message::too_many_lines());
    if text.len() > MAX_BYTES { Some(message::too_many_bytes()) } else { too_long() }
}
