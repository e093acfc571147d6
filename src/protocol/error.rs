//! Error replies, in Redis's words. Those that several commands share have a name here.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::message::{self, Message};

pub type Result<T, E = Error> = std::result::Result<T, E>;

const LEFT_OUT: &str = " is real Redis, but not in this playground";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Error {
    /// From its code on. It is bytes because it may quote what a client sent.
    text: Cow<'static, [u8]>,
    pub kind: ErrorKind,
}

/// What a caller may need to know of an error, so that nobody has to read its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrorKind {
    Other,
    /// The command is well formed, but its key, group or script is not there.
    MissingData,
    /// Redis has what was asked for, and we do not.
    LeftOut,
    /// It met a limit that only we have.
    Limit,
}

impl Error {
    pub const SYNTAX: Self = Self::new("ERR syntax error");
    pub const WRONG_TYPE: Self = Self::new("WRONGTYPE Operation against a key holding the wrong kind of value");
    pub const NO_SUCH_KEY: Self = Self::missing("ERR no such key");
    pub const NOT_AN_INTEGER: Self = Self::new("ERR value is not an integer or out of range");
    pub const NOT_A_FLOAT: Self = Self::new("ERR value is not a valid float");
    pub const OVERFLOW: Self = Self::new("ERR increment or decrement would overflow");
    pub const OUT_OF_MEMORY: Self = Self::new("OOM command not allowed when used memory > 'maxmemory'.");
    pub const CLOSED: Self = Self::new("ERR the connection is closed");

    pub const fn new(text: &'static str) -> Self {
        Self { text: Cow::Borrowed(text.as_bytes()), kind: ErrorKind::Other }
    }

    pub const fn missing(text: &'static str) -> Self {
        Self { text: Cow::Borrowed(text.as_bytes()), kind: ErrorKind::MissingData }
    }

    pub const fn limit(text: &'static str) -> Self {
        Self { text: Cow::Borrowed(text.as_bytes()), kind: ErrorKind::Limit }
    }

    pub fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// An error that quotes a client's bytes between two pieces of ours.
    pub fn quoting(before: &str, quoted: &[u8], after: &str) -> Self {
        [before.as_bytes(), quoted, after.as_bytes()].concat().into()
    }

    pub fn wrong_arity(command: &str) -> Self {
        format!("ERR wrong number of arguments for '{command}' command").into()
    }

    /// For what a real Redis has and we do not. Saved sessions name a `feature` by these very words, so they stay.
    pub fn left_out(feature: &str) -> Self {
        Self::from(format!("ERR {feature}{LEFT_OUT}")).of_kind(ErrorKind::LeftOut)
    }

    /// What [`Self::left_out`] was given.
    pub fn feature(&self) -> Option<&str> {
        let text = str::from_utf8(&self.text).ok().filter(|_| self.kind == ErrorKind::LeftOut)?;
        text.strip_prefix("ERR ")?.strip_suffix(LEFT_OUT)
    }

    /// Whether Redis would not have given it.
    pub fn is_our_own(&self) -> bool {
        matches!(self.kind, ErrorKind::LeftOut | ErrorKind::Limit)
    }

    /// Its text without the code `ERR`, which says nothing.
    pub fn reason(&self) -> &[u8] {
        self.text.strip_prefix(b"ERR ").unwrap_or(&self.text)
    }

    /// What EXEC answers when it is refused for this reason.
    pub fn aborting_exec(&self) -> Self {
        Self::quoting("EXECABORT Transaction discarded because of: ", self.reason(), "").of_kind(self.kind)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.text
    }

    /// The first word, such as `ERR` or `WRONGTYPE`. An error from a script may have none, and then counts as `ERR`.
    pub fn code(&self) -> &[u8] {
        self.text.iter().take(32).position(|&byte| byte == b' ').map_or(b"ERR", |end| &self.text[..end])
    }
}

/// An error is one line of RESP, so line breaks become spaces.
impl From<Vec<u8>> for Error {
    fn from(mut message: Vec<u8>) -> Self {
        message.iter_mut().filter(|byte| matches!(byte, b'\r' | b'\n')).for_each(|byte| *byte = b' ');
        Self { text: message.into(), kind: ErrorKind::Other }
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        message.into_bytes().into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.text))
    }
}

/// The kind does not cross a connection.
impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Error {}

impl std::error::Error for Error {}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        message::error_reply(error)
    }
}
