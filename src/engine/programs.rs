//! The connections of programs, which send commands as calls or as RESP bytes.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::world::default_name;
use super::{Engine, Exchange, Input, Output, Peer, Sender, Ticket};
use crate::commands::needs_lua;
use crate::protocol::{
    Decoder, Error, MAX_REPLY_BYTES, MAX_TOTAL_UNREAD_BYTES, MAX_UNREAD_PUSH_BYTES, Protocol, Reply, Result, check_size,
};
use crate::server::{Addresses, ClientId, Push};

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

#[derive(Default)]
pub struct Programs {
    programs: FxHashMap<ConnectionId, Program>,
    last_id: ConnectionId,
    answers: VecDeque<Answer>,
    /// See [`Engine::next_readable`].
    readable: VecDeque<ConnectionId>,
    /// Those that left too much unread, and that the server has yet to hear the last of.
    overflowed: Vec<ClientId>,
    /// No more than this many bytes are unread, over all programs. It is counted anew only at the limit.
    most_unread: usize,
}

#[derive(Default)]
struct Program {
    name: Rc<str>,
    addresses: Option<Rc<Addresses>>,
    /// It is behind a socket, and has not been named as readable since it was last read.
    awaits_news: bool,
    /// None after a reset, until its next command connects it to the new server.
    client: Option<ClientId>,
    is_closed: bool,
    /// It takes no more RESP, and closes once everything before the fault has been answered.
    is_faulty: bool,
    /// What must fail if the server goes. Only calls have tickets.
    unanswered: VecDeque<Option<Ticket>>,
    decoder: Decoder,
    /// Reads ahead of the server while Lua is missing.
    script_finder: Decoder,
    unread: Vec<u8>,
    last_read: usize,
    /// Its latest command was a call, so pushes wait in `messages`, and not among the RESP bytes.
    uses_calls: bool,
    messages: VecDeque<Reply>,
    message_bytes: usize,
}

impl Program {
    fn unread_bytes(&self) -> usize {
        self.message_bytes + self.unread.len()
    }
}

