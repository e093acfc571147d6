//! What may explain a reply that differs from ours, other than a mistake. This follows, for each key, whether the page
//! has shown what it holds.

use rustc_hash::FxHashMap;

use super::block::commands_in;
use super::compare::Outcome;
use super::keys::{Access, access, keys, keys_read, largest_reply};
use super::run::{Answer, Entry};
use crate::commands::{self, Command, Flag, Keys, is_flagged, name_of};
use crate::message::{self, Message};
use crate::protocol::{ErrorKind, OwnedCommand, Reply};
use crate::text::{Charset, escape, parse_integer};
use crate::transcript::{self, Form, Printed};

/// The codes of errors that come from how a server is run, and not from its data.
const SERVER_ERRORS: &str = "READONLY NOAUTH NOPERM WRONGPASS MOVED ASK CROSSSLOT CLUSTERDOWN TRYAGAIN OOM LOADING \
                             BUSY MISCONF MASTERDOWN NOREPLICAS DENIED UNBLOCKED";
/// As a number of seconds, this is a date and no lifetime.
const DATES: i64 = 1_000_000_000;

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// The page has shown what it holds.
    Shown,
    /// The same, but it may have expired between two lines.
    Expiring,
    Unseen,
    /// A printed reply has told of data in it that the page never put there.
    Foreign,
    /// Something that we did not play names it.
    Spoiled,
    Random,
    Dated,
    /// A reply in an earlier block differed.
    Diverged,
}

pub struct Excuses {
    keys: FxHashMap<Vec<u8>, State>,
    /// Whether all other keys are known not to exist.
    is_flushed: bool,
    /// Whether that lasts from one block to the next.
    is_isolated: bool,
    /// The block has one server, and output that we can read.
    is_plain: bool,
    /// The arguments of the commands that a transaction has queued, which may be keys.
    queued: Vec<Vec<u8>>,
    /// The keys with a wrong reply in this block.
    diverged: Vec<Vec<u8>>,
    /// The keys whose first write has a wrong reply, with its place. That is taken for a slip, unless a later reply
    /// speaks of more data too.
    miscounted: FxHashMap<Vec<u8>, usize>,
}

impl Excuses {
    /// Nobody else writes to a server that `is_isolated`.
    pub fn new(is_isolated: bool) -> Self {
        let (keys, queued, diverged, miscounted) = Default::default();
        Self { keys, is_flushed: is_isolated, is_isolated, is_plain: true, queued, diverged, miscounted }
    }

    pub fn begin_block(&mut self, is_fresh: bool, is_plain: bool) {
        self.is_plain = is_plain;
        if is_fresh {
            self.flush();
        }
    }

    pub fn end_block(&mut self) {
        self.is_flushed &= self.is_isolated;
        self.keys.extend(self.diverged.drain(..).map(|key| (key, State::Diverged)));
    }

    pub fn spoil(&mut self, words: &[Vec<u8>]) {
        self.keys.extend(words.iter().map(|word| (word.clone(), State::Spoiled)));
    }

    /// A program names its keys in quotes, and a sentence may tell the reader to run a command.
    pub fn mention(&mut self, code: &str) {
        let quoted = code.split(['"', '\'']).skip(1).step_by(2).filter(|text| !text.contains('\n'));
        self.keys.extend(quoted.map(|text| (text.into(), State::Spoiled)));
        if code.split_whitespace().next().is_some_and(|name| commands::is_known(name.as_bytes())) {
            for line in commands_in(&transcript::parse(code)) {
                if Command::of(&line.arguments).is_none_or(Command::writes) {
                    self.spoil(&line.arguments[1..]);
                }
            }
        }
    }

    /// For each entry, the excuse that it has if it differs. `fits_elsewhere` tells whether a key's replies all hold
    /// from some other start.
    pub fn weigh(&mut self, entries: &[Entry], fits_elsewhere: &dyn Fn(&[u8]) -> bool) -> Vec<Option<Message>> {
        let mut excuses = Vec::new();
        self.miscounted = FxHashMap::default();
        let mut in_use = Vec::new();
        for entry in entries {
            let mut excuse = None;
            match entry {
                Entry::Title => (self.keys, self.miscounted, self.diverged) = Default::default(),
                Entry::Filled(key) => _ = self.keys.insert(key.clone(), State::Shown),
                Entry::LeftOut { words, reason } => {
                    // A program that is run between two commands is there to do something to their keys.
                    if *reason == message::shell_command() {
                        self.spoil(&std::mem::take(&mut in_use));
                    }
                    self.spoil(words);
                    self.queued.extend_from_slice(words);
                    self.is_flushed = false;
                }
                Entry::Answer(answer) => {
                    in_use.extend(keys(&answer.command).into_iter().map(Vec::from));
                    excuse = self.take_in(answer, &mut excuses, fits_elsewhere);
                }
            }
            excuses.push(excuse);
        }
        excuses
    }

