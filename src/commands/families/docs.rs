//! COMMAND: the table, as clients ask for it.

use super::FAMILIES;
use super::prelude::*;
use crate::commands::table::redis_name;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "COMMAND COUNT",
        syntax: "",
        arity: 0..=0,
        summary: "Counts the commands of this playground.",
        cost: "O(1)",
        example: "COMMAND COUNT",
        keys: NoKeys,
        flags: &[Unrepeatable],
        handler: Plain(|_, _| Ok(first_words().len().into())),
    },
    Command {
        name: "COMMAND DOCS",
        syntax: "[command-name [command-name ...]]",
        arity: 0..=MANY,
        summary: "Describes commands, for programs. People have HELP.",
        cost: "O(N) in the commands",
        example: "COMMAND DOCS lpush",
        keys: NoKeys,
        flags: &[Unrepeatable],
        handler: Plain(docs),
    },
];

fn first_words() -> Vec<&'static str> {
    let mut words: Vec<_> = Command::all().iter().map(|command| command.words().0).collect();
    words.dedup();
    words
}

fn docs(_: &mut Server, request: &mut Request) -> Result<Reply> {
    let names = match request.rest() {
        [] => first_words().into_iter().map(redis_name).collect(),
        names => names.iter().map(|name| String::from_utf8_lossy(name).to_ascii_lowercase()).collect::<Vec<_>>(),
    };
    Ok(Reply::Map(names.iter().filter_map(|name| Some((Reply::bulk(name), describe(name)?))).collect()))
}

/// Takes a name such as `lpush`, `client` or `client|list`.
fn describe(name: &str) -> Option<Reply> {
    let (mut group, mut subcommands) = (None, Vec::new());
    for family in FAMILIES {
        for command in family.commands() {
            let fields = [("summary", command.summary), ("group", family.name), ("complexity", command.cost)];
            let fields = || Reply::fields(fields.map(|(field, text)| (field, Reply::bulk(text))));
            if redis_name(command.name) == name {
                return Some(fields());
            } else if command.words().0.eq_ignore_ascii_case(name) {
                group = Some(Reply::bulk(family.name));
                subcommands.push((Reply::bulk(redis_name(command.name)), fields()));
            }
        }
    }
    let summary = Reply::bulk("A group of subcommands.");
    Some(Reply::fields([("summary", summary), ("group", group?), ("subcommands", Reply::Map(subcommands))]))
}
