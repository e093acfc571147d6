//! Everything that a world tells. The log, programs, the checker and the exporter all listen to this one stream.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Ticket;
use crate::engine::ConnectionId;
use crate::inspect::Role;
use crate::message::Message;
use crate::protocol::{OwnedCommand, Protocol, Reply};
use crate::server::{DatabaseId, Push, Ran, Time};
use crate::sim::SimId;
use crate::text::Key;

/// How much a world tells. Each level adds to the one before, and costs more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Default)]
pub enum Verbosity {
    /// What people and programs get back.
    #[default]
    Replies,
    /// Their commands too.
    Commands,
    /// The same for simulated clients.
    Simulated,
    /// Whatever else changes data: the commands inside an EXEC or a script, expiry, and fills.
    Effects,
}

#[derive(Clone, Debug)]
pub enum Output {
    Sent {
        sender: Sender,
        database: DatabaseId,
        ticket: Option<Ticket>,
        command: Rc<OwnedCommand>,
    },
    /// The command will run when those before it have been answered.
    Held {
        sender: Sender,
        ticket: Option<Ticket>,
        command: Rc<OwnedCommand>,
    },
    Blocked {
        sender: Sender,
        database: DatabaseId,
        command: Option<Rc<OwnedCommand>>,
        keys: Vec<Key>,
        deadline: Option<Time>,
    },
    Exchange(Exchange),
    /// A message for a subscriber, or a line for a monitor. `sender` is the connection that gets it.
    Pushed {
        sender: Sender,
        push: Push,
        protocol: Protocol,
    },
    /// The connection has gone, with this many commands unanswered.
    Closed {
        sender: Sender,
        unanswered: usize,
    },
    /// A simulated client cannot go on.
    Stopped {
        name: Rc<str>,
        reason: Message,
    },
    Expired(DatabaseId, Key),
    /// `@fill` pushed a generated value for each number.
    Filled {
        database: DatabaseId,
        key: Key,
        numbers: Range<u64>,
        length: Option<usize>,
    },
}

/// A command with its reply.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub sender: Sender,
    pub ticket: Option<Ticket>,
    /// None below [`Verbosity::Commands`], and for one that was refused unsent.
    pub command: Option<Rc<OwnedCommand>>,
    pub reply: Reply,
    /// After CLIENT REPLY, only what [`Reply::muted`] leaves of the reply is sent.
    pub is_muted: bool,
    /// What its connection spoke, and had selected, when it was answered.
    pub protocol: Protocol,
    pub database: DatabaseId,
    pub delay: Option<Delay>,
    /// What ran inside it: the first few at [`Verbosity::Commands`], and all at [`Verbosity::Effects`].
    pub ran: Vec<Ran>,
}

/// Why a reply did not come at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delay {
    /// The command waited for a key.
    Blocked,
    /// It only stood behind one that did.
    Held,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sender {
    pub name: Rc<str>,
    pub peer: Peer,
}

/// Who is behind a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Peer {
    Console,
    Program(ConnectionId),
    Simulated(SimId),
}

impl Peer {
    pub fn role(self) -> Role {
        match self {
            Self::Console => Role::Console,
            Self::Program(_) => Role::Program,
            Self::Simulated(_) => Role::Simulated,
        }
    }
}

impl Sender {
    pub fn is_simulated(&self) -> bool {
        matches!(self.peer, Peer::Simulated(_))
    }
}
