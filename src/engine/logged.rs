//! Plays the commands of a log from MONITOR.

use std::rc::Rc;

use super::{Engine, Refused};
use crate::commands;
use crate::message;
use crate::protocol::borrow;
use crate::server::{Client, Time};
use crate::transcript::{CommandLine, Logged, Refusal};

/// How many clients of one unix socket can be told apart.
const MAX_SHARING: usize = 64;

impl Engine {
    /// Moves the clock to a command's time, and gives the line to send.
    pub(super) fn reach_logged(&mut self, logged: Logged, number: usize) -> Result<Option<CommandLine>, Refused> {
        let refuse = |message| Refused {
            line: number,
            refusal: Box::new(Refusal { text: logged.text.clone(), message, offer: None }),
        };
        let line = logged.command().ok_or_else(|| refuse(message::not_logged()))?;
        self.advance(Time::from_micros(logged.time) - self.now());
        let name = if logged.is_shared { self.one_that_is_not_waiting(&logged.client) } else { logged.client.clone() };
        let is_queuing = self.console_client(&name).is_some_and(|client| client.transaction.is_some());
        // Queued, it would abort a transaction that really ran.
        if is_queuing && commands::lookup(&borrow(&line.arguments)).is_err() {
            self.show_refusal(refuse(message::left_out_of_transaction()));
            return Ok(None);
        }
        Ok(Some(CommandLine { client: Some(name.to_string()), ..line }))
    }

    /// A client that is waiting has not sent this line, so another with the same address has.
    fn one_that_is_not_waiting(&self, name: &Rc<str>) -> Rc<str> {
        let mut names =
            (1..=MAX_SHARING).map(|number| if number == 1 { name.clone() } else { format!("{name}-{number}").into() });
        names.find(|name| !self.console_client(name).is_some_and(Client::is_waiting)).unwrap_or_else(|| name.clone())
    }
}
