//! Error replies, in Redis's words. Those that several commands share have a name here.

use std::borrow::Cow;
use std::fmt;

use crate::message::{self, Message};

pub type Result<T, E = Error> = std::result::Result<T, E>;

const LEFT_OUT: &str = "is real Redis, but not in this playground";

/// The text of an error reply, from its code on. It is bytes because it may quote what a client sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Cow<'static, [u8]>);

impl Error {
    pub const SYNTAX: Self = Self::new("ERR syntax error");
    pub const WRONG_TYPE: Self = Self::new("WRONGTYPE Operation against a key holding the wrong kind of value");
    pub const NO_SUCH_KEY: Self = Self::new("ERR no such key");
    pub const NOT_AN_INTEGER: Self = Self::new("ERR value is not an integer or out of range");
    pub const OUT_OF_MEMORY: Self = Self::new("OOM command not allowed when used memory > 'maxmemory'.");
    pub const CLOSED: Self = Self::new("ERR the connection is closed");

    pub const fn new(message: &'static str) -> Self {
        Self(Cow::Borrowed(message.as_bytes()))
    }

    /// An error that quotes a client's bytes between two pieces of ours.
    pub fn quoting(before: &str, quoted: &[u8], after: &str) -> Self {
        [before.as_bytes(), quoted, after.as_bytes()].concat().into()
    }

    pub fn wrong_arity(command: &str) -> Self {
        format!("ERR wrong number of arguments for '{command}' command").into()
    }

    /// For what a real Redis has and we do not.
    pub fn left_out(what: &str) -> Self {
        format!("ERR {what} {LEFT_OUT}").into()
    }

    /// Whether Redis would not have given it. Each error about what we lack, or about a limit of ours, says so.
    pub fn is_our_own(&self) -> bool {
        self.to_string().contains("this playground")
    }

    /// What EXEC answers when it is refused for this reason.
    pub fn aborting_exec(&self) -> Self {
        let reason = self.0.strip_prefix(b"ERR ").unwrap_or(&self.0);
        Self::quoting("EXECABORT Transaction discarded because of: ", reason, "")
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The first word, such as `ERR` or `WRONGTYPE`. An error from a script may have none, and then counts as `ERR`.
    pub fn code(&self) -> &[u8] {
        self.0.iter().take(32).position(|&byte| byte == b' ').map_or(b"ERR", |end| &self.0[..end])
    }
}

/// An error is one line of RESP, so line breaks become spaces.
impl From<Vec<u8>> for Error {
    fn from(mut message: Vec<u8>) -> Self {
        message.iter_mut().filter(|byte| matches!(byte, b'\r' | b'\n')).for_each(|byte| *byte = b' ');
        Self(message.into())
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        message.into_bytes().into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl std::error::Error for Error {}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        message::error_reply(error)
    }
}