impl Engine {
    pub fn connect(&mut self, name: &str) -> Result<ConnectionId> {
        self.prepare_for_input();
        let id = self.listeners.programs.add(name, None);
        self.attach(id).map(|()| id).inspect_err(|_| self.close(id))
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
        let earlier = self.listeners.programs.answers.len();
        if let Err(error) = check_size(command).and_then(|()| self.submit(connection, Some(ticket), command)) {
            return Some(Answer { connection, ticket, reply: Reply::Error(error), protocol: Protocol::Resp2 });
        }
        // An immediate answer comes before those of the waiters that it woke.
        let answers = &mut self.listeners.programs.answers;
        answers.get(earlier).filter(|answer| answer.ticket == ticket)?;
        answers.remove(earlier)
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
        // A batch's replies are likely to be as long as the last one's.
        program.unread.reserve(program.last_read.min(bytes.len().saturating_mul(8)));
        let result = decoder.feed(bytes, |command| {
            self.prepare_for_input();
            if is_http(command[0]) {
                self.listeners.programs.evict(id);
                self.drop_overflowed();
            } else if let Err(error) = self.submit(id, None, command) {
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

    /// The RESP replies that are ready.
    pub fn read(&mut self, connection: ConnectionId) -> Vec<u8> {
        let Some(program) = self.listeners.programs.programs.get_mut(&connection) else { return Vec::new() };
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
    fn attach(&mut self, id: ConnectionId) -> Result<()> {
        let Program { name, addresses, .. } = self.listeners.programs.open(id).ok_or(Error::CLOSED)?;
        let (name, addresses) = (name.clone(), addresses.clone());
        let client = self.open(name, Peer::Program(id), addresses)?;
        self.listeners.programs.open(id).ok_or(Error::CLOSED)?.client = Some(client);
        Ok(())
    }

    /// The caller has prepared for input.
    #[inline]
    fn submit(&mut self, id: ConnectionId, ticket: Option<Ticket>, command: &[&[u8]]) -> Result<()> {
        let program = self.listeners.programs.open(id).ok_or(Error::CLOSED)?;
        if ticket.is_none() && program.unread.len() > MAX_REPLY_BYTES {
            return Err(Error::new("ERR over 256 MB of replies were left unread"));
        }
        let Some(client) = program.client else {
            self.attach(id)?;
            return self.submit(id, ticket, command);
        };
        program.unanswered.push_back(ticket);
        program.uses_calls = ticket.is_some();
        self.withhold(None);
        self.send(client, ticket, command);
        self.timeline.finish_beat(&mut self.listeners, &mut || false);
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

impl Programs {
    fn add(&mut self, name: &str, addresses: Option<Rc<Addresses>>) -> ConnectionId {
        self.last_id += 1;
        let name = if name.is_empty() { default_name(self.last_id) } else { name.into() };
        let program = Program { name, awaits_news: addresses.is_some(), addresses, ..Program::default() };
        self.programs.insert(self.last_id, program);
        self.last_id
    }

    /// It takes the reply out of an exchange, so it listens last.
    #[inline(always)]
    pub fn hear(&mut self, output: &mut Output) {
        match *output {
            Output::Exchange(Exchange {
                sender: Sender { peer: Peer::Program(id), .. },
                ticket,
                ref mut reply,
                is_muted,
                protocol,
                ..
            }) => {
                self.answer(
                    id,
                    ticket,
                    if is_muted { reply.muted() } else { mem::replace(reply, Reply::Nil) },
                    protocol,
                );
            }
            Output::Pushed { sender: Sender { peer: Peer::Program(id), .. }, ref push, protocol } => {
                self.push(id, push, protocol);
            }
            Output::Closed { sender: Sender { peer: Peer::Program(id), .. }, .. } if self.attached(id).is_some() => {
                self.close(id);
            }
            _ => {}
        }
    }

    fn push(&mut self, id: ConnectionId, push: &Push, protocol: Protocol) {
        let Some(program) = self.attached(id) else { return };
        let (message, before) = (push.reply(), program.unread_bytes());
        if program.uses_calls {
            program.message_bytes += message.kept_size();
            program.messages.push_back(message);
        } else {
            message.encode(protocol, &mut program.unread);
        }
        let after = program.unread_bytes();
        if after > MAX_UNREAD_PUSH_BYTES {
            return self.evict(id);
        }
        self.note_news(id);
        self.count_unread(after - before);
    }

    #[inline(always)]
    fn note_news(&mut self, id: ConnectionId) {
        if self.programs.get_mut(&id).is_some_and(|program| mem::take(&mut program.awaits_news)) {
            self.readable.push_back(id);
        }
    }

    #[inline(always)]
    fn count_unread(&mut self, bytes: usize) {
        self.most_unread += bytes;
        if self.most_unread > MAX_TOTAL_UNREAD_BYTES {
            self.evict_slowest();
        }
    }

    /// If all together have left too much unread, those that left the most must go, and not whoever comes next.
    #[cold]
    fn evict_slowest(&mut self) {
        self.most_unread = self.programs.values().map(Program::unread_bytes).sum();
        while self.most_unread > MAX_TOTAL_UNREAD_BYTES
            && let Some((bytes, id)) = self.programs.iter().map(|(&id, program)| (program.unread_bytes(), id)).max()
        {
            self.evict(id);
            self.most_unread -= bytes;
        }
    }

    /// Closes a connection at once, and drops what it has not read.
    fn evict(&mut self, id: ConnectionId) {
        let Some(program) = self.programs.get_mut(&id) else { return };
        (program.unread, program.messages, program.message_bytes) = Default::default();
        self.overflowed.extend(program.client.filter(|_| !program.is_closed));
        self.close(id);
    }

    /// As on a socket, RESP gets no more bytes. Calls must be settled, so they fail.
    fn close(&mut self, id: ConnectionId) {
        let Some(program) = self.open(id) else { return };
        program.unanswered.retain(Option::is_some);
        self.fail_unanswered(id, &Error::CLOSED);
        self.open(id).into_iter().for_each(|program| program.is_closed = true);
        self.note_news(id);
    }

    /// The server behind them has been replaced. They stay usable, but what they waited for will never come.
    pub fn detach_all(&mut self) {
        self.overflowed.clear();
        for id in 1..=self.last_id {
            self.fail_unanswered(id, &Error::new("ERR the server was reset or rewound"));
            self.open(id)
                .into_iter()
                .for_each(|program| (program.client, program.is_closed) = (None, program.is_faulty));
        }
    }

    #[inline(always)]
    fn open(&mut self, id: ConnectionId) -> Option<&mut Program> {
        self.programs.get_mut(&id).filter(|program| !program.is_closed)
    }

    /// What becomes of a connection that it was detached from is no longer a program's concern.
    #[inline(always)]
    fn attached(&mut self, id: ConnectionId) -> Option<&mut Program> {
        self.open(id).filter(|program| program.client.is_some())
    }

    #[inline(always)]
    fn answer(&mut self, connection: ConnectionId, ticket: Option<Ticket>, reply: Reply, protocol: Protocol) {
        let Some(program) = self.attached(connection) else { return };
        program.unanswered.pop_front();
        match ticket {
            Some(ticket) => self.answers.push_back(Answer { connection, ticket, reply, protocol }),
            None => {
                let before = program.unread.len();
                reply.encode(protocol, &mut program.unread);
                let added = program.unread.len() - before;
                self.note_news(connection);
                self.count_unread(added);
            }
        }
    }

    fn fail_unanswered(&mut self, id: ConnectionId, error: &Error) {
        while let Some(&ticket) = self.attached(id).and_then(|program| program.unanswered.front()) {
            self.answer(id, ticket, Reply::Error(error.clone()), Protocol::Resp2);
        }
    }
}
