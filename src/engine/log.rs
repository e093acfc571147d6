//! The console's lines, on their way to the page.

use std::collections::VecDeque;
use std::mem;

use super::world::Sent;
use super::{Answer, Engine, Line, News, Output, Peer};
use crate::protocol::quoting::join_arguments;
use crate::protocol::{Reply, Style, borrow};
use crate::text::{Charset, abridge, truncate};

#[derive(Default)]
pub(super) struct Log {
    /// Each with its beat.
    lines: VecDeque<(u64, Line)>,
    /// The beat of the lines to come.
    beat: u64,
    skipped: usize,
    pub charset: Charset,
}

impl Engine {
    /// The log, if one is kept, ready for lines about the latest beat.
    pub(super) fn log(&mut self) -> Option<&mut Log> {
        let log = self.log.as_mut()?;
        log.beat = self.world.position().beat;
        Some(log)
    }

    pub(super) fn show(&mut self, line: impl FnOnce() -> Line) {
        if let Some(log) = self.log() {
            log.push(line());
        }
    }

    /// Shows the line that is about to become an input.
    pub(super) fn announce(&mut self, line: impl FnOnce() -> Line) {
        self.prepare_for_input();
        if let Some(log) = self.log() {
            log.beat += 1;
            log.push(line());
        }
    }
}

impl Log {
    /// Between two frames. The page would not keep more.
    const MAX_LINES: usize = 2000;
    /// Of one reply: about a thousand short elements.
    const MAX_REPLY_BYTES: usize = 20_000;

    pub fn take(&mut self) -> Vec<Line> {
        let skipped = Some(mem::take(&mut self.skipped)).filter(|&count| count > 0);
        let mut lines = Vec::from_iter(skipped.map(|count| Line::Skipped { count }));
        let mut latest = None;
        for (beat, line) in self.lines.drain(..) {
            lines.extend((latest != Some(beat)).then_some(Line::Beat { beat }));
            latest = Some(beat).filter(|_| !matches!(line, Line::Reset { .. } | Line::Branched { .. }));
            lines.push(line);
        }
        lines
    }

    pub fn output(&mut self, Output { name, peer, news }: &Output) {
        let (client, simulated) = (name.to_string(), matches!(peer, Peer::Simulated(_)));
        let hint = |message| Line::Hint { message, offer: None };
        match news {
            News::Sent(command) => self.command(name, simulated, &borrow(command)),
            News::Answered { answer, late } => self.answer(name, simulated, answer, *late),
            News::Blocked { keys, deadline } => {
                self.push(Line::Waiting { client, simulated, keys: keys.clone(), deadline: *deadline });
            }
            News::Closed { unanswered: 0 } | News::Expired(_) => {}
            News::Closed { unanswered: 1 } => self.push(hint(format!("{name} disconnected, and waits no longer."))),
            News::Closed { .. } => {
                self.push(hint(format!("{name} disconnected. It waits no longer, and its held commands did not run.")));
            }
            News::Stopped(reason) => self.push(hint(format!("{name} stopped: {reason}"))),
        }
    }

    pub fn program_exchange(&mut self, name: &str, command: &[&[u8]], sent: &Sent) {
        self.command(name, false, command);
        if let Sent::Answered(answer) = sent {
            self.answer(name, false, answer, false);
        }
    }

    pub fn answer(&mut self, name: &str, simulated: bool, Answer { reply, protocol, .. }: &Answer, late: bool) {
        let mut text =
            reply.print(Style { protocol: *protocol, charset: self.charset, max_bytes: Self::MAX_REPLY_BYTES });
        if let Reply::Text(_) = reply {
            text = abridge(text.replace('\r', ""), Self::MAX_REPLY_BYTES);
        }
        self.push(Line::Reply { client: name.into(), simulated, text, error: reply.is_error(), late });
    }

    fn command(&mut self, name: &str, simulated: bool, command: &[&[u8]]) {
        const SHOWN: usize = 512;
        let starts: Vec<_> = command.iter().take(SHOWN).map(|argument| truncate(argument, SHOWN)).collect();
        let text = abridge(join_arguments(&starts), SHOWN - 4);
        self.push(Line::Command { client: name.into(), simulated, text, comment: None });
    }

    fn push(&mut self, line: Line) {
        if self.lines.len() == Self::MAX_LINES {
            // These carry the only way to undo them.
            let has_undo = |line: &Line| matches!(line, Line::Reset { undo: Some(_), .. } | Line::Branched { .. });
            let oldest = self.lines.iter().take(64).position(|(_, line)| !has_undo(line));
            self.lines.remove(oldest.unwrap_or(0));
            self.skipped += 1;
        }
        self.lines.push_back((self.beat, line));
    }
}
