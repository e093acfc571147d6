//! Tells a Redis session from other code. A fence's language cannot be trusted for that.

use super::input::Input;
use super::words::{first_word, is_one_of, starts_with_capital_command};
use super::{CommandLine, Step, StepKind, parse, reply, shell};
use crate::commands::{Command, Keys, accepts, is_known};
use crate::protocol::borrow;

/// Words that start lines in shells, SQL, HTTP and Dockerfiles too, so they prove nothing by themselves.
const COMMON_WORDS: &str = "set get del echo time ping type sort exec copy rename info keys select watch reset quit sync \
    touch move append save shutdown wait function command eval script dump restore config debug client module role";

const REDIS_PROMPTS: [&str; 4] = ["redis", "valkey", "127.0.0.1:", "localhost:"];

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
            // In a tutorial, a log is something that was printed.
            StepKind::Logged(_) => return false,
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
        || accepts(&borrow(&line.arguments)) && (is_prompted_in_capitals || names_key || !is_one_of(name, COMMON_WORDS))
}

/// Whether it shows a session, although too little of it may run to make it a transcript.
pub fn shows_session(text: &str, steps: &[Step]) -> bool {
    let mut has_input = false;
    let tells_of_redis = |line: &str| {
        let input = Input::of(line);
        let label = line.trim_start().split('>').next().unwrap_or_default();
        let is_redis_prompt = input.client.is_some() && REDIS_PROMPTS.iter().any(|start| label.starts_with(start));
        has_input |= input.client.is_some() || starts_with_capital_command(input.text);
        let (first, _) = first_word(line);
        if input.for_shell {
            input.marks_commands() && shell::read(input.text).is_ok()
        } else {
            is_redis_prompt && !input.text.is_empty()
                || starts_with_capital_command(input.text) && !is_one_of(first_word(input.text).0, COMMON_WORDS)
                || has_input && (reply::has_label(first) || first == "+OK" || reply::is_error_code(first))
        }
    };
    let is_answered = |step: &Step| {
        let StepKind::Command(line @ CommandLine { printed: Some(_), .. }) = &step.kind else { return false };
        let name = &line.arguments[0];
        // A shell's namesakes, such as `echo`, have no keys.
        let is_ours =
            Command::of(&line.arguments).is_some_and(|row| row.keys != Keys::NoKeys || row.name.contains(' '));
        is_ours
            && (line.client.is_some() || name.iter().all(u8::is_ascii_uppercase))
            && accepts(&borrow(&line.arguments))
    };
    !text.trim_start().starts_with('<') && (text.lines().any(tells_of_redis) || steps.iter().any(is_answered))
}
