//! The commands: one table that describes them, dispatch, and the serving of blocked clients.

mod blocking;
mod dispatch;
mod families;
mod fill;
pub mod glob;
mod keys;
mod left_out;
mod long_double;
mod request;
mod table;

pub use blocking::{expire, serve_waiters, time_out};
pub use dispatch::{continue_exec, execute};
pub use families::{FAMILIES, changed_settings, fixed_setting_names, setting_names};
pub use fill::{fill, generate as generate_value};
pub use keys::Keys;
pub use left_out::left_out_names;
pub use table::{Command, Family, Flag, lookup};

use crate::protocol::{ErrorKind, Reply};
use crate::server::Server;

/// Whether a real Redis has this command, even if we do not.
pub fn is_known(name: &[u8]) -> bool {
    table::has(name) || left_out::is_real(&[name])
}

/// As in the command table, or empty.
pub fn name_of(command: &[Vec<u8>]) -> &'static str {
    Command::of(command).map_or("", |known| known.name)
}

/// Whether `words` start with a command that has this flag.
pub fn is_flagged(words: &[impl AsRef<[u8]>], flag: Flag) -> bool {
    Command::of(words).is_some_and(|command| command.has(flag))
}

/// A command that brings no script with it can only name one that Lua has compiled before.
pub fn needs_lua(command: &[&[u8]]) -> bool {
    is_flagged(command, Flag::BringsScript)
}

pub fn syntax_of(name: &[u8]) -> Option<&'static str> {
    Command::of(&[name]).map(|command| command.syntax)
}

/// Whether the arguments are of a valid number and form, found by a dry run on an empty server.
pub fn accepts(arguments: &[&[u8]]) -> bool {
    let mut server = Server::default();
    server.scripts.are_skipped = true;
    let reply = server.connect("".into()).map(|client| execute(&mut server, client, arguments));
    match reply {
        Ok(Some(Reply::Error(error))) => error.kind == ErrorKind::MissingData || lookup(arguments).is_err(),
        _ => true,
    }
}
