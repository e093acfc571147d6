//! The connections of programs, which send commands as calls or as RESP bytes.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::world::Sent;
use super::{Answer, Engine, Input, Peer, check_lua};
use crate::protocol::{Decoder, Error, MAX_REPLY_BYTES, Protocol, Reply, Result, check_size};
use crate::server::ClientId;

/// Never used twice by one engine.
pub type ConnectionId = u32;

/// The reply to a call that had to wait.
#[derive(Clone, Debug, PartialEq)]
pub struct LateReply {
    pub connection: ConnectionId,
    pub reply: Reply,
    pub protocol: Protocol,
}

#[derive(Default)]
pub(super) struct Programs {
    programs: FxHashMap<ConnectionId, Program>,
    last_id: ConnectionId,
    late: VecDeque<LateReply>,
    /// The world still has connections that they have been detached from.
    pub are_stale: bool,
}

#[derive(Default)]
struct Program {
    name: Rc<str>,
    /// None after a reset, until its next command connects it to the new server.
    client: Option<ClientId>,
    is_closed: bool,
    /// Where the replies that are still due must go, oldest first.
    due: VecDeque<Channel>,
    decoder: Decoder,
    /// A protocol error, which ends the connection once everything before it has been answered.
    fault: Option<Error>,
    unread: Vec<u8>,
    last_read: usize,
}

#[derive(PartialEq)]
enum Channel {
    Call,
    Resp,
    /// A RESP reply that is known, and only waits its turn.
    Refusal(Error),
}

impl Engine {
    pub fn connect(&mut self, name: &str) -> Result<ConnectionId> {
        self.prepare_for_input();
        let id = self.programs.last_id + 1;
        let name: Rc<str> = if name.is_empty() { format!("client-{id}").into() } else { name.into() };
        let client = Some(self.open(name.clone(), Peer::Program(id))?);
        self.programs.programs.insert(id, Program { name, client, ..Program::default() });
        self.programs.last_id = id;
        Ok(id)
    }

    /// `None` means that the connection is blocked: the reply will come from [`Self::next_late_reply`].
    pub fn call(&mut self, connection: ConnectionId, command: &[&[u8]]) -> Option<Reply> {
        self.request(connection, command).map(|answer| answer.reply)
    }

    /// [`Self::call`], for those who print the reply and so need its protocol.
    pub fn request(&mut self, connection: ConnectionId, command: &[&[u8]]) -> Option<Answer> {
        let refuse = |error| Some(Answer::refusal(error));
        let answer = check_size(command).map_or_else(refuse, |()| self.submit(connection, command, Channel::Call));
        self.route_outputs();
        answer
    }

    pub fn next_late_reply(&mut self) -> Option<LateReply> {
        self.programs.late.pop_front()
    }

    /// Takes RESP, pipelined and split anywhere. A closed connection ignores it.
    pub fn write(&mut self, connection: ConnectionId, bytes: &[u8]) {
        let Some(program) = self.programs.open(connection).filter(|program| program.fault.is_none()) else { return };
        let mut decoder = mem::take(&mut program.decoder);
        // A batch's replies are likely to be as long as the last one's.
        program.unread.reserve(program.last_read.min(bytes.len().saturating_mul(8)));
        let result = decoder.feed(bytes, |command| {
            let answer = self.submit(connection, command, Channel::Resp);
            if let (Some(Answer { reply, protocol, .. }), Some(program)) = (answer, self.programs.open(connection)) {
                if program.unread.len() <= MAX_REPLY_BYTES {
                    reply.encode(protocol, &mut program.unread);
                } else {
                    program.fault = Some(Error::new("ERR over 256 MB of replies were left unread"));
                    self.end_if_faulty(connection);
                }
            }
            self.route_outputs();
        });
        if let Some(program) = self.programs.open(connection) {
            (program.decoder, program.fault) = (decoder, result.err());
            self.end_if_faulty(connection);
        }
    }

    /// The RESP replies that are ready.
    pub fn read(&mut self, connection: ConnectionId) -> Vec<u8> {
        let Some(program) = self.programs.programs.get_mut(&connection) else { return Vec::new() };
        program.last_read = program.unread.len();
        mem::take(&mut program.unread)
    }

    /// Also true once the server has closed it, after QUIT, CLIENT KILL or a protocol error.
    pub fn is_closed(&self, connection: ConnectionId) -> bool {
        self.programs.programs.get(&connection).is_none_or(|program| program.is_closed)
    }

