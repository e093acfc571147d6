//! Tells a Redis session from other code. A fence's language cannot be trusted for that.

use super::words::{first_word, starts_with_capital_command, starts_with_command};
use super::{CommandLine, DEFAULT_CLIENT, Step, StepKind, parse, prompt, reply};
use crate::commands::{accepts, is_known};
use crate::protocol::borrow;

/// Words that start lines in shells, SQL, HTTP and Dockerfiles too, so they prove nothing by themselves.
const COMMON_WORDS: &str = "set get del echo time ping type sort exec copy rename info keys select watch reset quit sync \
    touch move append save shutdown wait function command eval script dump restore config debug client module role";

pub fn is_transcript(text: &str) -> bool {
    reads_as_transcript(text, &parse(text))
}

/// For a text whose steps are at hand.
pub fn reads_as_transcript(text: &str, steps: &[Step]) -> bool {
    // Markup may have a session inside it, as a recipe for embedding does, but is not one.
    if text.trim_start().starts_with('<') {
        return false;
    }
    let (mut known, mut foreign, mut is_telling) = (0, 0, false);
    for step in steps {
        match &step.kind {
            StepKind::Command(line) if is_known(&line.arguments[0]) => {
                known += 1;
                is_telling |= tells(line);
            }
            StepKind::Directive { .. } | StepKind::Session(_) | StepKind::Without(_) => {
                (known, is_telling) = (known + 1, true)
            }
            StepKind::Command(_) | StepKind::Refused(_) => foreign += 1,
            StepKind::Title(_) | StepKind::Comment(_) | StepKind::LateReply { .. } => {}
        }
    }
    is_telling && known >= foreign
}

fn tells(line: &CommandLine) -> bool {
    let name = &line.arguments[0];
    let has_reply =
        line.printed.as_ref().is_some_and(|printed| reply::has_shape(printed.text.lines().next().unwrap_or("").trim()));
    let is_prompted_in_capitals = line.client.is_some() && name.iter().all(u8::is_ascii_uppercase);
    let key = line.arguments.get(1).and_then(|key| str::from_utf8(key).ok()).unwrap_or_default();
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let names_key = key.split_once(':').is_some_and(|(kind, id)| is_word(kind) && !id.starts_with('/'))
        || name == b"SET" && key.starts_with(|letter: char| letter.is_ascii_lowercase());
    has_reply
        || accepts(&borrow(&line.arguments))
            && (is_prompted_in_capitals || names_key || !super::words::is_one_of(name, COMMON_WORDS))
}

/// Whether it shows a session, although too little of it can run to make it a transcript: a command at a prompt with a
/// reply as only redis-cli prints it, or any command of Redis's at a prompt of redis-cli's own.
pub fn shows_session(text: &str) -> bool {
    let mut has_prompt = false;
    !text.trim_start().starts_with('<')
        && text.lines().any(|line| match prompt::split(line) {
            Some((client, command)) => {
                has_prompt = true;
                let is_named = client == DEFAULT_CLIENT && !line.trim_start().starts_with('>');
                starts_with_capital_command(command) || is_named && starts_with_command(command)
            }
            None => has_prompt && (reply::has_label(first_word(line).0) || line.trim() == "OK"),
        })
}
