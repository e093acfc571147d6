//! Plays a transcript step by step. A step that may take long goes in slices, so that a page can draw in between.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;
use std::vec::IntoIter;

use super::timeline::Work;
use super::{Engine, Input, LogLine, MustYield};
use crate::message::{self, Message};
use crate::script;
use crate::server::{Client, Time, Withheld};
use crate::text::{Key, abridge};
use crate::transcript::{self, CommandLine, DEFAULT_CLIENT, Directive, PromptState, Refusal, Step, StepKind};

/// A line that was not run.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Refused {
    /// From 1.
    pub line: usize,
    pub refusal: Box<Refusal>,
}

impl fmt::Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Refusal { text, message, .. } = &*self.refusal;
        write!(formatter, "line {}: {message}\n  {}", self.line, abridge(text.clone(), 200))
    }
}

impl std::error::Error for Refused {}

/// A transcript, and how far it has been played.
pub struct Playback {
    pub(super) steps: IntoIter<Step>,
    /// Who sends the lines that name no client.
    client: Rc<str>,
    pub(super) task: Option<Task>,
    /// The step under way, for a refusal to name.
    line: usize,
    text: String,
    has_reset: bool,
    withheld: Option<Rc<Withheld>>,
    /// It is a saved session.
    pub(super) is_saved: bool,
    /// Its latest step left the world busy.
    is_finishing: bool,
}

/// What is left of the step under way.
pub(super) enum Task {
    Wait { until: Time },
    Fill { key: Key, left: Range<u64>, length: Option<usize> },
    Send { client: Rc<str>, line: Box<CommandLine>, done: u32 },
}

impl Playback {
    pub fn new(text: &str, client: &str) -> Self {
        Self::of(transcript::parse(text), client)
    }

    pub fn of(mut steps: Vec<Step>, client: &str) -> Self {
        let is_saved = matches!(steps[..], [Step { kind: StepKind::Session(_), .. }, ..]);
        // Opened without its scripts, it would hold other data, and be saved like that.
        if let (true, Err(error)) = (is_saved, script::installed())
            && steps.iter().any(Step::needs_lua)
        {
            let message = message::session_needs_lua().and([error.into()]);
            steps =
                vec![Step { line: 1, kind: StepKind::Refused(Refusal { text: String::new(), message, offer: None }) }];
        }
        Self {
            steps: steps.into_iter(),
            client: client.into(),
            task: None,
            line: 0,
            text: String::new(),
            has_reset: false,
            withheld: None,
            is_saved,
            is_finishing: false,
        }
    }

    /// The step that is about to begin, if none is under way.
    pub fn next_step(&mut self) -> Option<&mut Step> {
        self.steps.as_mut_slice().first_mut().filter(|_| self.task.is_none() && !self.is_finishing)
    }

    pub fn is_over(&self) -> bool {
        self.task.is_none() && !self.is_finishing && self.steps.len() == 0
    }

    fn refuse(&mut self, message: Message) -> Refused {
        self.task = None;
        let refusal = Refusal { text: self.text.clone(), message, offer: None };
        Refused { line: self.line, refusal: Box::new(refusal) }
    }
}

impl Engine {
    /// Plays a transcript, jumping over its waits, up to the first line that is refused. An error reply is no refusal.
    pub fn run(&mut self, transcript: &str) -> Result<(), Refused> {
        let mut playback = Playback::new(transcript, DEFAULT_CLIENT);
        while !playback.is_over() {
            self.play_on(&mut playback, &mut || false)?;
        }
        Ok(())
    }

    /// Plays the next step, or one more slice of the step under way.
    pub fn play_on(&mut self, playback: &mut Playback, must_yield: MustYield) -> Result<(), Refused> {
        let result = if playback.is_finishing {
            Ok(())
        } else if let Some(task) = playback.task.take() {
            self.work_on(task, must_yield).map(|left| playback.task = left).map_err(|error| playback.refuse(error))
        } else {
            playback.steps.next().map_or(Ok(()), |step| self.begin(step, playback))
        };
        playback.is_finishing = !self.timeline.finish_beat(&mut self.listeners, must_yield);
        result
    }

