//! A reply that differs from ours is certainly wrong only if the page shows everything that decides it. This keeps
//! track of the keys for which it does.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::keys::{Access, access, keys};
use crate::commands::lookup;
use crate::protocol::{OwnedCommand, Reply};

/// Why a reply that differs from ours is not to be rewritten.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Doubt {
    UnseenData,
    EarlierBlock,
    OtherClient,
    /// Settings, the time, a transaction or a script has a part in it.
    Circumstances,
    Error,
    /// The command has a hint, so its author may have meant another.
    Command,
    /// It is printed in another style than a terminal's, or with more than the reply, or less.
    Form,
    /// The block names several servers or databases, or an output option of redis-cli.
    Options,
}

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Shown,
    /// Shown by an earlier block on the same server. This one may go on with it, or use its name anew.
    Carried,
    /// The first push, whose reply is on this line, counts more elements than it pushed. That is taken for a slip,
    /// unless a later reply speaks of more data too.
    Overcounted(usize),
    Doubted(Doubt),
}

/// How a printed reply compares with ours.
#[derive(Clone, Copy)]
pub enum Printing {
    Absent,
    Right,
    Differs(Difference),
}

#[derive(Clone, Copy)]
pub struct Difference {
    pub line: usize,
    /// What its text alone gives reason for.
    pub doubt: Option<Doubt>,
    /// It has fewer lines than ours, or a smaller integer, which more data could not explain.
    pub is_less: bool,
}

#[derive(Default)]
pub struct Evidence {
    keys: FxHashMap<Vec<u8>, Key>,
    /// What holds for all other keys, after a flush or a script.
    others: Option<Key>,
    /// The words of earlier blocks, in whatever language.
    mentioned: FxHashSet<String>,
    /// Those of the blocks with a blocking command, whose client may still be waiting.
    awaited: FxHashSet<String>,
    /// The lines of overcounts that later replies bore out.
    pub borne_out: FxHashSet<usize>,
}

impl Evidence {
    /// Takes in a command that has been answered, and tells what speaks against rewriting its reply.
    pub fn weigh(&mut self, command: &OwnedCommand, reply: &Reply, printing: Printing) -> Option<Doubt> {
        let is_queued = *reply == Reply::status("QUEUED");
        let access = match access(command) {
            Access::Flushes if is_queued || reply.is_error() => Access::Unknown,
            access if is_queued && access != Access::Unknown => Access::Varies,
            access => access,
        };
        let difference = if let Printing::Differs(difference) = printing { Some(difference) } else { None };
        let keys = keys(command);
        let states: Vec<_> = keys.iter().map(|key| self.state_for(key, access, printing)).collect();
        let inherited =
            states.iter().find_map(|state| if let Key::Doubted(doubt) = state { Some(*doubt) } else { None });
        let varies = matches!(access, Access::Observes | Access::Varies | Access::Unknown);
        let own = reply.is_error().then_some(Doubt::Error).or(varies.then_some(Doubt::Circumstances));
        let doubt = own.or(inherited).or(difference.and_then(|difference| difference.doubt));

        match access {
            Access::Unknown => self.doubt_all(Doubt::Circumstances),
            Access::Flushes => (self.keys, self.others) = (FxHashMap::default(), Some(Key::Shown)),
            Access::Observes => {}
            _ => {
                // Even an error that is printed as ours may have had another cause.
                let spoiler = if difference.is_some() { doubt } else { own.or(inherited) };
                for (key, state) in keys.into_iter().zip(states) {
                    let is_replaced = access == Access::Replaces && !reply.is_error();
                    let state = if is_replaced { Key::Shown } else { spoiler.map_or(state, Key::Doubted) };
                    self.keys.insert(key.into(), state);
                }
            }
        }
        doubt
    }

    /// What is known of a key when a command meets it.
    fn state_for(&mut self, key: &[u8], access: Access, printing: Printing) -> Key {
        if is_among(key, &self.awaited) {
            return Key::Doubted(Doubt::OtherClient);
        }
        let pushes = access == Access::Pushes;
        match (self.keys.get(key).copied().or(self.others), printing) {
            (None | Some(Key::Carried), Printing::Right) if pushes => Key::Shown,
            (Some(Key::Carried), _) if pushes => Key::Doubted(Doubt::EarlierBlock),
            (Some(Key::Carried), _) => Key::Shown,
            (Some(Key::Overcounted(line)), Printing::Differs(Difference { is_less: false, .. })) => {
                self.borne_out.insert(line);
                Key::Doubted(Doubt::UnseenData)
            }
            (Some(state), _) => state,
            (None, _) if is_among(key, &self.mentioned) => Key::Doubted(Doubt::EarlierBlock),
            (None, Printing::Differs(Difference { is_less: true, .. })) if pushes => Key::Shown,
            (None, Printing::Differs(Difference { line, .. })) if pushes => Key::Overcounted(line),
            (None, _) => Key::Doubted(Doubt::UnseenData),
        }
    }

    pub fn doubt_keys(&mut self, command: &OwnedCommand, doubt: Doubt) {
        self.keys.extend(keys(command).into_iter().map(|key| (key.into(), Key::Doubted(doubt))));
    }

    pub fn doubt_all(&mut self, doubt: Doubt) {
        (self.keys, self.others) = (FxHashMap::default(), Some(Key::Doubted(doubt)));
    }

    /// Our server is empty again, though the author's may not be.
    pub fn forget_data(&mut self) {
        for (key, _) in std::mem::take(&mut self.keys) {
            self.mentioned.extend(words(&String::from_utf8_lossy(&key)).map(String::from));
        }
        self.others = None;
    }

    /// Takes in a block's text, whether or not it was played.
    pub fn end_block(&mut self, text: &str) {
        let named: FxHashSet<_> = words(text).map(String::from).collect();
        for (key, state) in &mut self.keys {
            *state = match *state {
                Key::Shown | Key::Overcounted(_) => Key::Carried,
                // It is named by something that was not played.
                Key::Carried if is_among(key, &named) => Key::Doubted(Doubt::EarlierBlock),
                state => state,
            };
        }
        self.others.take_if(|others| *others == Key::Shown);
        if named.iter().any(|word| lookup(&[word.as_bytes()]).is_ok_and(|(_, command)| command.can_block())) {
            self.awaited.extend(named.iter().cloned());
        }
        self.mentioned.extend(named);
    }
}

/// Cuts at what stands around a key in a command or in a program's code.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |character: char| !character.is_alphanumeric() && !"_-".contains(character);
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn is_among(key: &[u8], known: &FxHashSet<String>) -> bool {
    !known.is_empty() && words(&String::from_utf8_lossy(key)).all(|word| known.contains(word))
}
