//! A log from MONITOR, read as a session with its clients and its times:
//!
//! ```text
//! 1798894998.699663 [0 127.0.0.1:52114] "evalsha" "9a31…" "1" "jobs"
//! 1798894998.699702 [0 lua] "rpop" "jobs"
//! ```
//!
//! A script plays as a transaction of the commands that the log says it ran. That needs neither its source, which a log
//! seldom has, nor the same luck.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::blocks::Line;
use super::words::{first_word, is_digits, is_one_of, starts_with_command, trim};
use super::{CommandLine, PromptState, Refusal, Session, Step, StepKind, prompt};
use crate::commands::{Command, Flag};
use crate::message;
use crate::protocol::quoting::{join_arguments, split_arguments, words};
use crate::text::abridge;

const SCRIPT_CALLS: &str = "eval evalsha eval_ro evalsha_ro fcall fcall_ro";
/// A log does not show connections closing. Past so many, those that it never mentions again are closed.
const MAX_OPEN: usize = 32;

/// A command of a log. It stays text until its turn, since a log can be very long.
#[derive(Clone, Debug, PartialEq)]
pub struct Logged {
    /// Unix microseconds.
    pub time: u64,
    pub client: Rc<str>,
    /// All the clients of a unix socket have one address.
    pub is_shared: bool,
    database: u32,
    pub text: String,
}

impl Logged {
    /// `None` if its quotes are damaged.
    pub fn command(&self) -> Option<CommandLine> {
        let mut arguments = split_arguments(self.text.as_bytes()).ok()?;
        if is_one_of(arguments.first()?, "hello")
            && let Some(at) = arguments.iter().position(|word| is_one_of(word, "auth"))
        {
            arguments.drain(at..arguments.len().min(at + 3));
        }
        // A line shows the database that its command left selected.
        let database = (!is_one_of(&arguments[0], "select reset exit")).then_some(self.database);
        let (text, prompt) = (join_arguments(&arguments), PromptState { database, is_queuing: false });
        Some(CommandLine { text, prompt, ..CommandLine::of(arguments) })
    }
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    line: usize,
    time: u64,
    database: u32,
    address: &'a str,
    /// The command, with each word in quotes.
    text: &'a str,
}

impl<'a> Entry<'a> {
    fn read(line: Line<'a>) -> Option<Self> {
        // `+` is there if the log came from a bare socket.
        let (time, rest) = trim(line.text).trim_start_matches("^C").trim_start_matches('+').split_once(" [")?;
        let (seconds, micros) = time.split_once('.').filter(|(_, micros)| micros.len() == 6 && is_digits(micros))?;
        let time = u64::from(seconds.parse::<u32>().ok()?) * 1_000_000 + micros.parse::<u64>().ok()?;
        let (source, text) = rest.split_at(rest.find("] \"")?);
        let (database, address) = source.split_once(' ')?;
        Some(Self { line: line.number, time, database: database.parse().ok()?, address, text: &text[2..] })
    }

    fn name(&self) -> &'a str {
        first_word(self.text).0.trim_matches('"')
    }

    fn is(&self, names: &str) -> bool {
        is_one_of(self.name(), names)
    }

    fn leaves_client_waiting(&self) -> bool {
        Command::of(&[self.name()]).is_some_and(|command| command.can_block() || command.has(Flag::Listens))
    }
}

/// Whether the text is a log, as it is saved from a terminal. Among other commands, MONITOR's lines are only replies.
pub fn is_log<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    let can_come_first = |text: &str| {
        let is_cut = text.ends_with('"') && prompt::split(text).is_none() && !starts_with_command(text);
        is_cut || is_ok(text) || text.starts_with(['#', '`']) || text.split(' ').any(|word| is_one_of(word, "monitor"))
    };
    let has_input = |line: Line| {
        let has_command = prompt::split(line.text).is_some_and(|(_, rest)| !rest.is_empty());
        Entry::read(line).is_none() && (has_command || prompt::split_late(line.text).is_some())
    };
    let mut lines = lines.skip_while(|&line| Entry::read(line).is_none() && can_come_first(trim(line.text)));
    lines.next().and_then(Entry::read).is_some() && !lines.any(has_input)
}

fn is_ok(text: &str) -> bool {
    matches!(text, "OK" | "+OK")
}

pub fn read(lines: &[Line]) -> Vec<Step> {
    let mut entries: Vec<_> = lines.iter().filter_map(|&line| Entry::read(line)).collect();
    let Some(&first) = entries.first() else { return Vec::new() };
    // The last line may have been cut off.
    entries.pop_if(|last| split_arguments(last.text.as_bytes()).is_err());
    date_stream_entries(&mut entries);

    let clock = entries.first().unwrap_or(&first).time;
    let session = Session { clock, is_paused: true, is_from_log: true, ..Session::default() };
    let mut reader = Reader {
        steps: vec![Step { line: lines[0].number, kind: StepKind::Session(session) }],
        last_lines: entries.iter().map(|entry| (entry.address, entry.line)).collect(),
        ..Reader::default()
    };
    let mut entries = entries.into_iter().peekable();
    for &line in lines {
        let text = trim(line.text);
        let kind = match entries.next_if(|entry| entry.line == line.number) {
            Some(entry) => {
                reader.add(entry);
                continue;
            }
            None if is_ok(text) => continue,
            None if line.number < first.line || entries.peek().is_none() => StepKind::Comment(format!("# {text}")),
            None => StepKind::Refused(Refusal { text: text.into(), message: message::not_logged(), offer: None }),
        };
        reader.steps.push(Step { line: line.number, kind });
    }
    reader.finish()
}

