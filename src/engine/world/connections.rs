//! Connections. Each gets its replies in order, so what it sends while blocked is held back.
//!
//! This is the one place where a reply is paired with its command.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Delay, Doing, Exchange, Mark, Output, Peer, Sender, State, Ticket, Verbosity, World};
use crate::commands;
use crate::protocol::{Error, MAX_REPLY_BYTES, OwnedCommand, Protocol, Reply, Result, borrow, kept_size, own};
use crate::server::{Client, ClientId, DatabaseId, Notice, Push};
use crate::transcript::DEFAULT_CLIENT;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Connection {
    pub sender: Sender,
    /// The command that is blocked, or the EXEC that is running.
    unanswered: Option<Request>,
    held: VecDeque<Held>,
    held_bytes: usize,
}

/// What an exchange says of its command.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Request {
    ticket: Option<Ticket>,
    #[serde(skip)]
    command: Option<Rc<OwnedCommand>>,
    delay: Option<Delay>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Held {
    Command { ticket: Option<Ticket>, command: Rc<OwnedCommand> },
    Refusal { ticket: Option<Ticket>, error: Error, is_fatal: bool },
}

impl World {
    pub(super) fn open(&mut self, name: Rc<str>, peer: Peer) -> Result<ClientId> {
        let client = self.server.connect(name.clone())?;
        if peer == Peer::Console {
            self.consoles.insert(name.clone(), client);
        }
        let sender = Sender { name, peer };
        self.connections.insert(client, Connection { sender, unanswered: None, held: VecDeque::new(), held_bytes: 0 });
        self.name_program(client);
        Ok(client)
    }

    /// The console client of this name, while it is connected.
    pub fn console(&self, name: &str) -> Option<ClientId> {
        self.consoles.get(name).copied().filter(|client| self.connections.contains_key(client))
    }

    pub fn peer(&self, client: ClientId) -> Peer {
        // A look inside a beat can show a client that the rest of that beat dropped.
        self.connections.get(&client).map_or(Peer::Console, |connection| connection.sender.peer)
    }

    /// The command with this ticket, while it is held back.
    pub fn held(&self, client: ClientId, wanted: Ticket) -> Option<&OwnedCommand> {
        let held = &self.connections.get(&client)?.held;
        match &held[held.binary_search_by_key(&Some(wanted), Held::ticket).ok()?] {
            Held::Command { command, .. } => Some(command),
            Held::Refusal { .. } => None,
        }
    }

    /// The commands that a client has sent behind the one that is blocked.
    pub fn all_held(&self, client: ClientId) -> impl Iterator<Item = &OwnedCommand> {
        self.connections[&client].held.iter().filter_map(|held| match held {
            Held::Command { command, .. } => Some(&**command),
            Held::Refusal { .. } => None,
        })
    }

    /// For a page that begins to watch while clients are waiting: it gives them their lanes, and the log their commands.
    pub fn introduce_waiters(&mut self) {
        let waiters = self.server.clients.iter().filter_map(|client| Some((client.id, client.blocked.clone()?)));
        for (client, blocked) in waiters.collect::<Vec<_>>() {
            self.mark(client, || Doing::Spending(State::Waiting));
            if let Some(request) = &mut self.connection(client).unanswered {
                request.command = Some(blocked.command.into());
            }
        }
    }

    /// Whether the latest beat has commands left: the rest of an EXEC, waiters to serve, or what they held back.
    /// They come before any other input or timer.
    #[inline(always)]
    pub fn is_busy(&self) -> bool {
        self.server.nested.exec.is_some() || self.server.waiters.has_ready() || !self.freed.is_empty()
    }

    pub(super) fn send(&mut self, client: ClientId, ticket: Option<Ticket>, words: &[&[u8]]) -> Result<()> {
        if self.server.is_from_log {
            self.end_logged_wait(client);
        }
        // Under revised settings, a replay can take another course.
        let Connection { sender, unanswered, .. } = self.connections.get(&client).ok_or(Error::CLOSED)?;
        let least = if sender.is_simulated() { Verbosity::Simulated } else { Verbosity::Commands };
        let command = (self.verbosity >= least).then(|| Rc::new(own(words)));
        if let Some(command) = command.clone() {
            let database = self.server.clients[client].database;
            self.outputs.push(Output::Sent { sender: sender.clone(), database, ticket, command });
        }
        match unanswered {
            Some(_) => {
                self.hold(client, Held::Command { ticket, command: command.unwrap_or_else(|| own(words).into()) })
            }
            None => self.execute(client, Request { ticket, command, delay: None }, words),
        }
        Ok(())
    }

