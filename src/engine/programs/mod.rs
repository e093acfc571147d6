//! What programs can do: connect, and send commands as calls or as RESP bytes.

mod backlog;
mod connections;

use std::mem;

use connections::Program;
pub use connections::Programs;

use super::{Engine, Input, Peer, Ticket, lack_of_lua};
use crate::commands::needs_lua;
use crate::protocol::{Decoder, Error, MAX_REPLY_BYTES, Protocol, Reply, Result, check_size};
use crate::server::{Addresses, ClientId};

/// Never used twice by one engine.
pub type ConnectionId = u32;

/// The reply to a call.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub connection: ConnectionId,
    pub ticket: Ticket,
    pub reply: Reply,
    pub protocol: Protocol,
}

impl Engine {
    pub fn connect(&mut self, name: &str) -> Result<ConnectionId> {
        self.prepare_for_input();
        let id = self.listeners.programs.add(name, None);
        self.attach(id).map(|_| id).inspect_err(|_| self.close(id))
    }

    /// Opens the connection of a socket. If there are too many, it has that error to read, and is closed.
    pub fn accept(&mut self, addresses: Addresses) -> ConnectionId {
        self.prepare_for_input();
        let id = self.listeners.programs.add("", Some(addresses.into()));
        if let Err(error) = self.attach(id) {
            self.end_with_fault(id, error);
        }
        id
    }

    /// A socket's connection that has got bytes to read, or has closed. It is not named again until it has been read, so
    /// a slow reader's bytes can be left here, where the limits on unread bytes hold.
    pub fn next_readable(&mut self) -> Option<ConnectionId> {
        self.listeners.programs.readable.pop_front()
    }

    /// `None` means that the connection is blocked: the reply will come from [`Self::next_late_reply`].
    pub fn call(&mut self, connection: ConnectionId, command: &[&[u8]]) -> Option<Reply> {
        self.request(connection, command).map(|answer| answer.reply)
    }

    /// [`Self::call`], for those who print the reply and so need its protocol.
    #[inline]
    pub fn request(&mut self, connection: ConnectionId, command: &[&[u8]]) -> Option<Answer> {
        let ticket = self.take_ticket();
        self.prepare_for_input();
        let (earlier, mut at_once) = (self.listeners.programs.answers.len(), None);
        let answer = |reply, protocol| Some(Answer { connection, ticket, reply, protocol });
        let keep = |_: &mut Programs, reply, protocol| at_once = answer(reply, protocol);
        if let Err(error) = check_size(command).and_then(|()| self.submit(connection, Some(ticket), command, keep)) {
            return answer(Reply::Error(error), Protocol::Resp2);
        }
        at_once.or_else(|| {
            // An immediate answer comes before those of the waiters that it woke.
            let answers = &mut self.listeners.programs.answers;
            answers.get(earlier).filter(|answer| answer.ticket == ticket)?;
            answers.remove(earlier)
        })
    }

    pub fn next_late_reply(&mut self) -> Option<Answer> {
        self.listeners.programs.answers.pop_front()
    }

    /// The ticket of what [`Self::next_late_reply`] would give.
    pub fn next_late_ticket(&self) -> Option<Ticket> {
        self.listeners.programs.answers.front().map(|answer| answer.ticket)
    }

    /// The oldest message or monitor's line that has come for a connection that uses calls. After the last one of a
    /// closed connection, it is an error.
    pub fn next_message(&mut self, connection: ConnectionId) -> Option<Reply> {
        let message = self.listeners.programs.programs.get_mut(&connection).and_then(|program| {
            program.messages.pop_front().inspect(|message| program.message_bytes -= message.kept_size())
        });
        message.or_else(|| self.is_closed(connection).then_some(Reply::Error(Error::CLOSED)))
    }

    /// Takes RESP, pipelined and split anywhere. A closed connection ignores it.
    pub fn write(&mut self, id: ConnectionId, bytes: &[u8]) {
        let Some(program) = self.listeners.programs.open(id).filter(|program| !program.is_faulty) else { return };
        let mut decoder = mem::take(&mut program.decoder);
        program.keep_unread_short();
        // A batch's replies are likely to be as long as the last one's.
        program.unread.reserve(program.last_read.min(bytes.len().saturating_mul(8)));
        let result = decoder.feed(bytes, |command| {
            self.prepare_for_input();
            let deliver = |programs: &mut Programs, reply, protocol| programs.write_reply(id, &reply, protocol);
            if is_http(command[0]) {
                self.listeners.programs.evict(id);
                self.drop_overflowed();
            } else if let Err(error) = self.submit(id, None, command, deliver) {
                self.end_with_fault(id, error);
            }
        });
        self.listeners.programs.open(id).into_iter().for_each(|program| mem::swap(&mut program.decoder, &mut decoder));
        if let Err(error) = result {
            self.end_with_fault(id, error);
        }
    }

