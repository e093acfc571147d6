//! A session as commands for a real redis-cli, which has one connection, its own clock and no simulated clients.
//!
//! Commands are written in the order in which they took effect, so a blocking pop stands where it was served. A script
//! gives way to the commands that it called. Lifetimes are set last, so that the speed of the import does not matter.

mod portable;

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::player::Playback;
use super::{Engine, News, World};
use crate::commands::name_of;
use crate::protocol::quoting::join_arguments;
use crate::protocol::{OwnedCommand, Reply, borrow, own};
use crate::server::{Ran, Server, Time};
use crate::store::Settings;
use crate::transcript::DEFAULT_CLIENT;

#[derive(Default)]
pub(super) struct Exporter {
    text: String,
    clients: FxHashMap<Rc<str>, Client>,
    /// What the step under way has done. It is written once that step has not been refused, and its time is known.
    events: Vec<Event>,
}

enum Event {
    News(Rc<str>, News),
    Command(OwnedCommand),
}

#[derive(Default)]
struct Client {
    unanswered: VecDeque<OwnedCommand>,
    is_blocked: bool,
}

impl Engine {
    const MAX_EXPORT_BYTES: usize = 64 << 20;

    /// Plays a transcript on a server of its own. `None` if the commands would take more than the limit.
    pub fn export_commands(transcript: &str) -> Option<String> {
        let mut engine = Self { exporter: Some(Exporter::default()), ..Self::default() };
        engine.show_simulated(true);
        let mut playback = Playback::new(transcript, DEFAULT_CLIENT);
        while !playback.is_over() {
            engine.world.server.nested.ran.get_or_insert_default();
            let has_run = engine.play_on(&mut playback, &mut || true).is_ok();
            let exporter = engine.exporter.as_mut()?;
            let events = mem::take(&mut exporter.events);
            events.into_iter().filter(|_| has_run).for_each(|event| exporter.take_in(event, &engine.world));
            if exporter.text.len() > Self::MAX_EXPORT_BYTES {
                return None;
            }
        }
        let mut exporter = engine.exporter?;
        exporter.add_lifetimes(&engine.world.server);
        Some(exporter.text)
    }
}

impl Exporter {
    /// What came before a reset left no data.
    pub fn start_afresh(&mut self, lists: Settings) {
        *self = Self::default();
        if lists != Settings::default() {
            self.text =
                format!("CONFIG SET list-max-listpack-size {} list-compress-depth {}\n", lists.fill, lists.depth);
        }
    }

    pub fn hear(&mut self, name: &Rc<str>, news: &News) {
        self.events.push(Event::News(name.clone(), news.clone()));
    }

    pub fn write(&mut self, command: &[&[u8]]) {
        self.events.push(Event::Command(own(command)));
    }

    fn take_in(&mut self, event: Event, world: &World) {
        let (name, news) = match event {
            Event::Command(command) => return self.add_line(&borrow(&command)),
            Event::News(name, news) => (name, news),
        };
        let is_simulated = world.console(&name).is_none();
        let client = self.clients.entry(name).or_default();
        match news {
            // Nobody is told when a simulated client crashes, but it sends nothing while it waits.
            News::Sent(command) if is_simulated => *client = Client { unanswered: [command].into(), is_blocked: false },
            News::Sent(command) => client.unanswered.push_back(command),
            News::Blocked { .. } => {
                client.is_blocked = true;
                // XREADGROUP has made its consumer by now, whatever comes of the wait.
                if let Some(command) = client.unanswered.front().cloned() {
                    self.add(Ran { command, reply: Reply::NilArray, inner: Vec::new() }, world.now());
                }
            }
            News::Answered { answer, .. } => {
                let waited_in_vain = mem::take(&mut client.is_blocked) && answer.reply == Reply::NilArray;
                if let Some(command) = client.unanswered.pop_front().filter(|_| !waited_in_vain) {
                    self.add(Ran { command, reply: answer.reply, inner: answer.ran }, world.now());
                }
            }
            News::Expired(key) => self.add_line(&[b"DEL", &key]),
            News::Closed { .. } => *client = Client::default(),
            News::Stopped(_) => {}
        }
    }

    fn add(&mut self, Ran { command, reply, inner }: Ran, now: Time) {
        match name_of(&command) {
            "EXEC" if !inner.is_empty() => {
                self.add_line(&[b"MULTI"]);
                inner.into_iter().for_each(|ran| self.add(ran, now));
                self.add_line(&[b"EXEC"]);
            }
            name if name.starts_with("EVAL") => {
                let is_undone =
                    matches!(&reply, Reply::Error(error) if error.bytes().ends_with(b"; nothing was changed"));
                inner.into_iter().filter(|_| !is_undone).for_each(|ran| self.add(ran, now));
            }
            _ if reply.is_error() || reply == Reply::status("QUEUED") => {}
            _ => portable::commands(command, &reply, now).iter().for_each(|command| self.add_line(&borrow(command))),
        }
    }

    fn add_lifetimes(&mut self, server: &Server) {
        for (key, record) in server.keyspace.iter() {
            if let Some(left) = record.expires_at().map(|at| at - server.clock.now().millis()) {
                self.add_line(&[b"PEXPIRE", key, left.min(portable::LONGEST_LIFETIME).to_string().as_bytes()]);
            }
        }
    }

    fn add_line(&mut self, command: &[&[u8]]) {
        self.text += &join_arguments(command);
        self.text.push('\n');
    }
}
