//! Connections. Each gets its replies in order, so what it sends while blocked is held back.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Doing, Mark, News, Output, State, World};
use crate::commands;
use crate::engine::ConnectionId;
use crate::protocol::{Error, MAX_REPLY_BYTES, OwnedCommand, Protocol, Reply, Result, borrow, kept_size, own};
use crate::server::{ClientId, Notice, Ran};
use crate::sim::SimId;

/// Who is behind a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peer {
    Console,
    Program(ConnectionId),
    Simulated(SimId),
}

#[derive(Clone, Debug)]
pub(super) struct Connection {
    name: Rc<str>,
    pub peer: Peer,
    is_blocked: bool,
    held: VecDeque<Held>,
    held_bytes: usize,
}

#[derive(Clone, Debug)]
struct Held {
    /// Which of the world's inputs it was.
    input: u64,
    command: OwnedCommand,
}

/// A reply, with the protocol that its connection spoke at the time.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub reply: Reply,
    pub protocol: Protocol,
    /// What ran inside an EXEC or a script, while the server keeps that.
    pub ran: Vec<Ran>,
}

impl Answer {
    /// For a command that did not reach the server.
    pub fn refusal(error: Error) -> Self {
        Self { reply: Reply::Error(error), protocol: Protocol::Resp2, ran: Vec::new() }
    }
}

pub enum Sent {
    Answered(Answer),
    /// It waits, or is an EXEC that had to yield. Its answer will come as an output.
    Blocked,
    /// It will run when the commands before it have been answered.
    Held,
}

impl World {
    pub fn connect(&mut self, name: Rc<str>, peer: Peer) -> Result<ClientId> {
        self.count_input();
        self.open(name, peer)
    }

    pub(super) fn open(&mut self, name: Rc<str>, peer: Peer) -> Result<ClientId> {
        let client = self.server.connect(name.clone())?;
        if peer == Peer::Console {
            self.consoles.insert(name.clone(), client);
        }
        self.connections
            .insert(client, Connection { name, peer, is_blocked: false, held: VecDeque::new(), held_bytes: 0 });
        Ok(client)
    }

    /// The console client of this name, while it is connected.
    pub fn console(&self, name: &str) -> Option<ClientId> {
        self.consoles.get(name).copied().filter(|client| self.connections.contains_key(client))
    }

    pub fn peer(&self, client: ClientId) -> Peer {
        // A look inside a beat can show a client that the rest of that beat dropped.
        self.connections.get(&client).map_or(Peer::Console, |connection| connection.peer)
    }

    /// If it must yield, the world may be left [busy](Self::is_busy).
    #[inline]
    pub fn send(&mut self, client: ClientId, command: &[&[u8]], must_yield: &mut dyn FnMut() -> bool) -> Sent {
        self.count_input();
        self.begin_beat();
        if self.server.clients[client].blocked.is_some() {
            self.hold(client, command);
            return Sent::Held;
        }
        let mut answer = self.execute(client, command, false);
        while self.server.nested.exec.is_some() && !must_yield() {
            self.steps += 1;
            answer = self.continue_exec(client);
        }
        self.settle();
        while self.is_busy() && !must_yield() {
            self.work();
        }
        answer.map_or(Sent::Blocked, Sent::Answered)
    }

    /// Whether the latest beat has commands left: the rest of an EXEC, or those held behind a wait that it ended.
    /// They come before any other input or timer.
    #[inline]
    pub fn is_busy(&self) -> bool {
        self.server.nested.exec.is_some() || !self.freed.is_empty()
    }

    /// Runs one of those commands.
    pub(super) fn work(&mut self) {
        self.steps += 1;
        if let Some(client) = self.server.nested.exec.as_ref().map(|exec| exec.client) {
            if let Some(answer) = self.continue_exec(client) {
                self.deliver(client, answer, self.is_reply_late);
            }
        } else if self.freed.front().copied().is_some_and(|client| !self.run_held(client)) {
            self.freed.pop_front();
        }
        self.settle();
    }

    fn continue_exec(&mut self, client: ClientId) -> Option<Answer> {
        let reply = commands::continue_exec(&mut self.server)?;
        self.account();
        Some(self.answer(client, reply))
    }

    /// The command that this input was, while it is held back.
    pub fn held(&self, client: ClientId, input: u64) -> Option<&OwnedCommand> {
        let held = &self.connections.get(&client)?.held;
        held.binary_search_by_key(&input, |held| held.input).ok().map(|place| &held[place].command)
    }

    pub(super) fn withdraw(&mut self, client: ClientId, input: u64) {
        if let Some(size) = self.held(client, input).map(|command| kept_size(command)) {
            let connection = self.connection(client);
            connection.held.retain(|held| held.input != input);
            connection.held_bytes -= size;
        }
    }

