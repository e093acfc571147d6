//! What crosses a connection: replies and errors, RESP in both directions, and redis-cli's quoting and printing.

pub mod cli;
mod decode;
mod encode;
mod error;
mod limits;
mod print;
pub mod quoting;
mod reply;
pub mod syntax;

pub use decode::Decoder;
pub use encode::Protocol;
pub use error::{Error, ErrorKind, Result};
pub use limits::*;
pub use print::Style;
pub use reply::{Elements, Reply, Shape};

/// A command that has to outlive its request: one that is queued, held back or blocked.
pub type OwnedCommand = Vec<Vec<u8>>;

pub fn own(arguments: &[&[u8]]) -> OwnedCommand {
    arguments.iter().map(|argument| argument.to_vec()).collect()
}

#[inline(always)]
pub fn borrow(command: &[Vec<u8>]) -> Arguments<'_> {
    let mut arguments = Arguments::new();
    command.iter().for_each(|argument| arguments.push(argument));
    arguments
}

/// A command's name and arguments. The usual few need no allocation.
pub type Arguments<'a> = smallvec::SmallVec<[&'a [u8]; 8]>;
