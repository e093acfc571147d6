//! Writes what a run played as two transcripts, with which an ordinary element plays one block from its start.

use std::fmt::Write;
use std::time::Duration;

use serde::Serialize;

use super::connections::numbered;
use crate::server::Client;
use crate::transcript::{CommandLine, DEFAULT_CLIENT, StepKind, write_command};

const CHANGED_IDS: &str = "# IDs are filled in here, to match the page's.";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Staging {
    /// To be run unseen. It leaves the default client free.
    pub setup: String,
    /// The block's own lines, without its printed replies.
    pub transcript: String,
}

/// Lines, each with the connection that it is sent on.
#[derive(Default)]
pub struct Script(Vec<(Option<String>, String)>);

impl Script {
    pub fn add_step(&mut self, step: &StepKind) {
        match step {
            StepKind::Title(title) => self.0.push((None, format!("## {title}"))),
            StepKind::Comment(text) | StepKind::Directive { text, .. } => self.0.push((None, text.clone())),
            _ => {}
        }
    }

    pub fn add_wait(&mut self, duration: Duration) {
        self.0.push((None, format!("@wait {}", duration.as_micros().div_ceil(1000))));
    }

    /// A simulated client has sent no line, and stays.
    pub fn add_removal(&mut self, connection: &str) {
        if self.0.iter().any(|(sender, _)| sender.as_deref() == Some(connection)) {
            self.0.push((None, format!("@remove {}", other_name(connection))));
        }
    }

    /// The line keeps its author's spelling, unless it `is_changed`. A comment before the first such line says why.
    pub fn add_command(&mut self, line: &CommandLine, is_changed: bool) {
        if is_changed && !self.0.iter().any(|(_, text)| text == CHANGED_IDS) {
            self.0.push((None, CHANGED_IDS.into()));
        }
        let text = match line.repeat {
            1 if !is_changed => line.text.clone(),
            1 => write_command(&line.arguments),
            repeat => format!("{repeat} {}", write_command(&line.arguments)),
        };
        let comment = line.comment.as_ref().map(|comment| format!(" {comment}")).unwrap_or_default();
        self.0.push((line.client.clone(), text + &comment));
    }

    /// Spells out what a prompt such as `[1](TX)>` implies.
    pub fn add_prompt_state(&mut self, line: &CommandLine, client: Option<&Client>) {
        if client.is_some_and(|client| client.transaction.is_some()) {
            return;
        }
        let selected = client.map_or(0, |client| client.database.into());
        let select = line.prompt.database.filter(|&shown| shown != selected).map(|shown| format!("SELECT {shown}"));
        let texts = select.into_iter().chain(line.prompt.is_queuing.then(|| "MULTI".into()));
        self.0.extend(texts.map(|text| (line.client.clone(), text)));
    }

    /// The connection `own` becomes the default client.
    pub fn write(&self, own: &str) -> String {
        let mut transcript = String::new();
        for (connection, text) in &self.0 {
            _ = match connection.as_deref() {
                None => writeln!(transcript, "{text}"),
                Some(name) if name == own => writeln!(transcript, "> {text}"),
                Some(name) => writeln!(transcript, "{}> {text}", other_name(name)),
            };
        }
        transcript
    }
}

/// The first connection needs another name once a later one is the default client.
fn other_name(connection: &str) -> String {
    if connection == DEFAULT_CLIENT { numbered(DEFAULT_CLIENT, 1) } else { connection.into() }
}
