//! Compares the replies that a transcript prints with those that its commands get.

mod evidence;
mod ids;
mod keys;
mod leeway;

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use evidence::{Difference, Doubt, Evidence, Printing};
use ids::Ids;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::{Answer, Engine, News, Refused, Sent};
use crate::protocol::{Error, OwnedCommand, Reply, Style};
use crate::text::{Charset, parse_integer};
use crate::transcript::{CommandLine, Printed, is_one_plain_session};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// How many printed replies were compared.
    pub compared: usize,
    /// How many were not, because no two servers would agree on them, as with TIME and INFO.
    pub passed_over: usize,
    pub mismatches: Vec<Mismatch>,
    /// The first error about something that Redis has and we lack, or about a limit that only we have.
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
pub(super) struct Checker {
    report: Report,
    clients: IndexMap<Rc<str>, Exchange, FxBuildHasher>,
    ids: Ids,
    evidence: Evidence,
}

#[derive(Default)]
struct Exchange {
    /// Each with the reply printed under it, if any.
    unanswered: VecDeque<(OwnedCommand, Option<Printed>)>,
    /// Late replies that no `name<` has claimed yet.
    unclaimed: VecDeque<(OwnedCommand, Answer)>,
}

impl Engine {
    /// Plays a transcript as [`Self::run`] does, and reports each printed reply that is wrong.
    pub fn check(&mut self, transcript: &str) -> Result<Report, Refused> {
        self.checker.get_or_insert_default();
        let result = self.run(transcript);
        self.conclude_case();
        let report = self.checker.as_mut().map(|checker| checker.take_report(transcript));
        result.map(|()| report.unwrap_or_default())
    }

    /// Tells the checker of a page's block, checked or not, that later ones may build on. Unless it `keeps_server`,
    /// the next one gets an empty server.
    pub fn end_block(&mut self, text: &str, keeps_server: bool) {
        let checker = self.checker.get_or_insert_default();
        checker.evidence.end_block(text);
        if !keeps_server {
            checker.start_case();
            self.reset();
        }
    }

    /// Makes up for what an author's session had and ours lacks: its stream IDs, and the time between its commands.
    pub(super) fn align_with_author(&mut self, line: &mut CommandLine) {
        let Some(checker) = &mut self.checker else { return };
        checker.ids.align(line, &self.world.server);
        if let Some(idle) = leeway::time_that_passed(line) {
            self.advance(idle);
        }
    }

    /// A session may end on a blocking command with its timeout's `(nil)` under it. That time has yet to pass.
    pub(super) fn conclude_case(&mut self) {
        while let Some(deadline) = self.checker.as_ref().and_then(|checker| {
            let clients = checker.expectant().filter_map(|name| self.world.console(name));
            clients.filter_map(|client| self.server().clients[client].blocked.as_ref()?.deadline).min()
        }) {
            self.advance_to(deadline, &mut || false);
        }
        if let Some(Checker { report, clients, .. }) = &mut self.checker {
            let unanswered = clients.values_mut().flat_map(|exchange| &mut exchange.unanswered);
            unanswered.filter_map(|(_, printed)| printed.take()).for_each(|printed| report.add_unanswered(&printed));
        }
    }
}

impl Checker {
    pub fn start_case(&mut self) {
        (self.clients, self.ids, self.report.is_muted) = Default::default();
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

    pub fn sent(&mut self, name: &Rc<str>, line: &CommandLine, sent: &Sent) {
        // What a repeated command prints is all its replies run together.
        let printed = line.printed.as_ref().filter(|_| line.repeat == 1);
        if !line.hints.is_empty() {
            self.evidence.doubt_keys(&line.arguments, Doubt::Command);
        }
        match sent {
            Sent::Answered(answer) => self.compare(&line.arguments, printed, answer),
            Sent::Blocked | Sent::Held => {
                self.evidence.doubt_keys(&line.arguments, Doubt::OtherClient);
                let exchange = self.clients.entry(name.clone()).or_default();
                exchange.unanswered.push_back((line.arguments.clone(), printed.cloned()));
            }
        }
    }

    pub fn hear(&mut self, name: &str, news: &News) {
        let Some(exchange) = self.clients.get_mut(name) else { return };
        match news {
            News::Answered { answer, .. } => match exchange.unanswered.pop_front() {
                Some((command, None)) => exchange.unclaimed.push_back((command, answer.clone())),
                Some((command, printed)) => self.compare(&command, printed.as_ref(), answer),
                None => {}
            },
            News::Closed { .. } => {
                let lost = exchange.unanswered.drain(..).filter_map(|(_, printed)| printed);
                lost.for_each(|printed| self.report.add_unanswered(&printed));
            }
            _ => {}
        }
    }

    pub fn expect_late(&mut self, name: &str, printed: &Printed) {
        match self.clients.get_mut(name).and_then(|exchange| exchange.unclaimed.pop_front()) {
            Some((command, answer)) => self.compare(&command, Some(printed), &answer),
            None => self.report.add_unanswered(printed),
        }
    }

    fn compare(&mut self, command: &OwnedCommand, printed: Option<&Printed>, answer: &Answer) {
        if let Some(error) = own_error(&answer.reply) {
            self.report.left_out.get_or_insert_with(|| error.to_string());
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
    fn correction(&mut self, command: &OwnedCommand, printed: &Printed, answer: &Answer) -> Option<String> {
        // A correction keeps to the author's way of writing text outside ASCII.
        let charset = if printed.text.contains("\\x") { Charset::Ascii } else { Charset::Utf8 };
        let style = Style { charset, ..Style::exact(answer.protocol) };
        match leeway::allow(command, &answer.reply, printed) {
            Some(lenient) if printed.matches(&self.ids.as_printed(&lenient.print(style), &printed.text)) => {
                self.report.compared += 1;
            }
            Some(_) if !leeway::names_other_setting(command) => {
                return Some(self.ids.as_printed(&answer.reply.print(style), ""));
            }
            _ => self.report.passed_over += 1,
        }
        None
    }

    /// The clients with a printed reply that has not come yet.
    fn expectant(&self) -> impl Iterator<Item = &str> {
        let expects = |exchange: &Exchange| exchange.unanswered.iter().any(|(_, printed)| printed.is_some());
        self.clients.iter().filter(move |(_, exchange)| expects(exchange)).map(|(name, _)| &**name)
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
