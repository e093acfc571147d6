//! One block of a page, read once: its author's mark, its steps, and what is left out of them.

use rustc_hash::FxHashSet;

use crate::commands;
use crate::inspect::closest_command;
use crate::message::{self, Message};
use crate::protocol::quoting::split_arguments;
use crate::protocol::{OwnedCommand, borrow};
use crate::script;
use crate::transcript::{
    self, CommandLine, Directive, Form, Printed, Session, Step, StepKind, Value, is_reply_in_comment,
};

/// What an author writes after `listscope:` to overrule the reader.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Skip,
    Fresh,
    Continue,
    Setup,
    Unknown(String),
}

pub struct Block {
    pub mark: Option<Mark>,
    /// Played unseen before `steps`.
    pub setup: Vec<Step>,
    pub steps: Vec<Step>,
    pub is_session: bool,
    pub keys: FxHashSet<Vec<u8>>,
}

impl Block {
    pub fn read(text: &str, mark: Option<&str>, mut setup: Vec<Step>) -> Self {
        let mark = mark.map(|mark| {
            let mark = mark.trim_start();
            let (word, rest) = mark.split_at(mark.find(|letter: char| !letter.is_alphabetic()).unwrap_or(mark.len()));
            match word {
                "skip" | "off" => Mark::Skip,
                "fresh" => Mark::Fresh,
                "continue" => Mark::Continue,
                "setup" => {
                    setup.extend(transcript::parse(rest.trim_start_matches(':')));
                    Mark::Setup
                }
                _ => Mark::Unknown(word.into()),
            }
        });
        let mut steps = transcript::parse(text);
        steps.iter_mut().for_each(take_reply_after_arrow);
        take_replies_from_comments(&mut steps);
        let is_session = transcript::reads_as_transcript(text, &steps)
            || transcript::shows_session(text, &steps)
            || commands_in(&steps).any(is_misspelt);
        let keys = setup.iter().chain(&steps).flat_map(keys_of).map(Vec::from).collect();
        Self { mark, setup, steps, is_session, keys }
    }

    pub fn prints_replies(&self) -> bool {
        commands_in(&self.steps).any(|line| line.printed.is_some())
            || self.steps.iter().any(|step| matches!(step.kind, StepKind::LateReply { .. }))
    }
}

/// A block of commands with the next block as its last reply, if that is one reply and nothing else, but for a label.
/// `distance` is the number of lines from the first block's start to the second's, so that each line keeps its number.
pub fn with_output(commands: &str, output: &str, distance: usize) -> Option<String> {
    let (commands, (first, rest)) = (commands.trim_end(), output.split_once('\n').unwrap_or_default());
    let is_label = first.trim_end_matches([']', ':', ' ']).to_ascii_lowercase().ends_with("output");
    let reply = if is_label { rest } else { output };
    let gap = (distance + usize::from(is_label)).checked_sub(commands.lines().count())? + 1;
    if !transcript::is_one_reply(reply) {
        return None;
    }
    let joined = [commands, &"\n".repeat(gap), reply].concat();
    let block = Block::read(&joined, None, Vec::new());
    let reply_line = commands_in(&block.steps).last()?.printed.as_ref()?.line;
    (block.is_session && reply_line > distance).then_some(joined)
}

/// Nearly a command's name, over what only redis-cli prints.
fn is_misspelt(line: &CommandLine) -> bool {
    let name = &line.arguments[0];
    // Other programs print quoted text and OK too, but their commands are not in capitals.
    let is_capital = name.iter().all(u8::is_ascii_uppercase);
    let is_from_cli = |value: &Value| match value.form {
        Form::Number => true,
        Form::Quoted => value.is_numbered || is_capital,
        _ => is_capital && value.text() == "OK",
    };
    !commands::is_known(name)
        && line.printed.as_ref().is_some_and(|printed| printed.values().first().is_some_and(is_from_cli))
        && closest_command(name).is_some()
}

pub fn commands_in(steps: &[Step]) -> impl Iterator<Item = &CommandLine> {
    steps.iter().filter_map(|step| if let StepKind::Command(line) = &step.kind { Some(line) } else { None })
}

