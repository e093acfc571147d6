//! The commands that run inside an EXEC or a script. They are counted, so that a replay can stop to look at one.

use std::vec::IntoIter;

use serde::{Deserialize, Serialize};

use super::{ClientId, DatabaseId, Server};
use crate::protocol::{OwnedCommand, Reply};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Nested {
    /// How many have run since it was last cleared.
    pub count: u32,
    /// Whether the outermost command to run any was a script.
    pub by_script: bool,
    /// What a replay wants to see: what happens after so many, up to the end of the next.
    #[serde(skip)]
    pub watch_after: Option<u32>,
    /// The server as that next one left it.
    #[serde(skip)]
    pub seen: Option<Box<Server>>,
    #[serde(skip)]
    pub exec: Option<RunningExec>,
    /// What the command that is running was called by. A script may itself be in an EXEC.
    #[serde(skip)]
    pub is_in_exec: bool,
    #[serde(skip)]
    pub is_in_script: bool,
    /// Kept for the log, which shows the first few, and for an export, which has to know all that a script did.
    #[serde(skip)]
    pub ran: Option<Vec<Ran>>,
    #[serde(skip)]
    pub most_ran: usize,
}

impl Nested {
    pub const RAN_FOR_LOG: usize = 50;
}

/// An EXEC runs one command at a time, so that a page can draw during a long one. Nothing else runs in between.
#[derive(Clone, Debug)]
pub struct RunningExec {
    pub client: ClientId,
    pub queued: IntoIter<OwnedCommand>,
    pub replies: Vec<Reply>,
    pub reply_bytes: usize,
}

/// A command that ran inside another, with those that ran inside it in turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Ran {
    pub database: DatabaseId,
    pub command: OwnedCommand,
    pub reply: Reply,
    pub inner: Vec<Ran>,
}

impl Server {
    #[inline]
    pub fn count_nested(&mut self) {
        self.nested.count += 1;
        if let Some(action) = self.recorder.last_action() {
            action.nested = true;
        }
        match self.nested.watch_after {
            Some(after) if self.nested.count == after => self.recorder.watch(),
            Some(after) if self.nested.count == after + 1 => {
                self.nested.seen = Some(Box::new(self.in_database(0, |server| server.clone())));
            }
            _ => {}
        }
    }
}
