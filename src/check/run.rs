//! Plays steps on one server, and pairs each printed reply with the one that came.

use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::block::{obstacle, words_of};
use super::compare::{self, Comparison, Leniency, Outcome};
use super::connections::Connections;
use super::ids::Ids;
use super::keys::keys;
use super::staging::Script;
use crate::commands::{Flag, is_flagged};
use crate::engine::{Engine, Exchange, Output, Peer, Playback, Refused, Ticket, Verbosity};
use crate::message::{self, Message};
use crate::protocol::{Error, OwnedCommand, Protocol, Reply};
use crate::server::{Client, DatabaseId};
use crate::transcript::{CommandLine, DEFAULT_CLIENT, Directive, Order, Printed, Step, StepKind};

/// The most work that one block may take. A unit is a command, an event, or a few elements filled in or read.
const MAX_WORK: u64 = 1_000_000;
const ELEMENTS_PER_UNIT: u64 = 8;

/// What became of some steps.
#[derive(Default)]
pub struct Played {
    pub entries: Vec<Entry>,
    /// Where playing stopped. A page's blocks go on past such a line.
    pub refused: Option<Refused>,
    /// The commands of earlier blocks that were waiting, and got the reply printed under them or had none printed.
    pub woken: Vec<Answer>,
    pub work: u64,
}

pub enum Entry {
    Title,
    Answer(Answer),
    /// A step that was not played.
    LeftOut {
        words: OwnedCommand,
        reason: Message,
    },
    Filled(Vec<u8>),
}

/// A command, with its printed reply and ours.
pub struct Answer {
    /// Its block, and its place among the commands that this sends.
    pub block: usize,
    pub place: usize,
    pub line: usize,
    pub command: Rc<OwnedCommand>,
    pub has_hints: bool,
    pub printed: Option<Printed>,
    /// None if it is still waiting.
    pub reply: Option<Reply>,
    pub outcome: Outcome,
    pub database: DatabaseId,
    pub has_waited: bool,
    /// Whether one of its keys has a lifetime afterwards.
    pub expires: bool,
}

/// A reply that came late, with its command, or a subscriber's message, which has none.
type Late = (Rc<OwnedCommand>, Reply, Protocol);

pub struct Run {
    engine: Engine,
    leniency: Leniency,
    pub block: usize,
    pub connections: Connections,
    /// What was played, if somebody wants to play it again.
    pub script: Option<Script>,
    /// The connections that have sent or got something.
    pub active: FxHashSet<Rc<str>>,
    ids: Ids,
    played: Played,
    sent: usize,
    /// The command that is about to be sent.
    next: Option<Answer>,
    /// The commands that have yet to be answered, with their connections.
    awaited: BTreeMap<Ticket, (Rc<str>, Answer)>,
    /// By prompt, what no `name<` has claimed yet.
    unclaimed: FxHashMap<String, VecDeque<Late>>,
}

impl Run {
    pub fn on(mut engine: Engine, leniency: Leniency) -> Self {
        engine.listen(Verbosity::Commands);
        let (connections, active, ids, played, awaited, unclaimed) = Default::default();
        let (block, script, sent, next) = (0, None, 0, None);
        Self { engine, leniency, block, connections, script, active, ids, played, sent, next, awaited, unclaimed }
    }

    pub fn into_engine(mut self) -> Engine {
        self.engine.stop_listening();
        self.engine
    }

