//! Compares the replies that a transcript prints with those that its commands get.

mod ids;
mod leeway;

use std::collections::VecDeque;
use std::rc::Rc;

use ids::Ids;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::{Answer, Engine, News, Refused, Sent};
use crate::protocol::{OwnedCommand, Reply, Style};
use crate::text::Charset;
use crate::transcript::{CommandLine, Printed};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// How many printed replies were compared.
    pub compared: usize,
    /// How many were not, because no two servers would agree on them, as with TIME and INFO.
    pub passed_over: usize,
    pub mismatches: Vec<Mismatch>,
    /// The first error about something that Redis has and we lack.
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
    /// False if the printed lines may hold more than a reply, such as prose or a command without its prompt.
    pub is_replaceable: bool,
}

/// It outlives one check, so that a later block of a page may use the stream IDs that an earlier one printed.
#[derive(Default)]
pub(super) struct Checker {
    report: Report,
    clients: IndexMap<Rc<str>, Exchange, FxBuildHasher>,
    ids: Ids,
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
        let report = self.checker.as_mut().map(|checker| std::mem::take(&mut checker.report));
        result.map(|()| report.unwrap_or_default())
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
            unanswered.filter_map(|(_, printed)| printed.take()).for_each(|printed| report.add(&printed, None));
        }
    }
}

impl Checker {
    pub fn start_case(&mut self) {
        (self.clients, self.ids, self.report.is_muted) = Default::default();
    }

    pub fn sent(&mut self, name: &Rc<str>, line: &CommandLine, sent: &Sent) {
        // What a repeated command prints is all its replies run together.
        let printed = line.printed.as_ref().filter(|_| line.repeat == 1);
        match sent {
            Sent::Answered(answer) => self.compare(&line.arguments, printed, answer),
            Sent::Blocked | Sent::Held => {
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
                lost.for_each(|printed| self.report.add(&printed, None));
            }
            _ => {}
        }
    }

    pub fn expect_late(&mut self, name: &str, printed: &Printed) {
        match self.clients.get_mut(name).and_then(|exchange| exchange.unclaimed.pop_front()) {
            Some((command, answer)) => self.compare(&command, Some(printed), &answer),
            None => self.report.add(printed, None),
        }
    }

    fn compare(&mut self, command: &OwnedCommand, printed: Option<&Printed>, Answer { reply, protocol, .. }: &Answer) {
        if let Reply::Error(error) = reply
            && error.is_about_left_out()
        {
            self.report.left_out.get_or_insert_with(|| error.to_string());
            self.report.is_muted = true;
        }
        let Some(printed) = &printed.map(Printed::without_prose) else { return };
        // A correction keeps to the author's way of writing text outside ASCII.
        let charset = if printed.text.contains("\\x") { Charset::Ascii } else { Charset::Utf8 };
        let style = Style { charset, ..Style::exact(*protocol) };
        let Some(lenient) = leeway::allow(command, reply, printed) else {
            self.report.passed_over += 1;
            return;
        };
        if printed.matches(&self.ids.as_printed(&lenient.print(style), &printed.text)) {
            self.report.compared += 1;
        } else {
            self.report.add(printed, Some(self.ids.as_printed(&reply.print(style), "")));
        }
    }

    /// The clients with a printed reply that has not come yet.
    fn expectant(&self) -> impl Iterator<Item = &str> {
        let expects = |exchange: &Exchange| exchange.unanswered.iter().any(|(_, printed)| printed.is_some());
        self.clients.iter().filter(move |(_, exchange)| expects(exchange)).map(|(name, _)| &**name)
    }
}

impl Report {
    fn add(&mut self, printed: &Printed, actual: Option<String>) {
        if !self.is_muted {
            self.compared += 1;
            self.mismatches.push(Mismatch {
                line: printed.line,
                printed: printed.text.clone(),
                actual,
                is_replaceable: printed.is_only_reply(),
            });
        }
    }
}
