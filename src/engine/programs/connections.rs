//! The programs' connections, with what each has yet to read.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::backlog::Backlog;
use super::{Answer, ConnectionId};
use crate::engine::world::default_name;
use crate::engine::{Exchange, Output, Peer, Sender, Ticket};
use crate::protocol::{Decoder, Error, MAX_TOTAL_UNREAD_BYTES, MAX_UNREAD_PUSH_BYTES, Protocol, Reply};
use crate::server::{Addresses, ClientId, Push};

#[derive(Default)]
pub struct Programs {
    pub(super) programs: FxHashMap<ConnectionId, Program>,
    last_id: ConnectionId,
    pub(super) answers: VecDeque<Answer>,
    /// See [`crate::Engine::next_readable`].
    pub(super) readable: VecDeque<ConnectionId>,
    /// Those that left too much unread, and that the server has yet to hear the last of.
    pub(super) overflowed: Vec<ClientId>,
    /// No more than this many bytes are unread, over all programs. It is counted anew only at the limit.
    most_unread: usize,
}

#[derive(Default)]
pub(super) struct Program {
    pub name: Rc<str>,
    pub addresses: Option<Rc<Addresses>>,
    /// It is behind a socket, and has not been named as readable since it was last read.
    pub awaits_news: bool,
    /// None after a reset, until its next command connects it to the new server.
    pub client: Option<ClientId>,
    pub is_closed: bool,
    /// It takes no more RESP, and closes once everything before the fault has been answered.
    pub is_faulty: bool,
    /// What must fail if the server goes. Only calls have tickets.
    pub unanswered: VecDeque<Option<Ticket>>,
    pub decoder: Decoder,
    /// Reads ahead of the server while Lua is missing.
    pub script_finder: Decoder,
    pub unread: Vec<u8>,
    /// It comes before `unread`. Only a socket has one: other programs read all at once.
    pub backlog: Backlog,
    pub last_read: usize,
    /// Its latest command was a call, so pushes wait in `messages`, and not among the RESP bytes.
    pub uses_calls: bool,
    pub messages: VecDeque<Reply>,
    pub message_bytes: usize,
}

impl Program {
    pub fn unread_resp_bytes(&self) -> usize {
        self.backlog.bytes() + self.unread.len()
    }

    fn unread_bytes(&self) -> usize {
        self.message_bytes + self.unread_resp_bytes()
    }

    pub fn keep_unread_short(&mut self) {
        if self.addresses.is_some() {
            self.backlog.take_from(&mut self.unread);
        }
    }
}

impl Programs {
    pub(super) fn add(&mut self, name: &str, addresses: Option<Rc<Addresses>>) -> ConnectionId {
        self.last_id += 1;
        let name = if name.is_empty() { default_name(self.last_id) } else { name.into() };
        let program = Program { name, awaits_news: addresses.is_some(), addresses, ..Program::default() };
        self.programs.insert(self.last_id, program);
        self.last_id
    }

    /// It takes the reply out of an exchange, so it listens last.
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
            program.keep_unread_short();
            message.encode(protocol, &mut program.unread);
        }
        let after = program.unread_bytes();
        if after > MAX_UNREAD_PUSH_BYTES {
            return self.evict(id);
        }
        self.note_news(id);
        self.count_unread(after - before);
    }

    pub(super) fn note_news(&mut self, id: ConnectionId) {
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
    pub(super) fn evict(&mut self, id: ConnectionId) {
        let Some(program) = self.programs.get_mut(&id) else { return };
        (program.backlog, program.unread, program.messages, program.message_bytes) = Default::default();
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
    pub(super) fn open(&mut self, id: ConnectionId) -> Option<&mut Program> {
        self.programs.get_mut(&id).filter(|program| !program.is_closed)
    }

    /// What becomes of a connection that it was detached from is no longer a program's concern.
    fn attached(&mut self, id: ConnectionId) -> Option<&mut Program> {
        self.open(id).filter(|program| program.client.is_some())
    }

    /// Answers the oldest command that was left unanswered.
    fn answer(&mut self, connection: ConnectionId, ticket: Option<Ticket>, reply: Reply, protocol: Protocol) {
        let Some(program) = self.attached(connection) else { return };
        program.unanswered.pop_front();
        match ticket {
            Some(ticket) => self.answers.push_back(Answer { connection, ticket, reply, protocol }),
            None => self.write_reply(connection, &reply, protocol),
        }
    }

    #[inline(always)]
    pub(super) fn write_reply(&mut self, connection: ConnectionId, reply: &Reply, protocol: Protocol) {
        let Some(program) = self.programs.get_mut(&connection) else { return };
        let before = program.unread.len();
        reply.encode(protocol, &mut program.unread);
        let added = program.unread.len() - before;
        if mem::take(&mut program.awaits_news) {
            self.readable.push_back(connection);
        }
        self.count_unread(added);
    }

    fn fail_unanswered(&mut self, id: ConnectionId, error: &Error) {
        while let Some(&ticket) = self.attached(id).and_then(|program| program.unanswered.front()) {
            self.answer(id, ticket, Reply::Error(error.clone()), Protocol::Resp2);
        }
    }
}
