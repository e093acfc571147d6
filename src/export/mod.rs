//! A session as commands for a real redis-cli, which has one connection, its own clock and no simulated clients.
//!
//! Commands are written in the order in which they took effect, so a blocking pop stands where it was served. A script
//! gives way to the commands that it called. Lifetimes are set last, so that the speed of the import does not matter.

mod portable;

use crate::commands::{Flag, generate_value, is_flagged, name_of};
use crate::engine::{Delay, Engine, Exchange, Output, Playback, Verbosity};
use crate::protocol::quoting::join_arguments;
use crate::protocol::{Reply, borrow};
use crate::server::{DatabaseId, Ran, Server, Time};
use crate::store::Settings;
use crate::transcript::{DEFAULT_CLIENT, StepKind};

const MAX_BYTES: usize = 64 << 20;

/// Plays a transcript on a server of its own. `None` if the commands would take more than the limit.
pub fn commands_for(transcript: &str) -> Option<String> {
    let (mut engine, mut exporter) = (Engine::default(), Exporter::default());
    engine.listen(Verbosity::Effects);
    let mut playback = Playback::new(transcript, DEFAULT_CLIENT);
    while !playback.is_over() {
        let resets =
            playback.next_step().is_some_and(|step| matches!(step.kind, StepKind::Title(_) | StepKind::Session(_)));
        // A line that is refused did nothing in the session either. One move at a time, so that the time is its own.
        _ = engine.play_on(&mut playback, &mut || true);
        if resets {
            exporter = Exporter::starting_with(engine.server().config.lists);
        }
        engine.take_outputs().into_iter().for_each(|output| exporter.hear(output, engine.now()));
        if exporter.text.len() > MAX_BYTES {
            return None;
        }
    }
    exporter.add_lifetimes(engine.server());
    Some(exporter.text)
}

#[derive(Default)]
struct Exporter {
    text: String,
    /// The one that the lines so far leave selected.
    database: DatabaseId,
}

impl Exporter {
    fn starting_with(lists: Settings) -> Self {
        let Settings { fill, depth } = lists;
        let settings = format!("CONFIG SET list-max-listpack-size {fill} list-compress-depth {depth}\n");
        Self { text: if lists == Settings::default() { String::new() } else { settings }, database: 0 }
    }

    fn hear(&mut self, output: Output, now: Time) {
        match output {
            // XREADGROUP has made its consumer by now, whatever comes of the wait.
            Output::Blocked { database, command: Some(command), .. } => {
                self.add(Ran { database, command: command.to_vec(), reply: Reply::NilArray, inner: Vec::new() }, now);
            }
            Output::Exchange(Exchange { reply: Reply::NilArray, delay: Some(Delay::Blocked), .. }) => {}
            Output::Exchange(Exchange { command: Some(command), reply, database, ran, .. }) => {
                self.add(Ran { database, command: command.to_vec(), reply, inner: ran }, now);
            }
            Output::Expired(database, key) => self.add_in(database, &[b"DEL", &key]),
            Output::Filled { database, key, numbers, length } => {
                let mut value = Vec::new();
                for number in numbers {
                    generate_value(&mut value, number, length);
                    self.add_in(database, &[b"RPUSH", &key, &value]);
                }
            }
            _ => {}
        }
    }

    fn add(&mut self, Ran { database, command, reply, inner }: Ran, now: Time) {
        match name_of(&command) {
            "EXEC" if !inner.is_empty() => {
                self.add_line(&[b"MULTI"]);
                inner.into_iter().for_each(|ran| self.add(ran, now));
                self.add_line(&[b"EXEC"]);
            }
            _ if is_flagged(&command, Flag::RunsScript) => inner.into_iter().for_each(|ran| self.add(ran, now)),
            // Lines are preceded by the SELECT that they need.
            "SELECT" => {}
            // Real subscribers would get the message.
            _ if is_flagged(&command, Flag::Publishes) => {}
            _ if reply.is_error() || reply == Reply::status("QUEUED") => {}
            _ => portable::commands(command, &reply, now)
                .iter()
                .for_each(|command| self.add_in(database, &borrow(command))),
        }
    }

    fn add_lifetimes(&mut self, server: &Server) {
        for (database, key, record) in server.all_records() {
            if let Some(left) = record.expires_at().map(|at| at - server.clock.now().millis()) {
                self.add_in(database, &[b"PEXPIRE", key, left.min(portable::LONGEST_LIFETIME).to_string().as_bytes()]);
            }
        }
    }

    fn add_in(&mut self, database: DatabaseId, command: &[&[u8]]) {
        if std::mem::replace(&mut self.database, database) != database {
            self.add_line(&[b"SELECT", database.to_string().as_bytes()]);
        }
        self.add_line(command);
    }

    fn add_line(&mut self, command: &[&[u8]]) {
        self.text += &join_arguments(command);
        self.text.push('\n');
    }
}