    fn begin(&mut self, Step { line: number, kind }: Step, playback: &mut Playback) -> Result<(), Refused> {
        playback.line = number;
        match kind {
            StepKind::Refused(refusal) => return Err(Refused { line: number, refusal: Box::new(refusal) }),
            StepKind::Session(session) => {
                self.timeline.reset(None, Some(session), Work::Own, &mut self.listeners);
                playback.has_reset = true;
            }
            StepKind::Comment(text) => {
                let text = abridge(text, LogLine::MAX_TEXT);
                if self.timeline.is_recording() {
                    _ = self.give(Input::Comment(text.as_str().into()));
                }
                self.show(|| LogLine::Comment { text });
            }
            StepKind::Title(title) => {
                let work = if playback.has_reset { Work::Pasted } else { Work::Own };
                self.timeline.reset(Some(abridge(title, LogLine::MAX_TEXT)), None, work, &mut self.listeners);
                playback.has_reset = true;
            }
            StepKind::Without(withheld) => playback.withheld = (*withheld != Withheld::default()).then_some(withheld),
            StepKind::LateReply { .. } => {}
            StepKind::Logged(logged) => {
                if let Some(line) = self.reach_logged(logged, number)? {
                    return self.begin(Step { line: number, kind: StepKind::Command(line) }, playback);
                }
            }
            StepKind::Command(line) => {
                let client = line.client.as_deref().map_or_else(|| playback.client.clone(), Rc::from);
                if line.prompt != PromptState::default() {
                    self.withhold(playback.withheld.as_ref());
                    self.follow_prompt(&client, line.prompt);
                }
                if playback.is_saved && self.was_interruption(&client, &line) {
                    self.disconnect_console(&client);
                } else if self.introduce(&client, &line) {
                    self.withhold(playback.withheld.as_ref());
                    playback.text.clone_from(&line.text);
                    playback.task = Some(Task::Send { client, line: Box::new(line), done: 0 });
                }
            }
            StepKind::Directive { text, directive } => {
                playback.text = text;
                // A saved session's waits are the time that passed between its lines. Nobody typed them.
                if !(playback.is_saved && matches!(directive, Directive::Wait(_))) {
                    self.announce(|| LogLine::of_directive(&playback.text, &directive));
                }
                playback.task = self
                    .direct(directive, &playback.text, playback.withheld.as_ref())
                    .map_err(|error| playback.refuse(error))?;
            }
        }
        Ok(())
    }

    /// A session has EXIT where Esc ended a wait or a subscription. Nobody typed it.
    fn was_interruption(&self, name: &str, line: &CommandLine) -> bool {
        line.text == "EXIT" && self.console_client(name).is_some_and(Client::is_waiting)
    }

    pub(super) fn direct(
        &mut self,
        directive: Directive,
        text: &str,
        withheld: Option<&Rc<Withheld>>,
    ) -> Result<Option<Task>, Message> {
        if directive.needs_lua() {
            script::installed()?;
        }
        self.prepare_for_input();
        self.withhold(withheld);
        let input = match directive {
            Directive::Wait(duration) => return Ok(Some(Task::Wait { until: self.now() + duration })),
            Directive::Fill { key, numbers, bytes } => {
                return Ok(Some(Task::Fill { key: Key::from(&key[..]), left: numbers, length: bytes }));
            }
            Directive::Client { name, count, routine } => {
                Input::StartSims { name: name.into(), count, routine: Rc::new(routine), text: text.into() }
            }
            Directive::Control { verb, name } => Input::Control { verb, name: name.into(), text: text.into() },
        };
        // A client that has just started takes its first steps before the next line does.
        self.give(input).map(|()| Some(Task::Wait { until: self.now() }))
    }

    /// Gives back what is left.
    fn work_on(&mut self, task: Task, must_yield: MustYield) -> Result<Option<Task>, Message> {
        /// About a millisecond's worth.
        const SLICE_BYTES: u64 = 512 << 10;
        Ok(match task {
            Task::Wait { until } => {
                (!self.timeline.advance_to(until, &mut self.listeners, must_yield)).then_some(Task::Wait { until })
            }
            Task::Fill { key, left, length } => {
                let end = left.end.min(left.start + 1 + SLICE_BYTES / (length.unwrap_or(12) as u64 + 32));
                self.give(Input::Fill { key: key.clone(), numbers: left.start..end, last: left.end - 1, length })?;
                (end < left.end).then_some(Task::Fill { key, left: end..left.end, length })
            }
            Task::Send { client, line, done } => {
                self.send_line(&client, &line)?;
                if done + 1 < line.repeat {
                    return Ok(Some(Task::Send { client, line, done: done + 1 }));
                }
                self.show_hints(&line);
                None
            }
        })
    }
}
