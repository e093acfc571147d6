//! Compares the replies that a transcript prints with those that its commands get.

mod evidence;
mod ids;
mod keys;
mod volatile_fields;

use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::rc::Rc;

use evidence::{Difference, Doubt, Evidence, Printing};
use ids::Ids;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::engine::{Engine, Exchange, Output, Peer, Playback, Refused, Ticket, Verbosity};
use crate::protocol::{Error, OwnedCommand, Reply, Style};
use crate::text::{Charset, parse_integer};
use crate::transcript::{DEFAULT_CLIENT, Printed, StepKind, is_one_plain_session};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// How many printed replies were compared.
    pub compared: usize,
    /// How many were not, because no two servers would agree on them, as with TIME and INFO.
    pub passed_over: usize,
    pub mismatches: Vec<Mismatch>,
    /// The reason of the first error about something that Redis has and we lack, or about a limit that only we have.
    pub left_out: Option<String>,
    /// From such an error to the next title, replies prove nothing.
    #[serde(skip)]
    is_muted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mismatch {
    /// Where the reply is printed, from 1.
    pub line: usize,
    pub printed: String,
    /// None if no reply had come.
    pub actual: Option<String>,
    /// None if it is certainly wrong, and `actual` can take its place.
    pub doubt: Option<Doubt>,
    /// The end of `printed` that is the author's comment, and has to stay.
    pub comment: String,
}

/// It outlives one check, so that a later block of a page may use the stream IDs that an earlier one printed.
#[derive(Default)]
pub struct Checker {
    report: Report,
    /// The reply under the command that is about to be sent.
    next_printed: Option<Printed>,
    /// The printed replies of commands that have yet to be answered, with their clients' names.
    awaited: BTreeMap<Ticket, (Rc<str>, Printed)>,
    /// By client, the late replies that no `name<` has claimed yet.
    unclaimed: FxHashMap<Rc<str>, VecDeque<Exchange>>,
    ids: Ids,
    evidence: Evidence,
}

impl Engine {
    /// Plays a transcript as [`Self::run`] does, and reports each printed reply that is wrong.
    pub fn check(&mut self, transcript: &str) -> Result<Report, Refused> {
        Checker::default().check(self, transcript)
    }
}

impl Checker {
    pub fn check(&mut self, engine: &mut Engine, transcript: &str) -> Result<Report, Refused> {
        engine.listen(Verbosity::Commands);
        let (mut playback, mut result) = (Playback::new(transcript, DEFAULT_CLIENT), Ok(()));
        while result.is_ok() && !playback.is_over() {
            if let Some(step) = playback.next_step() {
                self.prepare(engine, &mut step.kind);
            }
            result = engine.play_on(&mut playback, &mut || false);
            self.listen(engine);
        }
        self.conclude_case(engine);
        engine.stop_listening();
        let report = self.take_report(transcript);
        result.map(|()| report)
    }

    /// Takes in a page's block, checked or not, that later ones may build on. Unless it `keeps_server`, the next one
    /// gets an empty server.
    pub fn end_block(&mut self, engine: &mut Engine, text: &str, keeps_server: bool) {
        self.evidence.end_block(text);
        if !keeps_server {
            self.start_case();
            engine.reset();
        }
    }

    fn prepare(&mut self, engine: &mut Engine, step: &mut StepKind) {
        self.next_printed = None;
        match step {
            StepKind::Title(_) => {
                self.conclude_case(engine);
                self.start_case();
            }
            StepKind::LateReply { client, printed } => {
                match self.unclaimed.get_mut(client.as_str()).and_then(VecDeque::pop_front) {
                    Some(exchange) => self.compare(Some(printed), &exchange),
                    None => self.report.add_unanswered(printed),
                }
            }
            StepKind::Command(line) => {
                // The author's session had its own stream IDs, and time between its commands.
                self.ids.align(line, engine.server());
                volatile_fields::time_that_passed(line).into_iter().for_each(|idle| engine.advance(idle));
                self.listen(engine);
                if !line.hints.is_empty() {
                    self.evidence.doubt_keys(&line.arguments, Doubt::Command);
                }
                // What a repeated command prints is all its replies run together.
                self.next_printed = line.printed.clone().filter(|_| line.repeat == 1);
            }
            _ => {}
        }
    }

    fn listen(&mut self, engine: &mut Engine) {
        for output in engine.take_outputs() {
            match output {
                Output::Sent { sender, ticket: Some(ticket), .. } => {
                    self.awaited.extend(self.next_printed.take().map(|printed| (ticket, (sender.name, printed))));
                }
                Output::Held { command, .. } | Output::Blocked { command: Some(command), .. } => {
                    self.evidence.doubt_keys(&command, Doubt::OtherClient);
                }
                Output::Exchange(exchange) if exchange.sender.peer == Peer::Console => {
                    match exchange.ticket.and_then(|ticket| self.awaited.remove(&ticket)) {
                        None if exchange.delay.is_some() => {
                            self.unclaimed.entry(exchange.sender.name.clone()).or_default().push_back(exchange);
                        }
                        awaited => self.compare(awaited.as_ref().map(|(_, printed)| printed), &exchange),
                    }
                }
                _ => {}
            }
        }
    }

