//! Prompts, and whose they are.

use super::words::{first_word, is_identifier_character, is_one_of, starts_with_command, trim, trim_start};
use super::{DEFAULT_CLIENT, PromptState, comment, reply};
use crate::message::{self, Message};

const PROGRAMS: &str = "redis redis-cli valkey valkey-cli dragonfly keydb keydb-cli";
const MAX_NAME_CHARACTERS: usize = 64;

/// Whether `name` can stand as a prompt; if not, why.
pub fn check_client_name(name: &str) -> Result<(), Message> {
    if !is_plain_word(name) {
        Err(message::name_not_a_word())
    } else if name.chars().count() > MAX_NAME_CHARACTERS {
        Err(message::name_too_long(MAX_NAME_CHARACTERS))
    } else if is_one_of(name, PROGRAMS) {
        Err(message::name_is_a_prompt(name))
    } else {
        Ok(())
    }
}

/// Dashes alone would make an arrow of the prompt, and two at the start a comment.
fn is_plain_word(name: &str) -> bool {
    name.starts_with(is_identifier_character)
        && name.chars().all(|character| is_identifier_character(character) || character == '-')
}

/// If `line` starts with a prompt: its client, and the rest of the line.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = trim_start(line).split_once('>')?;
    if label.is_empty() {
        // Also the `>>>` of an interpreter.
        return Some((DEFAULT_CLIENT, trim_start(rest.trim_start_matches('>'))));
    }
    let client = client_of(label)?;
    // In raw output, `a>b` is a value.
    let stands_apart = rest.is_empty() || rest.starts_with(char::is_whitespace);
    (client == DEFAULT_CLIENT && !label.ends_with('-') || stands_apart || starts_with_command(rest))
        .then(|| (client, trim_start(rest)))
}

/// If `line` is `name<`: its client, and any reply on the same line.
pub fn split_late(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = trim(line).split_once('<')?;
    let client = if label.is_empty() { DEFAULT_CLIENT } else { client_of(label)? };
    match trim_start(rest) {
        rest if rest.is_empty() || comment::is_line(rest) => Some((client, "")),
        rest => reply::has_shape(rest).then_some((client, rest)),
    }
}

/// What the prompt that `line` starts with shows.
pub fn state(line: &str) -> PromptState {
    line.split_once('>').map(|(label, _)| split_state(label).1).unwrap_or_default()
}

/// redis-cli appends the database and its state: `[1]`, `(TX)`, `(subscribed mode)`.
fn split_state(label: &str) -> (&str, PromptState) {
    let is_queuing = label.contains("(TX)");
    let label = ["(TX)", "(subscribed mode)"].iter().fold(label, |label, state| label.trim_end_matches(state));
    let (label, database) = label.strip_suffix(']').and_then(|label| label.rsplit_once('[')).unwrap_or((label, ""));
    (label, PromptState { database: database.parse().ok(), is_queuing })
}

fn client_of(label: &str) -> Option<&str> {
    let (label, state) = split_state(label);
    // The console's own prompt has nothing before the state.
    if label.is_empty() && state != PromptState::default() {
        return Some(DEFAULT_CLIENT);
    }
    let is_default = match first_word(label.trim_end_matches('$')) {
        (program, address) if is_one_of(program, PROGRAMS) => address.is_empty() || is_address(address),
        _ => label == "not connected" || is_address(label),
    };
    if is_default { Some(DEFAULT_CLIENT) } else { is_plain_word(label).then_some(label) }
}

fn is_address(label: &str) -> bool {
    let has_port = label.as_bytes().windows(2).any(|pair| pair[0] == b':' && pair[1].is_ascii_digit());
    let is_allowed = |character: char| is_identifier_character(character) || ":.-/@[]()".contains(character);
    (has_port || label.ends_with(".sock")) && !label.starts_with("//") && label.chars().all(is_allowed)
}
