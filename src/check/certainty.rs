//! `--fix` rewrites a wrong reply only if the page shows everything that decides it. This keeps track of the keys for
//! which it does.

use rustc_hash::{FxHashMap, FxHashSet};

use super::compare::Outcome;
use super::keys::{Access, access, keys};
use super::run::{Answer, Entry};
use crate::commands::Command;
use crate::message::{self, Message};
use crate::protocol::Reply;
use crate::server::DatabaseId;
use crate::transcript::{Form, Printed};

/// Why a reply is not to be rewritten.
type Doubt = fn() -> Message;

#[derive(Clone, Copy)]
enum Key {
    /// In this block.
    Shown(usize),
    Doubted(Doubt),
}

#[derive(Default)]
pub struct Certainty {
    block: usize,
    /// The block runs on data from above, which its author may not have meant.
    is_start_inferred: bool,
    keys: FxHashMap<(DatabaseId, Vec<u8>), Key>,
    /// What holds for all other keys, after a flush or a script.
    others: Option<Key>,
    /// The words of earlier blocks, in whatever language, each with the last block that has it.
    named_in: FxHashMap<String, usize>,
    /// Those of the blocks with a blocking command, whose client may still be waiting.
    awaited: FxHashSet<String>,
}

impl Certainty {
    /// What earlier blocks showed counts only if the author says that this one `continues`, and not if we inferred it.
    pub fn begin_block(&mut self, continues: bool, has_earlier_data: bool) {
        self.is_start_inferred = !continues && has_earlier_data;
        if !continues {
            (self.keys, self.others) = Default::default();
        }
    }

    /// Takes in what was played, and tells what speaks against rewriting its reply.
    pub fn weigh(&mut self, entry: &Entry, is_excused: bool) -> Option<Message> {
        match entry {
            Entry::Answer(answer) => return self.weigh_answer(answer, is_excused).map(|doubt| doubt()),
            Entry::Title => {
                for ((_, key), _) in std::mem::take(&mut self.keys) {
                    self.named_in.extend(words(&String::from_utf8_lossy(&key)).map(|word| (word.into(), self.block)));
                }
                self.others = None;
            }
            Entry::LeftOut { .. } => self.doubt_all(message::may_rest_on_unseen_data),
            Entry::Filled(_) => {}
        }
        None
    }

    fn weigh_answer(&mut self, answer: &Answer, is_excused: bool) -> Option<Doubt> {
        let is_queued = answer.reply == Some(Reply::status("QUEUED"));
        let has_failed = answer.reply.as_ref().is_some_and(Reply::is_error);
        let access = match access(&answer.command) {
            Access::Flushes if is_queued || has_failed => Access::Unknown,
            access if is_queued && access != Access::Unknown => Access::Varies,
            access => access,
        };
        let (keys, values) = (keys(&answer.command), answer.printed.as_ref().map(Printed::values).unwrap_or_default());
        let own: Option<Doubt> = match access {
            _ if has_failed || values.iter().any(|value| value.form == Form::Error) => Some(message::involves_error),
            _ if answer.has_waited => Some(message::other_client),
            _ if answer.has_hints => Some(message::unclear_command),
            Access::Observes | Access::Varies | Access::Unknown => Some(message::may_rest_on_circumstances),
            _ => None,
        };
        let inherited = keys.iter().find_map(|key| self.doubt_about(key, answer, access));
        let doubt = own.or(inherited).or(is_excused.then_some(message::may_rest_on_unseen_data));

        match access {
            Access::Unknown => self.doubt_all(message::may_rest_on_circumstances),
            // FLUSHDB empties one database, so what is known of the others goes too.
            Access::Flushes if answer.database != 0 => self.doubt_all(message::may_rest_on_unseen_data),
            Access::Flushes => (self.keys, self.others) = (FxHashMap::default(), Some(Key::Shown(self.block))),
            Access::Observes => {}
            _ => {
                let is_replaced = access == Access::Replaces && own.is_none();
                let state = doubt.filter(|_| !is_replaced).map_or(Key::Shown(self.block), Key::Doubted);
                self.keys.extend(keys.into_iter().map(|key| ((answer.database, key.into()), state)));
            }
        }
        if answer.printed.as_ref().is_some_and(Printed::may_hide_commands) {
            self.doubt_all(message::may_rest_on_unseen_data);
        }
        doubt
    }

    /// What is not known of a key when a command meets it.
    fn doubt_about(&self, key: &[u8], answer: &Answer, access: Access) -> Option<Doubt> {
        let text = String::from_utf8_lossy(key);
        if !self.awaited.is_empty() && words(&text).all(|word| self.awaited.contains(word)) {
            return Some(message::other_client);
        }
        let last_named = words(&text).map(|word| self.named_in.get(word).copied()).min().flatten();
        let others = self.others.filter(|others| answer.database == 0 || matches!(others, Key::Doubted(_)));
        let pushes = access == Access::Pushes;
        match (self.keys.get(&(answer.database, key.into())).copied().or(others), &answer.outcome) {
            (Some(Key::Doubted(doubt)), _) => Some(doubt),
            (Some(Key::Shown(block)), _) if block == self.block => None,
            // The length that a push tells shows what was there before.
            (_, Outcome::Holds) if pushes && !(self.is_start_inferred && last_named.is_some()) => None,
            // This block may use the name anew, or one between the two may have changed the key.
            (Some(Key::Shown(block)), _) if !pushes && last_named <= Some(block) => None,
            (Some(_), _) => Some(message::may_rest_on_earlier_block),
            (None, _) if last_named.is_some() => Some(message::may_rest_on_earlier_block),
            (None, Outcome::Differs(_)) if pushes => None,
            (None, _) => Some(message::may_rest_on_unseen_data),
        }
    }

    fn doubt_all(&mut self, doubt: Doubt) {
        (self.keys, self.others) = (FxHashMap::default(), Some(Key::Doubted(doubt)));
    }

    /// Takes in a block's text, whether or not it was played.
    pub fn end_block(&mut self, text: &str) {
        if words(text).any(|word| Command::of(&[word]).is_some_and(Command::can_block)) {
            self.awaited.extend(words(text).map(String::from));
        }
        self.named_in.extend(words(text).map(|word| (word.into(), self.block)));
        self.others.take_if(|others| matches!(others, Key::Shown(_)));
        self.block += 1;
    }
}

/// Cuts at what stands around a key in a command or in a program's code.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |character: char| !character.is_alphanumeric() && !"_-".contains(character);
    text.split(is_gap).filter(|word| !word.is_empty())
}
