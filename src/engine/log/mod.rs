//! The console's lines, on their way to the page.

mod traffic;

use std::collections::VecDeque;
use std::mem;

pub use traffic::Traffic;
use traffic::{Rows, TrafficText, brief_reply};

use super::{Delay, Exchange, LogLine, Output, Peer, Sender};
use crate::inspect::{ErrorView, prompt_state};
use crate::message;
use crate::protocol::{OwnedCommand, Protocol, Reply, Style};
use crate::server::DatabaseId;
use crate::text::{Charset, abridge};

#[derive(Default)]
pub struct Log {
    /// Each with its beat.
    lines: VecDeque<(u64, LogLine)>,
    skipped: usize,
    rows: Rows,
    pub charset: Charset,
}

impl Log {
    /// Between two frames. The page would not keep more.
    const MAX_LINES: usize = 2000;
    /// Of one reply: about a thousand short elements.
    const MAX_REPLY_BYTES: usize = 20_000;

    /// The lines of later beats are kept for another time.
    pub fn take(&mut self, last_beat: u64) -> Vec<LogLine> {
        let due = self.lines.iter().take_while(|(beat, _)| *beat <= last_beat).count();
        let skipped = (due > 0 && self.skipped > 0).then(|| mem::take(&mut self.skipped));
        let mut lines = Vec::from_iter(skipped.map(|count| LogLine::Skipped { count }));
        let mut latest = None;
        for (beat, line) in self.lines.drain(..due) {
            lines.extend((latest != Some(beat)).then_some(LogLine::Beat { beat }));
            latest = Some(beat).filter(|_| !matches!(line, LogLine::Reset { .. } | LogLine::Branched { .. }));
            lines.push(line);
        }
        lines
    }

    pub fn hear(&mut self, beat: u64, output: &Output) {
        let hint = |message| LogLine::Hint { message, offer: None };
        // The console's own commands are shown as they were typed, before they are sent.
        let line = match output {
            Output::Held { sender, ticket: Some(ticket), .. } if sender.peer == Peer::Console => {
                LogLine::Held { client: sender.name.to_string(), ticket: ticket.get() }
            }
            Output::Blocked { sender, keys, deadline, .. } if sender.peer == Peer::Console => {
                let client = sender.name.to_string();
                LogLine::Waiting { client, keys: keys.clone(), deadline: *deadline }
            }
            Output::Blocked { sender, database, command, .. } => {
                LogLine::Traffic { traffic: traffic(sender, *database, command.as_deref()).into() }
            }
            Output::Exchange(exchange) => {
                match exchange.is_muted.then(|| exchange.reply.muted()).as_ref().unwrap_or(&exchange.reply) {
                    reply if exchange.sender.peer != Peer::Console => self.exchange(exchange, reply),
                    reply if *reply == Reply::NONE => return,
                    reply => self.reply(exchange, reply),
                }
            }
            Output::Pushed { sender, push, protocol } if sender.peer == Peer::Console => {
                let text = self.print(&push.reply(), *protocol);
                LogLine::Pushed { client: sender.name.to_string(), text }
            }
            Output::Pushed { sender, push, protocol } => {
                self.answered(traffic(sender, 0, None), None, &push.reply(), *protocol)
            }
            Output::Closed { sender, unanswered: 1 } => hint(message::wait_dropped(&sender.name)),
            Output::Closed { sender, unanswered: 2.. } => hint(message::held_commands_dropped(&sender.name)),
            Output::Stopped { name, reason } => hint(message::client_stopped(name).and([reason.clone()])),
            _ => return,
        };
        self.push(beat, line);
    }

    fn reply(&self, Exchange { sender, protocol, delay, .. }: &Exchange, reply: &Reply) -> LogLine {
        let (client, text) = (sender.name.to_string(), self.print(reply, *protocol));
        let error = if let Reply::Error(error) = reply { Some(ErrorView::of(error)) } else { None };
        LogLine::Reply { client, text, error, late: delay.is_some() }
    }

    fn exchange(&mut self, exchange: &Exchange, reply: &Reply) -> LogLine {
        let Exchange { sender, database, command, protocol, delay, ran, .. } = exchange;
        let mut line = traffic(sender, *database, command.as_deref());
        (line.was_blocked, line.late) = (*delay == Some(Delay::Blocked), delay.is_some());
        let is_multi = command.as_deref().is_some_and(|command| command[0].eq_ignore_ascii_case(b"MULTI"));
        line.is_queued = !line.simulated && *reply == Reply::status(if is_multi { "OK" } else { "QUEUED" });
        line.add_calls(ran);
        self.answered(line, command.as_deref(), reply, *protocol)
    }

    fn answered(
        &mut self,
        mut line: Traffic,
        command: Option<&OwnedCommand>,
        reply: &Reply,
        protocol: Protocol,
    ) -> LogLine {
        let brief = if *reply == Reply::NONE { String::new() } else { brief_reply(reply) };
        line.reply = Some(TrafficText { brief, full: self.print(reply, protocol) });
        line.is_error = reply.is_error();
        line.row = self.rows.place(&line, command);
        LogLine::Traffic { traffic: line.into() }
    }

    fn print(&self, reply: &Reply, protocol: Protocol) -> String {
        let text = reply.print(Style { protocol, charset: self.charset, max_bytes: Self::MAX_REPLY_BYTES });
        match reply {
            Reply::Text(_) | Reply::Status(_) => abridge(text.replace('\r', ""), Self::MAX_REPLY_BYTES),
            _ => text,
        }
    }

    pub fn push(&mut self, beat: u64, line: LogLine) {
        if !matches!(line, LogLine::Traffic { .. } | LogLine::Hint { .. }) {
            self.rows.close_all();
        }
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

fn traffic(sender: &Sender, database: DatabaseId, command: Option<&OwnedCommand>) -> Traffic {
    Traffic {
        client: sender.name.to_string(),
        simulated: sender.is_simulated(),
        state: prompt_state(database, false),
        command: command.map(TrafficText::of_command),
        ..Traffic::default()
    }
}
