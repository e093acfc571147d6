//! Reads and writes one command, after its prompt.

use super::comment::{self, Uncommented};
use super::mistakes::{self, Mistake};
use super::words::{accepted, bare, excerpt, trim};
use super::{CommandLine, Printed, hints, library, reply, typography};
use crate::commands;
use crate::message;
use crate::protocol::quoting::{Word, join_arguments};
use crate::text::{Charset, escape, parse_integer};

/// `line` is the number of the line that holds `text`.
pub fn read(text: &str, line: usize) -> Result<CommandLine, Mistake> {
    let text = without_backticks(trim(text));
    library::check(text)?;
    let Uncommented { mut words, bad_quotes, comment } = comment::take_off(text);
    if let Some(bad_quotes) = bad_quotes {
        return Err(mistakes::of_bad_quotes(text, &words, bad_quotes));
    }
    let end = words.last().map_or(0, |word| word.span.end);
    let printed = take_reply(&text[..end], &mut words)?.map(|text| Printed { line, text: text.to_owned() });
    let written = text[..words.last().map_or(0, |word| word.span.end)].to_owned();
    let repeat = take_repeat(&mut words)?;

    let mut command = from_words(text, words)?;
    if repeat > 1 {
        command.hints.push(message::repeated(repeat));
    }
    if let Some(printed) = &printed {
        let reply = excerpt(&printed.text);
        command.hints.push(message::reply_on_line(reply));
    }
    Ok(CommandLine { text: written, comment: comment.map(str::to_owned), repeat, printed, ..command })
}

/// A line that reads back as `arguments`. One that could pass for a directive, code or a syntax line has its name in
/// quotes, which nothing second-guesses.
pub fn write(arguments: &[Vec<u8>]) -> String {
    let line = join_arguments(arguments);
    let Some((name, rest)) = arguments.split_first() else { return line };
    let is_syntax = |syntax: &str| syntax.split(' ').map(str::as_bytes).eq(rest.iter().map(Vec::as_slice));
    if commands::is_known(name) && !commands::syntax_of(name).is_some_and(is_syntax) {
        return line;
    }
    format!("\"{}\" {}", escape(name, Charset::Utf8), join_arguments(rest)).trim_end().to_owned()
}

/// The command that `words` make, if nothing about them is doubtful. They were found in `text`.
pub fn from_words(text: &str, words: Vec<Word>) -> Result<CommandLine, Mistake> {
    typography::check(text, &words, None)?;
    mistakes::check(text, &words)?;
    let hints = hints::about(&words);
    let arguments = words.into_iter().map(|word| word.value).collect();
    Ok(CommandLine { hints, ..CommandLine::of(arguments) })
}

/// Markdown's inline code.
fn without_backticks(text: &str) -> &str {
    if text.starts_with('`') && text.ends_with('`') { trim(text.trim_matches('`')) } else { text }
}

/// Takes off a reply that shares the command's line: `RPUSH q a (integer) 1`, `LPOP q => "a"`.
fn take_reply<'a>(text: &'a str, words: &mut Vec<Word>) -> Result<Option<&'a str>, Mistake> {
    let starts_reply = |word: &str| reply::ARROWS.contains(&word) || reply::has_label(word);
    let Some(index) = words.iter().position(|word| bare(word).is_some_and(starts_reply)) else { return Ok(None) };
    let printed = reply::without_arrow(&text[words[index].span.start..]);
    if !reply::has_shape(printed) || !accepted(&words[..index]) {
        return Ok(None);
    }
    let is_next_command = |word: &Word| bare(word).is_some_and(|word| commands::is_known(word.as_bytes()));
    if !printed.starts_with("(e") && words[index..].iter().any(is_next_command) {
        return Err(Mistake::new(message::run_together()));
    }
    words.truncate(index);
    Ok(Some(printed))
}

/// Takes off redis-cli's leading integer. Before anything but a command, a number is more likely the start of prose.
fn take_repeat(words: &mut Vec<Word>) -> Result<u32, Mistake> {
    let [first, name, ..] = words.as_slice() else { return Ok(1) };
    if first.quoted || parse_integer(&first.value).is_none() || !commands::is_known(&name.value) {
        return Ok(1);
    }
    repeat_count(&words.remove(0).value)
}

pub fn repeat_count(word: &[u8]) -> Result<u32, Mistake> {
    crate::protocol::cli::repeat_count(word).ok_or_else(|| Mistake::new(message::repeat_count()))
}
