//! The values in a printed reply, however its author spelled them: `(integer) 2`, `2`, `:2`, `[2, 6]`, `# => 2`.

use std::ops::Range;

use super::words::{first_word, is_digits, is_one_of, trim, trim_start};
use super::{Printed, comment, reply};
use crate::protocol::quoting::read_quoted;

const ELLIPSES: [&str; 2] = ["...", "…"];
/// Authors put these before a reply in a comment.
const LEAD_INS: &str = "returns return returns: output: result: 返回 返回: 返回： 输出: 输出：";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `(integer) 2` or `(double) 2.5`
    Number,
    Quoted,
    /// With no quotes and no label, it may be a status, a string or a number.
    Bare,
    Nil,
    Empty,
    Error,
    /// `...`, for any number of values.
    Omission,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub form: Form,
    /// Without label, quotes and escapes.
    pub bytes: Vec<u8>,
    /// Where it stands in the reply's text, with its label or quotes.
    pub span: Range<usize>,
    /// Whether an item's number, such as `1)`, stands before it.
    pub is_numbered: bool,
}

/// In order, however deeply they are nested.
pub fn values(text: &str) -> Vec<Value> {
    let mut values = Vec::new();
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        read_line(line.trim_end(), end + line.trim_end().len(), &mut values);
        end += line.len();
    }
    values
}

/// `end` is where the line ends in the whole text.
fn read_line(line: &str, end: usize, values: &mut Vec<Value>) {
    let mut rest = without_lead_in(line);
    if is_remark(rest) {
        return;
    }
    let is_bracketed = rest.starts_with('[') && rest.ends_with(']') && rest != "[]" && !has_ellipsis(rest);
    let mut is_first = true;
    loop {
        if is_bracketed || !is_first {
            rest = rest.trim_start_matches(['[', ']', ',', ' ']);
        }
        let mut is_numbered = false;
        while let Some(after) = after_item_number(rest) {
            (rest, is_numbered) = (after, true);
        }
        let Some((form, bytes, length)) = read_value(rest, is_bracketed) else { return };
        // After a value, plain words are the author's.
        if !is_first && !is_numbered && !is_bracketed && form == Form::Bare {
            return;
        }
        let start = end - rest.len();
        values.push(Value { form, bytes, span: start..start + length, is_numbered });
        (rest, is_first) = (trim_start(&rest[length..]), false);
    }
}

/// Some authors leave out the space in `1) "a"`.
fn after_item_number(text: &str) -> Option<&str> {
    let (word, after) = first_word(text);
    if word == "=>" || reply::is_index(word) || word.strip_suffix('.').is_some_and(is_digits) {
        return Some(after);
    }
    word.find('"').filter(|&quote| reply::is_index(&word[..quote])).map(|quote| &text[quote..])
}

/// The value that `text` starts with, and its length.
fn read_value(text: &str, is_bracketed: bool) -> Option<(Form, Vec<u8>, usize)> {
    let (word, after) = match text.strip_prefix("(integer)") {
        Some(number) => ("(integer)", trim_start(number)),
        None => first_word(text),
    };
    // A blog's software curls the quotes.
    if let Some((value, after)) = text.strip_prefix('“').and_then(|text| text.rsplit_once('”')) {
        return Some((Form::Quoted, value.into(), text.len() - after.len()));
    }
    let mut bytes = Vec::new();
    if text.starts_with(['"', '\''])
        && let Some(length) = read_quoted(text.as_bytes(), &mut bytes)
    {
        return Some((Form::Quoted, bytes, length));
    }
    let (form, value, length) = match word {
        "" => return None,
        "(integer)" | "(double)" => {
            let (number, _) = first_word(after);
            (Form::Number, number, text.len() - after.len() + number.len())
        }
        "(error)" => (Form::Error, after, text.len()),
        "(nil)" => (Form::Nil, "", word.len()),
        "(empty" => (Form::Empty, "", text.find(')').map_or(text.len(), |end| end + 1)),
        _ if reply::is_error_code(word) => (Form::Error, text, text.len()),
        _ if ELLIPSES.iter().any(|dots| word.trim_start_matches(['[', '(']).starts_with(dots)) => {
            (Form::Omission, "", text.len())
        }
        _ => {
            let end = if is_bracketed { text.find([',', ']']) } else { start_of_comment(text) };
            let bare = text[..end.unwrap_or(text.len())].trim_end();
            (Form::Bare, bare, bare.len())
        }
    };
    (length > 0).then(|| (form, value.into(), length))
}

