//! The command table. It feeds dispatch, hints, completion, HELP, COMMAND and the manual's list of commands.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::blocking::Outcome;
use super::keys::Keys;
use super::request::Request;
use super::{FAMILIES, left_out};
use crate::protocol::{Error, Reply, Result};
use crate::server::Server;

pub struct Family {
    /// What COMMAND DOCS calls the group.
    pub name: &'static str,
    pub(super) parts: &'static [&'static [Command]],
}

pub struct Command {
    /// In upper case. A subcommand's has two words.
    pub name: &'static str,
    /// The arguments after the name, as redis-cli hints them.
    pub syntax: &'static str,
    /// How many arguments may follow the name before Redis calls it a wrong number.
    pub(super) arity: RangeInclusive<usize>,
    pub summary: &'static str,
    pub cost: &'static str,
    /// A transcript that works on an empty server.
    pub example: &'static str,
    pub keys: Keys,
    pub(super) flags: &'static [Flag],
    pub(super) handler: Handler,
}

/// For an arity without an upper end.
pub(super) const MANY: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flag {
    Writes,
    /// Writes, and may take more memory, so it is refused when there is none left.
    Grows,
    /// Steers a connection or its transaction, so it runs at once even after MULTI.
    Steers,
    /// Barred in scripts, and left out of an export.
    NoScript,
    /// Subscribes or unsubscribes, so a subscriber may send it. It writes no data, even if it grows.
    Listens,
    /// Sends a message. That is no data, yet a read-only script may not.
    Publishes,
    /// Its first argument is Lua source.
    BringsScript,
    RunsScript,

    // For the checker of transcripts.
    /// The data in its keys decides its reply and what becomes of them. Chance, settings and the time have no part.
    ByKeysAlone,
    /// What its keys held before no longer matters afterwards. Without keys, that is true of every key.
    Replaces,
    /// It adds to a list and answers with the new length, which shows how much was there before.
    TellsLength,
    /// Its whole reply is random, or depends on when and where it was asked for.
    Unrepeatable,
    /// Its first key only takes the result, and has no part in the reply.
    StoresResult,
    /// It tells how a server stores a key, which versions differ in.
    ShowsInternals,
    /// Its reply depends on which other clients there are.
    AboutClients,
    /// The items of its reply come in no promised order.
    Unordered,
    /// The same for pairs of items, such as a field and its value.
    UnorderedPairs,
    /// It stores its arguments, so stray punctuation among them gets a hint.
    StoresText,

    // For simulated clients, whose queues are the keys of these.
    SendsJobs,
    TakesJobs,
}

#[derive(Clone, Copy)]
pub(super) enum Handler {
    Plain(fn(&mut Server, &mut Request) -> Result<Reply>),
    Blocking(fn(&mut Server, &mut Request) -> Result<Outcome>),
}

impl Family {
    pub fn commands(&self) -> impl Iterator<Item = &'static Command> + use<> {
        self.parts.iter().copied().flatten()
    }
}

impl Command {
    /// In the order of the table.
    pub fn all() -> &'static [&'static Self] {
        &TABLE.commands
    }

    /// The one that `words` start with, if we have it.
    pub fn of(words: &[impl AsRef<[u8]>]) -> Option<&'static Self> {
        let (first, has_subcommands) = *TABLE.by_first_word.get(&fold(words.first()?.as_ref()))?;
        let place = if has_subcommands { subcommand_place(first, words.get(1).map(AsRef::as_ref))? } else { first };
        Some(TABLE.commands[place])
    }

    #[inline(always)]
    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    pub fn writes(&self) -> bool {
        self.has(Flag::Writes) || self.has(Flag::Grows) && !self.has(Flag::Listens)
    }

    /// The name of the family whose rows it stands among.
    pub fn family(&self) -> &'static str {
        TABLE.families[TABLE.by_first_word[&fold(self.words().0.as_bytes())].0]
    }

    /// The keys among `words`, which start with its name.
    pub fn keys_in<'a, Word: AsRef<[u8]>>(&self, words: &'a [Word]) -> impl Iterator<Item = &'a [u8]> + use<'a, Word> {
        self.keys.among(&words[self.name_length(words[0].as_ref())..])
    }

    /// The same, but for a move's destination.
    pub fn sources_in<'a, Word: AsRef<[u8]>>(
        &self,
        words: &'a [Word],
    ) -> impl Iterator<Item = &'a [u8]> + use<'a, Word> {
        self.keys_in(words).take(if self.keys == Keys::FirstTwo { 1 } else { usize::MAX })
    }

    /// How many words its name has, given the first.
    #[inline(always)]
    pub(super) fn name_length(&self, first_word: &[u8]) -> usize {
        if self.name.len() > first_word.len() { 2 } else { 1 }
    }

    /// Its first word, and its second if it is a subcommand.
    pub fn words(&self) -> (&'static str, Option<&'static str>) {
        self.name.split_once(' ').map_or((self.name, None), |(first, second)| (first, Some(second)))
    }

    /// What a saved session calls it, if it went without it.
    pub fn feature(&self) -> &'static str {
        // The bare name would stand for its subcommands too.
        if self.name == "COMMAND" { "COMMAND without a subcommand" } else { self.name }
    }

    pub fn can_block(&self) -> bool {
        matches!(self.handler, Handler::Blocking(_))
    }
}