fn keys_of(step: &Step) -> Vec<&[u8]> {
    match &step.kind {
        StepKind::Command(line) => super::keys::keys(&line.arguments),
        StepKind::Directive { directive: Directive::Fill { key, .. }, .. } => vec![key],
        _ => Vec::new(),
    }
}

/// `GET name => Ada`. The arrow is data if the command is valid with it.
fn take_reply_after_arrow(step: &mut Step) {
    let StepKind::Command(line @ CommandLine { printed: None, .. }) = &mut step.kind else { return };
    let Some((written, reply)) = [" => ", " ==> ", " -> "].iter().find_map(|arrow| line.text.split_once(arrow)) else {
        return;
    };
    let Ok(arguments) = split_arguments(written.as_bytes()) else { return };
    let Some(name) = arguments.first() else { return };
    if !commands::is_known(name)
        || commands::accepts(&borrow(&arguments)) && !commands::accepts(&borrow(&line.arguments))
    {
        line.printed = Some(Printed { line: step.line, text: reply.trim().into() });
        (line.text, line.arguments) = (written.trim_end().into(), arguments);
    }
}

/// A command with no reply under it may have one in its comment, or in the comments right below it.
fn take_replies_from_comments(steps: &mut Vec<Step>) {
    let mut kept: Vec<Step> = Vec::new();
    let mut last_line = 0;
    for mut step in steps.drain(..) {
        let follows = step.line == std::mem::replace(&mut last_line, step.line) + 1;
        match (&mut step.kind, kept.last_mut().map(|last| &mut last.kind)) {
            (StepKind::Command(line), _) if line.printed.is_none() => {
                let comment = line.comment.take_if(|comment| is_reply_in_comment(comment));
                line.printed = comment.map(|text| Printed { line: step.line, text });
            }
            (StepKind::Comment(text), Some(StepKind::Command(CommandLine { printed, .. })))
                if follows && printed.as_ref().is_none_or(Printed::is_comment) && is_reply_in_comment(text) =>
            {
                let printed = printed.get_or_insert(Printed { line: step.line, text: String::new() });
                printed.text += if printed.text.is_empty() { "" } else { "\n" };
                printed.text += text;
                continue;
            }
            _ => {}
        }
        kept.push(step);
    }
    *steps = kept;
}

/// Why a step cannot be played, if it cannot. A misspelt command with a printed reply is played, and gets its error.
pub fn obstacle(step: &Step) -> Option<Message> {
    if let (true, Err(error)) = (step.needs_lua(), script::installed()) {
        return Some(error.into());
    }
    let line = match &step.kind {
        StepKind::Refused(refusal) => return Some(refusal.message.clone()),
        StepKind::Logged(_) | StepKind::Session(Session { is_from_log: true, .. }) => return Some(message::is_log()),
        StepKind::Command(line) => line,
        _ => return None,
    };
    let (name, error) = (&line.arguments[0], commands::lookup(&borrow(&line.arguments)).err()?);
    let shows_error = |printed: &Printed| printed.text.contains("unknown command");
    let is_played =
        line.printed.as_ref().is_some_and(|printed| closest_command(name).is_some() || shows_error(printed));
    if error.is_our_own() {
        Some(message::error_reply(String::from_utf8_lossy(error.reason())))
    } else if commands::is_known(name) || is_played || name.eq_ignore_ascii_case(b"exit") {
        None
    } else {
        Some(message::not_a_command(String::from_utf8_lossy(name)))
    }
}

/// Whatever a step names, for one whose keys we cannot tell from its other arguments.
pub fn words_of(step: &Step) -> OwnedCommand {
    match &step.kind {
        StepKind::Command(line) => line.arguments[1..].to_vec(),
        StepKind::Refused(refusal) => {
            let is_gap = |character: char| character.is_whitespace() || "\"'“”‘’(),;".contains(character);
            refusal.text.split(is_gap).filter(|word| !word.is_empty()).map(Vec::from).collect()
        }
        _ => keys_of(step).into_iter().map(Vec::from).collect(),
    }
}
