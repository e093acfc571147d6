//! Decides what each line is, and gives printed replies to their commands.

use rustc_hash::FxHashSet;

use super::blocks::{Block, Line};
use super::input::Input;
use super::words::{accepted, is_one_of, starts_with_capital_command, starts_with_command, trim};
use super::{CommandLine, DEFAULT_CLIENT, Printed, Refusal, Step, StepKind, comment, directive, hints, prompt, reply};
use crate::message;

pub fn read(blocks: &[Block]) -> Vec<Step> {
    let mut reader = Reader::default();
    for block in blocks {
        match block {
            Block::Transcript(lines) => reader.read_block(lines),
            Block::Prose(lines) => lines.iter().for_each(|&line| reader.pass_over(line)),
        }
    }
    reader.finish()
}

#[derive(Default)]
struct Reader<'a> {
    steps: Vec<Step>,
    asker: Option<Asker<'a>>,
    /// The first reply that nothing asked for.
    stray_reply: Option<Line<'a>>,
    /// The clients whose latest prompt showed a database other than 0.
    elsewhere: FxHashSet<&'a str>,
}

/// The latest input, to which reply lines belong.
struct Asker<'a> {
    /// Its index among the steps.
    step: usize,
    indentation: &'a str,
    /// The number of its reply's last line so far.
    reply_end: Option<usize>,
    /// From a shell, output may be raw, and then has no shape.
    for_shell: bool,
    is_info: bool,
}

impl<'a> Reader<'a> {
    fn read_block(&mut self, mut lines: &[Line<'a>]) {
        let has_prompts =
            lines.iter().any(|line| Input::of(line.text).marks_commands() || prompt::split_late(line.text).is_some());
        // A reply may have a fence of its own, but never takes two. Among prompts, it has none.
        self.asker.take_if(|asker| asker.reply_end.is_some() || has_prompts);

        while let Some(&line) = lines.split_off_first() {
            let input = Input::of(line.text);
            if let Some(title) = line.title() {
                self.asker = None;
                self.push(line, StepKind::Title(title.to_owned()));
            } else if let Some((client, rest)) = prompt::split_late(line.text) {
                let printed = Printed { line: line.number, text: String::new() };
                self.ask(line, StepKind::LateReply { client: client.to_owned(), printed }, false);
                if !rest.is_empty() {
                    self.add_reply(Line { text: rest, ..line });
                }
            } else if trim(line.text).starts_with("Reading messages...") {
                // redis-cli says this itself, after SUBSCRIBE.
            } else if self.is_reply(&input, has_prompts) {
                self.add_reply(line);
            } else if input.text.starts_with('@') {
                let line = if input.client.is_some() { Line { text: input.text, ..line } } else { line };
                self.steps.push(directive::read(line, &mut lines));
            } else {
                match input.read(line, &mut lines) {
                    Some(comment @ StepKind::Comment(_)) => self.push(line, comment),
                    Some(mut kind) => {
                        self.follow_database(&input, &mut kind);
                        self.ask(line, kind, input.for_shell);
                    }
                    None => {}
                }
            }
        }
    }

    /// A prompt without a number says nothing of the database, unless the one before it had a number.
    fn follow_database(&mut self, input: &Input<'a>, step: &mut StepKind) {
        let StepKind::Command(CommandLine { prompt, .. }) = step else { return };
        let client = input.client.unwrap_or(DEFAULT_CLIENT);
        if prompt.database.is_some_and(|database| database != 0) {
            self.elsewhere.insert(client);
        } else if input.client.is_some() && self.elsewhere.remove(client) {
            prompt.database = Some(0);
        }
    }

    fn is_reply(&self, input: &Input, has_prompts: bool) -> bool {
        let text = trim(input.text);
        let (after_shell, after_info) = self.asker.as_ref().map_or((false, false), |it| (it.for_shell, it.is_info));
        if input.client.is_some() || input.for_shell {
            false
        } else if after_info && reply::is_info(text) || reply::has_shape(text) {
            true
        } else if text.starts_with('@') {
            after_shell && !directive::is_known(text)
        } else if comment::is_line(text) {
            false
        } else if has_prompts {
            // A selection often misses the first prompt.
            self.asker.is_some() || !starts_with_command(text) || !is_valid_command(text)
        } else {
            after_shell && !starts_with_command(text)
        }
    }

    fn push(&mut self, line: Line, kind: StepKind) {
        self.steps.push(Step { line: line.number, kind });
    }

    fn ask(&mut self, line: Line<'a>, kind: StepKind, for_shell: bool) {
        let is_info = matches!(&kind, StepKind::Command(command) if is_one_of(&command.arguments[0], "info"));
        let reply_end = matches!(&kind, StepKind::Command(command) if command.printed.is_some()).then_some(line.number);
        let (step, indentation) = (self.steps.len(), line.indentation());
        self.asker = Some(Asker { step, indentation, reply_end, for_shell, is_info });
        self.push(line, kind);
    }

    fn add_reply(&mut self, line: Line<'a>) {
        let Some(asker) = &mut self.asker else {
            self.stray_reply.get_or_insert(line);
            return self.pass_over(line);
        };
        let printed = match &mut self.steps[asker.step].kind {
            StepKind::Command(command) => {
                if command.hints.is_empty() && starts_with_capital_command(line.text) && is_valid_command(line.text) {
                    command.hints.push(hints::missing_prompt(line.number));
                }
                command.printed.get_or_insert(Printed { line: line.number, text: String::new() })
            }
            StepKind::LateReply { printed, .. } => printed,
            // The reply to a refused line goes with it.
            _ => return,
        };
        match asker.reply_end.replace(line.number) {
            Some(end) => printed.text.push_str(&"\n".repeat(line.number - end)),
            None => printed.line = line.number,
        }
        printed.text.push_str(line.text.strip_prefix(asker.indentation).unwrap_or(line.text).trim_end());
    }

    /// Shows a line without running it.
    fn pass_over(&mut self, line: Line) {
        self.push(line, StepKind::Comment(format!("# {}", trim(trim(line.text).trim_start_matches('#')))));
    }

    fn finish(self) -> Vec<Step> {
        let only_comments = self.steps.iter().all(|step| matches!(step.kind, StepKind::Comment(_)));
        let Some(line) = self.stray_reply.filter(|_| only_comments) else { return self.steps };
        let message = message::stray_reply();
        let refusal = Refusal { text: trim(line.text).to_owned(), message, offer: None };
        vec![Step { line: line.number, kind: StepKind::Refused(refusal) }]
    }
}

fn is_valid_command(text: &str) -> bool {
    accepted(&comment::take_off(text).words)
}
