//! Compares the replies that a transcript prints with those that its commands get.
//!
//! [`Engine::check`] does so for one transcript on a given server. [`PageReader`] does so for the blocks of a page, and
//! first has to find out what each block starts from:
//!
//! ```text
//! block ─> run, from each start ─> compare ─> the start that fits best ─> excuses ─> certainty ─> reading
//! ```
//!
//! For lessons, [`Engine::judge`] tells which goals are met, and [`Engine::changes_to`] what the reader has changed.

mod block;
mod certainty;
mod changes;
mod compare;
mod connections;
mod excuses;
mod goals;
mod ids;
mod judge;
mod keys;
mod page;
mod reading;
mod run;
mod staging;

pub use block::with_output;
pub use changes::Changes;
use compare::{Leniency, Outcome};
pub use goals::GoalState;
pub use page::{Layout, PageReader};
pub use reading::{Difference, Reading, Start, Verdict};
use run::{Entry, Run};
use serde::Serialize;
pub use staging::Staging;

use crate::engine::{Engine, Refused};
use crate::transcript;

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
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mismatch {
    /// Where the reply is printed, from 1.
    pub line: usize,
    pub printed: String,
    /// None if no reply had come.
    pub actual: Option<String>,
}

impl Engine {
    /// Plays a transcript as [`Self::run`] does, and reports each printed reply that is not what redis-cli prints.
    pub fn check(&mut self, transcript: &str) -> Result<Report, Refused> {
        let mut run = Run::on(std::mem::take(self), Leniency::Exact);
        let played = run.play(transcript::parse(transcript));
        *self = run.into_engine();
        played.refused.map_or_else(|| Ok(Report::of(played.entries)), Err)
    }
}

impl Report {
    fn of(entries: Vec<Entry>) -> Self {
        let mut report = Self::default();
        // From an error of our own to the next title, replies prove nothing.
        let mut is_muted = false;
        for entry in entries {
            match entry {
                Entry::Title => is_muted = false,
                Entry::Answer(answer) => {
                    if let Some(error) = answer.own_error() {
                        report.left_out.get_or_insert_with(|| String::from_utf8_lossy(error.reason()).into());
                        is_muted = true;
                    }
                    match (answer.outcome, answer.printed) {
                        (Outcome::Holds, _) => report.compared += 1,
                        (Outcome::Varies(_), _) => report.passed_over += 1,
                        (Outcome::Differs(actual), Some(printed)) if !is_muted => {
                            report.compared += 1;
                            report.mismatches.push(Mismatch { line: printed.line, printed: printed.text, actual });
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        report
    }
}
