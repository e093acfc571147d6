//! Questions about a text, which need no server.

use wasm_bindgen::prelude::*;

use super::views::view;
use crate::protocol::quoting::{self, split_arguments};
use crate::transcript::{self, Lesson, StepKind};

#[wasm_bindgen(js_name = isTranscript)]
pub fn is_transcript(text: &str) -> bool {
    transcript::is_transcript(text)
}

#[wasm_bindgen(js_name = transcriptNeedsLua)]
pub fn transcript_needs_lua(text: &str) -> bool {
    transcript::needs_lua(text)
}

/// The number of the first line that a transcript would be refused for, and why. It runs nothing.
#[wasm_bindgen(js_name = firstMistake, unchecked_return_type = "[number, Message] | undefined")]
pub fn first_mistake(text: &str) -> JsValue {
    view(&transcript::parse(text).into_iter().find_map(|step| match step.kind {
        StepKind::Refused(refusal) => Some((step.line, refusal.message)),
        _ => None,
    }))
}

#[wasm_bindgen(js_name = readLesson, unchecked_return_type = "Lesson")]
pub fn read_lesson(text: &str) -> JsValue {
    view(&Lesson::read(text))
}

#[wasm_bindgen(js_name = exportCommands)]
pub fn export_commands(transcript: &str) -> Option<String> {
    crate::export::commands_for(transcript)
}

/// Why a name cannot be used, if it cannot.
#[wasm_bindgen(js_name = checkClientName, unchecked_return_type = "Message | undefined")]
pub fn check_client_name(name: &str) -> JsValue {
    view(&transcript::check_client_name(name).err())
}

/// Writes any text as one argument of a command.
#[wasm_bindgen]
pub fn quote(text: &str) -> String {
    quoting::quote(text.as_bytes())
}

/// The arguments in a line, each written as `quote` would. None if its quotes do not pair up.
#[wasm_bindgen(js_name = quoteWords, unchecked_return_type = "string[] | undefined")]
pub fn quote_words(line: &str) -> JsValue {
    let words = split_arguments(line.as_bytes()).ok();
    view(&words.map(|words| words.iter().map(|word| quoting::quote(word)).collect::<Vec<_>>()))
}
