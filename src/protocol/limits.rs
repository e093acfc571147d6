//! How much may cross a connection, or wait in one. Together with the data, all of it must fit a wasm memory.

use super::{Error, Reply, Result};

pub const MAX_ARGUMENT_BYTES: usize = 64 << 20;
pub const MAX_ARGUMENTS: usize = 10_000_000;
pub const MAX_COMMAND_BYTES: usize = 256 << 20;
/// Also the most that one connection may have queued in a transaction, held back, or left unread.
pub const MAX_REPLY_BYTES: usize = 256 << 20;
/// A subscriber or a monitor that leaves more unread is dropped. Redis has the same limit for subscribers.
pub const MAX_UNREAD_PUSH_BYTES: usize = 32 << 20;
/// For all connections together. Each receiver gets its own copy of a message.
pub const MAX_TOTAL_UNREAD_BYTES: usize = 512 << 20;
/// The messages and monitors' lines of a transaction or a script wait until it ends. Each copy counts.
pub const MAX_WAITING_PUSHES: usize = 1_000_000;
/// Each one adds to the cost of every command.
pub const MAX_MONITORS: usize = 100;

pub const COMMAND_TOO_LARGE: Error =
    Error::limit("ERR the command is over this playground's limit of 256 MB or 10,000,000 arguments");
pub const REPLY_TOO_LARGE: Error = Error::limit("ERR the reply would be over this playground's limit of 256 MB");

/// Holds a command that did not come as RESP to the same limits.
pub fn check_size(command: &[&[u8]]) -> Result<()> {
    let sizes = command.iter().map(|argument| argument.len());
    if command.is_empty() {
        Err(Error::new("ERR a command needs a name"))
    } else if sizes.clone().any(|size| size > MAX_ARGUMENT_BYTES) {
        Err(Error::limit("ERR an argument is over this playground's limit of 64 MB"))
    } else if command.len() > MAX_ARGUMENTS || sizes.sum::<usize>() > MAX_COMMAND_BYTES {
        Err(COMMAND_TOO_LARGE)
    } else {
        Ok(())
    }
}

/// About what it takes to keep a command.
pub fn kept_size(command: &[impl AsRef<[u8]>]) -> usize {
    command.iter().map(|argument| argument.as_ref().len() + 32).sum()
}

impl Reply {
    /// About what it takes to keep.
    pub fn kept_size(&self) -> usize {
        32 + match self {
            Self::Bulk(bytes) | Self::BigNumber(bytes) | Self::Verbatim(_, bytes) => bytes.len(),
            Self::Text(text) | Self::Double(text) => text.len(),
            Self::Elements(elements) => elements.resp().len(),
            Self::Array(items) | Self::Set(items) | Self::Push(items) | Self::Several(items) => {
                items.iter().map(Self::kept_size).sum()
            }
            Self::Map(pairs) | Self::Pairs(pairs) => {
                pairs.iter().map(|(key, value)| key.kept_size() + value.kept_size()).sum()
            }
            _ => 0,
        }
    }
}

/// Gathers the parts of a reply until they come to too much.
pub fn within_reply_limit(parts: &mut dyn Iterator<Item = Reply>) -> Result<Vec<Reply>> {
    let (mut kept, mut size) = (Vec::new(), 0);
    for part in parts {
        size += part.kept_size();
        if size > MAX_REPLY_BYTES {
            return Err(REPLY_TOO_LARGE);
        }
        kept.push(part);
    }
    Ok(kept)
}