    pub fn play(&mut self, steps: Vec<Step>) -> Played {
        // Who writes `name<` or a directive knows this format, and means a command to wait behind a blocked one.
        let is_ours = |step: &Step| matches!(step.kind, StepKind::LateReply { .. } | StepKind::Directive { .. });
        let is_literal = self.leniency == Leniency::Exact || steps.iter().any(is_ours);
        let max_work = if self.leniency == Leniency::Exact { u64::MAX } else { MAX_WORK };
        let mut playback = Playback::of(steps, DEFAULT_CLIENT);
        self.sent = 0;
        while !playback.is_over() && self.played.work <= max_work && self.played.refused.is_none() {
            if let Some(step) = playback.next_step() {
                self.prepare(step, is_literal);
            }
            let work = &mut self.played.work;
            let mut must_yield = || {
                *work += 1;
                *work > max_work
            };
            let result = if must_yield() { Ok(()) } else { self.engine.play_on(&mut playback, &mut must_yield) };
            match result {
                Err(refused) if self.leniency == Leniency::Exact => self.played.refused = Some(refused),
                Err(refused) => self.leave_out(Vec::new(), refused.refusal.message),
                Ok(()) => self.listen(),
            }
        }
        if self.played.work > max_work {
            self.leave_out(Vec::new(), message::too_much_work());
        } else {
            self.conclude(is_literal);
        }
        mem::take(&mut self.played)
    }

    /// Whatever is played next finds the default prompt free.
    pub fn free_prompt(&mut self) {
        let client = self.connections.client(DEFAULT_CLIENT, self.engine.server());
        if client.is_some_and(Client::is_waiting) {
            self.connections.open_another(DEFAULT_CLIENT);
        }
    }

    /// The connections that listen, or that wait for none of these keys.
    pub fn waiting_apart_from(&self, keys: &FxHashSet<Vec<u8>>) -> Vec<Rc<str>> {
        let is_apart = |client: &&Client| match &client.blocked {
            Some(blocked) => !blocked.keys.iter().any(|key| keys.contains(&key[..])),
            None => client.is_listening(),
        };
        self.engine.server().clients.iter().filter(is_apart).map(|client| client.label.clone()).collect()
    }

    fn leave_out(&mut self, words: OwnedCommand, reason: Message) {
        self.played.entries.push(Entry::LeftOut { words, reason });
    }

    fn prepare(&mut self, step: &mut Step, is_literal: bool) {
        self.next = None;
        if let Some(reason) = (self.leniency != Leniency::Exact).then(|| obstacle(step)).flatten() {
            self.leave_out(words_of(step), reason);
            step.kind = StepKind::Comment(String::new());
            return;
        }
        match &mut step.kind {
            StepKind::Title(_) => {
                self.conclude(true);
                (self.awaited, self.unclaimed, self.ids, self.connections) = Default::default();
                self.played.entries.push(Entry::Title);
            }
            StepKind::LateReply { client, printed } => self.claim(client, printed),
            StepKind::Directive { directive: Directive::Fill { key, numbers, bytes }, .. } => {
                let weight = 1 + bytes.unwrap_or(0) as u64 / 64;
                self.played.work += (numbers.end - numbers.start).saturating_mul(weight) / ELEMENTS_PER_UNIT;
                self.played.entries.push(Entry::Filled(key.clone()));
            }
            StepKind::Command(line) => return self.prepare_command(line, step.line, is_literal),
            _ => {}
        }
        self.script.iter_mut().for_each(|script| script.add_step(&step.kind));
    }

    fn prepare_command(&mut self, line: &mut CommandLine, number: usize, is_literal: bool) {
        let prompt = line.client.take().unwrap_or_else(|| DEFAULT_CLIENT.into());
        if !is_literal {
            self.time_out(false);
            let subscribes = is_flagged(&line.arguments, Flag::Listens);
            let client = self.connections.client(&prompt, self.engine.server());
            if client.is_some_and(|client| client.blocked.is_some() || client.is_listening() && !subscribes) {
                self.connections.open_another(&prompt);
            }
        }
        line.client = Some(self.connections.of(&prompt).into());
        // The author's session had its own stream IDs, and time between its commands.
        let is_aligned = self.ids.align(line, self.engine.server());
        compare::time_that_passed(line).into_iter().for_each(|idle| self.wait(idle));
        if let Some(script) = &mut self.script {
            script.add_prompt_state(line, self.connections.client(&prompt, self.engine.server()));
            script.add_command(line, is_aligned);
        }

        let is_on_line = line.printed.as_ref().is_some_and(|printed| printed.line == number && !printed.is_comment());
        // What a repeated command prints is all its replies run together.
        let printed = line.printed.take().filter(|printed| line.repeat == 1 && !compare::says_nothing(printed));
        let has_hints = line.hints.len() > usize::from(is_on_line);
        self.next = Some(Answer { has_hints, ..self.answer(number, Rc::new(line.arguments.clone()), printed) });
        self.sent += 1;
    }