/// A name as Redis writes it in errors and statistics: `client|list`.
pub(super) fn redis_name(name: &str) -> String {
    name.to_ascii_lowercase().replace(' ', "|")
}

struct Table {
    commands: Vec<&'static Command>,
    families: Vec<&'static str>,
    /// The place of the first command with each first word, and whether that word takes a subcommand.
    by_first_word: FxHashMap<(u64, u64, usize), (usize, bool)>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let commands: Vec<_> = FAMILIES.iter().flat_map(Family::commands).collect();
    let by_first_word = commands.iter().enumerate().rev().map(|(place, command)| {
        let (first, second) = command.words();
        (fold(first.as_bytes()), (place, second.is_some()))
    });
    let families = FAMILIES.iter().flat_map(|family| family.commands().map(|_| family.name)).collect();
    Table { by_first_word: by_first_word.collect(), commands, families }
});

/// A short word in upper case, as two numbers, and its length. Longer words, which name no command, give zeros.
#[inline(always)]
fn fold(word: &[u8]) -> (u64, u64, usize) {
    let pack = |packed: u64, byte: &u8| packed << 8 | u64::from(byte.to_ascii_uppercase());
    let (start, rest) = word.split_at(word.len().min(8));
    if rest.len() <= 8 { (start.iter().fold(0, pack), rest.iter().fold(0, pack), word.len()) } else { (0, 0, 0) }
}

pub(super) fn has(first_word: &[u8]) -> bool {
    TABLE.by_first_word.contains_key(&fold(first_word))
}

/// Finds the command that `arguments` start with, and tells its place in the table.
#[inline(always)]
pub fn lookup(arguments: &[&[u8]]) -> Result<(usize, &'static Command)> {
    let table = &*TABLE;
    match table.by_first_word.get(&fold(arguments[0])) {
        Some(&(place, false)) => Ok((place, table.commands[place])),
        Some(&(first, true)) => lookup_subcommand(first, arguments),
        None => Err(left_out::unknown_command(arguments)),
    }
}

fn lookup_subcommand(first: usize, arguments: &[&[u8]]) -> Result<(usize, &'static Command)> {
    let (parent, _) = TABLE.commands[first].words();
    let wanted = arguments.get(1).copied();
    let place = subcommand_place(first, wanted).ok_or_else(|| match wanted {
        Some(wanted) => left_out::unknown_subcommand(parent, wanted),
        None => Error::wrong_arity(&redis_name(parent)),
    })?;
    Ok((place, TABLE.commands[place]))
}

/// `first` is the place of the first command with the same first word. COMMAND also has a row without a second.
fn subcommand_place(first: usize, wanted: Option<&[u8]>) -> Option<usize> {
    let (parent, _) = TABLE.commands[first].words();
    let is_wanted = |rest: &str| match (rest.strip_prefix(' '), wanted) {
        (Some(second), Some(wanted)) => wanted.eq_ignore_ascii_case(second.as_bytes()),
        _ => rest.is_empty() && wanted.is_none(),
    };
    (first..TABLE.commands.len()).find(|&place| TABLE.commands[place].name.strip_prefix(parent).is_some_and(is_wanted))
}