    /// Its calls that are still waiting get an error.
    pub fn close(&mut self, connection: ConnectionId) {
        self.hang_up(connection);
        self.programs.programs.remove(&connection);
    }

    #[inline]
    fn submit(&mut self, id: ConnectionId, command: &[&[u8]], channel: Channel) -> Option<Answer> {
        let client = match self.client_of(id) {
            Ok(client) => client,
            Err(error) => return Some(Answer::refusal(error)),
        };
        let sent = match check_lua(command) {
            Ok(()) => self.send(client, command, &mut || false),
            // RESP replies are told apart only by their order.
            Err(error) if channel == Channel::Resp && !self.programs.open(id)?.due.is_empty() => {
                self.programs.open(id)?.due.push_back(Channel::Refusal(error));
                return None;
            }
            Err(error) => Sent::Answered(Answer::refusal(error)),
        };
        if self.log.is_some() {
            let name = self.programs.programs[&id].name.clone();
            self.log().into_iter().for_each(|log| log.program_exchange(&name, command, &sent));
        }
        if let Sent::Answered(answer) = sent {
            return Some(answer);
        }
        self.programs.open(id)?.due.push_back(channel);
        None
    }

    #[inline(always)]
    fn client_of(&mut self, id: ConnectionId) -> Result<ClientId> {
        self.prepare_for_input();
        let program = self.programs.open(id).ok_or(Error::CLOSED)?;
        if let Some(client) = program.client {
            return Ok(client);
        }
        let name = program.name.clone();
        let client = self.open(name, Peer::Program(id))?;
        self.programs.open(id).into_iter().for_each(|program| program.client = Some(client));
        Ok(client)
    }

    pub(super) fn answer_program(&mut self, id: ConnectionId, answer: Answer) {
        self.programs.answer(id, answer);
        self.end_if_faulty(id);
    }

    fn end_if_faulty(&mut self, id: ConnectionId) {
        let Some(program) = self.programs.open(id).filter(|program| program.due.is_empty()) else { return };
        if let Some(fault) = program.fault.take() {
            Reply::Error(fault).encode(Protocol::Resp2, &mut program.unread);
            self.hang_up(id);
        }
    }

    fn hang_up(&mut self, id: ConnectionId) {
        self.prepare_for_input();
        if let Some(client) = self.programs.open(id).and_then(|program| program.client) {
            _ = self.apply(Input::Disconnect(client));
        }
        self.programs.mark_closed(id);
    }
}

impl Programs {
    #[inline(always)]
    fn open(&mut self, id: ConnectionId) -> Option<&mut Program> {
        self.programs.get_mut(&id).filter(|program| !program.is_closed)
    }

    fn answer(&mut self, id: ConnectionId, Answer { reply, protocol, .. }: Answer) {
        let Some(program) = self.programs.get_mut(&id).filter(|program| !program.is_closed) else { return };
        match program.due.pop_front() {
            Some(Channel::Resp) => reply.encode(protocol, &mut program.unread),
            Some(Channel::Call) => self.late.push_back(LateReply { connection: id, reply, protocol }),
            Some(Channel::Refusal(_)) | None => {}
        }
        while let Some(Channel::Refusal(error)) = program.due.front() {
            Reply::Error(error.clone()).encode(Protocol::Resp2, &mut program.unread);
            program.due.pop_front();
        }
    }

    /// As on a socket, RESP gets no more bytes. Calls must be settled, so they fail.
    pub(super) fn mark_closed(&mut self, id: ConnectionId) {
        let Some(program) = self.open(id) else { return };
        program.due.retain(|channel| *channel == Channel::Call);
        self.fail_due(id, &Error::CLOSED);
        self.programs.entry(id).and_modify(|program| program.is_closed = true);
    }

    /// The server behind them has been replaced. They stay usable, but what they waited for will never come.
    pub(super) fn detach_all(&mut self) {
        self.are_stale = true;
        for id in 1..=self.last_id {
            self.fail_due(id, &Error::new("ERR the server was reset or rewound"));
            self.programs.entry(id).and_modify(|program| program.client = None);
        }
    }

    fn fail_due(&mut self, id: ConnectionId, error: &Error) {
        for _ in 0..self.open(id).map_or(0, |program| program.due.len()) {
            self.answer(id, Answer::refusal(error.clone()));
        }
    }
}
