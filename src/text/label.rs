//! The part of a payload that tells one job from another. It depends on the payload alone, so a cell reads the same
//! whatever becomes of its neighbours.

use super::pattern::{ids, starts_with_uuid};
use super::{Charset, abridge, escape, truncate};

/// What a cell has room for.
const CELL: usize = 16;
const MAX_LABEL_BYTES: usize = 60;
/// How far into a payload it looks.
const MAX_READ_BYTES: usize = 32 << 10;
const MAX_VALUES: usize = 200;
const SHORT_ID: usize = 6;

/// What queue libraries call a job's own id.
const ID_FIELDS: &[&str] = &["id", "jid", "uuid", "job_id", "jobId", "task_id", "taskId", "message_id", "messageId"];
/// What they call its arguments.
const ARGUMENT_FIELDS: &[&str] = &["args", "kwargs", "argsrepr", "kwargsrepr", "arguments", "data", "params"];
/// What many jobs have in common.
const COMMON_FIELDS: &[&str] = &["class", "queue", "task", "type", "kind", "action", "event", "status", "priority"];

/// `None` where the value's start says as much.
pub fn label(value: &[u8]) -> Option<String> {
    let start = truncate(value, MAX_READ_BYTES);
    let label = match (value.first()?, value.trim_ascii_end().last()?) {
        (b'{', b'}') | (b'[', b']') if value.len() <= CELL => unquoted(value),
        (b'{', b'}') | (b'[', b']') => of_json(start)?,
        _ if value.len() <= CELL => return None,
        _ => of_other(start)?,
    };
    Some(abridge(label, MAX_LABEL_BYTES))
}

/// JSON's own quotes and backslashes need no escaping.
fn unquoted(json: &[u8]) -> String {
    escape(truncate(json, 2 * MAX_LABEL_BYTES), Charset::Utf8).replace("\\\"", "\"").replace("\\\\", "\\")
}

/// From a UUID anywhere, as in a pickle, or from the last id of an address or a name.
fn of_other(value: &[u8]) -> Option<String> {
    let is_one_word = value.iter().all(u8::is_ascii_graphic);
    let uuid = ids(value).find(|id| starts_with_uuid(&value[id.start..]));
    let id = uuid.or_else(|| ids(value).last().filter(|_| is_one_word))?;
    let end = if is_one_word { value.len() } else { id.end };
    let is_in_sight = id.start + id.len().min(SHORT_ID) < CELL && is_one_word || id.start == 0;
    (!is_in_sight).then(|| format!("…{}", escape(truncate(&value[id.start..end], MAX_LABEL_BYTES), Charset::Utf8)))
}

/// The job's id, and then its arguments. With neither, whatever else it has, numbers first.
fn of_json(json: &[u8]) -> Option<String> {
    let mut values = scalars(json);
    values.retain(|value| !matches!(value.text, b"" | b"null" | b"true" | b"false" | b"()" | b"{}"));
    let ids = values.iter().filter(|value| is_among(value.field, ID_FIELDS) && !value.is_argument);
    let id = ids.min_by_key(|value| value.depth);
    let arguments = || values.iter().filter(|value| value.is_argument);
    let others = || values.iter().filter(|value| !is_among(value.field, COMMON_FIELDS));
    let mut shown: Vec<_> = if id.is_some() || arguments().next().is_some() {
        arguments().collect()
    } else if others().next().is_some() {
        others().collect()
    } else {
        values.iter().collect()
    };
    let has_digits = |value: &&Scalar| value.text.iter().any(u8::is_ascii_digit);
    let (numbered, plain): (Vec<_>, Vec<_>) = shown.into_iter().partition(has_digits);
    shown = id.into_iter().chain(numbered).chain(plain).take(8).collect();

    let first = shown.first()?;
    let mut text = shown.iter().map(|value| shorten(value.text)).collect::<Vec<_>>().join(", ");
    let is_named = !first.field.is_empty() && first.field.len() + text.len() + "{.: }".len() <= CELL;
    if is_named && shown.len() == 1 {
        text = format!("{}: {text}", unquoted(first.field));
    }
    let (open, close) = if json[0] == b'{' { ('{', '}') } else { ('[', ']') };
    Some(format!("{open}…{}{close}", text.trim_start_matches('…')))
}

fn shorten(text: &[u8]) -> String {
    // A random UUID is known by its start. Other ids may start with a time, or with a counter's zeros.
    if starts_with_uuid(text) && !matches!(text[14], b'6' | b'7') {
        unquoted(&text[..SHORT_ID])
    } else if text.len() > 2 * SHORT_ID && ids(text).next() == Some(0..text.len()) {
        unquoted(&text[text.len() - SHORT_ID..])
    } else {
        Some(text).filter(|text| text.len() > 2 * SHORT_ID).and_then(of_other).unwrap_or_else(|| unquoted(text))
    }
}

fn is_among(field: &[u8], fields: &[&str]) -> bool {
    fields.iter().any(|known| known.as_bytes() == field)
}

/// A string without its quotes, a number or a word, as it was written.
struct Scalar<'a> {
    text: &'a [u8],
    /// The name of its field, or of the array that it is in.
    field: &'a [u8],
    depth: usize,
    /// It is, or lies inside, one of the [`ARGUMENT_FIELDS`].
    is_argument: bool,
}

/// It checks no grammar, so it also reads JSON that was cut short.
fn scalars(mut json: &[u8]) -> Vec<Scalar<'_>> {
    let mut values = Vec::new();
    // For each open object or array, the field being read and whether it is among the arguments.
    let mut open: Vec<(&[u8], bool)> = Vec::new();
    while let Some(&first) = json.first().filter(|_| values.len() < MAX_VALUES) {
        let (text, rest) = split_token(json);
        json = rest.trim_ascii_start();
        let (field, is_argument) = open.last().copied().unwrap_or_default();
        match (first, &mut open[..]) {
            (b'{' | b'[', _) => open.push((field, is_argument)),
            (b'}' | b']', _) => _ = open.pop(),
            (b',' | b':', _) => {}
            (b'"', [outer @ .., inner]) if json.starts_with(b":") => {
                *inner = (text, outer.last().is_some_and(|outer| outer.1) || is_among(text, ARGUMENT_FIELDS));
            }
            _ => values.push(Scalar { text, field, depth: open.len(), is_argument }),
        }
    }
    values
}

/// The first token, without any quotes, and what follows it.
fn split_token(json: &[u8]) -> (&[u8], &[u8]) {
    if let [b'"', inside @ ..] = json {
        let mut end = 0;
        while inside.get(end).is_some_and(|&byte| byte != b'"') {
            end += if inside[end] == b'\\' { 2 } else { 1 };
        }
        return (&inside[..end.min(inside.len())], inside.get(end + 1..).unwrap_or_default());
    }
    let ends_token = |byte: &u8| b"{}[],:\"".contains(byte) || byte.is_ascii_whitespace();
    json.split_at(json.iter().position(ends_token).unwrap_or(json.len()).max(1))
}
