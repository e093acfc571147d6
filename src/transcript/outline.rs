//! What an editor or a page needs to know of a transcript's parts, so that it need not read the syntax itself.

use serde::Serialize;

use super::{Directive, Session, StepKind, blocks, monitor, parse};
use crate::message::Message;

/// A `@client` block, and what stands before it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ClientBlock {
    /// The lines above the block.
    pub setup: String,
    pub name: String,
    /// The N of `xN`.
    pub count: Option<u32>,
    /// The lines inside it.
    pub source: String,
    /// Its steps, as written.
    pub steps: Vec<String>,
}

pub fn first_client_block(text: &str) -> Option<ClientBlock> {
    parse(text).into_iter().find_map(|step| {
        let StepKind::Directive { directive: Directive::Client { name, count, routine }, .. } = step.kind else {
            return None;
        };
        let above = blocks::lines(text).take_while(|line| line.number < step.line);
        let setup = above.flat_map(|line| [line.text, "\n"]).collect();
        let steps = routine.steps.into_iter().map(|step| step.text).collect();
        Some(ClientBlock { setup, name, count, source: routine.source, steps })
    })
}

/// The number of the first line that would be refused, and why.
pub fn first_mistake(text: &str) -> Option<(usize, Message)> {
    parse(text).into_iter().find_map(|step| match step.kind {
        StepKind::Refused(refusal) => Some((step.line, refusal.message)),
        _ => None,
    })
}

/// Whether it starts as a saved session does, even a damaged one or one from a later release, or is a log from
/// MONITOR. Either starts a server of its own.
pub fn is_saved_session(text: &str) -> bool {
    blocks::lines(text).next().is_some_and(|first| Session::read(first.text).is_some())
        || monitor::is_log(blocks::lines(text))
}
