//! Writes the right reply in the place of a printed one, with nothing lost and nothing out of place.

use rustc_hash::FxHashSet;

use super::values::{Form, Value, values};
use super::words::{first_word, is_digits, is_one_of, trim, trim_start};
use super::{Order, Printed, comment, prompt};
use crate::protocol::quoting::read_quoted;
use crate::text::parse_integer;

const PLAIN_REPLIES: &str = "OK PONG (nil) none list string stream";
const ELLIPSES: [&str; 2] = ["...", "…"];

impl Printed {
    /// The text that says `cli_output` in this one's style, and keeps its comments. `None` if something would be lost.
    pub fn rewritten(&self, cli_output: &str) -> Option<String> {
        let rewritten = match self.comment_after_whole_reply() {
            Some(comment) => format!("{cli_output}{comment}"),
            None => self.with_values_of(cli_output)?,
        };
        Self { line: self.line, text: rewritten.clone() }.resembles(cli_output, Order::Fixed).then_some(rewritten)
    }

    /// Changes only the values that differ, so there must be as many as before.
    fn with_values_of(&self, cli_output: &str) -> Option<String> {
        let (old, new) = (self.values(), values(cli_output));
        if old.len() != new.len() {
            return None;
        }
        let mut text = self.text.clone();
        for (old, new) in old.iter().zip(&new).rev().filter(|(old, new)| !old.resembles(new)) {
            let as_printed = &cli_output[new.span.clone()];
            let is_data = |value: &Value| matches!(value.form, Form::Number | Form::Quoted | Form::Bare);
            if old.may_be_prose() || old.around_omission().is_some() || !is_data(old) || !is_data(new) {
                return None;
            }
            match old.form {
                Form::Bare if as_printed.contains(['\\', ',']) => return None,
                Form::Bare => text.replace_range(old.span.clone(), new.text()),
                _ => text.replace_range(old.span.clone(), as_printed),
            }
        }
        Some(text)
    }

    /// If it is one whole reply as a terminal shows it: the comment after it, which may be empty. Comments inside a
    /// longer reply belong to lines that may go, so that gives `None`, as raw output, prose and omissions do.
    fn comment_after_whole_reply(&self) -> Option<&str> {
        if !self.text.contains('\n') {
            let rest = after_value(&self.text)?;
            return (rest.is_empty() || comment::follows_reply(trim_start(rest))).then_some(rest);
        }
        // Only the first line can start with `1)`: another would start another reply.
        let is_item = |(place, line): (usize, &str)| {
            let (index, _) = first_word(line);
            is_item_number(index) && (index == "1)") == (place == 0) && after_value(line) == Some("")
        };
        self.text.split('\n').enumerate().all(is_item).then_some("")
    }

    /// Whether its lines may stand for commands too: prose, an ellipsis, or a command without its prompt.
    pub fn may_hide_commands(&self) -> bool {
        self.values().iter().any(|value| value.form == Form::Omission || value.may_be_prose())
    }
}

fn is_item_number(word: &str) -> bool {
    word.strip_suffix(')').is_some_and(is_digits)
}

/// What follows the item numbers and the value that `line` starts with.
fn after_value(line: &str) -> Option<&str> {
    let mut value = trim_start(line);
    while is_item_number(first_word(value).0) {
        value = first_word(value).1;
    }
    match first_word(value) {
        _ if value.starts_with('"') => {
            let (quoted, rest) = value.split_at(read_quoted(value.as_bytes(), &mut Vec::new())?);
            let is_placeholder = quoted.starts_with("\"<") && quoted.ends_with(">\"");
            (!is_placeholder && !ELLIPSES.iter().any(|ellipsis| quoted.contains(ellipsis))).then_some(rest)
        }
        ("(integer)", rest) => {
            let (number, _) = first_word(rest);
            parse_integer(number.as_bytes()).map(|_| &rest[number.len()..])
        }
        ("(empty", _) => value.split_once(')').map(|(_, rest)| rest),
        (word, _) => PLAIN_REPLIES.split(' ').any(|plain| plain == word).then(|| &value[word.len()..]),
    }
}

/// Whether all commands go to one server, and redis-cli is asked for no output that we cannot read.
pub fn is_one_plain_session(text: &str) -> bool {
    let (mut addresses, mut targets) = (FxHashSet::default(), FxHashSet::default());
    for line in text.lines() {
        let words: Vec<_> = line.split_whitespace().collect();
        if words.iter().any(|word| is_one_of(word, "--csv --json --quoted-json")) {
            return false;
        }
        if super::input::Input::of(line).for_shell {
            let options = words.windows(2).filter(|pair| is_one_of(pair[0], "-h -p -s -u"));
            targets.insert(options.map(<[_]>::concat).collect::<Vec<_>>());
        } else if let Some((label, _)) = prompt::split(line).and(line.split_once('>')) {
            addresses.extend(label.contains(':').then(|| trim(label).split(['[', '(']).next()));
        }
    }
    addresses.len() <= 1 && targets.len() <= 1
}