    fn flush(&mut self) {
        (self.keys, self.is_flushed) = (FxHashMap::default(), true);
    }

    fn state(&self, key: &[u8]) -> State {
        self.keys.get(key).copied().unwrap_or(if self.is_flushed { State::Shown } else { State::Unseen })
    }

    fn take_in(
        &mut self,
        answer: &Answer,
        earlier: &mut [Option<Message>],
        fits_elsewhere: &dyn Fn(&[u8]) -> bool,
    ) -> Option<Message> {
        let command = &*answer.command;
        let mut named: Vec<_> = keys(command).into_iter().map(Vec::from).collect();
        match name_of(command) {
            "MULTI" => self.queued.clear(),
            "EXEC" => named = std::mem::take(&mut self.queued),
            _ if answer.reply == Some(Reply::status("QUEUED")) => self.queued.extend_from_slice(&named),
            _ => {}
        }
        if answer.own_error().is_some() {
            self.spoil(command.get(1..).unwrap_or_default());
            return None;
        }
        let is_first_write = creates(answer) && named.iter().all(|key| self.state(key) == State::Unseen);
        let (Outcome::Differs(live), Some(printed)) = (&answer.outcome, &answer.printed) else {
            self.update(answer, &named, is_first_write);
            if omits_commands(answer) {
                self.spoil(&named);
            }
            return None;
        };

        let is_more = !is_less(printed, live.as_deref().unwrap_or_default());
        if let Some((key, place)) = named.iter().filter(|_| is_more).find_map(|key| self.miscounted.remove_entry(key)) {
            earlier[place] = Some(message::unseen_data(name(&key)));
            self.keys.insert(key, State::Unseen);
        }
        let read =
            if name_of(command) == "EXEC" { named.iter().map(Vec::as_slice).collect() } else { keys_read(command) };
        let by_data = read.into_iter().find_map(|key| match self.state(key) {
            State::Unseen if is_first_write && is_miscount(command, printed) => None,
            State::Expiring if may_have_expired(answer, printed) => Some(message::left_to_time(name(key))),
            State::Shown | State::Expiring => None,
            State::Unseen | State::Foreign => Some(message::unseen_data(name(key))),
            State::Spoiled => Some(message::unplayed_change(name(key))),
            State::Random => Some(message::left_to_chance(name(key))),
            State::Dated => Some(message::left_to_time(name(key))),
            State::Diverged => Some(message::earlier_difference(name(key))),
        });
        let by_start = || {
            let key = named.first().filter(|_| named.iter().all(|key| fits_elsewhere(key)))?;
            Some(message::no_single_start(name(key)))
        };
        let excuse = match &answer.reply {
            _ if !self.is_plain => Some(message::several_servers()),
            // No data makes a misspelt or malformed command work, or lets one count more than it names.
            Some(Reply::Error(_)) if !is_printed_error(printed) && is_malformed(answer) && !is_unclear(answer) => None,
            Some(Reply::Integer(_))
                if largest_reply(command).is_some_and(|most| printed.integer() > Some(most)) && !is_unclear(answer) =>
            {
                None
            }
            _ => by_data.or_else(|| self.circumstance(answer, printed)).or_else(by_start),
        };

        self.update(answer, &named, is_first_write);
        if excuse.is_none() {
            let is_overcount = is_first_write && is_more;
            self.miscounted.extend(named.iter().filter(|_| is_overcount).map(|key| (key.clone(), earlier.len())));
            self.diverged.extend_from_slice(&named);
        }
        // Our server and the author's have gone different ways.
        let has_failed = answer.reply.as_ref().is_none_or(Reply::is_error) || is_printed_error(printed);
        let is_replaced = access(command) == Access::Replaces && !has_failed;
        if (excuse.is_some() || has_failed) && !is_replaced && !is_flagged(command, Flag::ShowsInternals) {
            for key in named {
                let state = match self.state(&key) {
                    State::Shown => State::Diverged,
                    State::Expiring => State::Dated,
                    State::Unseen => State::Foreign,
                    state => state,
                };
                self.keys.insert(key, state);
            }
        }
        excuse
    }

