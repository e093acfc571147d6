//! Remarks on commands that run as in Redis, but perhaps not as meant.

use super::comment;
use super::words::{accepted, bare, excerpt};
use crate::commands::{Command, Flag};
use crate::message::{self, Message};
use crate::protocol::quoting::Word;
use crate::text::parse_integer;

/// From here on, a timeout was more likely meant as milliseconds.
const SUSPICIOUS_TIMEOUT: i64 = 1000;

pub fn about(words: &[Word]) -> Vec<Message> {
    [semicolon(words), comma(words), stored_comment(words), split_quotation(words), seconds(words)]
        .into_iter()
        .flatten()
        .collect()
}

fn semicolon(words: &[Word]) -> Option<Message> {
    let word = words.iter().filter_map(bare).find(|word| word.ends_with(';'))?;
    let word = excerpt(word);
    Some(if stores_values(words) { message::semicolon_stored(word) } else { message::semicolon_sent(word) })
}

fn comma(words: &[Word]) -> Option<Message> {
    let word = words.split_last()?.1.iter().filter_map(bare).find(|word| word.ends_with(','))?;
    stores_values(words).then(|| message::comma_stored(excerpt(word)))
}

/// A row of hashtags is data; a marked word with plain ones after it reads like a comment.
fn stored_comment(words: &[Word]) -> Option<Message> {
    let is_remark = |pair: &[Word]| Some(comment::is_line(bare(&pair[0])?) && !comment::is_line(bare(&pair[1])?));
    let marked = bare(&words.windows(2).find(|pair| is_remark(pair) == Some(true))?[0])?;
    stores_values(words).then(|| message::comment_stored(excerpt(marked)))
}

/// `«war and peace»` is text, but three values.
fn split_quotation(words: &[Word]) -> Option<Message> {
    const MARKS: [(char, char); 4] = [('«', '»'), ('“', '”'), ('「', '」'), ('《', '》')];
    let mut unquoted = words.iter().filter_map(bare);
    let (word, closer) = unquoted.find_map(|word| {
        let left_open = MARKS.iter().find(|(opener, closer)| word.rfind(*opener) > word.rfind(*closer));
        left_open.map(|&(_, closer)| (word, closer))
    })?;
    unquoted.any(|word| word.contains(closer)).then(|| message::quotation_split(excerpt(word)))
}

fn stores_values(words: &[Word]) -> bool {
    command(words).is_some_and(|command| command.has(Flag::StoresText)) && accepted(words)
}

fn command(words: &[Word]) -> Option<&'static Command> {
    Command::of(&[&words.first()?.value])
}

fn seconds(words: &[Word]) -> Option<Message> {
    let timeout = match command(words)?.syntax {
        syntax if syntax.starts_with("timeout") => words.get(1)?,
        syntax if syntax.ends_with("timeout") => words.last()?,
        _ => return None,
    };
    let seconds = parse_integer(&timeout.value).filter(|&seconds| seconds >= SUSPICIOUS_TIMEOUT)?;
    Some(message::long_timeout(seconds / 60))
}

/// For a line among prompts that has none, and so counts as a reply, but reads like a command.
pub fn missing_prompt(line: usize) -> Message {
    message::missing_prompt(line)
}
