//! What a goal can ask beyond the server's data: how the reader got there, and who waits.

use super::words::trim;
use crate::protocol::OwnedCommand;
use crate::protocol::quoting::split_arguments;

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// A command with these words, in this order, has changed data. With a prompt, that client sent it.
    Sent { client: Option<String>, words: OwnedCommand },
    /// The client has had a reply that holds the value.
    Got { client: String, value: Vec<u8> },
    /// The client is blocked on the key.
    Waits { client: String, key: Vec<u8> },
    /// A limit on all the commands that have changed data, together.
    AtMost(u64, Unit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Commands,
    Entries,
    Nodes,
}

impl Condition {
    /// Reads a comment's words, such as `Waits: mailer mail`.
    pub fn read(line: &str) -> Option<Self> {
        let (label, rest) = line.split_once(':')?;
        let words = split_arguments(trim(rest).as_bytes()).ok()?;
        let text = |word: &[u8]| String::from_utf8_lossy(word).into_owned();
        Some(match (label, &words[..]) {
            ("Sent", [prompt, command @ ..]) => match prompt.strip_suffix(b">") {
                Some(client) => Self::Sent { client: Some(text(client)), words: command.to_vec() },
                None => Self::Sent { client: None, words },
            },
            ("Got", [client, value]) => Self::Got { client: text(client), value: value.clone() },
            ("Waits", [client, key]) => Self::Waits { client: text(client), key: key.clone() },
            ("At most", [count, unit]) => Self::AtMost(text(count).parse().ok()?, Unit::read(unit)?),
            _ => return None,
        })
    }
}

impl Unit {
    fn read(word: &[u8]) -> Option<Self> {
        match word {
            b"command" | b"commands" => Some(Self::Commands),
            b"entry" | b"entries" => Some(Self::Entries),
            b"node" | b"nodes" => Some(Self::Nodes),
            _ => None,
        }
    }
}
