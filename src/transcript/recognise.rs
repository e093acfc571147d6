//! Tells a Redis session from other code. A fence's language cannot be trusted for that.

use super::{CommandLine, StepKind, parse};
use crate::commands::{accepts, is_known};
use crate::protocol::borrow;

/// Words that start lines in shells, SQL, HTTP and Dockerfiles too, so they prove nothing by themselves.
const COMMON_WORDS: &str = "set get del echo time ping type sort exec copy rename info keys select watch reset quit sync \
    touch move append save shutdown wait function command eval script dump restore config debug client module role";

pub fn is_transcript(text: &str) -> bool {
    // Markup may have a session inside it, as a recipe for embedding does, but is not one.
    if text.trim_start().starts_with('<') {
        return false;
    }
    let (mut known, mut foreign, mut is_telling) = (0, 0, false);
    for step in parse(text) {
        match step.kind {
            StepKind::Command(line) if is_known(&line.arguments[0]) => {
                known += 1;
                is_telling |= tells(&line);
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
    let has_reply = line
        .printed
        .as_ref()
        .is_some_and(|printed| super::reply::has_shape(printed.text.lines().next().unwrap_or("").trim()));
    let is_prompted_in_capitals = line.client.is_some() && name.iter().all(u8::is_ascii_uppercase);
    has_reply
        || accepts(&borrow(&line.arguments))
            && (is_prompted_in_capitals || !super::words::is_one_of(name, COMMON_WORDS))
}
