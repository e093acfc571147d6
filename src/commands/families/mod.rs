//! The commands, a file to a family. Each file starts with its rows of the table.

mod client;
mod collections;
mod config;
mod connection;
mod databases;
mod docs;
mod expiry;
mod info;
mod internals;
mod keys;
mod lists;
mod pubsub;
mod scan;
mod scripts;
mod server;
mod sort;
mod streams;
mod strings;
mod transactions;

pub use config::{changed_settings, fixed_setting_names, setting_names};

use super::table::Family;

pub static FAMILIES: &[Family] = &[
    Family {
        name: "list",
        parts: &[lists::ends::COMMANDS, lists::moves::COMMANDS, lists::read::COMMANDS, lists::edit::COMMANDS],
    },
    Family {
        name: "stream",
        parts: &[
            streams::entries::COMMANDS,
            streams::read::COMMANDS,
            streams::groups::COMMANDS,
            streams::pending::COMMANDS,
            streams::claims::COMMANDS,
            streams::info::COMMANDS,
        ],
    },
    Family { name: "hash", parts: &[collections::hashes::COMMANDS] },
    Family { name: "set", parts: &[collections::sets::COMMANDS, collections::set_algebra::COMMANDS] },
    Family {
        name: "sorted-set",
        parts: &[
            collections::sorted_sets::COMMANDS,
            collections::ranges::COMMANDS,
            collections::pops::COMMANDS,
            collections::sorted_algebra::COMMANDS,
        ],
    },
    Family {
        name: "generic",
        parts: &[keys::COMMANDS, scan::COMMANDS, expiry::COMMANDS, sort::COMMANDS, internals::COMMANDS],
    },
    Family { name: "string", parts: &[strings::COMMANDS, strings::parts::COMMANDS] },
    Family { name: "pubsub", parts: &[pubsub::COMMANDS] },
    Family { name: "transactions", parts: &[transactions::COMMANDS] },
    Family { name: "scripting", parts: &[scripts::COMMANDS] },
    Family { name: "connection", parts: &[connection::COMMANDS, databases::COMMANDS, client::COMMANDS] },
    Family { name: "server", parts: &[server::COMMANDS, config::COMMANDS, info::COMMANDS, docs::COMMANDS] },
];

/// What every family needs to write its rows and handlers.
mod prelude {
    pub(super) use crate::commands::keys::Keys::*;
    pub(super) use crate::commands::request::Request;
    pub(super) use crate::commands::table::Flag::*;
    pub(super) use crate::commands::table::Handler::*;
    pub(super) use crate::commands::table::{Command, MANY};
    pub(super) use crate::facts::{Fact, Reason};
    pub(super) use crate::protocol::{Elements, Error, Reply, Result, within_reply_limit};
    pub(super) use crate::server::Server;
}
