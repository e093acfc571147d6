//! What the reader of a page says about one block.

use serde::Serialize;

use crate::message::{self, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    /// It has replies that can be compared, and all of them hold.
    Right,
    /// A reply differs, but something that the page does not show may explain it.
    Unknown,
    /// It needs something that we lack, prints nothing to compare, or is marked.
    Skipped,
    /// A reply differs, and nothing excuses it.
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Start {
    Empty,
    /// After so many of the sessions right above it.
    After {
        blocks: usize,
    },
    /// After its author's unseen commands.
    Setup,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub verdict: Verdict,
    /// None if it is right.
    pub reason: Option<Message>,
    /// How many printed replies were compared.
    pub replies: usize,
    pub start: Start,
    pub differences: Vec<Difference>,
    /// The places of the commands that have no printed reply, and fail for want of a key, a group or a script.
    pub missing_data: Vec<usize>,
    /// Why a part of it could not be played.
    #[serde(skip)]
    pub(super) obstacle: Option<Message>,
}

/// A printed reply that is not the live one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Difference {
    /// The place of its command among those of the block's staged transcript, from 0.
    pub command: usize,
    /// Where it is printed in the block, from 1.
    pub line: usize,
    pub printed: String,
    /// None if no reply had come.
    pub live: Option<String>,
    /// Skipped if it was not compared, because no two runs agree on it.
    pub verdict: Verdict,
    pub reason: Message,
    /// The text to take the place of `printed`, if that is certainly wrong.
    pub correction: Option<String>,
    /// Why a wrong reply has no correction.
    pub doubt: Option<Message>,
}

impl Reading {
    pub(super) fn new(start: Start) -> Self {
        let (reason, replies, differences, missing_data, obstacle) = Default::default();
        Self { verdict: Verdict::Skipped, reason, replies, start, differences, missing_data, obstacle }
    }

    /// Draws the verdict from the rest.
    pub(super) fn conclude(&mut self) {
        let first = |verdict| {
            let difference = self.differences.iter().find(|difference| difference.verdict == verdict)?;
            Some((verdict, Some(difference.reason.clone())))
        };
        (self.verdict, self.reason) = first(Verdict::Wrong)
            .or_else(|| Some((Verdict::Skipped, Some(self.obstacle.clone()?))))
            .or_else(|| first(Verdict::Unknown))
            .or_else(|| (self.replies > 0).then_some((Verdict::Right, None)))
            .or_else(|| first(Verdict::Skipped))
            .unwrap_or_else(|| (Verdict::Skipped, Some(message::no_replies())));
    }
}