fn start_of_comment(text: &str) -> Option<usize> {
    let starts = text.match_indices(char::is_whitespace).map(|(place, space)| place + space.len());
    starts.into_iter().find(|&start| comment::follows_reply(&text[start..]))
}

/// A line that is no part of the reply: `(5.01s)`, `(the client waits)`, or a cluster's redirection.
fn is_remark(line: &str) -> bool {
    let (word, _) = first_word(line);
    line.starts_with('(') && line.ends_with(')') && !reply::has_label(word) && !has_ellipsis(line)
        || line.starts_with("Redirected to slot")
}

fn has_ellipsis(text: &str) -> bool {
    ELLIPSES.iter().any(|dots| text.contains(dots))
}

/// Takes off a comment's marker, an arrow, and a word such as "returns".
fn without_lead_in(line: &str) -> &str {
    let line = reply::without_arrow(trim_start(line));
    let Some(remark) = ["#", "//", "--"].iter().find_map(|marker| line.strip_prefix(marker)) else { return line };
    match first_word(reply::without_arrow(trim_start(remark))) {
        (word, rest) if is_one_of(word, LEAD_INS) => rest,
        _ => reply::without_arrow(trim_start(remark)),
    }
}

/// Whether a comment holds a reply and no prose: `# => 2`, `// "a"`, `# 1) "a"`.
pub fn is_reply_in_comment(comment: &str) -> bool {
    let is_reply = |value: &Value| {
        let rest = trim(&comment[value.span.end..]);
        let is_whole = rest.is_empty() || rest.starts_with([',', ']', '#']) || reply::has_shape(rest);
        let is_plain = value.is_integer() || is_one_of(&value.bytes, "OK QUEUED PONG nil null []");
        value.form == Form::Number || is_whole && value.form != Form::Omission && (value.form != Form::Bare || is_plain)
    };
    values(comment).first().is_some_and(is_reply)
}

impl Value {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap_or_default()
    }

    pub fn integer(&self) -> Option<i64> {
        let digits = if self.form == Form::Bare { self.text().trim_start_matches(':') } else { self.text() };
        digits.parse().ok().filter(|_| self.form != Form::Quoted)
    }

    fn is_integer(&self) -> bool {
        self.integer().is_some()
    }

    /// A line of words, with nothing to mark it as a reply.
    pub fn may_be_prose(&self) -> bool {
        let is_word = self.bytes.iter().all(u8::is_ascii_graphic) && !self.bytes.ends_with(b":");
        self.form == Form::Bare && !self.is_numbered && !is_word
    }

    /// What stands before and after the part that its author left out: `"abc..."`, `"<the digest>"`.
    pub fn around_omission(&self) -> Option<(&str, &str)> {
        let text = self.text();
        let is_placeholder = text.starts_with('<') && text.ends_with('>') && !text.contains("</");
        ELLIPSES.iter().find_map(|dots| text.split_once(dots)).or(is_placeholder.then_some(("", "")))
    }
}

impl Printed {
    pub fn values(&self) -> Vec<Value> {
        values(&self.text)
    }

    /// If it is one integer.
    pub fn integer(&self) -> Option<i64> {
        if let [value] = &self.values()[..] { value.integer() } else { None }
    }

    pub fn is_comment(&self) -> bool {
        comment::is_line(trim_start(&self.text))
    }
}