    /// What a command does to our knowledge of its keys.
    fn update(&mut self, answer: &Answer, named: &[Vec<u8>], is_first_write: bool) {
        let command = &*answer.command;
        let Some(row) = Command::of(command).filter(|_| !answer.reply.as_ref().is_none_or(Reply::is_error)) else {
            return;
        };
        if access(command) == Access::Flushes {
            return self.flush();
        } else if !row.writes() && !row.has(Flag::RunsScript) {
            return;
        }
        let holds = matches!(answer.outcome, Outcome::Holds);
        // A printed reply that holds shows that the author's key was as ours, if it counts what is there.
        let is_confirmed = holds && row.has(Flag::Grows) && matches!(answer.reply, Some(Reply::Integer(1..)));
        let is_set = row.name == "SET" && answer.reply == Some(Reply::OK);
        let is_date = |word: &Vec<u8>| parse_integer(word).is_some_and(|number| number >= DATES);
        let has_date =
            command.iter().any(|word| word.to_ascii_uppercase().ends_with(b"AT")) && command.iter().any(is_date);
        // What goes into one key from another is no better known than that one.
        let inherited = named
            .iter()
            .map(|key| self.state(key))
            .find(|state| !matches!(state, State::Shown | State::Expiring | State::Unseen));
        let reads_unseen =
            !holds && named.len() > 1 && keys_read(command).iter().any(|key| self.state(key) == State::Unseen);
        let state = match inherited {
            _ if row.has(Flag::Unrepeatable) => State::Random,
            _ if has_date => State::Dated,
            Some(state) if !row.has(Flag::Replaces) && !is_set && !is_confirmed => state,
            _ if answer.expires => State::Expiring,
            _ if row.has(Flag::Replaces) || is_set || is_first_write || holds && row.has(Flag::Grows) => State::Shown,
            _ if reads_unseen => State::Unseen,
            _ if named.len() > keys_read(command).len() => State::Shown,
            _ => match named.first().map(|key| self.state(key)) {
                Some(State::Unseen) if !holds || !row.has(Flag::RunsScript) => State::Unseen,
                _ => State::Shown,
            },
        };
        self.keys.extend(named.iter().map(|key| (key.clone(), state)));
    }

    /// An excuse that has nothing to do with what its keys hold.
    fn circumstance(&self, answer: &Answer, printed: &Printed) -> Option<Message> {
        let (command, values) = (&*answer.command, printed.without_prose().values());
        let first = values.first()?;
        let row = Command::of(command);
        let is_server_error = first.form == Form::Error
            && SERVER_ERRORS
                .split(' ')
                .any(|code| first.text().trim_start_matches('-').split(' ').next() == Some(code));
        let is_missing = matches!(&answer.reply, Some(Reply::Error(error)) if error.kind == ErrorKind::MissingData);
        Some(match row.map_or("", |row| row.name) {
            _ if is_unclear(answer) => message::unclear_command(),
            _ if answer.reply.is_none() || first.text() == "QUEUED" => message::other_client(),
            _ if is_server_error => message::other_server(),
            _ if values.iter().any(|value| value.may_be_prose()) && !is_raw_text(answer) => message::unclear_reply(),
            // A comment with a number in it need not be a reply.
            _ if printed.is_comment() && first.form == Form::Bare && !is_number(answer) => message::unclear_reply(),
            "EXEC" if first.form == Form::Nil => message::other_client(),
            _ if row?.has(Flag::Publishes) || row?.has(Flag::AboutClients) => message::other_client(),
            "EXEC" | "MULTI" | "DISCARD" | "OBJECT ENCODING" => return None,
            "DBSIZE" | "KEYS" if self.is_flushed => return None,
            _ if is_missing && first.form != Form::Error && matches!(row?.family(), "stream" | "scripting") => {
                message::unseen_data(name(command.get(1)?))
            }
            _ if row?.has(Flag::RunsScript) => return script_excuse(answer),
            _ if row?.has(Flag::ShowsInternals) || row?.keys == Keys::NoKeys && !row?.has(Flag::ByKeysAlone) => {
                message::other_server()
            }
            _ => return None,
        })
    }
}

