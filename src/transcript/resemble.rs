//! Whether a reply that an author printed by hand, or on an older server, says what Redis says today.

use super::Printed;
use super::values::{Form, Value, values};
use super::words::is_one_of;
use crate::double;

/// How the items of a reply may be arranged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Fixed,
    /// In any order, so many at a time: a hash's fields stay with their values.
    Any(usize),
}

/// What Redis once said, and what it says now, where the two have few words in common.
const OLDER_ERRORS: [(&str, &str); 4] = [
    ("value is not an integer", "must be positive"),
    ("timeout is not an integer", "timeout is not a float"),
    ("Error running script", "script:"),
    ("Unknown subcommand or wrong number", "subcommand"),
];

impl Printed {
    /// `cli_output` is what redis-cli would print on a terminal.
    pub fn resembles(&self, cli_output: &str, order: Order) -> bool {
        let (mut printed, actual) = (self.values(), values(cli_output));
        // `c,b,a` is a list, unless Redis answers with one value.
        if let ([only], [_, _, ..]) = (&printed[..], &actual[..])
            && only.form == Form::Bare
        {
            printed = values(&format!("[{}]", only.text()));
        }
        // Prose may follow a reply that is plainly one.
        if printed.first().is_some_and(|first| first.form != Form::Bare || first.text() == "OK") {
            printed.truncate(printed.iter().position(Value::may_be_prose).unwrap_or(printed.len()));
        }
        let runs: Vec<_> = printed.split(|value| value.form == Form::Omission).collect();
        match order {
            Order::Any(size) if actual.len() > size => holds_in_any_order(&runs, &actual, size),
            _ => holds_in_order(&runs, &actual),
        }
    }
}

fn are_alike(printed: &[Value], actual: &[Value]) -> bool {
    printed.len() == actual.len() && printed.iter().zip(actual).all(|(printed, actual)| printed.resembles(actual))
}

/// Any number of values may be left out between two runs.
fn holds_in_order(runs: &[&[Value]], actual: &[Value]) -> bool {
    let [first, middle @ .., last] = runs else { return are_alike(runs[0], actual) };
    let Some(end) = actual.len().checked_sub(last.len()).filter(|&end| end >= first.len()) else { return false };
    let mut rest = &actual[first.len()..end];
    let mut find = |run: &&[Value]| {
        let place = rest.windows(run.len()).position(|window| are_alike(run, window));
        place.inspect(|place| rest = &rest[place + run.len()..]).is_some()
    };
    are_alike(first, &actual[..first.len()])
        && are_alike(last, &actual[end..])
        && middle.iter().filter(|run| !run.is_empty()).all(&mut find)
}

fn holds_in_any_order(runs: &[&[Value]], actual: &[Value], size: usize) -> bool {
    let mut left: rustc_hash::FxHashMap<_, _> = actual.chunks(size).map(|item| (&item[0].bytes, item)).collect();
    let mut printed = runs.iter().flat_map(|run| run.chunks(size));
    printed.all(|item| left.remove(&item[0].bytes).is_some_and(|actual| are_alike(item, actual)))
        && (runs.len() > 1 || left.is_empty())
}

impl Value {
    pub fn resembles(&self, actual: &Self) -> bool {
        let (text, actual_text) = (self.text(), actual.text());
        let is_same_number = || {
            let has_fraction = text.contains('.') || actual_text.contains('.');
            has_fraction
                && double::parse(&self.bytes).is_some_and(|number| double::parse(&actual.bytes) == Some(number))
        };
        let is_abridged = || {
            let ends = self.around_omission();
            ends.is_some_and(|(start, end)| actual_text.starts_with(start) && actual_text.ends_with(end))
        };
        match (self.form, actual.form) {
            (Form::Error | Form::Bare, Form::Error) => is_same_error(text, actual_text),
            (Form::Bare, Form::Nil) => is_one_of(text, "nil null none $-1 *-1"),
            (Form::Bare, Form::Empty) => is_one_of(text, "[] *0"),
            (Form::Bare | Form::Number, Form::Number) if self.integer().is_some() => {
                actual_text == "*" || self.integer() == actual.integer()
            }
            (Form::Bare, Form::Number) if is_one_of(text, "true false") => {
                actual_text == if is_one_of(text, "true") { "1" } else { "0" }
            }
            // A status, as some clients and the wire show it.
            (Form::Bare | Form::Quoted, Form::Bare) => {
                text.trim_start_matches('+').eq_ignore_ascii_case(actual_text) || is_abridged()
            }
            (form, actual_form) if form == actual_form || form == Form::Bare => {
                self.bytes == actual.bytes || is_same_number() || is_abridged()
            }
            _ => false,
        }
    }
}

/// Errors have gained and lost words over the years, and authors cut them short.
fn is_same_error(printed: &str, actual: &str) -> bool {
    let words = |text: &str| -> Vec<_> {
        let words = text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
        words.filter(|&word| word != "ERR").take(40).map(str::to_ascii_lowercase).collect()
    };
    let (mut fewer, mut more) = (words(printed), words(actual));
    if fewer.len() > more.len() {
        (fewer, more) = (more, fewer);
    }
    let shared = fewer.iter().filter(|word| more.contains(word)).count();
    printed == actual
        || shared > 0 && shared * 5 >= fewer.len() * 4
        || OLDER_ERRORS.iter().any(|(old, new)| printed.contains(old) && actual.contains(new))
}
