//! Authors print every terminal with the same prompt. When a prompt's client is waiting, its next command must have
//! come from another terminal, and gets a connection of its own.

use rustc_hash::FxHashMap;

use crate::server::{Client, Server};
use crate::transcript::DEFAULT_CLIENT;

#[derive(Default)]
pub struct Connections {
    /// By prompt, the connection that has taken the first one's place.
    latest: FxHashMap<String, String>,
    /// For each such connection, its prompt.
    prompts: FxHashMap<String, String>,
}

impl Connections {
    pub fn of<'a>(&'a self, prompt: &'a str) -> &'a str {
        self.latest.get(prompt).map_or(prompt, String::as_str)
    }

    pub fn prompt_of<'a>(&'a self, connection: &'a str) -> &'a str {
        self.prompts.get(connection).map_or(connection, String::as_str)
    }

    pub fn client<'a>(&self, prompt: &str, server: &'a Server) -> Option<&'a Client> {
        let connection = self.of(prompt);
        server.clients.iter().find(|client| *client.label == *connection)
    }

    /// The old connection stays open, and goes on waiting.
    pub fn open_another(&mut self, prompt: &str) {
        let connection = numbered(prompt, self.prompts.len() + 2);
        self.prompts.insert(connection.clone(), prompt.into());
        self.latest.insert(prompt.into(), connection);
    }
}

pub fn numbered(prompt: &str, number: usize) -> String {
    format!("{}-{number}", if prompt == DEFAULT_CLIENT { "terminal" } else { prompt })
}
