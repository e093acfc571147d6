//! What crosses a connection: replies and errors, RESP in both directions, and redis-cli's quoting and printing.

mod decode;
mod encode;
mod error;
mod print;
pub mod quoting;
mod reply;

pub use decode::Decoder;
pub use encode::Protocol;
pub use error::{Error, Result};
pub use print::Style;
pub use reply::{Elements, Reply};

/// A command that has to outlive its request: one that is queued, held back or blocked.
pub type OwnedCommand = Vec<Vec<u8>>;

pub fn own(arguments: &[&[u8]]) -> OwnedCommand {
    arguments.iter().map(|argument| argument.to_vec()).collect()
}

pub fn borrow(command: &[Vec<u8>]) -> Arguments<'_> {
    command.iter().map(Vec::as_slice).collect()
}

/// A command's name and arguments. The usual few need no allocation.
pub type Arguments<'a> = smallvec::SmallVec<[&'a [u8]; 8]>;

pub const MAX_ARGUMENT_BYTES: usize = 64 << 20;
pub const MAX_ARGUMENTS: usize = 10_000_000;
pub const MAX_COMMAND_BYTES: usize = 256 << 20;

/// Holds a command that did not come as RESP to the same limits.
pub fn check_size(command: &[&[u8]]) -> Result<()> {
    let sizes = command.iter().map(|argument| argument.len());
    if command.is_empty() {
        Err(Error::new("ERR a command needs a name"))
    } else if sizes.clone().any(|size| size > MAX_ARGUMENT_BYTES) {
        Err(Error::new("ERR an argument is over this playground's limit of 64 MB"))
    } else if command.len() > MAX_ARGUMENTS || sizes.sum::<usize>() > MAX_COMMAND_BYTES {
        Err(Error::new("ERR the command is over this playground's limit of 256 MB or 10,000,000 arguments"))
    } else {
        Ok(())
    }
}
