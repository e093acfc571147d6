//! Recognises client-library code, and finds the command that it would send.

use super::mistakes::Mistake;
use super::words::{first_word, is_identifier_character, is_one_of, starts_with_command, trim_start};
use crate::commands;
use crate::message;
use crate::protocol::quoting::{join_arguments, read_quoted};

/// Methods that take the command's name as their first argument.
const GENERIC_METHODS: &str = "call pcall do execute_command send_command sendcommand rawcommand";
const KEYWORDS: &str = "import from require const let var await def async";

pub fn check(text: &str) -> Result<(), Mistake> {
    let (first, rest) = first_word(text);
    // The second word is the command after a repeat count or a bullet.
    if starts_with_command(first) || starts_with_command(rest) && !first.contains('(') || first.starts_with(['"', '\''])
    {
        return Ok(());
    }
    let sends = |(method, _): &(&str, &str)| starts_with_command(method) || is_one_of(method, GENERIC_METHODS);
    // Ruby leaves the parentheses out.
    let bare_call = first.rsplit_once('.').map(|(_, method)| (method, rest));
    let call = calls(text).find(sends).or(bare_call.filter(sends));
    let has_keyword = first.starts_with(char::is_lowercase) && is_one_of(first, KEYWORDS);
    if call.is_none() && calls(text).next().is_none() && !has_keyword {
        return Ok(());
    }
    Err(Mistake::new(message::library_code())
        .offering(call.and_then(|(method, arguments)| command_of(method, arguments))))
}

/// Each name that a `(` follows directly, with the text after that.
fn calls(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices('(').filter_map(|(at, _)| {
        let name = &text[text[..at].trim_end_matches(is_identifier_character).len()..at];
        (!name.is_empty()).then_some((name, &text[at + 1..]))
    })
}

fn command_of(method: &str, source: &str) -> Option<String> {
    let mut arguments = literals(source)?;
    if !is_one_of(method, GENERIC_METHODS) {
        arguments.insert(0, method.into());
    }
    arguments.first_mut()?.make_ascii_uppercase();
    let arguments: Vec<&[u8]> = arguments.iter().map(Vec::as_slice).collect();
    commands::accepts(&arguments).then(|| join_arguments(&arguments))
}

/// A call's arguments, with arrays flattened. `None` if any is not a literal: its value is not ours to guess.
fn literals(mut source: &str) -> Option<Vec<Vec<u8>>> {
    let mut values = Vec::new();
    loop {
        source = source.trim_start_matches(|character: char| character.is_whitespace() || ",[]".contains(character));
        if source.is_empty() || source.starts_with([')', ';']) {
            return Some(values);
        }
        if source.starts_with(['"', '\'']) {
            let mut value = Vec::new();
            source = &source[read_quoted(source.as_bytes(), &mut value)?..];
            values.push(value);
            continue;
        }
        let rest =
            source.trim_start_matches(|character| is_identifier_character(character) || "-.".contains(character));
        let token = &source[..source.len() - rest.len()];
        source = match token {
            "" => return None,
            // Go's context, and the prefix of Python's bytes.
            "ctx" => rest,
            "b" if rest.starts_with(['"', '\'']) => rest,
            "timeout" | "count" => trim_start(rest).strip_prefix(['=', ':'])?,
            _ if token.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'.')) => {
                values.push(token.into());
                rest
            }
            _ => return None,
        };
    }
}
