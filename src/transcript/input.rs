//! What someone typed: a line with a prompt, or one that needs none.

use super::blocks::Line;
use super::mistakes::Mistake;
use super::words::{trim, trim_start};
use super::{CommandLine, DEFAULT_CLIENT, Refusal, StepKind, command, comment, prompt, run_on, shell};
use crate::commands;

pub struct Input<'a> {
    /// Whose prompt the line has, if any.
    pub client: Option<&'a str>,
    /// The rest of the line.
    pub text: &'a str,
    /// Whether `text` is meant for a shell.
    pub for_shell: bool,
}

impl<'a> Input<'a> {
    /// Any line can be read as input; whether it is, the reader decides.
    pub fn of(line: &'a str) -> Self {
        let (client, text, at_shell) = match (prompt::split(line), shell::after_prompt(line)) {
            (Some((client, text)), _) => (Some(client), text, false),
            (None, Some(text)) => (Some(DEFAULT_CLIENT), text, true),
            (None, None) => (None, trim_start(line), false),
        };
        let for_shell = at_shell && !shell::is_redis_command(text)
            || shell::runs_redis_cli(text)
            || shell::pipes_into_redis_cli(text);
        Self { client, text, for_shell }
    }

    /// Whether its prompt shows that the lines without one are replies. `$ redis-cli` alone does not.
    pub fn marks_commands(&self) -> bool {
        let gives_command = || shell::runs_redis_cli(self.text) && !matches!(shell::read(self.text), Ok(None));
        self.client.is_some() && (!self.for_shell || gives_command())
    }

    /// `None` if it asks for nothing. Takes the `following` lines that belong to it.
    pub fn read(&self, line: Line, following: &mut &[Line]) -> Option<StepKind> {
        if self.text.is_empty() {
            return None;
        }
        if comment::is_line(self.text) {
            return Some(StepKind::Comment(trim(self.text).to_owned()));
        }
        let join = if self.for_shell { run_on::shell_line } else { run_on::command };
        let text = join(self.text, line, following);
        Some(match read_command(&text, self.for_shell, line.number) {
            Ok(command) => {
                let command = command?;
                let has_prompt = !self.for_shell && prompt::split(line.text).is_some();
                let prompt = if has_prompt { prompt::state(line.text) } else { command.prompt };
                StepKind::Command(CommandLine { client: self.client.map(str::to_owned), prompt, ..command })
            }
            Err(mistake) => StepKind::Refused(self.refusal(&text, mistake)),
        })
    }

    fn refusal(&self, text: &str, Mistake { message, offer }: Mistake) -> Refusal {
        let prompt = self.client.filter(|&client| client != DEFAULT_CLIENT).map(|client| format!("{client}> "));
        let prompt = prompt.unwrap_or_default();
        let offer = offer.filter(|offer| would_run(offer)).map(|offer| format!("{prompt}{}", trim(&offer)));
        Refusal { text: format!("{prompt}{}", trim(text)), message, offer }
    }
}

fn read_command(text: &str, for_shell: bool, line: usize) -> Result<Option<CommandLine>, Mistake> {
    if for_shell { shell::read(trim(text)) } else { command::read(text, line).map(Some) }
}

fn would_run(offer: &str) -> bool {
    let command = read_command(offer, shell::runs_redis_cli(offer), 0);
    !offer.contains('\n') && matches!(command, Ok(Some(command)) if commands::is_known(&command.arguments[0]))
}
