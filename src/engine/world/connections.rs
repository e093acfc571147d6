//! Connections. Each gets its replies in order, so what it sends while blocked is held back.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Doing, Mark, News, Output, State, World};
use crate::commands;
use crate::engine::ConnectionId;
use crate::protocol::{MAX_REPLY_BYTES, OwnedCommand, Protocol, Reply, Result, borrow, kept_size, own};
use crate::server::{ClientId, Notice};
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
    held: VecDeque<OwnedCommand>,
    held_bytes: usize,
}

/// A reply, with the protocol that its connection spoke at the time.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub reply: Reply,
    pub protocol: Protocol,
}

pub enum Sent {
    Answered(Answer),
    /// Its answer will come as an output.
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

    #[inline]
    pub fn send(&mut self, client: ClientId, command: &[&[u8]]) -> Sent {
        self.count_input();
        self.begin_beat();
        if self.server.clients[client].blocked.is_some() {
            self.hold(client, command);
            return Sent::Held;
        }
        let answer = self.execute(client, command);
        self.settle();
        answer.map_or(Sent::Blocked, Sent::Answered)
    }

    /// As Redis does when a client's input buffer overflows, it drops one that holds back too much.
    fn hold(&mut self, client: ClientId, command: &[&[u8]]) {
        let connection = self.connection(client);
        connection.held.push_back(own(command));
        connection.held_bytes += kept_size(command);
        if connection.held_bytes > MAX_REPLY_BYTES {
            self.server.disconnect(client);
            self.settle();
        }
    }

    #[inline]
    pub(super) fn execute(&mut self, client: ClientId, command: &[&[u8]]) -> Option<Answer> {
        self.mark(client, || Doing::Command(commands::lookup(command).ok().map(|(place, _)| place as u16)));
        let reply = commands::execute(&mut self.server, client, command);
        self.account();
        match reply {
            Some(reply) => Some(self.answer(client, reply)),
            None => {
                self.note_blocked(client);
                None
            }
        }
    }

    /// Hands out the server's notices. Only when all are out do the commands run that were held behind them.
    #[inline]
    pub(super) fn settle(&mut self) {
        self.account();
        if !self.server.notices.is_empty() {
            self.deliver_notices();
        }
    }

    fn deliver_notices(&mut self) {
        let mut freed = VecDeque::new();
        loop {
            match self.server.notices.pop_front() {
                Some(Notice::Unblocked(client, reply)) => {
                    let connection = self.connection(client);
                    connection.is_blocked = false;
                    if !connection.held.is_empty() {
                        freed.push_back(client);
                    }
                    self.mark(client, || Doing::Nothing);
                    self.deliver(client, self.answer(client, reply), true);
                }
                Some(Notice::Dropped(client)) => self.forget(client),
                None => match freed.front() {
                    Some(&client) if self.run_held(client) => {}
                    Some(_) => drop(freed.pop_front()),
                    None => return,
                },
            }
        }
    }

    /// Runs a client's next held command, and tells whether it could.
    fn run_held(&mut self, client: ClientId) -> bool {
        let free = self.connections.get_mut(&client).filter(|connection| !connection.is_blocked);
        let Some(command) = free.and_then(|connection| connection.held.pop_front()) else { return false };
        self.connection(client).held_bytes -= kept_size(&command);
        if let Some(answer) = self.execute(client, &borrow(&command)) {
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
    fn answer(&self, client: ClientId, reply: Reply) -> Answer {
        Answer { reply, protocol: self.server.clients.get(client).map(|client| client.protocol).unwrap_or_default() }
    }

    fn connection(&mut self, client: ClientId) -> &mut Connection {
        self.connections.get_mut(&client).expect("the client is connected")
    }
}
