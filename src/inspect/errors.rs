//! An error reply, taken apart for a page that shows it beside a script.

use serde::Serialize;

use crate::protocol::Error;
use crate::text::abridge;

const MAX_MESSAGE_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ErrorView {
    /// Without the words that say where in a script it arose.
    pub message: String,
    /// From 1.
    pub script_line: Option<usize>,
}

impl ErrorView {
    /// Redis names a script's line inside Lua's own message, or else after it, with the script's hash.
    pub fn of(error: &Error) -> Self {
        let text = error.to_string();
        let (message, line_after) = match text.rsplit_once(", on @user_script:") {
            Some((start, line)) => (start.rsplit_once(" script: ").map_or(start, |(message, _)| message), line),
            None => (text.as_str(), ""),
        };
        let inside = message.split_once("user_script:").and_then(|(_, rest)| rest.split_once(": "));
        let (script_line, message) = match inside.map(|(line, message)| (line.parse().ok(), message)) {
            Some((Some(line), message)) => (Some(line), message),
            _ => (line_after.trim_end_matches('.').parse().ok(), message),
        };
        Self { message: abridge(message.into(), MAX_MESSAGE_BYTES), script_line }
    }
}
