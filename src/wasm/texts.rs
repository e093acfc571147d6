//! Questions about a text, which need no server.

use wasm_bindgen::prelude::*;

use super::views::view;
use crate::commands::{Command, fixed_setting_names, left_out_names, setting_names};
use crate::protocol::quoting;
use crate::text::Key;
use crate::transcript::{self, Lesson, StepKind};

#[wasm_bindgen(js_name = isTranscript)]
pub fn is_transcript(text: &str) -> bool {
    transcript::is_transcript(text)
}

/// The commands that we have, those that we lack, our settings, and the fixed ones, with commas between the names.
/// The build puts the lists into `listscope.js`, which has to judge a page's blocks before the engine is there.
#[wasm_bindgen(js_name = commandNames, unchecked_return_type = "[string, string, string, string]")]
pub fn command_names() -> JsValue {
    let present: Vec<_> = Command::all().iter().map(|command| command.name).collect();
    let lists = [present, left_out_names().collect(), setting_names().collect(), fixed_setting_names().collect()];
    view(&lists.map(|names| names.join(",")).to_vec())
}

/// The keys that a transcript's commands name, in order.
#[wasm_bindgen(js_name = keysIn, unchecked_return_type = "Key[]")]
pub fn keys_in(text: &str) -> JsValue {
    let mut keys = Vec::new();
    for step in transcript::parse(text) {
        let StepKind::Command(line) = step.kind else { continue };
        let Some(command) = Command::of(&line.arguments) else { continue };
        keys.extend(command.keys_in(&line.arguments).map(Key::from));
    }
    view(&keys)
}

#[wasm_bindgen(js_name = transcriptNeedsLua)]
pub fn transcript_needs_lua(text: &str) -> bool {
    transcript::needs_lua(text)
}

#[wasm_bindgen(js_name = firstMistake, unchecked_return_type = "[number, Message] | undefined")]
pub fn first_mistake(text: &str) -> JsValue {
    view(&transcript::first_mistake(text))
}

#[wasm_bindgen(js_name = firstClientBlock, unchecked_return_type = "ClientBlock | undefined")]
pub fn first_client_block(text: &str) -> JsValue {
    view(&transcript::first_client_block(text))
}

#[wasm_bindgen(js_name = isSavedSession)]
pub fn is_saved_session(text: &str) -> bool {
    transcript::is_saved_session(text)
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
    let (words, bad_quotes) = transcript::split_words(line);
    view(&bad_quotes.is_none().then(|| words.iter().map(|word| quoting::quote(&word.value)).collect::<Vec<_>>()))
}