    /// The same as applying a [`super::Input::Send`] of a program that waits for no reply, but a reply that comes at once is
    /// handed back, with its protocol, and makes no [`Exchange`]. That saves a third of a short command's time.
    #[inline(always)]
    pub fn call(&mut self, client: ClientId, ticket: Option<Ticket>, words: &[&[u8]]) -> Option<(Reply, Protocol)> {
        self.count_input(false);
        self.begin_beat();
        let Some(reply) = commands::execute(&mut self.server, client, words) else {
            self.leave_unanswered(client, Request { ticket, command: None, delay: None });
            self.settle();
            return None;
        };
        let (protocol, _, is_muted) = self.end_command(client);
        self.settle();
        Some((if is_muted { reply.muted() } else { reply }, protocol))
    }

    /// A logged client that sends its next command has stopped waiting, whether or not the log shows why.
    #[cold]
    fn end_logged_wait(&mut self, client: ClientId) {
        let is_logged = |state: &Client| *state.label != *DEFAULT_CLIENT && self.peer(client) == Peer::Console;
        if self.server.clients.get(client).is_some_and(is_logged) {
            commands::time_out(&mut self.server, client);
            self.settle();
        }
    }

    pub(super) fn refuse(&mut self, client: ClientId, ticket: Option<Ticket>, error: Error, is_fatal: bool) {
        let refusal = Held::Refusal { ticket, error, is_fatal };
        match self.connections.get(&client).map(|connection| connection.unanswered.is_some()) {
            Some(true) => self.hold(client, refusal),
            Some(false) => self.run(client, refusal, None),
            None => {}
        }
    }

    pub(super) fn withdraw(&mut self, client: ClientId, ticket: Ticket) {
        if let Some(size) = self.held(client, ticket).map(|command| kept_size(command)) {
            let connection = self.connection(client);
            connection.held.retain(|held| held.ticket() != Some(ticket));
            connection.held_bytes -= size;
        }
    }

    /// Runs one of the commands that it is busy with.
    pub(super) fn work(&mut self) {
        if let Some(client) = self.server.nested.exec.as_ref().map(|exec| exec.client) {
            if let Some(reply) = commands::continue_exec(&mut self.server) {
                let request = self.connection(client).unanswered.take().expect("its EXEC was running");
                self.answer(client, request, reply);
            }
        } else if self.server.waiters.has_ready() {
            commands::serve_waiters(&mut self.server);
        } else if let Some(&client) = self.freed.front() {
            let free = self.connections.get_mut(&client).filter(|connection| connection.unanswered.is_none());
            match free.and_then(|connection| connection.held.pop_front()) {
                Some(held) => {
                    self.connection(client).held_bytes -= held.size();
                    self.run(client, held, Some(Delay::Held));
                }
                None => _ = self.freed.pop_front(),
            }
        }
    }

    /// Hands out the server's notices. Only when all are out do the commands run that were held behind them.
    #[inline(always)]
    pub(super) fn settle(&mut self) {
        if self.server.nested.exec.is_none() {
            self.account();
            if !self.server.notices.is_empty() {
                self.hand_out_notices();
            }
        }
    }

    fn hand_out_notices(&mut self) {
        if self.server.has_flooded_monitors() {
            self.server.drop_monitors();
        }
        while let Some(notice) = self.server.notices.pop_front() {
            match notice {
                Notice::Unblocked(client, reply) => self.unblock(client, reply),
                Notice::Pushed(client, push) => self.push(client, push),
                Notice::Named(client) => self.name_program(client),
                Notice::Dropped(client) => self.forget(client),
            }
        }
    }

    /// As Redis does when a client's input buffer overflows, it drops one that holds back too much.
    fn hold(&mut self, client: ClientId, held: Held) {
        let connection = self.connections.get_mut(&client).expect("the client is connected");
        if let Held::Command { ticket, command } = held.clone() {
            self.outputs.push(Output::Held { sender: connection.sender.clone(), ticket, command });
        }
        connection.held_bytes += held.size();
        connection.held.push_back(held);
        if connection.held_bytes > MAX_REPLY_BYTES {
            self.server.disconnect(client);
        }
    }

    fn run(&mut self, client: ClientId, held: Held, delay: Option<Delay>) {
        match held {
            Held::Command { ticket, command } => {
                self.execute(client, Request { ticket, command: Some(command.clone()), delay }, &borrow(&command));
            }
            Held::Refusal { ticket, error, is_fatal } => {
                self.answer(client, Request { ticket, command: None, delay }, Reply::Error(error));
                if is_fatal {
                    self.server.disconnect(client);
                }
            }
        }
    }

