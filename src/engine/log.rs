//! The console's lines, on their way to the page.

use std::collections::VecDeque;
use std::mem;

use super::{Exchange, LogLine, Output, Peer};
use crate::inspect::{ErrorView, prompt_state};
use crate::message;
use crate::protocol::quoting::join_arguments;
use crate::protocol::{Protocol, Reply, Style};
use crate::text::{Charset, abridge, truncate};

#[derive(Default)]
pub struct Log {
    /// Each with its beat.
    lines: VecDeque<(u64, LogLine)>,
    skipped: usize,
    pub charset: Charset,
}

impl Log {
    /// Between two frames. The page would not keep more.
    const MAX_LINES: usize = 2000;
    /// Of one reply: about a thousand short elements.
    const MAX_REPLY_BYTES: usize = 20_000;

    pub fn take(&mut self) -> Vec<LogLine> {
        let skipped = Some(mem::take(&mut self.skipped)).filter(|&count| count > 0);
        let mut lines = Vec::from_iter(skipped.map(|count| LogLine::Skipped { count }));
        let mut latest = None;
        for (beat, line) in self.lines.drain(..) {
            lines.extend((latest != Some(beat)).then_some(LogLine::Beat { beat }));
            latest = Some(beat).filter(|_| !matches!(line, LogLine::Reset { .. } | LogLine::Branched { .. }));
            lines.push(line);
        }
        lines
    }

    pub fn hear(&mut self, beat: u64, output: &Output) {
        let hint = |message| LogLine::Hint { message, offer: None };
        let line = match output {
            // The console's own lines are shown as they were typed.
            Output::Sent { sender, database, command, .. } if sender.peer != Peer::Console => {
                const SHOWN: usize = 512;
                let starts: Vec<_> = command.iter().take(SHOWN).map(|argument| truncate(argument, SHOWN)).collect();
                let text = abridge(join_arguments(&starts), SHOWN - 4);
                LogLine::Command {
                    client: sender.name.to_string(),
                    simulated: sender.is_simulated(),
                    state: prompt_state(*database, false),
                    text,
                    comment: None,
                }
            }
            Output::Held { sender, ticket: Some(ticket), .. } if sender.peer == Peer::Console => {
                LogLine::Held { client: sender.name.to_string(), ticket: ticket.get() }
            }
            Output::Blocked { sender, keys, deadline, .. } => {
                let (client, simulated) = (sender.name.to_string(), sender.is_simulated());
                LogLine::Waiting { client, simulated, keys: keys.clone(), deadline: *deadline }
            }
            Output::Exchange(exchange) => {
                match exchange.is_muted.then(|| exchange.reply.muted()).as_ref().unwrap_or(&exchange.reply) {
                    reply if *reply == Reply::NONE => return,
                    reply => self.reply(exchange, reply),
                }
            }
            Output::Pushed { sender, push, protocol } => {
                let text = self.print(&push.reply(), *protocol);
                LogLine::Pushed { client: sender.name.to_string(), simulated: sender.is_simulated(), text }
            }
            Output::Closed { sender, unanswered: 1 } => hint(message::wait_dropped(&sender.name)),
            Output::Closed { sender, unanswered: 2.. } => hint(message::held_commands_dropped(&sender.name)),
            Output::Stopped { name, reason } => hint(message::client_stopped(name).and([reason.clone()])),
            _ => return,
        };
        self.push(beat, line);
    }

    fn reply(&self, Exchange { sender, protocol, delay, .. }: &Exchange, reply: &Reply) -> LogLine {
        let text = self.print(reply, *protocol);
        let (client, simulated) = (sender.name.to_string(), sender.is_simulated());
        let error = if let Reply::Error(error) = reply { Some(ErrorView::of(error)) } else { None };
        LogLine::Reply { client, simulated, text, error, late: delay.is_some() }
    }

    fn print(&self, reply: &Reply, protocol: Protocol) -> String {
        let text = reply.print(Style { protocol, charset: self.charset, max_bytes: Self::MAX_REPLY_BYTES });
        match reply {
            Reply::Text(_) | Reply::Status(_) => abridge(text.replace('\r', ""), Self::MAX_REPLY_BYTES),
            _ => text,
        }
    }

    pub fn push(&mut self, beat: u64, line: LogLine) {
        if self.lines.len() == Self::MAX_LINES {
            // These carry the only way to undo them.
            let has_undo =
                |line: &LogLine| matches!(line, LogLine::Reset { undo: Some(_), .. } | LogLine::Branched { .. });
            let oldest = self.lines.iter().take(64).position(|(_, line)| !has_undo(line));
            self.lines.remove(oldest.unwrap_or(0));
            self.skipped += 1;
        }
        self.lines.push_back((beat, line));
    }
}
