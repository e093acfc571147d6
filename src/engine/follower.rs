//! A served page's engine: it replays the feed, and passes what is typed on to the server.

use std::mem;

use super::console::is_own_command;
use super::feed::{self, Entry, Moment, Reader};
use super::serving::{Request, disturbs_programs};
use super::{Engine, Input, LogLine, MustYield, Peer, Refused};
use crate::inspect::prompt_state;
use crate::message::{self, Message};
use crate::protocol::own;
use crate::text::abridge;
use crate::transcript::{self, CommandLine, Refusal, Step, StepKind, write_command};

#[derive(Default)]
pub(super) struct Follower {
    reader: Reader,
    /// The latest that the feed has named.
    moment: Moment,
    has_started: bool,
    has_ended: bool,
    requests: Vec<u8>,
}

impl Engine {
    /// Makes a page's engine the copy of a served one. From now on, only the feed changes it.
    pub fn follow(&mut self) {
        self.timeline.follow();
    }

    /// Takes a feed that is split anywhere, for [`Self::replay_feed`].
    pub fn receive(&mut self, bytes: &[u8]) {
        self.follower.reader.receive(bytes);
    }

    /// Replays what has been received, and tells whether that is done. After an error, the copy stays as it is.
    pub fn replay_feed(&mut self, must_yield: MustYield) -> Result<bool, Message> {
        let mut reader = mem::take(&mut self.follower.reader);
        let result = self.replay_from(&mut reader, must_yield);
        self.follower.reader = reader;
        result
    }

    /// The server has gone, so nothing that is typed could reach it.
    pub fn end_feed(&mut self) {
        self.follower.has_ended = true;
    }

    /// What has been typed and pressed since the last call, for the server's [`Self::answer_page`].
    pub fn take_requests(&mut self) -> Vec<u8> {
        mem::take(&mut self.follower.requests)
    }

    fn replay_from(&mut self, reader: &mut Reader, must_yield: MustYield) -> Result<bool, Message> {
        loop {
            if !self.timeline.follow_clock(self.follower.moment, &mut self.listeners)? {
                match reader.next()? {
                    None => return Ok(true),
                    Some(Entry::Snapshot { seed, world }) => {
                        self.follower.moment = Moment::of(&world);
                        self.timeline.start_from(*world, seed);
                        if mem::replace(&mut self.follower.has_started, true) {
                            self.tell(message::fell_behind());
                        }
                    }
                    Some(_) if !self.follower.has_started => return Err(message::damaged_feed()),
                    Some(Entry::Clock(moment)) => self.follower.moment = moment,
                    Some(Entry::Input(input, words)) => self.replay_input(&input, &words),
                }
            }
            if must_yield() {
                return Ok(false);
            }
        }
    }

    fn replay_input(&mut self, input: &Input, words: &[&[u8]]) {
        let typed = self.echo(input, words);
        let result = self.timeline.follow_input(input, words, &mut self.listeners);
        if let Some(line) = typed {
            self.show_hints(&line);
        }
        if let (Err(message), Input::Fill { .. } | Input::StartSims { .. } | Input::Control { .. }) = (result, input) {
            self.tell(message);
        }
    }

    /// A typed command is shown when it comes back from the server, so that it stands right above its reply.
    fn echo(&mut self, input: &Input, words: &[&[u8]]) -> Option<CommandLine> {
        let world = self.timeline.newest_world();
        let &Input::Send { client, .. } = input else { return None };
        let client = world.server.clients.get(client).filter(|_| world.peer(client) == Peer::Console)?;
        let arguments = own(words);
        let text = abridge(write_command(&arguments), LogLine::MAX_TEXT);
        let line = LogLine::Command {
            client: client.label.to_string(),
            state: prompt_state(client.database, client.transaction.is_some()),
            text: text.clone(),
            comment: None,
        };
        self.listeners.log.as_mut()?.push(world.position().beat + 1, line);
        Some(CommandLine { text, ..CommandLine::of(arguments) })
    }

    /// Shows the steps that the server will not answer, and sends it the text.
    pub(super) fn forward_paste(&mut self, text: &str, client: &str) {
        let steps = transcript::parse(text);
        if let Some(&Step { line, .. }) = steps.iter().find(|step| disturbs_programs(step)) {
            let text = text.lines().nth(line - 1).unwrap_or_default().into();
            let refusal = Refusal { text, message: message::disturbs_programs(), offer: None };
            return self.show_refusal(Refused { line, refusal: refusal.into() });
        }
        for Step { line, kind } in steps {
            match kind {
                StepKind::Refused(refusal) => self.show_refusal(Refused { line, refusal: refusal.into() }),
                StepKind::Command(line) if is_own_command(&line) => {
                    self.introduce(line.client.as_deref().unwrap_or(client), &line);
                }
                StepKind::Directive { text, directive } => self.show(|| LogLine::of_directive(&text, &directive)),
                _ => {}
            }
        }
        self.forward(&Request::Paste { text: text.into(), client: client.into() });
    }

    pub(super) fn forward(&mut self, request: &Request) {
        if self.follower.has_ended {
            self.tell(message::server_has_gone());
        } else if self.timeline.is_rewound() {
            self.tell(message::not_at_present());
        } else {
            feed::append(request, &mut self.follower.requests);
        }
    }

    fn tell(&mut self, message: Message) {
        self.listeners.show(self.timeline.newest_world(), || LogLine::Hint { message, offer: None });
    }
}