    /// A session may end on a blocking command with its timeout's `(nil)` under it. That time has yet to pass.
    fn conclude_case(&mut self, engine: &mut Engine) {
        loop {
            let expectant: FxHashSet<_> = self.awaited.values().map(|(name, _)| name).collect();
            let clients = engine.server().clients.iter().filter(|client| expectant.contains(&client.label));
            let Some(deadline) = clients.filter_map(|client| client.blocked.as_ref()?.deadline).min() else { break };
            engine.advance(deadline - engine.now());
            self.listen(engine);
        }
        mem::take(&mut self.awaited).values().for_each(|(_, printed)| self.report.add_unanswered(printed));
    }

    fn start_case(&mut self) {
        (self.unclaimed, self.ids, self.report.is_muted) = Default::default();
        self.evidence.forget_data();
    }

    fn take_report(&mut self, transcript: &str) -> Report {
        let (mut report, borne_out) = (mem::take(&mut self.report), mem::take(&mut self.evidence.borne_out));
        let options = (!is_one_plain_session(transcript)).then_some(Doubt::Options);
        for Mismatch { line, doubt, .. } in &mut report.mismatches {
            *doubt = options.or(*doubt).or(borne_out.contains(line).then_some(Doubt::UnseenData));
        }
        report
    }

    fn compare(&mut self, printed: Option<&Printed>, answer: &Exchange) {
        let Some(command) = &answer.command else { return };
        if let Some(error) = own_error(&answer.reply) {
            self.report.left_out.get_or_insert_with(|| String::from_utf8_lossy(error.reason()).into());
            self.report.is_muted = true;
        }
        let Some(whole) = printed else {
            self.evidence.weigh(command, &answer.reply, Printing::Absent);
            return;
        };
        let printed = whole.without_prose();
        match self.correction(command, &printed, answer) {
            None => _ = self.evidence.weigh(command, &answer.reply, Printing::Right),
            Some(actual) => {
                let printing = Printing::Differs(difference(&printed, &actual));
                let doubt = self.evidence.weigh(command, &answer.reply, printing);
                self.report.add(&printed, Some(actual), doubt);
            }
        }
        if whole.may_hide_commands() {
            self.evidence.doubt_all(Doubt::UnseenData);
        }
    }

    /// Our reply, if the printed one differs from it. If not, counts that.
    fn correction(&mut self, command: &OwnedCommand, printed: &Printed, answer: &Exchange) -> Option<String> {
        // A correction keeps to the author's way of writing text outside ASCII.
        let charset = if printed.text.contains("\\x") { Charset::Ascii } else { Charset::Utf8 };
        let style = Style { charset, ..Style::exact(answer.protocol) };
        match volatile_fields::allow(command, &answer.reply, printed) {
            Some(lenient) if printed.matches(&self.ids.as_printed(&lenient.print(style), &printed.text)) => {
                self.report.compared += 1;
            }
            Some(_) if !volatile_fields::names_other_setting(command) => {
                return Some(self.ids.as_printed(&answer.reply.print(style), ""));
            }
            _ => self.report.passed_over += 1,
        }
        None
    }
}

impl Report {
    fn add(&mut self, printed: &Printed, actual: Option<String>, doubt: Option<Doubt>) {
        if !self.is_muted {
            self.compared += 1;
            let comment = printed.comment_after_whole_reply().unwrap_or_default().into();
            self.mismatches.push(Mismatch {
                line: printed.line,
                printed: printed.text.clone(),
                actual,
                doubt,
                comment,
            });
        }
    }

    fn add_unanswered(&mut self, printed: &Printed) {
        self.add(printed, None, Some(Doubt::OtherClient));
    }
}

fn own_error(reply: &Reply) -> Option<&Error> {
    match reply {
        Reply::Error(error) => error.is_our_own().then_some(error),
        Reply::Array(replies) => replies.iter().find_map(own_error),
        _ => None,
    }
}

fn difference(printed: &Printed, actual: &str) -> Difference {
    let doubt = match printed.text.split_whitespace().next() {
        Some("(error)") => Some(Doubt::Error),
        Some("QUEUED") => Some(Doubt::Circumstances),
        _ => printed.comment_after_whole_reply().is_none().then_some(Doubt::Form),
    };
    let size =
        |text: &str| (text.lines().count(), text.split_whitespace().find_map(|word| parse_integer(word.as_bytes())));
    Difference { line: printed.line, doubt, is_less: size(&printed.text) < size(actual) }
}
