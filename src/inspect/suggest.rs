//! What the console offers while one types: the grey syntax hint, and completions.

use serde::Serialize;

use super::syntax::Syntax;
use crate::commands::{self, Command};
use crate::protocol::quoting::quote;
use crate::protocol::syntax::KEY_NAMES;
use crate::server::Server;
use crate::text::abridge;
use crate::transcript::split_words;

/// What could follow the text typed so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Suggestions {
    /// The arguments that are still to come, to show in grey right after the text.
    pub hint: String,
    pub completions: Vec<Completion>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Completion {
    /// A command, a keyword or a key.
    pub label: String,
    /// A few words about it.
    pub detail: String,
    /// What other languages know those words by: the command's whole name, or else the words themselves.
    pub topic: String,
    /// The whole line, with the last word completed.
    pub line: String,
}

/// A completion's `topic` and `detail`.
type Detail = (&'static str, &'static str);

const MAX_COMPLETIONS: usize = 50;

/// What the console understands beside Redis's commands: name, syntax and summary.
const CONSOLE_WORDS: [(&str, &str, &str); 9] = [
    ("HELP", "[command]", "Explains a command, or lists them all."),
    ("CLEAR", "", "Empties the log."),
    ("@wait", "milliseconds", "Lets time pass."),
    ("@fill", "key count [bytes]", "Pushes many generated elements."),
    ("@pause", "name", "Pauses a simulated client."),
    ("@resume", "name", "Lets a paused client go on."),
    ("@crash", "name", "Drops a client's connection mid-step."),
    ("@restart", "name", "Starts a simulated client again."),
    ("@remove", "name", "Removes a client."),
];

pub fn suggest(server: &Server, line: &str) -> Suggestions {
    let (mut words, None) = split_words(line) else { return Suggestions::default() };
    if words.first().is_some_and(|first| first.value.ends_with(b">")) {
        words.remove(0);
    }
    if words.is_empty() || line.contains('\n') {
        return Suggestions::default();
    }
    let typed: Vec<&[u8]> = words.iter().map(|word| word.value.as_slice()).collect();
    let open_word = words.last().filter(|last| last.span.end == line.len());
    let mut hint = remaining_syntax(&typed).map(|syntax| syntax.to_string()).unwrap_or_default();
    if open_word.is_some() && !hint.is_empty() {
        hint.insert(0, ' ');
    }
    let (before, start, kept) = match open_word {
        Some(word) => (&typed[..typed.len() - 1], word.value.as_slice(), &line[..word.span.start]),
        None => (&typed[..], &[][..], line),
    };
    let complete = |(label, (topic, detail)): (String, Detail)| Completion {
        line: format!("{kept}{label} "),
        label: abridge(label, 80),
        detail: detail.into(),
        topic: topic.into(),
    };
    let completions = candidates(server, before, start).into_iter().take(MAX_COMPLETIONS).map(complete).collect();
    Suggestions { hint, completions }
}

fn remaining_syntax(typed: &[&[u8]]) -> Option<Syntax> {
    let first = typed.first()?;
    let own = CONSOLE_WORDS.into_iter().find(|(name, ..)| first.eq_ignore_ascii_case(name.as_bytes()));
    let (name, syntax) = match own {
        Some((name, syntax, _)) => (name, syntax),
        None => commands::lookup(typed).ok().map(|(_, command)| (command.name, command.syntax))?,
    };
    Some(Syntax::after(syntax, &typed[name.split(' ').count()..]))
}

/// The words that could follow `before` and begin with `start`, each with a few words about it.
fn candidates(server: &Server, before: &[&[u8]], start: &[u8]) -> Vec<(String, Detail)> {
    let mut found = Vec::new();
    let mut offer = |word: &str, detail| {
        if word.as_bytes().get(..start.len()).is_some_and(|prefix| prefix.eq_ignore_ascii_case(start)) {
            found.push((word.to_owned(), detail));
        }
    };
    if let [parent] = before {
        for command in Command::all().iter().filter(|command| parent.eq_ignore_ascii_case(command.words().0.as_bytes()))
        {
            command.words().1.into_iter().for_each(|second| offer(second, (command.name, command.summary)));
        }
    }
    let syntax = remaining_syntax(before);
    if before.is_empty() || syntax.as_ref().is_some_and(|syntax| syntax.expects(&["command", "command-name"])) {
        Command::all().iter().for_each(|command| offer(command.name, (command.name, command.summary)));
        CONSOLE_WORDS.iter().filter(|_| before.is_empty()).for_each(|(name, _, summary)| offer(name, (name, summary)));
    } else if let Some(syntax) = syntax {
        syntax.keywords().for_each(|keyword| offer(keyword, ("", "")));
        commands::setting_names().filter(|_| syntax.expects(&["parameter"])).for_each(|name| offer(name, ("", "")));
        if syntax.expects(&KEY_NAMES) {
            let stored = server.keyspace.iter().map(|(key, record)| (key, record.value.kind().name()));
            let awaited =
                server.waiters.keys().filter(|key| !server.keyspace.contains(key)).map(|key| (key, "awaited"));
            let keys = stored.chain(awaited).filter(|(key, _)| key.starts_with(start)).take(MAX_COMPLETIONS);
            found.extend(keys.map(|(key, kind)| (quote(key), (kind, kind))));
        }
    }
    found
}
