//! A command line from a person or a transcript, and the help that goes with it.

use std::rc::Rc;

use super::{Engine, Input, LogLine, Peer};
use crate::commands;
use crate::inspect::{closest_command, help, prompt_state};
use crate::message;
use crate::protocol::{Result, borrow, check_size};
use crate::server::{ClientId, DatabaseId};
use crate::text::abridge;
use crate::transcript::{CommandLine, PromptState, keyboard_correction};

/// What redis-cli answers by itself.
enum OwnCommand<'a> {
    Clear,
    Exit,
    Help(&'a [&'a [u8]]),
}

pub(super) fn is_own_command(line: &CommandLine) -> bool {
    OwnCommand::of(line, &borrow(&line.arguments)).is_some()
}

impl<'a> OwnCommand<'a> {
    fn of(line: &CommandLine, arguments: &'a [&'a [u8]]) -> Option<Self> {
        let is = |word: &[u8], expected: &str| word.eq_ignore_ascii_case(expected.as_bytes());
        let has_subcommands = |parent| commands::lookup(&[parent]).is_err() && help(&[parent]).is_some();
        match arguments {
            // A saved session quotes such a word where a program sent it to the server.
            _ if line.text.starts_with('"') => None,
            [word] if is(word, "CLEAR") => Some(Self::Clear),
            [word] if is(word, "EXIT") => Some(Self::Exit),
            [word, topic @ ..] if is(word, "HELP") || is(word, "?") => Some(Self::Help(topic)),
            [parent, word] if is(word, "HELP") && has_subcommands(parent) => Some(Self::Help(&arguments[..1])),
            _ => None,
        }
    }
}

impl Engine {
    /// Shows a line, and tells whether it is for the server. The console's own commands are carried out here.
    pub(super) fn introduce(&mut self, name: &str, line: &CommandLine) -> bool {
        let cut = |text: &String| abridge(text.clone(), LogLine::MAX_TEXT);
        let (database, is_queuing) = self.console_state(name);
        let shown = || {
            let (text, comment) = (cut(&line.text), line.comment.as_ref().map(cut));
            LogLine::Command { client: name.into(), state: prompt_state(database, is_queuing), text, comment }
        };
        let arguments = borrow(&line.arguments);
        let Some(own) = OwnCommand::of(line, &arguments) else {
            self.announce(shown);
            return true;
        };
        self.show(shown);
        match own {
            OwnCommand::Clear => self.show(|| LogLine::Cleared),
            OwnCommand::Exit => self.disconnect_console(name),
            OwnCommand::Help(topic) => self.explain(topic),
        }
        false
    }

    /// Sends a line from the named console client, which connects if it has to.
    pub(super) fn send_line(&mut self, name: &Rc<str>, line: &CommandLine) -> Result<()> {
        let command = borrow(&line.arguments);
        check_size(&command)?;
        let client = self.connect_console(name)?;
        let ticket = self.take_ticket();
        self.send(client, Some(ticket), &command);
        Ok(())
    }

    /// Gives a client the database and the transaction that a pasted prompt shows, with commands that all can see.
    pub(super) fn follow_prompt(&mut self, name: &Rc<str>, prompt: PromptState) {
        self.prepare_for_input();
        let (database, is_queuing) = self.console_state(name);
        let select = prompt.database.filter(|&shown| shown != database.into()).map(|shown| format!("SELECT {shown}"));
        // In a transaction they would only be queued.
        for text in select.into_iter().chain(prompt.is_queuing.then(|| "MULTI".into())).filter(|_| !is_queuing) {
            let arguments = text.split(' ').map(Vec::from).collect();
            let line = CommandLine { text, ..CommandLine::of(arguments) };
            self.introduce(name, &line);
            let Ok(client) = self.connect_console(name) else { return };
            // Without a ticket, nobody takes its reply for that of the pasted line.
            self.send(client, None, &borrow(&line.arguments));
        }
    }

    fn connect_console(&mut self, name: &Rc<str>) -> Result<ClientId> {
        self.world().console(name).map_or_else(|| self.open(name.clone(), Peer::Console, None), Ok)
    }

    /// Its database, and whether it is in a transaction.
    fn console_state(&self, name: &str) -> (DatabaseId, bool) {
        let client = self.console_client(name);
        client.map_or((0, false), |client| (client.database, client.transaction.is_some()))
    }

    pub(super) fn show_hints(&mut self, line: &CommandLine) {
        for message in &line.hints {
            self.show(|| LogLine::Hint { message: message.clone(), offer: None });
        }
        let typed = &line.arguments[0];
        if self.listeners.log.is_none() {
            return;
        }
        let prompt = || line.client.as_ref().map(|name| format!("{name}> ")).unwrap_or_default();
        let arguments = line.text.find(char::is_whitespace).map_or("", |gap| &line.text[gap..]);
        let (message, offer) = match keyboard_correction(&line.text) {
            Some((message, meant)) => (message, prompt() + &meant),
            None if commands::is_known(typed) => return,
            None => match closest_command(typed) {
                Some(name) => (message::did_you_mean(name), format!("{}{name}{arguments}", prompt())),
                None => (message::try_help(), "HELP".into()),
            },
        };
        self.show(|| LogLine::Hint { message, offer: Some(offer) });
    }

    pub(super) fn disconnect_console(&mut self, name: &str) {
        self.prepare_for_input();
        if let Some(client) = self.world().console(name) {
            _ = self.give(Input::Disconnect(client));
        }
    }

    fn explain(&mut self, topic: &[&[u8]]) {
        self.show(|| match (help(topic), closest_command(topic.first().copied().unwrap_or_default())) {
            (Some(help), _) => LogLine::Help { help },
            _ if commands::is_known(topic[0]) => {
                LogLine::Hint { message: message::help_left_out(), offer: Some("HELP".into()) }
            }
            (_, Some(name)) => {
                LogLine::Hint { message: message::did_you_mean(name), offer: Some(format!("HELP {name}")) }
            }
            (_, None) => LogLine::Hint { message: message::help_unknown(), offer: Some("HELP".into()) },
        });
    }

    /// A console client that could send a command right now, or a name for a new one.
    pub(super) fn free_console_name(&self) -> String {
        let mut clients = self.server().clients.iter();
        let free = clients.find(|client| self.world().peer(client.id) == Peer::Console && client.is_free());
        let mut unused = (1..).map(|number| if number == 1 { "other".into() } else { format!("other{number}") });
        let unused = || unused.find(|name| self.world().console(name).is_none());
        free.map(|client| client.label.to_string()).or_else(unused).unwrap_or_default()
    }
}
