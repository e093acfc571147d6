//! What a transcript is made of, once read.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::message::Message;
use crate::server::Withheld;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Counted from 1.
    pub line: usize,
    pub kind: StepKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StepKind {
    /// Only ever the first step.
    Session(super::Session),
    /// `@without`: what the server is to refuse from here on.
    Without(Rc<Withheld>),
    /// `## Title`, without the marker.
    Title(String),
    /// With its marker. Text that is only passed over, such as prose around a Markdown fence, gets a `#`.
    Comment(String),
    Command(CommandLine),
    Logged(super::Logged),
    /// `name<`, and the reply under it.
    LateReply {
        client: String,
        printed: Printed,
    },
    /// `text` is as written; a `@client` block has several lines.
    Directive {
        text: String,
        directive: Directive,
    },
    Refused(Refusal),
}

/// Something that is not run, and why.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Refusal {
    pub text: String,
    pub message: Message,
    /// A transcript line that would work. It keeps a named prompt.
    pub offer: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CommandLine {
    /// `None` if the line has no prompt: it belongs to whoever types.
    pub client: Option<String>,
    pub prompt: PromptState,
    /// Without prompt and comment.
    pub text: String,
    /// With its marker.
    pub comment: Option<String>,
    /// Never empty.
    pub arguments: Vec<Vec<u8>>,
    /// redis-cli's leading integer, or 1.
    pub repeat: u32,
    pub hints: Vec<Message>,
    pub printed: Option<Printed>,
}

impl CommandLine {
    pub fn of(arguments: Vec<Vec<u8>>) -> Self {
        let (text, prompt, hints) = Default::default();
        Self { client: None, prompt, text, comment: None, arguments, repeat: 1, hints, printed: None }
    }
}

/// What a prompt, or redis-cli's option `-n`, shows of the connection that a command is sent on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PromptState {
    /// `None` if it does not say.
    pub database: Option<u32>,
    /// `(TX)`
    pub is_queuing: bool,
}

/// A reply as the transcript prints it.
#[derive(Clone, Debug, PartialEq)]
pub struct Printed {
    pub line: usize,
    /// One line for each line of the transcript from `line` on, less the indentation of the command.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Directive {
    Wait(Duration),
    Fill { key: Vec<u8>, numbers: Range<u64>, bytes: Option<usize> },
    Client { name: String, count: Option<u32>, routine: Routine },
    Control { verb: Verb, name: String },
}

/// What can be done to a simulated client.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verb {
    Pause,
    Resume,
    Crash,
    Restart,
    Remove,
}

/// What a simulated client repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Routine {
    /// Never empty.
    pub steps: Vec<RoutineStep>,
    /// How many variables the steps assign.
    pub variables: usize,
    pub habits: Habits,
    /// The lines between `@client` and `@end`, for an editor.
    pub source: String,
}

/// What holds for a client as a whole, wherever in the block it is written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    pub rounds: Option<u64>,
    /// It sleeps only in the first of so many rounds.
    pub burst: Option<u64>,
    /// A sleep after a nil has ended a round.
    pub backoff: Option<Span>,
    pub crash_every: Option<Span>,
    pub restart_after: Option<Span>,
    /// Each way.
    pub network: Option<Span>,
}

/// A time that may be left to chance, in microseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Span {
    /// Evenly, both included.
    Between(u64, u64),
    /// Exponentially, with this mean.
    Around(u64),
}

impl Span {
    pub const NONE: Self = Self::Between(0, 0);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoutineStep {
    pub text: String,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Sleep(Span),
    Work(Span),
    /// `assign` is the index of the variable that takes the reply, and `assign_name` that of `id` in `id, job = …`.
    Command {
        assign: Option<usize>,
        assign_name: Option<usize>,
        words: Vec<Vec<Piece>>,
    },
}

/// A part of an argument in a routine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Piece {
    Text(Vec<u8>),
    /// `{n}`
    Round,
    /// `{name}`
    Name,
    Variable(usize),
}