/// MONITOR stamps a command when it ends, which can be in the millisecond after the one in its automatic stream ID.
/// The IDs that the log acknowledges show when that happened.
fn date_stream_entries(entries: &mut [Entry]) {
    const LONGEST_XADD_MICROS: u64 = 500;
    let millis_of = |word: &[u8]| str::from_utf8(word).ok()?.split_once('-')?.0.parse::<u64>().ok();
    let receipts = entries.iter().filter(|entry| entry.is("xack xdel xclaim xackdel"));
    let named: FxHashSet<_> = receipts
        .flat_map(|entry| words(entry.text.as_bytes()).flatten())
        .filter_map(|word| millis_of(&word.value))
        .collect();
    for entry in entries.iter_mut().filter(|entry| entry.time % 1000 < LONGEST_XADD_MICROS && entry.is("xadd")) {
        let millis = entry.time / 1000;
        if !named.contains(&millis) && named.contains(&millis.wrapping_sub(1)) {
            entry.time = millis * 1000 - 1;
        }
    }
}

#[derive(Default)]
struct Reader<'a> {
    steps: Vec<Step>,
    /// By address, as are the next three.
    last_lines: FxHashMap<&'a str, usize>,
    names: FxHashMap<&'a str, Rc<str>>,
    in_transaction: FxHashSet<&'a str>,
    finished: VecDeque<&'a str>,
    /// The call whose `lua` lines may follow.
    caller: Option<Entry<'a>>,
    /// It stands for the start of a transaction whose commands are being read. They all run at that time.
    running: Option<Entry<'a>>,
    /// The running transaction is ours, around a script's commands.
    is_script: bool,
}

impl<'a> Reader<'a> {
    fn add(&mut self, entry: Entry<'a>) {
        if entry.address == "lua" {
            return self.add_from_script(entry);
        }
        self.end_script();
        self.close_finished(entry);
        // Redis logs a transaction's commands as EXEC runs them, one right after another.
        if self.in_transaction.contains(entry.address) {
            self.running.take_if(|running| running.address != entry.address);
            self.running.get_or_insert(entry);
        }
        if entry.is(SCRIPT_CALLS) || entry.is("script function auth") {
            self.caller = entry.is(SCRIPT_CALLS).then_some(entry);
            let text = format!("# {}> {}", self.name_of(entry.address), abridge(entry.text.into(), 120));
            self.steps.push(Step { line: entry.line, kind: StepKind::Comment(text) });
        } else if entry.is("exec discard") {
            // Otherwise the log began after the MULTI, and the commands have been played one by one.
            if self.in_transaction.remove(entry.address) {
                self.send(entry, entry.text);
            }
            self.running = None;
        } else if !entry.is("multi") || self.in_transaction.insert(entry.address) {
            self.send(entry, entry.text);
        }
        if self.last_lines[entry.address] == entry.line && !entry.leaves_client_waiting() {
            self.finished.push_back(entry.address);
        }
    }

    fn add_from_script(&mut self, entry: Entry<'a>) {
        let caller = *self.caller.get_or_insert(entry);
        if self.running.is_none_or(|running| running.address != caller.address) {
            (self.running, self.is_script) = (Some(caller), true);
            self.send(caller, "MULTI");
        }
        self.send(Entry { address: caller.address, ..entry }, entry.text);
    }

    fn end_script(&mut self) {
        if let Some(caller) = self.caller.take().filter(|_| std::mem::take(&mut self.is_script)) {
            self.send(caller, "EXEC");
            self.running = None;
        }
    }

    fn close_finished(&mut self, now: Entry<'a>) {
        while self.names.len() > MAX_OPEN
            && let Some(address) = self.finished.pop_front()
        {
            self.send(Entry { address, ..now }, "EXIT");
            self.names.remove(address);
        }
    }

    fn send(&mut self, entry: Entry<'a>, text: &str) {
        let Entry { line, database, address, .. } = entry;
        let time = self.running.filter(|running| running.address == address).unwrap_or(entry).time;
        let (client, is_shared) = (self.name_of(address), address.starts_with("unix:"));
        let logged = Logged { time, client, is_shared, database, text: text.into() };
        self.steps.push(Step { line, kind: StepKind::Logged(logged) });
    }

    fn name_of(&mut self, address: &'a str) -> Rc<str> {
        self.names.entry(address).or_insert_with(|| name_for(address).into()).clone()
    }

    /// What the log shows of a transaction has run, even if the log ends before its EXEC.
    fn finish(mut self) -> Vec<Step> {
        self.end_script();
        if let Some(running) = self.running {
            self.send(running, "EXEC");
        }
        self.steps
    }
}

/// A name that can stand as a prompt: `port-52114`, `host-10-0-0-5-52114`, `unix`.
fn name_for(address: &str) -> String {
    const LONGEST: usize = 50;
    let (kind, rest) = match address.strip_prefix("127.0.0.1:") {
        Some(port) => ("port", port),
        None if address.starts_with("unix:") => ("unix", ""),
        None if address == "lua" => ("script", ""),
        None => ("host", address),
    };
    let parts = rest.split(|character: char| !character.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
    let tail: String = parts.flat_map(|part| ["-", part]).collect();
    format!("{kind}{}", &tail[tail.len().saturating_sub(LONGEST)..])
}
