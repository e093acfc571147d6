//! Everything that can be done to a world, beside letting time pass.

use std::num::NonZeroU64;
use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Peer;
use crate::protocol::Error;
use crate::server::{Addresses, ClientId, Withheld};
use crate::text::Key;
use crate::transcript::{Routine, Verb};

/// A number that a sender gives its command, in order to know the exchange when it comes.
pub type Ticket = NonZeroU64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Connect {
        name: Rc<str>,
        peer: Peer,
        client: ClientId,
        addresses: Option<Rc<Addresses>>,
    },
    /// Its words travel beside it, borrowed, so that only history has to copy them.
    Send {
        client: ClientId,
        ticket: Option<Ticket>,
    },
    /// Answers a command that cannot be sent, in its turn. A fatal error also ends the connection.
    Refuse {
        client: ClientId,
        ticket: Option<Ticket>,
        error: Error,
        is_fatal: bool,
    },
    /// Takes back a held command.
    Withdraw {
        client: ClientId,
        ticket: Ticket,
    },
    Disconnect(ClientId),
    /// One slice of a fill that goes up to `last`.
    Fill {
        key: Key,
        numbers: Range<u64>,
        last: u64,
        length: Option<usize>,
    },
    StartSims {
        name: Rc<str>,
        count: Option<u32>,
        routine: Rc<Routine>,
        text: Rc<str>,
    },
    Control {
        verb: Verb,
        name: Rc<str>,
        text: Rc<str>,
    },
    /// What the server is to refuse from now on.
    Withhold(Option<Rc<Withheld>>),
    /// It does nothing, but belongs in a saved session.
    Comment(Rc<str>),
}
