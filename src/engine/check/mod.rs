//! Compares the replies that a transcript prints with those that its commands get.

use std::collections::VecDeque;
use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::world::Sent;
use super::{Answer, Engine, News, Refused};
use crate::protocol::Style;
use crate::transcript::{CommandLine, Printed};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// How many printed replies were compared.
    pub compared: usize,
    pub mismatches: Vec<Mismatch>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    /// Where the reply is printed, from 1.
    pub line: usize,
    pub printed: String,
    /// None if no reply had come.
    pub actual: Option<String>,
}

#[derive(Default)]
pub(super) struct Checker {
    report: Report,
    clients: IndexMap<Rc<str>, Exchange, FxBuildHasher>,
}

#[derive(Default)]
struct Exchange {
    /// For each command that is still unanswered, the reply printed under it, if any.
    unanswered: VecDeque<Option<Printed>>,
    /// Late replies that no `name<` has claimed yet.
    unclaimed: VecDeque<String>,
}

impl Engine {
    /// Plays a transcript as [`Self::run`] does, and reports each printed reply that is wrong.
    pub fn check(&mut self, transcript: &str) -> Result<Report, Refused> {
        self.checker = Some(Checker::default());
        let result = self.run(transcript);
        self.conclude_case();
        let report = self.checker.take().map(|checker| checker.report).unwrap_or_default();
        result.map(|()| report)
    }

    /// A session may end on a blocking command with its timeout's `(nil)` under it. That time has yet to pass.
    pub(super) fn conclude_case(&mut self) {
        while let Some(deadline) = self.checker.as_ref().and_then(|checker| {
            let clients = checker.expectant().filter_map(|name| self.world.console(name));
            clients.filter_map(|client| self.server().clients[client].blocked.as_ref()?.deadline).min()
        }) {
            self.advance_to(deadline, &mut || false);
        }
        if let Some(Checker { report, clients }) = &mut self.checker {
            let unanswered = clients.drain(..).flat_map(|(_, exchange)| exchange.unanswered).flatten();
            unanswered.for_each(|printed| report.compare(&printed, None));
        }
    }
}

impl Checker {
    pub fn sent(&mut self, name: &Rc<str>, line: &CommandLine, sent: &Sent) {
        // What a repeated command prints is all its replies run together.
        let printed = line.printed.as_ref().filter(|_| line.repeat == 1);
        match sent {
            Sent::Answered(answer) => {
                printed.into_iter().for_each(|printed| self.report.compare(printed, Some(print(answer))))
            }
            Sent::Blocked | Sent::Held => {
                self.clients.entry(name.clone()).or_default().unanswered.push_back(printed.cloned())
            }
        }
    }

    pub fn hear(&mut self, name: &str, news: &News) {
        let Some(exchange) = self.clients.get_mut(name) else { return };
        match news {
            News::Answered { answer, .. } => match exchange.unanswered.pop_front().flatten() {
                Some(printed) => self.report.compare(&printed, Some(print(answer))),
                None => exchange.unclaimed.push_back(print(answer)),
            },
            News::Closed { .. } => {
                exchange.unanswered.drain(..).flatten().for_each(|printed| self.report.compare(&printed, None))
            }
            _ => {}
        }
    }

    pub fn expect_late(&mut self, name: &str, printed: &Printed) {
        self.report.compare(printed, self.clients.get_mut(name).and_then(|exchange| exchange.unclaimed.pop_front()));
    }

    /// The clients with a printed reply that has not come yet.
    fn expectant(&self) -> impl Iterator<Item = &str> {
        let expects = |exchange: &Exchange| exchange.unanswered.iter().any(Option::is_some);
        self.clients.iter().filter(move |(_, exchange)| expects(exchange)).map(|(name, _)| &**name)
    }
}

impl Report {
    fn compare(&mut self, printed: &Printed, actual: Option<String>) {
        self.compared += 1;
        if !actual.as_ref().is_some_and(|actual| printed.matches(actual)) {
            self.mismatches.push(Mismatch { line: printed.line, printed: printed.text.clone(), actual });
        }
    }
}

fn print(Answer { reply, protocol }: &Answer) -> String {
    reply.print(Style::exact(*protocol))
}
