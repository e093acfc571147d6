//! A session as commands for a real redis-cli, which has one connection and no simulated clients.
//!
//! Commands are written in the order in which they took effect, so a blocking pop stands where it was served.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::player::Playback;
use super::{Engine, News};
use crate::commands::{lookup, name_of};
use crate::protocol::quoting::join_arguments;
use crate::protocol::{OwnedCommand, Reply, borrow, own};
use crate::store::Settings;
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
    const MAX_EXPORT_BYTES: usize = 64 << 20;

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
    /// What came before a reset left no data.
    pub fn start_afresh(&mut self, lists: Settings) {
        *self = Self::default();
        if lists != Settings::default() {
            self.text =
                format!("CONFIG SET list-max-listpack-size {} list-compress-depth {}\n", lists.fill, lists.depth);
        }
    }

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
        // XREAD changes nothing, and its `$` would wait for ever.
        const LEFT_OUT: [&str; 10] =
            ["XREAD", "MULTI", "EXEC", "DISCARD", "WATCH", "UNWATCH", "RESET", "QUIT", "HELLO", "CLIENT"];
        let Ok((_, known)) = lookup(&borrow(&command)) else { return };
        let waited_in_vain = known.can_block() && (matches!(reply, Reply::NilArray) || reply.is_error());
        if waited_in_vain || LEFT_OUT.contains(&known.words().0) {
            return;
        }
        // Later commands name the ID that the entry got here.
        if let ("XADD", Reply::Bulk(id)) = (known.name, reply) {
            let is_id = |word: &&mut Vec<u8>| *word == id || word.ends_with(b"*");
            command.iter_mut().skip(2).find(is_id).into_iter().for_each(|word| word.clone_from(id));
        }
        let claim = known.name.ends_with("CLAIM").then(|| claim_by_id(&command, reply)).flatten();
        self.write(&borrow(&claim.unwrap_or(command)));
    }
}

/// On a real server nothing will have been idle for long, so a claim names the entries that it got here.
fn claim_by_id(command: &[Vec<u8>], reply: &Reply) -> Option<OwnedCommand> {
    let (Reply::Array(parts), [_, key, group, consumer, _, rest @ ..]) = (reply, command) else { return None };
    let id_of = |claimed: &Reply| match claimed {
        Reply::Bulk(id) => Some(id.clone()),
        Reply::Array(entry) => {
            entry.first().and_then(|id| if let Reply::Bulk(id) = id { Some(id.clone()) } else { None })
        }
        _ => None,
    };
    let (ids, options): (Vec<_>, Vec<_>) = match &parts[..] {
        [Reply::Bulk(_), Reply::Array(claimed), Reply::Array(dropped)] if name_of(command) == "XAUTOCLAIM" => {
            let options = rest.iter().filter(|word| word.eq_ignore_ascii_case(b"JUSTID"));
            (claimed.iter().chain(dropped).filter_map(id_of).collect(), options.cloned().collect())
        }
        _ => {
            let options = rest.iter().skip_while(|word| word.first().is_some_and(u8::is_ascii_digit));
            (parts.iter().filter_map(id_of).collect(), options.cloned().collect())
        }
    };
    // No entry has the ID 0-0. It keeps the command valid, which still creates its consumer.
    Some([own(&[b"XCLAIM", key, group, consumer, b"0", b"0-0"]), ids, options].concat())
}
