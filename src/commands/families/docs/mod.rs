//! COMMAND: the table, as programs ask for it.

mod arguments;
pub mod help;
mod info;

use super::prelude::*;
use crate::commands::glob;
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
        handler: Plain(|_, _| Ok(Topic::top_level().count().into())),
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
    Command {
        name: "COMMAND INFO",
        syntax: "[command-name [command-name ...]]",
        arity: 0..=MANY,
        summary: "Tells how many arguments commands take, their flags, and where their keys stand.",
        cost: "O(N) in the commands",
        example: "COMMAND INFO lmove",
        keys: NoKeys,
        flags: &[Unrepeatable],
        handler: Plain(info),
    },
    Command {
        name: "COMMAND LIST",
        syntax: "[FILTERBY PATTERN pattern]",
        arity: 0..=MANY,
        summary: "Names the commands of this playground.",
        cost: "O(N) in the commands",
        example: "COMMAND LIST FILTERBY PATTERN bl*",
        keys: NoKeys,
        flags: &[Unrepeatable],
        handler: Plain(list),
    },
    Command {
        name: "COMMAND GETKEYS",
        syntax: "command [arg [arg ...]]",
        arity: 1..=MANY,
        summary: "Picks out the keys among a command's arguments.",
        cost: "O(N) in the arguments",
        example: "COMMAND GETKEYS BLPOP urgent normal 5",
        keys: NoKeys,
        flags: &[],
        handler: Plain(info::get_keys),
    },
    help::row("COMMAND HELP"),
    Command {
        name: "COMMAND",
        syntax: "",
        arity: 0..=MANY,
        summary: "Gives the COMMAND INFO of every command.",
        cost: "O(N) in the commands",
        example: "COMMAND",
        keys: NoKeys,
        flags: &[Unrepeatable],
        handler: Plain(info),
    },
];

/// The name of a row, or the first word of some subcommands.
#[derive(Clone, Copy, PartialEq)]
struct Topic(&'static str);

impl Topic {
    fn top_level() -> impl Iterator<Item = Self> {
        let mut words: Vec<_> = Command::all().iter().map(|command| command.words().0).collect();
        words.sort_unstable();
        words.dedup();
        words.into_iter().map(Self)
    }

    /// Takes a name such as `lpush`, `client` or `client|list`.
    fn named(name: &[u8]) -> Option<Self> {
        let is_named =
            |known: &&str| known.len() == name.len() && redis_name(known).as_bytes().eq_ignore_ascii_case(name);
        Command::all().iter().flat_map(|command| [command.name, command.words().0]).find(is_named).map(Self)
    }

    fn row(self) -> Option<&'static Command> {
        Command::all().iter().copied().find(|command| command.name == self.0)
    }

    fn subcommands(self) -> impl Iterator<Item = Self> {
        let names = Command::all().iter().map(|command| command.name);
        names.filter(move |name| name.strip_prefix(self.0).is_some_and(|rest| rest.starts_with(' '))).map(Self)
    }
}

/// The topics that a request names, or all.
fn topics(request: &mut Request) -> Vec<Option<Topic>> {
    match request.rest() {
        [] => Topic::top_level().map(Some).collect(),
        names => names.iter().map(|name| Topic::named(name)).collect(),
    }
}

fn info(_: &mut Server, request: &mut Request) -> Result<Reply> {
    let mut replies = topics(request).into_iter().map(|topic| topic.map_or(Reply::Nil, info::describe));
    within_reply_limit(&mut replies).map(Reply::Array)
}

fn docs(_: &mut Server, request: &mut Request) -> Result<Reply> {
    // A name that is repeated would be a key that is repeated.
    let mut distinct = Vec::new();
    for topic in topics(request).into_iter().flatten() {
        distinct.extend((!distinct.contains(&topic)).then_some(topic));
    }
    Ok(Reply::Map(distinct.into_iter().map(document).collect()))
}

fn document(topic: Topic) -> (Reply, Reply) {
    let (row, subcommands) = (topic.row(), topic.subcommands().map(document).collect::<Vec<_>>());
    let family = row.or_else(|| topic.subcommands().next()?.row()).map_or("", Command::family);
    let summary = row.map_or("A group of subcommands.", |row| row.summary);
    let mut fields = vec![("summary", Reply::bulk(summary)), ("group", Reply::bulk(family))];
    fields.extend(row.map(|row| ("complexity", Reply::bulk(row.cost))));
    fields.extend(row.filter(|row| !row.syntax.is_empty()).map(|row| ("arguments", arguments::of(row.syntax))));
    fields.extend((!subcommands.is_empty()).then_some(("subcommands", Reply::Map(subcommands))));
    (Reply::bulk(redis_name(topic.0)), Reply::fields(fields))
}

fn list(_: &mut Server, request: &mut Request) -> Result<Reply> {
    let pattern = match (request.keyword().as_deref(), request.keyword().as_deref(), request.rest()) {
        (None, ..) => b"*".into(),
        (Some(b"FILTERBY"), Some(b"PATTERN"), [pattern]) => pattern.to_ascii_lowercase(),
        (Some(b"FILTERBY"), Some(b"MODULE"), [_]) => return Ok(Reply::Array(Vec::new())),
        (Some(b"FILTERBY"), Some(b"ACLCAT"), [_]) => return Err(Error::left_out("COMMAND LIST by ACL category")),
        _ => return Err(Error::SYNTAX),
    };
    let mut budget = glob::Budget::default();
    let names = Topic::top_level().flat_map(|topic| [topic].into_iter().chain(topic.subcommands()));
    let names = names.map(|topic| redis_name(topic.0));
    let matching = names.filter(|name| glob::matches(&pattern, name.as_bytes(), &mut budget)).collect();
    budget.check().map(|()| Reply::Elements(matching))
}