    /// Whether this write ends a command that brings a script. A command may be split anywhere, so a caller that has to
    /// download Lua must ask this of each write, once, until Lua is there.
    pub fn write_needs_lua(&mut self, id: ConnectionId, bytes: &[u8]) -> bool {
        let Some(Program { script_finder, .. }) = self.listeners.programs.open(id) else { return false };
        let mut is_needed = false;
        // The server will close a connection that sends nonsense.
        if script_finder.feed(bytes, |command| is_needed |= needs_lua(command)).is_err() {
            *script_finder = Decoder::default();
        }
        is_needed
    }

    /// The RESP replies that are ready. A socket gets a backlog piece by piece, and is named as readable for each.
    pub fn read(&mut self, connection: ConnectionId) -> Vec<u8> {
        let Some(program) = self.listeners.programs.programs.get_mut(&connection) else { return Vec::new() };
        if let Some(piece) = program.backlog.take_oldest() {
            self.listeners.programs.readable.push_back(connection);
            return piece;
        }
        (program.last_read, program.awaits_news) = (program.unread.len(), program.addresses.is_some());
        mem::take(&mut program.unread)
    }

    /// Also true once the server has closed it, after QUIT, CLIENT KILL or a protocol error.
    pub fn is_closed(&self, connection: ConnectionId) -> bool {
        self.listeners.programs.programs.get(&connection).is_none_or(|program| program.is_closed)
    }

    /// Its calls that are still waiting get an error.
    pub fn close(&mut self, id: ConnectionId) {
        self.prepare_for_input();
        self.drop_overflowed();
        if let Some(client) = self.listeners.programs.open(id).and_then(|program| program.client) {
            _ = self.give(Input::Disconnect(client));
        }
        self.listeners.programs.programs.remove(&id);
    }

    /// Connects a program to the present server.
    fn attach(&mut self, id: ConnectionId) -> Result<ClientId> {
        let Program { name, addresses, .. } = self.listeners.programs.open(id).ok_or(Error::CLOSED)?;
        let (name, addresses) = (name.clone(), addresses.clone());
        let client = self.open(name, Peer::Program(id), addresses)?;
        self.listeners.programs.open(id).ok_or(Error::CLOSED)?.client = Some(client);
        Ok(client)
    }

    /// The caller has prepared for input. With nobody else to tell, a reply that comes at once goes to `deliver`. Any
    /// other travels as an output.
    #[inline(always)]
    fn submit(
        &mut self,
        id: ConnectionId,
        ticket: Option<Ticket>,
        command: &[&[u8]],
        deliver: impl FnOnce(&mut Programs, Reply, Protocol),
    ) -> Result<()> {
        self.withhold(None);
        self.drop_overflowed();
        let is_unheard = self.listeners.kept.is_none() && self.timeline.is_unwatched();
        let program = self.listeners.programs.open(id).ok_or(Error::CLOSED)?;
        if ticket.is_none() && program.unread_resp_bytes() > MAX_REPLY_BYTES {
            return Err(Error::new("ERR over 256 MB of replies were left unread"));
        }
        program.uses_calls = ticket.is_some();
        match program.client {
            Some(client) if is_unheard && program.unanswered.is_empty() && lack_of_lua(command).is_none() => {
                match self.timeline.call(client, ticket, command) {
                    Some((reply, protocol)) => deliver(&mut self.listeners.programs, reply, protocol),
                    None => program.unanswered.push_back(ticket),
                }
                self.timeline.tell(&mut self.listeners);
            }
            _ => self.send_as_input(id, ticket, command)?,
        }
        self.timeline.finish_beat(&mut self.listeners, &mut || false);
        Ok(())
    }

    fn send_as_input(&mut self, id: ConnectionId, ticket: Option<Ticket>, command: &[&[u8]]) -> Result<()> {
        let client = self.listeners.programs.open(id).and_then(|program| program.client);
        let client = client.map_or_else(|| self.attach(id), Ok)?;
        self.listeners.programs.open(id).ok_or(Error::CLOSED)?.unanswered.push_back(ticket);
        self.send(client, ticket, command);
        Ok(())
    }

    /// A listener cannot give an input, so this comes before the next command.
    #[inline(always)]
    pub(super) fn drop_overflowed(&mut self) {
        while let Some(client) = self.listeners.programs.overflowed.pop() {
            _ = self.give(Input::Disconnect(client));
        }
    }

    /// The error is its last reply, and comes after those that it still waits for.
    fn end_with_fault(&mut self, id: ConnectionId, error: Error) {
        self.prepare_for_input();
        let Some(program) = self.listeners.programs.open(id).filter(|program| !program.is_faulty) else { return };
        program.is_faulty = true;
        if let Some(client) = program.client {
            program.unanswered.push_back(None);
            self.refuse(client, None, error, true);
        } else {
            Reply::Error(error).encode(Protocol::Resp2, &mut program.unread);
            program.is_closed = true;
            self.listeners.programs.note_news(id);
        }
    }
}

/// Any web page can make a browser send a request to a local port, with commands in its body. These lines come first.
#[inline(always)]
fn is_http(name: &[u8]) -> bool {
    name.eq_ignore_ascii_case(b"POST") || name.eq_ignore_ascii_case(b"Host:")
}