    /// As Redis does when a client's input buffer overflows, it drops one that holds back too much.
    fn hold(&mut self, client: ClientId, command: &[&[u8]]) {
        let input = self.inputs;
        let connection = self.connection(client);
        connection.held.push_back(Held { input, command: own(command) });
        connection.held_bytes += kept_size(command);
        if connection.held_bytes > MAX_REPLY_BYTES {
            self.server.disconnect(client);
            self.settle();
        }
    }

    /// `is_late` says that other lines have come between the command and its reply.
    #[inline]
    pub(super) fn execute(&mut self, client: ClientId, command: &[&[u8]], is_late: bool) -> Option<Answer> {
        self.mark(client, || Doing::Command(commands::lookup(command).ok().map(|(place, _)| place as u16)));
        let reply = commands::execute(&mut self.server, client, command);
        self.account();
        match reply {
            Some(reply) => return Some(self.answer(client, reply)),
            None if self.server.nested.exec.is_some() => self.is_reply_late = is_late,
            None => self.note_blocked(client),
        }
        None
    }

    /// Hands out the server's notices. Only when all are out do the commands run that were held behind them.
    #[inline]
    pub(super) fn settle(&mut self) {
        if self.server.nested.exec.is_some() {
            return;
        }
        self.account();
        while let Some(notice) = self.server.notices.pop_front() {
            self.hand_out(notice);
        }
    }

    fn hand_out(&mut self, notice: Notice) {
        match notice {
            Notice::Unblocked(client, reply) => {
                let connection = self.connection(client);
                connection.is_blocked = false;
                if !connection.held.is_empty() {
                    self.freed.push_back(client);
                }
                self.mark(client, || Doing::Nothing);
                let answer = self.answer(client, reply);
                self.deliver(client, answer, true);
            }
            Notice::Dropped(client) => self.forget(client),
        }
    }

    /// Runs a client's next held command, and tells whether it could.
    fn run_held(&mut self, client: ClientId) -> bool {
        let free = self.connections.get_mut(&client).filter(|connection| !connection.is_blocked);
        let Some(Held { command, .. }) = free.and_then(|connection| connection.held.pop_front()) else { return false };
        self.connection(client).held_bytes -= kept_size(&command);
        if let Some(answer) = self.execute(client, &borrow(&command), true) {
            self.deliver(client, answer, true);
        }
        true
    }

    pub(super) fn deliver(&mut self, client: ClientId, answer: Answer, late: bool) {
        let Peer::Simulated(sim) = self.peer(client) else {
            return self.report(client, News::Answered { answer, late });
        };
        if self.echoes_simulated {
            self.report(client, News::Answered { answer: answer.clone(), late });
        }
        self.answer_sim(sim, answer.reply);
    }

    pub(super) fn report(&mut self, client: ClientId, news: News) {
        let Connection { name, peer, .. } = &self.connections[&client];
        self.outputs.push(Output { name: name.clone(), peer: *peer, news });
    }

    #[inline]
    fn mark(&mut self, client: ClientId, doing: impl FnOnce() -> Doing) {
        if let Some(marks) = &mut self.marks {
            let Connection { name, peer, .. } = &self.connections[&client];
            marks.push(Mark { name: name.clone(), is_simulated: matches!(peer, Peer::Simulated(_)), doing: doing() });
        }
    }

    fn is_heard(&self, client: ClientId) -> bool {
        self.echoes_simulated || !matches!(self.peer(client), Peer::Simulated(_))
    }

    fn note_blocked(&mut self, client: ClientId) {
        self.connection(client).is_blocked = true;
        self.mark(client, || Doing::Spending(State::Waiting));
        if let Some(blocked) = self.server.clients[client].blocked.as_ref().filter(|_| self.is_heard(client)) {
            self.report(client, News::Blocked { keys: blocked.keys.clone(), deadline: blocked.deadline });
        }
    }

    fn forget(&mut self, client: ClientId) {
        if self.connection(client).is_blocked && !matches!(self.peer(client), Peer::Simulated(_)) {
            self.mark(client, || Doing::Nothing);
        }
        let Connection { name, peer, is_blocked, held, .. } =
            self.connections.remove(&client).expect("it was connected");
        match peer {
            Peer::Simulated(sim) => self.sim_was_dropped(sim, client),
            _ => self.outputs.push(Output {
                name,
                peer,
                news: News::Closed { unanswered: held.len() + usize::from(is_blocked) },
            }),
        }
    }

    #[inline]
    fn answer(&mut self, client: ClientId, reply: Reply) -> Answer {
        let protocol = self.server.clients.get(client).map(|client| client.protocol).unwrap_or_default();
        Answer { reply, protocol, ran: self.server.nested.ran.as_mut().map(std::mem::take).unwrap_or_default() }
    }

    fn connection(&mut self, client: ClientId) -> &mut Connection {
        self.connections.get_mut(&client).expect("the client is connected")
    }
}
