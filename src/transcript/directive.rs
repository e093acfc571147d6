//! Lines that start with `@`.

use super::blocks::Line;
use super::mistakes::{self, Mistake};
use super::words::{excerpt, first_word, is_one_of, trim};
use super::{DEFAULT_CLIENT, Directive, Refusal, Step, StepKind, Verb};
use super::{check_client_name, comment, prompt, quantity, routine, typography};
use crate::message::{self, Message};
use crate::protocol::quoting::Word;
use crate::server::Withheld;

const NAMES: &str = "@wait @fill @client @end @pause @resume @crash @restart @remove";
const MAX_FILL_COUNT: u64 = 100_000_000;
const MAX_FILL_BYTES: u64 = 64 << 20;
const MAX_CLIENTS: u64 = 1_000;

/// A mistake, and the number of its line.
pub type Fault = (usize, Mistake);

pub fn is_known(text: &str) -> bool {
    is_named(text, NAMES)
}

/// A block copied from the console has a prompt on each line.
fn is_named(line: &str, names: &str) -> bool {
    let text = prompt::split(line).map_or(line, |(_, rest)| rest);
    is_one_of(first_word(text).0, names)
}

/// Reads the directive on `line`. A `@client` takes its block from the `following` lines.
pub fn read(line: Line, following: &mut &[Line]) -> Step {
    let mut text = trim(line.text).to_owned();
    let kind = if is_named(line.text, "@client") {
        let block;
        (block, *following) = following.split_at(block_length(following));
        for Line { text: next, .. } in block {
            text.push('\n');
            text.push_str(next.strip_prefix(line.indentation()).unwrap_or(next).trim_end());
        }
        client(line, block).map(|directive| StepKind::Directive { text: text.clone(), directive })
    } else if is_named(line.text, "@without") {
        without(&text).map_err(|mistake| (line.number, mistake))
    } else {
        let kind = |directive| StepKind::Directive { text: text.clone(), directive };
        single_line(&text).map(kind).map_err(|mistake| (line.number, mistake))
    };
    match kind {
        Ok(kind) => Step { line: line.number, kind },
        Err((line, Mistake { message, .. })) => {
            Step { line, kind: StepKind::Refused(Refusal { text, message, offer: None }) }
        }
    }
}

/// Up to and including `@end`. Without one, up to the first line that is clearly not a step.
fn block_length(lines: &[Line]) -> usize {
    match lines.iter().position(|line| is_named(line.text, "@end @client")) {
        Some(end) if is_named(lines[end].text, "@end") => end + 1,
        _ => lines.iter().take_while(|line| !is_known(line.text) && prompt::split(line.text).is_none()).count(),
    }
}

/// The words after a directive's name, read as a command's are.
fn arguments(text: &str) -> Result<Vec<Word>, Mistake> {
    let mut line = comment::take_off(text);
    if let Some(bad_quotes) = line.bad_quotes {
        return Err(mistakes::of_bad_quotes(text, &line.words, bad_quotes));
    }
    // Only a key can start like a comment.
    let keys = usize::from(is_named(text, "@fill"));
    let is_comment = |word: &Word| comment::is_line(&text[word.span.start..]);
    let length = line.words.iter().skip(1 + keys).position(is_comment);
    line.words.truncate(length.map_or(usize::MAX, |length| 1 + keys + length));
    typography::check(text, &line.words, None)?;
    Ok(line.words.into_iter().skip(1).collect())
}

/// What follows the first word of `text`, without a comment.
pub fn operand(text: &str) -> Result<&str, Mistake> {
    let words = arguments(text)?;
    Ok(words.first().zip(words.last()).map_or("", |(first, last)| &text[first.span.start..last.span.end]))
}

fn single_line(text: &str) -> Result<Directive, Mistake> {
    let name = first_word(text).0.to_ascii_lowercase();
    let verb = match name.as_str() {
        "@wait" => return quantity::duration(operand(text)?).map(Directive::Wait).map_err(Mistake::new),
        "@fill" => return fill(text),
        "@pause" => Verb::Pause,
        "@resume" => Verb::Resume,
        "@crash" => Verb::Crash,
        "@restart" => Verb::Restart,
        "@remove" => Verb::Remove,
        "@end" => return Err(Mistake::new(message::end_without_client())),
        _ => return Err(Mistake::new(message::unknown_directive(excerpt(&name), NAMES))),
    };
    let client = operand(text)?;
    check_client_name(client).map_err(|reason| Mistake::new(message::directive_usage(&name).and([reason])))?;
    Ok(Directive::Control { verb, name: client.to_owned() })
}

/// Only saved sessions have this one, so messages do not offer it.
fn without(text: &str) -> Result<StepKind, Mistake> {
    let features = arguments(text)?.iter().map(|word| String::from_utf8_lossy(&word.value).into()).collect();
    Ok(StepKind::Without(Withheld { features, is_all_but_commands: false }.into()))
}

fn fill(text: &str) -> Result<Directive, Mistake> {
    let words = arguments(text)?;
    let [key, count, bytes @ ..] = words.as_slice() else { return Err(fill_usage()) };
    let number = |text: &str, limit: u64, message: Message| match quantity::count(text) {
        Some(number) if number <= limit => Ok(number),
        Some(_) => Err(Mistake::new(message)),
        None => Err(fill_usage()),
    };
    let count = &text[count.span.clone()];
    let (first, last) = count.split_once("..").unwrap_or(("1", count));
    let [first, last] = [first, last].map(|text| number(text, MAX_FILL_COUNT, message::fill_count()));
    let numbers = first?..last? + 1;
    if numbers.is_empty() && count.contains("..") {
        return Err(fill_usage());
    }
    let bytes = match bytes {
        [] => None,
        [bytes] => Some(number(&text[bytes.span.clone()], MAX_FILL_BYTES, message::fill_bytes())? as usize),
        _ => return Err(fill_usage()),
    };
    Ok(Directive::Fill { key: key.value.clone(), numbers, bytes })
}

fn fill_usage() -> Mistake {
    Mistake::new(message::fill_usage())
}

fn client(header: Line, block: &[Line]) -> Result<Directive, Fault> {
    let at_header = |mistake| (header.number, mistake);
    let (name, count) = client_header(trim(header.text)).map_err(at_header)?;
    let routine = match block {
        [steps @ .., end] if is_named(end.text, "@end") => routine::read(steps)?,
        _ => return Err(at_header(Mistake::new(message::client_without_end()))),
    };
    if routine.steps.is_empty() {
        return Err(at_header(Mistake::new(message::client_without_steps())));
    }
    Ok(Directive::Client { name: name.to_owned(), count, routine })
}

fn client_header(text: &str) -> Result<(&str, Option<u32>), Mistake> {
    let (name, copies) = first_word(operand(text)?);
    check_client_name(name).map_err(Mistake::new)?;
    if name == DEFAULT_CLIENT {
        return Err(Mistake::new(message::default_client(name)));
    }
    match copies.strip_prefix(['x', 'X', '×']).map(trim).and_then(quantity::count) {
        Some(count @ 1..=MAX_CLIENTS) => Ok((name, Some(count as u32))),
        None if copies.is_empty() => Ok((name, None)),
        _ => Err(Mistake::new(message::client_usage())),
    }
}