    fn answer(&self, line: usize, command: Rc<OwnedCommand>, printed: Option<Printed>) -> Answer {
        let outcome = if printed.is_some() { Outcome::Differs(None) } else { Outcome::Unprinted };
        let (block, place) = (self.block, self.sent);
        let (has_hints, reply, database, has_waited, expires) = Default::default();
        Answer { block, place, line, command, has_hints, printed, reply, outcome, database, has_waited, expires }
    }

    fn wait(&mut self, duration: std::time::Duration) {
        self.script.iter_mut().for_each(|script| script.add_wait(duration));
        let wait = StepKind::Directive { text: String::new(), directive: Directive::Wait(duration) };
        let mut playback = Playback::of(vec![Step { line: 0, kind: wait }], DEFAULT_CLIENT);
        let mut events = 0..MAX_WORK;
        while !playback.is_over() && !events.is_empty() {
            _ = self.engine.play_on(&mut playback, &mut || events.next().is_none());
        }
        self.played.work += events.start;
        self.listen();
    }

    fn listen(&mut self) {
        for output in self.engine.take_outputs() {
            if let Output::Sent { sender, .. }
            | Output::Pushed { sender, .. }
            | Output::Exchange(Exchange { sender, .. }) = &output
            {
                self.active.insert(sender.name.clone());
            }
            match output {
                Output::Sent { sender, ticket: Some(ticket), .. } => {
                    self.awaited.extend(self.next.take().map(|answer| (ticket, (sender.name, answer))));
                }
                Output::Pushed { sender, push, protocol } if sender.peer == Peer::Console => {
                    self.keep_for_claim(&sender.name, (Rc::default(), push.reply(), protocol));
                }
                Output::Closed { sender, .. } => {
                    let unclaimed = self.unclaimed.get_mut(self.connections.prompt_of(&sender.name));
                    unclaimed.into_iter().for_each(|late| late.retain(|(command, ..)| !command.is_empty()));
                }
                Output::Exchange(exchange) if exchange.sender.peer == Peer::Console => self.hear(exchange),
                _ => {}
            }
        }
    }

    fn keep_for_claim(&mut self, connection: &str, late: Late) {
        self.unclaimed.entry(self.connections.prompt_of(connection).into()).or_default().push_back(late);
    }

    fn hear(&mut self, Exchange { sender, ticket, command, reply, protocol, database, delay, is_muted, .. }: Exchange) {
        if let Reply::Elements(elements) = &reply {
            self.played.work += elements.count() as u64 / ELEMENTS_PER_UNIT;
        }
        let own = ticket.filter(|ticket| self.awaited.get(ticket).is_some_and(|(name, _)| *name == sender.name));
        let Some((_, mut answer)) = own.and_then(|ticket| self.awaited.remove(&ticket)) else {
            // It was already waiting when this run began.
            if let Some(command) = command.filter(|_| delay.is_some()) {
                self.keep_for_claim(&sender.name, (command, reply, protocol));
            }
            return;
        };
        let lifetime = |key| self.engine.server().record_in(database, key)?.expires_at();
        answer.expires = keys(&answer.command).into_iter().any(|key| lifetime(key).is_some());
        (answer.database, answer.has_waited) = (database, delay.is_some());
        if answer.printed.is_none() && answer.has_waited {
            self.keep_for_claim(&sender.name, (answer.command.clone(), reply.clone(), protocol));
        }
        if !is_muted {
            self.compare(&mut answer, reply, protocol);
        }
        if answer.block == self.block {
            self.played.entries.push(Entry::Answer(answer));
        } else if !matches!(answer.outcome, Outcome::Differs(_)) {
            self.played.woken.push(answer);
        }
    }

