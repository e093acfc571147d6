//! What the console tells about commands: HELP, and the likely meaning of a name that it does not know.

use serde::Serialize;

use crate::commands::{self, Command, FAMILIES};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Help {
    Index {
        families: Vec<FamilyHelp>,
    },
    /// `example` is a transcript that can be run as it is.
    Command {
        name: String,
        syntax: String,
        summary: String,
        cost: String,
        example: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FamilyHelp {
    pub name: String,
    pub commands: Vec<String>,
}

/// `topic` is nothing, a command, the first word of some subcommands, or a family such as `@list`.
pub fn help(topic: &[&[u8]]) -> Option<Help> {
    if let Some((_, command)) = topic.first().and_then(|_| commands::lookup(topic).ok()) {
        let &Command { name, syntax, summary, cost, example, .. } = command;
        let [name, syntax, summary, cost, example] = [name, syntax, summary, cost, example].map(String::from);
        return Some(Help::Command { name, syntax, summary, cost, example });
    }
    let topic = topic.first().map(|word| word.strip_prefix(b"@").unwrap_or(word));
    let is_topic = |name: &str| topic.is_none_or(|topic| topic.eq_ignore_ascii_case(name.as_bytes()));
    let families = FAMILIES.iter().map(|family| {
        let commands = family.commands().filter(|command| is_topic(family.name) || is_topic(command.words().0));
        FamilyHelp { name: family.name.into(), commands: commands.map(|command| command.name.into()).collect() }
    });
    let families: Vec<_> = families.filter(|family| !family.commands.is_empty()).collect();
    (!families.is_empty()).then_some(Help::Index { families })
}

/// The command that a mistyped name most likely stands for.
pub fn closest_command(typed: &[u8]) -> Option<&'static str> {
    let typed = str::from_utf8(typed).ok().filter(|typed| typed.len() < 24)?.to_ascii_uppercase();
    let names = Command::all().iter().map(|command| command.words().0).chain(["HELP"]);
    let (distance, name) = names.map(|name| (strsim::osa_distance(&typed, name), name)).min_by_key(|pair| pair.0)?;
    (distance <= if typed.len() > 5 { 2 } else { 1 }).then_some(name)
}