fn name(key: &[u8]) -> String {
    escape(key, Charset::Utf8)
}

/// Whether it stores its arguments in a key that need not exist, so that a reader takes the key for a new one.
fn creates(answer: &Answer) -> bool {
    let has_stored = !matches!(answer.reply, None | Some(Reply::Error(_) | Reply::Nil | Reply::Integer(..=0)));
    has_stored && is_flagged(&answer.command, Flag::StoresText)
}

/// For a first write. A 0 is no slip in counting, but says that the field or member was there already.
fn is_miscount(command: &OwnedCommand, printed: &Printed) -> bool {
    printed.integer().is_some_and(|count| count != 0 || access(command) == Access::Pushes)
}

/// A `...` after a whole reply stands for more commands of the kind.
fn omits_commands(answer: &Answer) -> bool {
    let is_omitted = |printed: &Printed| printed.values().iter().skip(1).any(|value| value.form == Form::Omission);
    Command::of(&answer.command).is_some_and(Command::writes) && answer.printed.as_ref().is_some_and(is_omitted)
}

fn is_malformed(answer: &Answer) -> bool {
    let has_keys = Command::of(&answer.command).is_none_or(|row| row.keys != Keys::NoKeys);
    has_keys && !commands::accepts(&crate::protocol::borrow(&answer.command))
        || Command::of(&answer.command).is_none() && !answer.command.is_empty()
}

/// Whether a remark may have been taken for arguments.
fn is_unclear(answer: &Answer) -> bool {
    let is_remark = |word: &Vec<u8>| ["#", "//", "--"].iter().any(|marker| word.starts_with(marker.as_bytes()));
    let ends_in_aside = answer.command.last().is_some_and(|word| word.ends_with(b")")) && is_malformed(answer);
    answer.has_hints && answer.command.iter().any(is_remark) || ends_in_aside
}

fn is_printed_error(printed: &Printed) -> bool {
    printed.values().first().is_some_and(|value| value.form == Form::Error)
}

fn is_number(answer: &Answer) -> bool {
    matches!(&answer.reply, Some(Reply::Integer(_) | Reply::Double(_)))
        || matches!(&answer.reply, Some(Reply::Bulk(text)) if parse_integer(text).is_some())
}

/// Whether our reply, printed without quotes, would look like prose too.
fn is_raw_text(answer: &Answer) -> bool {
    matches!(&answer.reply, Some(Reply::Bulk(text)) if !text.iter().all(u8::is_ascii_graphic))
}

/// A key that is gone counts for less, and lets a conditional write succeed. It never holds other text.
fn may_have_expired(answer: &Answer, printed: &Printed) -> bool {
    let is_text = |value: &transcript::Value| value.form == Form::Quoted && parse_integer(&value.bytes).is_none();
    match (printed.integer(), &answer.reply) {
        (Some(1), Some(Reply::Integer(0))) => is_flagged(&answer.command, Flag::Grows),
        (Some(printed), Some(Reply::Integer(ours))) => printed < *ours,
        (_, Some(Reply::Nil | Reply::Error(_))) => true,
        _ => !printed.values().iter().all(is_text),
    }
}

/// A script may read the clock or keys that it does not declare, or be written for another server.
fn script_excuse(answer: &Answer) -> Option<Message> {
    let source = String::from_utf8_lossy(answer.command.get(1)?).to_ascii_lowercase();
    let is_open =
        !is_flagged(&answer.command, Flag::BringsScript) || source.contains("call") && !source.contains("keys[");
    if source == "..." {
        Some(message::unclear_command())
    } else if ["rand", "time"].iter().any(|word| source.contains(word)) {
        Some(message::reply_varies())
    } else {
        (is_open || source.contains("server.") || source.contains("version")).then(message::other_server)
    }
}

/// Whether it has fewer values than ours, or a smaller integer, which more data could not explain.
fn is_less(printed: &Printed, live: &str) -> bool {
    let size = |printed: &Printed| (printed.values().len(), printed.integer());
    size(printed) < size(&Printed { line: 0, text: live.into() })
}