    fn compare(&mut self, answer: &mut Answer, reply: Reply, protocol: Protocol) {
        if let Some(printed) = &answer.printed {
            let comparison =
                Comparison { command: &answer.command, printed: &printed.without_prose(), reply: &reply, protocol };
            answer.outcome = comparison.outcome(self.leniency, &mut self.ids);
        }
        answer.reply = Some(reply);
    }

    fn claim(&mut self, prompt: &str, printed: &Printed) {
        let mut answer = Answer { has_waited: true, ..self.answer(printed.line, Rc::default(), Some(printed.clone())) };
        answer.place = answer.place.saturating_sub(1);
        if let Some((command, reply, protocol)) = self.unclaimed.get_mut(prompt).and_then(VecDeque::pop_front) {
            // What a monitor is told has a time and an address in it.
            let is_monitored = command.is_empty() && matches!(reply, Reply::Status(_));
            answer.command = command;
            self.compare(&mut answer, reply, protocol);
            if let (true, Outcome::Differs(Some(ours))) = (is_monitored, &mut answer.outcome) {
                answer.outcome = Outcome::Varies(mem::take(ours));
            }
        }
        self.played.entries.push(Entry::Answer(answer));
    }

    /// A blocking command may have its timeout's `(nil)` under it. That time has yet to pass.
    fn time_out(&mut self, for_any_reply: bool) {
        while self.played.work <= MAX_WORK || self.leniency == Leniency::Exact {
            let expects = |printed: &Printed| for_any_reply || printed.resembles("(nil)", Order::Fixed);
            let own = self.awaited.values().rev().take_while(|(_, answer)| answer.block == self.block);
            let expectant = own.filter(|(_, answer)| answer.printed.as_ref().is_some_and(expects));
            let deadlines = expectant.filter_map(|(connection, _)| {
                let mut clients = self.engine.server().clients.iter();
                clients.find(|client| client.label == *connection)?.blocked.as_ref()?.deadline
            });
            let Some(deadline) = deadlines.min() else { break };
            self.wait(deadline - self.engine.now());
        }
    }

    /// Enters the commands that are still waiting. A later block may yet wake them.
    fn conclude(&mut self, is_literal: bool) {
        self.time_out(is_literal);
        let own = self.awaited.values().rev().take_while(|(_, answer)| answer.block == self.block);
        let waiting = own.map(|(_, Answer { line, command, printed, place, .. })| {
            Entry::Answer(Answer {
                place: *place,
                has_waited: true,
                ..self.answer(*line, command.clone(), printed.clone())
            })
        });
        let waiting: Vec<_> = waiting.collect();
        self.played.entries.extend(waiting.into_iter().rev());
    }
}

impl Played {
    pub fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.entries.iter().filter_map(|entry| if let Entry::Answer(answer) = entry { Some(answer) } else { None })
    }

    pub fn differing(&self) -> impl Iterator<Item = &Answer> {
        self.answers().filter(|answer| matches!(answer.outcome, Outcome::Differs(_)))
    }

    /// What speaks against its start: replies that differ, and a clash of types that the author does not show.
    pub fn misfits(&self) -> usize {
        let clash = Some(Reply::Error(Error::WRONG_TYPE));
        self.differing().count()
            + self.answers().filter(|answer| answer.printed.is_none() && answer.reply == clash).count()
    }

    /// It was given up part of the way, which leaves its server unfit for more.
    pub fn ran_away(&self) -> bool {
        self.work > MAX_WORK
    }
}

impl Answer {
    /// An error that Redis would not have given.
    pub fn own_error(&self) -> Option<&Error> {
        fn find(reply: &Reply) -> Option<&Error> {
            match reply {
                Reply::Error(error) => error.is_our_own().then_some(error),
                Reply::Array(replies) => replies.iter().find_map(find),
                _ => None,
            }
        }
        find(self.reply.as_ref()?)
    }
}
