//! Turns what a block played into its reading.

use rustc_hash::FxHashSet;

use super::certainty::Certainty;
use super::compare::Outcome;
use super::excuses::Excuses;
use super::keys::keys;
use super::reading::{Difference, Reading, Start, Verdict};
use super::run::{Entry, Played};
use crate::message;
use crate::protocol::{ErrorKind, Reply};
use crate::transcript::Printed;

/// What the page has shown so far.
pub struct Judge {
    pub excuses: Excuses,
    pub certainty: Certainty,
}

impl Judge {
    /// `others` are the same block from other starts.
    pub fn read(&mut self, played: &Played, start: Start, others: &[&Played]) -> Reading {
        let mut reading = Reading::new(start);
        let failing: Vec<FxHashSet<_>> =
            others.iter().map(|other| other.differing().flat_map(|answer| keys(&answer.command)).collect()).collect();
        let excuses = self.excuses.weigh(&played.entries, &|key| failing.iter().any(|keys| !keys.contains(key)));
        for (entry, excuse) in played.entries.iter().zip(excuses) {
            let doubt = self.certainty.weigh(entry, excuse.is_some());
            let answer = match entry {
                Entry::Answer(answer) => answer,
                // A shell's other commands are no part of the session.
                Entry::LeftOut { reason, .. } if *reason != message::shell_command() => {
                    reading.obstacle.get_or_insert_with(|| reason.clone());
                    continue;
                }
                _ => continue,
            };
            if let Some(error) = answer.own_error() {
                reading.obstacle.get_or_insert_with(|| message::error_reply(String::from_utf8_lossy(error.reason())));
                continue;
            }
            let (verdict, reason, live) = match (&answer.outcome, excuse) {
                (Outcome::Unprinted, _) => {
                    if matches!(&answer.reply, Some(Reply::Error(error)) if error.kind == ErrorKind::MissingData) {
                        reading.missing_data.push(answer.place);
                    }
                    continue;
                }
                (Outcome::Holds, _) => {
                    reading.replies += 1;
                    // A lifetime holds without being equal, and a reader who sees both will ask why.
                    let Some(Reply::Integer(live)) = answer.reply else { continue };
                    if answer.printed.as_ref().and_then(Printed::integer).is_none_or(|printed| printed == live) {
                        continue;
                    }
                    (Verdict::Skipped, message::reply_varies(), Some(Reply::Integer(live).to_string()))
                }
                (Outcome::Varies(live), _) => (Verdict::Skipped, message::reply_varies(), Some(live.clone())),
                (Outcome::Differs(live), Some(excuse)) => (Verdict::Unknown, excuse, live.clone()),
                (Outcome::Differs(live), None) => (Verdict::Wrong, message::reply_differs(), live.clone()),
            };
            let Some(printed) = answer.printed.as_ref().map(Printed::without_prose) else { continue };
            let is_wrong = verdict == Verdict::Wrong;
            let correction =
                live.as_ref().filter(|_| is_wrong && doubt.is_none()).and_then(|live| printed.rewritten(live));
            let doubt = (is_wrong && correction.is_none()).then(|| doubt.unwrap_or_else(message::cannot_rewrite));
            let (command, line, printed) = (answer.place, printed.line, printed.text);
            reading.replies += usize::from(verdict != Verdict::Skipped);
            reading.differences.push(Difference { command, line, printed, live, verdict, reason, correction, doubt });
        }
        reading
    }
}