    #[inline(always)]
    fn execute(&mut self, client: ClientId, request: Request, words: &[&[u8]]) {
        self.mark(client, || Doing::Command(commands::lookup(words).ok().map(|(place, _)| place as u16)));
        match commands::execute(&mut self.server, client, words) {
            Some(reply) => self.answer(client, request, reply),
            None => self.leave_unanswered(client, request),
        }
    }

    fn leave_unanswered(&mut self, client: ClientId, request: Request) {
        match self.server.nested.exec {
            Some(_) => self.connection(client).unanswered = Some(request),
            None => self.block(client, request),
        }
    }

    /// Comes before a reply. Tells the client's protocol and database, and whether it is muted.
    #[inline(always)]
    fn end_command(&mut self, client: ClientId) -> (Protocol, DatabaseId, bool) {
        self.account();
        // An EXEC can unblock a client and then kill it.
        let Some(state) = self.server.clients.get_mut(client) else { return Default::default() };
        let told = (state.protocol, state.database, state.mutes_reply());
        if state.leaving {
            self.server.disconnect(client);
        }
        told
    }

    fn answer(&mut self, client: ClientId, Request { ticket, command, delay }: Request, reply: Reply) {
        let (protocol, database, is_muted) = self.end_command(client);
        let sender = &self.connections[&client].sender;
        let ran = self.server.nested.ran.as_mut().map(mem::take).unwrap_or_default();
        let exchange = |reply| {
            let sender = sender.clone();
            Output::Exchange(Exchange { sender, ticket, command, reply, is_muted, protocol, database, delay, ran })
        };
        let Peer::Simulated(sim) = sender.peer else { return self.outputs.push(exchange(reply)) };
        if self.verbosity >= Verbosity::Simulated {
            self.outputs.push(exchange(reply.clone()));
        }
        self.answer_sim(sim, reply);
    }

    fn push(&mut self, client: ClientId, push: Push) {
        let sender = &self.connections[&client].sender;
        // The command that sent it may have killed the client too.
        if let Some(state) = self.server.clients.get(client).filter(|_| self.is_heard(sender)) {
            self.outputs.push(Output::Pushed { sender: sender.clone(), push, protocol: state.protocol });
        }
    }

    fn is_heard(&self, sender: &Sender) -> bool {
        !sender.is_simulated() || self.verbosity >= Verbosity::Simulated
    }

    fn block(&mut self, client: ClientId, request: Request) {
        self.mark(client, || Doing::Spending(State::Waiting));
        let (sender, state) = (&self.connections[&client].sender, &self.server.clients[client]);
        if let Some(blocked) = state.blocked.as_ref().filter(|_| self.is_heard(sender)) {
            self.outputs.push(Output::Blocked {
                sender: sender.clone(),
                database: state.database,
                command: request.command.clone(),
                keys: blocked.keys.clone(),
                deadline: blocked.deadline,
            });
        }
        self.connection(client).unanswered = Some(Request { delay: Some(Delay::Blocked), ..request });
    }

    fn unblock(&mut self, client: ClientId, reply: Reply) {
        let connection = self.connection(client);
        let request = connection.unanswered.take().expect("it was blocked");
        if !connection.held.is_empty() {
            self.freed.push_back(client);
        }
        self.mark(client, || Doing::Nothing);
        self.answer(client, request, reply);
    }

    fn forget(&mut self, client: ClientId) {
        let Connection { sender, unanswered, .. } = &self.connections[&client];
        if unanswered.is_some() && !sender.is_simulated() {
            self.mark(client, || Doing::Nothing);
        }
        let Connection { sender, unanswered, held, .. } =
            self.connections.swap_remove(&client).expect("it was connected");
        let name = sender.name.clone();
        match sender.peer {
            Peer::Simulated(sim) => self.sim_was_dropped(sim, client),
            _ => self.outputs.push(Output::Closed { sender, unanswered: held.len() + unanswered.iter().len() }),
        }
        self.findings.close(client, &name, &self.server, self.beat);
    }

    #[inline(always)]
    fn mark(&mut self, client: ClientId, doing: impl FnOnce() -> Doing) {
        if let Some(marks) = &mut self.marks {
            let sender = &self.connections[&client].sender;
            marks.push(Mark { name: sender.name.clone(), role: sender.peer.role(), doing: doing() });
        }
    }

    pub(super) fn connection(&mut self, client: ClientId) -> &mut Connection {
        self.connections.get_mut(&client).expect("the client is connected")
    }
}

impl Held {
    fn ticket(&self) -> Option<Ticket> {
        let (Self::Command { ticket, .. } | Self::Refusal { ticket, .. }) = self;
        *ticket
    }

    fn size(&self) -> usize {
        match self {
            Self::Command { command, .. } => kept_size(command),
            Self::Refusal { error, .. } => error.bytes().len(),
        }
    }
}
