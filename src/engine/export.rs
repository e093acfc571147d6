//! A session as commands for a real redis-cli, which has one connection and no simulated clients.
//!
//! Commands are written in the order in which they took effect, so a blocking pop stands where it was served.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::player::Playback;
use super::{Engine, News};
use crate::commands::lookup;
use crate::protocol::quoting::join_arguments;
use crate::protocol::{OwnedCommand, Reply, borrow};
use crate::transcript::DEFAULT_CLIENT;

#[derive(Default)]
pub(super) struct Exporter {
    text: String,
    clients: FxHashMap<Rc<str>, Client>,
}

#[derive(Default)]
struct Client {
    unanswered: VecDeque<OwnedCommand>,
    queued: Vec<OwnedCommand>,
}

impl Engine {
    pub const MAX_EXPORT_BYTES: usize = 64 << 20;

    /// Plays a transcript on a server of its own. `None` if the commands would take more than the limit.
    pub fn export_commands(transcript: &str) -> Option<String> {
        let mut engine = Self { exporter: Some(Exporter::default()), ..Self::default() };
        engine.show_simulated(true);
        let mut playback = Playback::new(transcript, DEFAULT_CLIENT);
        while !playback.is_over() {
            // A line that is refused did nothing in the session either.
            _ = engine.play_on(&mut playback, &mut || true);
            engine.exporter.as_ref().filter(|exporter| exporter.text.len() <= Self::MAX_EXPORT_BYTES)?;
        }
        engine.exporter.map(|exporter| exporter.text)
    }
}

impl Exporter {
    pub fn hear(&mut self, name: &Rc<str>, news: &News) {
        let client = self.clients.entry(name.clone()).or_default();
        match news {
            News::Sent(command) => client.unanswered.push_back(command.clone()),
            News::Answered { answer, .. } => {
                let Some(command) = client.unanswered.pop_front() else { return };
                if answer.reply == Reply::status("QUEUED") {
                    return client.queued.push(command);
                }
                let ends_transaction = matches!(name_of(&command), "EXEC" | "DISCARD" | "RESET");
                let queued = if ends_transaction { std::mem::take(&mut client.queued) } else { Vec::new() };
                match &answer.reply {
                    Reply::Array(replies) if ends_transaction => {
                        self.write(&[b"MULTI"]);
                        queued.into_iter().zip(replies).for_each(|(command, reply)| self.add(command, reply));
                        self.write(&[b"EXEC"]);
                    }
                    reply => self.add(command, reply),
                }
            }
            News::Expired(key) => self.write(&[b"DEL", key]),
            News::Closed { .. } => *client = Client::default(),
            News::Blocked { .. } | News::Stopped(_) => {}
        }
    }

    pub fn write(&mut self, command: &[&[u8]]) {
        self.text += &join_arguments(command);
        self.text.push('\n');
    }

    fn add(&mut self, mut command: OwnedCommand, reply: &Reply) {
        const OF_CONNECTIONS: [&str; 9] =
            ["MULTI", "EXEC", "DISCARD", "WATCH", "UNWATCH", "RESET", "QUIT", "HELLO", "CLIENT"];
        let Ok((_, known)) = lookup(&borrow(&command)) else { return };
        let waited_in_vain = known.can_block() && (matches!(reply, Reply::NilArray) || reply.is_error());
        if waited_in_vain || OF_CONNECTIONS.contains(&known.words().0) {
            return;
        }
        // Later commands name the ID that the entry got here.
        if let ("XADD", Reply::Bulk(id)) = (known.name, reply) {
            let is_id = |word: &&mut Vec<u8>| *word == id || word.ends_with(b"*");
            command.iter_mut().skip(2).find(is_id).into_iter().for_each(|word| word.clone_from(id));
        }
        self.write(&borrow(&command));
    }
}

fn name_of(command: &OwnedCommand) -> &'static str {
    lookup(&borrow(command)).map_or("", |(_, known)| known.name)
}
